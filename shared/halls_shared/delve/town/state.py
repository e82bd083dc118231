"""What the town's systems remember. A prestige replaces it with a new one."""

from msgspec import Struct


class Town(Struct):
    pass
