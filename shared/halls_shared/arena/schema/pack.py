"""The whole content pack: one field for each JSON file, look-ups by id, and the checks across files."""

from functools import cached_property

from halls_shared.arena.schema.balance import Balance
from halls_shared.arena.schema.entries import Combination, Enemy, Milestone, Rune, Twist, Upgrade
from halls_shared.arena.units import ELEMENTS
from halls_shared.schema import Record, Table, by_id, check_references, require

_FOLDERS = {
    "foe": "wisp guardian golem champion counterspell",
    "drop": "mana iron essence sprite charge",
    "tab": "runes forge mastery spellbook prestige",
    "upgrade": """fire-mastery ice-mastery arcane-mastery void-mastery spell-power mana-mastery
        fourth-slot fifth-slot focus perfect-focus premium splash piercing rapid overcharged synergy
        charge-mastery lasting-slot attunement mana-cap starting-mana charge-cap overdrive-thrift""",
    "combo": """inferno frostfire shockwave blizzard shatter glacial-ward lifebloom storm mana-siphon hex
        transmute singularity cinder-lance reaper prism cataclysm starfall""",
}
ART = frozenset(f"arena/{folder}/{name}" for folder, names in _FOLDERS.items() for name in names.split())
"""The drawings that content may name. The client adds the tier to an enemy's name."""


class Content(Record, frozen=True, dict=True, eq=False):
    """Compared by identity, which makes it a cheap key for caches."""

    balance: Balance
    runes: Table[Rune]
    combinations: Table[Combination]
    enemies: Table[Enemy]
    upgrades: Table[Upgrade]
    permanents: Table[Upgrade]
    milestones: Table[Milestone]
    modifiers: Table[Twist]

    def __post_init__(self) -> None:
        check_references(self, ART)
        require(tuple(self.rune) == ELEMENTS, f"`runes` must be {', '.join(ELEMENTS)}, in that order")
        recipes = {row.runes for row in self.combinations}
        require(len(recipes) == len(self.combinations), "two `combinations` have the same runes")
        for enemy in self.enemies:
            require(max(enemy.gates) < len(self.balance.waves.gates), f"`enemies.{enemy.id}` names no gate")
        for row in self.upgrades:
            require(not row.price.essence, f"`upgrades.{row.id}` cannot cost essence")
        for row in self.permanents:
            is_plain = not (row.price.iron or row.price.mana or row.needs or row.after or row.excludes)
            require(is_plain, f"`permanents.{row.id}` can ask for essence and nothing else")

    @cached_property
    def rune(self) -> dict[str, Rune]:
        return by_id(self.runes)

    @cached_property
    def combination(self) -> dict[str, Combination]:
        return by_id(self.combinations)

    @cached_property
    def enemy(self) -> dict[str, Enemy]:
        return by_id(self.enemies)

    @cached_property
    def upgrade(self) -> dict[str, Upgrade]:
        return by_id(self.upgrades)

    @cached_property
    def permanent(self) -> dict[str, Upgrade]:
        return by_id(self.permanents)

    @cached_property
    def milestone(self) -> dict[str, Milestone]:
        return by_id(self.milestones)

    @cached_property
    def modifier(self) -> dict[str, Twist]:
        return by_id(self.modifiers)
