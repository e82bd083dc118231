"""The hero's weapons, each with the tiles that it works on and the puzzle that is built round it."""

from enum import StrEnum
from functools import cached_property
from typing import Annotated

from msgspec import Meta

from halls_shared.dungeons.schema.creatures import Millis, Tenths
from halls_shared.dungeons.tiles import SPENT, Tile, table
from halls_shared.schema import SHORT, Count, Entry, Text, require


class Use(StrEnum):
    SWING = "swing"
    """A cone, `spread` to either side."""
    THRUST = "thrust"
    """A line, which passes between bars."""
    SMASH = "smash"
    """A circle, `reach` ahead."""
    GUST = "gust"
    """A cone that also blows shots away."""
    ARC = "arc"
    """Leaps from enemy to enemy, over anything."""
    SHOOT = "shoot"
    THROW = "throw"
    """Comes back, with what it has passed over."""
    HOOK = "hook"
    PLANT = "plant"


class Ammo(StrEnum):
    ARROWS = "arrows"
    BOMBS = "bombs"


class Weapon(Entry, frozen=True, dict=True):
    description: Text
    use: Use
    found_in: Count
    """The number of the dungeon that holds it, or 0 if the hero starts with it."""
    damage: Count
    reach: Tenths
    cooldown_ms: Millis
    puzzle: Annotated[
        tuple[Annotated[str, Meta(min_length=1, max_length=6)], ...], Meta(min_length=1, max_length=3)
    ]
    """A drawn map of the tiles that it takes this weapon to get past."""
    advice: Text
    """The hint for that puzzle."""
    works_on: Annotated[tuple[str, ...], SHORT] = ()
    busy_ms: Millis = 200
    """For this long the hero is slow, and cannot turn."""
    spread: Annotated[int, Meta(ge=0, le=16)] = 0
    radius: Tenths = 0
    speed: Tenths = 0
    knock: Tenths = 0
    stun_ms: Millis = 0
    freeze_ms: Millis = 0
    fuse_ms: Millis = 0
    targets: Annotated[int, Meta(ge=1, le=9)] = 1
    """How many one shot or arc can strike."""
    bounces: Count = 0
    breaks_guard: bool = False
    ammo: Ammo | None = None
    shot: str = ""
    """The drawing of what it fires."""

    def __post_init__(self) -> None:
        known = [tile.name.lower() for tile in SPENT]
        require(all(name in known for name in self.works_on), f"`works_on` may name: {', '.join(known)}")
        require(set("".join(self.puzzle)) <= set(map(chr, Tile)), "`puzzle` has a character that is no tile")
        require(len(set(map(len, self.puzzle))) == 1, "the rows of `puzzle` must be of one length")
        is_shot = self.use in (Use.SHOOT, Use.THROW, Use.HOOK)
        require(
            not is_shot or (self.speed >= 10 and self.shot), "it needs a `shot`, and a `speed` of 10 or more"
        )

    @cached_property
    def tiles(self) -> bytes:
        """The table of those that it works on."""
        return table(Tile[name.upper()] for name in self.works_on)
