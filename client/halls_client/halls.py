"""The games that the window can show, in the order of their doors."""

from halls_client.hall import Hall

HALLS: tuple[Hall, ...] = ()
