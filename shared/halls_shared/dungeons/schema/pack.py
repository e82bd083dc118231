"""The whole content pack: one field for each JSON file, look-ups by id, and the checks across files."""

from functools import cached_property
from typing import Annotated

from msgspec import Meta

from halls_shared.dungeons.schema.balance import Balance
from halls_shared.dungeons.schema.creatures import Aspect, Creature
from halls_shared.dungeons.schema.weapons import Use, Weapon
from halls_shared.dungeons.schema.world import Listing, Theme, Twist, Ware
from halls_shared.dungeons.units import DUNGEON_COUNT
from halls_shared.schema import Record, Table, by_id, check_references, require

DRAWN = {
    "themes": "forest desert mountain underground ocean sky shadow final",
    "enemies": """slime bat skeleton knight ooze beetle crab snail archer frostling toad shaman snapvine totem
        hive boar roller magpie wraith warlock fusecap urchin""",
    "bosses": "treant scorpion golem serpent kraken roc lich spider drake monarch",
    "aspects": "vampiric brooding storming phasing blazing rimed echoing magnetic vengeful warded",
    "weapons": "sword slingshot boomerang bombs bow fire-rod ice-rod hammer grapnel spear fan storm-staff",
    "wares": "potion arrows bombs quiver bomb-bag bottle",
}
"""The ids that each table may use, since a row is drawn by its id."""
SHOTS = ("", "pellet", "boomerang", "arrow", "fireball", "icicle", "hook")


class Campaign(Record, frozen=True):
    listings: Annotated[tuple[Listing, ...], Meta(min_length=DUNGEON_COUNT, max_length=DUNGEON_COUNT)]


class Content(Record, frozen=True, dict=True, eq=False):
    """Compared by identity, which makes it a cheap key for caches."""

    balance: Balance
    themes: Table[Theme]
    enemies: Table[Creature]
    bosses: Table[Creature]
    aspects: Table[Aspect]
    weapons: Table[Weapon]
    wares: Table[Ware]
    modifiers: Table[Twist]
    campaign: Campaign

    def __post_init__(self) -> None:
        check_references(self, ())
        for name, drawn in DRAWN.items():
            for row in getattr(self, name):
                require(row.id in drawn.split(), f"`{name}.{row.id}` has no drawing")
        for weapon in self.weapons:
            require(weapon.shot in SHOTS, f"`weapons.{weapon.id}.shot` has no drawing")
        is_sword = self.sword.use is Use.SWING and not self.sword.found_in and "hollow" in self.sword.works_on
        require(
            is_sword, "the first of `weapons` must be owned from the start, swing, and work on hollow walls"
        )
        finds = [weapon.found_in for weapon in self.weapons]
        require(finds == sorted(set(finds)), "`weapons` must be in the order found, one in a dungeon")
        for theme in self.themes:
            has_first = any(self.creature[name].tier == 1 for name in theme.enemies)
            require(has_first, f"`themes.{theme.id}` needs an enemy of tier 1")
        for enemy in self.enemies:
            is_finite = enemy.remains is None or self.creature[enemy.remains].remains is None
            require(is_finite, f"`enemies.{enemy.id}` splits into what splits again")

    @property
    def sword(self) -> Weapon:
        return self.weapons[0]

    @cached_property
    def theme(self) -> dict[str, Theme]:
        return by_id(self.themes)

    @cached_property
    def creature(self) -> dict[str, Creature]:
        return by_id((*self.enemies, *self.bosses))

    @cached_property
    def aspect(self) -> dict[str, Aspect]:
        return by_id(self.aspects)

    @cached_property
    def weapon(self) -> dict[str, Weapon]:
        return by_id(self.weapons)

    @cached_property
    def ware(self) -> dict[str, Ware]:
        return by_id(self.wares)
