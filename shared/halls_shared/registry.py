"""The games of this release. A new game is one folder beside this file and one entry here."""

from halls_shared.arena.game import ARENA
from halls_shared.contract import AnyGame
from halls_shared.delve.game import DELVE
from halls_shared.dungeons.game import DUNGEONS
from halls_shared.lexicon.game import LEXICON

GAMES: tuple[AnyGame, ...] = (DELVE, ARENA, LEXICON, DUNGEONS)
