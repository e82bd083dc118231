"""The games of this release. A new game is one folder beside this file and one entry here."""

from halls_shared.contract import AnyGame

GAMES: tuple[AnyGame, ...] = ()
