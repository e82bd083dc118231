"""Where a run takes place: which dungeon, and how deep its floors are by the Halls' measure."""

from msgspec import Struct

from halls_shared.amounts import scale
from halls_shared.contract import Refused
from halls_shared.delve.schema.endgame import Dungeon


class Site(Struct, frozen=True, cache_hash=True):
    """Holds ids alone, so that it is a cheap key for caches."""

    dungeon: str = ""
    """Unset, it has the Halls' own layout."""
    base: int = 0
    stride: int = 1
    boss: str = ""
    """Takes the place of the biomes' bosses."""

    def depth(self, floor: int) -> int:
        """The floor of the Halls that is as hard and as rich as this one."""
        return self.base + floor * self.stride


HALLS = Site()


def site_of(dungeon: Dungeon, record: int, boss: str) -> Site:
    """`boss` picks among the dungeon's own, the first by default."""
    if boss and boss not in dungeon.bosses:
        raise Refused(f"{dungeon.name} has no boss named {boss!r}.")
    if not dungeon.kinds:
        return HALLS
    base = dungeon.depth + scale(record, dungeon.record_share)
    return Site(dungeon.id, base, dungeon.stride, boss or next(iter(dungeon.bosses), ""))
