"""The games that the window can show, in the order of their doors."""

from halls_client.arena.hall import ARENA_HALL
from halls_client.delve.hall import DELVE_HALL
from halls_client.dungeons.hall import DUNGEONS_HALL
from halls_client.hall import Hall
from halls_client.lexicon.hall import LEXICON_HALL

HALLS: tuple[Hall, ...] = (DELVE_HALL, ARENA_HALL, LEXICON_HALL, DUNGEONS_HALL)
