"""The whole content pack: one field for each JSON file, look-ups by id, and the checks across files."""

from collections.abc import Iterable
from functools import cached_property

from halls_shared.delve.schema.account import AccountPlan
from halls_shared.delve.schema.art import ART
from halls_shared.delve.schema.balance import Balance
from halls_shared.delve.schema.deeds import Draw
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.endgame import Dungeon, Feature, Lore, Perk, Trial
from halls_shared.delve.schema.entries import (
    Affix,
    Behaviour,
    Biome,
    Boon,
    Boss,
    Consumable,
    Elite,
    Encounter,
    Enemy,
    HeroClass,
    HeroSkill,
    ItemBase,
    ItemSet,
    Move,
    Rarity,
    Status,
    Subclass,
    Twist,
    Unique,
    Upgrade,
)
from halls_shared.delve.schema.town import TownPlan
from halls_shared.schema import Record, Table, by_id, check_references, require


class Content(Record, frozen=True, dict=True, eq=False):
    """Compared by identity, which makes it a cheap key for caches."""

    balance: Balance
    classes: Table[HeroClass]
    subclasses: Table[Subclass]
    skills: Table[HeroSkill]
    statuses: Table[Status]
    behaviours: Table[Behaviour]
    moves: Table[Move]
    enemies: Table[Enemy]
    bosses: Table[Boss]
    elites: Table[Elite]
    biomes: Table[Biome]
    items: Table[ItemBase]
    uniques: Table[Unique]
    sets: Table[ItemSet]
    affixes: Table[Affix]
    rarities: Table[Rarity]
    consumables: Table[Consumable]
    boons: Table[Boon]
    events: Table[Encounter]
    upgrades: Table[Upgrade]
    modifiers: Table[Twist]
    perks: Table[Perk]
    trials: Table[Trial]
    lore: Table[Lore]
    dungeons: Table[Dungeon]
    town: TownPlan
    account: AccountPlan

    def __post_init__(self) -> None:
        self._check_draws(check_references(self, ART))
        require(len(self.enemy) == len(self.enemies + self.bosses), "`bosses` and `enemies` share an id")
        require(len(self.item) == len(self._bases), "`items`, `uniques` and `sets` share an id")
        early = [event for event in self.events if not event.from_floor]
        require(any(event.weight for event in early), "one of `events` needs a `weight` from the start")
        require(
            any(event.mystery_weight for event in early),
            "one of `events` needs a `mystery_weight` from the start",
        )
        for name, level in self.balance.standard_upgrades.items():
            require(
                name in self.upgrade and level <= self.upgrade[name].max_level,
                f"`balance.standard_upgrades.{name}` is no level of any upgrade",
            )

    def _check_draws(self, records: Iterable[tuple[str, Record]]) -> None:
        boon_kinds = {boon.kind for boon in self.boons}
        for path, record in records:
            if isinstance(record, Draw):
                require(
                    record.kind in boon_kinds, f"`{path}.kind` draws a {record.kind}, and `boons` has none"
                )

    @cached_property
    def hero_class(self) -> dict[str, HeroClass]:
        return by_id(self.classes)

    @cached_property
    def skill(self) -> dict[str, HeroSkill]:
        return by_id(self.skills)

    @cached_property
    def status(self) -> dict[str, Status]:
        return by_id(self.statuses)

    @cached_property
    def behaviour(self) -> dict[str, Behaviour]:
        return by_id(self.behaviours)

    @cached_property
    def move(self) -> dict[str, Move]:
        return by_id(self.moves)

    @cached_property
    def enemy(self) -> dict[str, Enemy]:
        return by_id(self.enemies + self.bosses)

    @cached_property
    def boss(self) -> dict[str, Boss]:
        return by_id(self.bosses)

    @cached_property
    def elite(self) -> dict[str, Elite]:
        return by_id(self.elites)

    @cached_property
    def item(self) -> dict[str, ItemBase]:
        return by_id(self._bases)

    @property
    def _bases(self) -> tuple[ItemBase, ...]:
        return (*self.items, *self.uniques, *(piece for row in self.sets for piece in row.pieces))

    @cached_property
    def unique(self) -> dict[str, Unique]:
        return by_id(self.uniques)

    @cached_property
    def set_of(self) -> dict[str, ItemSet]:
        """By the id of each piece."""
        return {piece.id: row for row in self.sets for piece in row.pieces}

    @cached_property
    def subclass(self) -> dict[str, Subclass]:
        return by_id(self.subclasses)

    @cached_property
    def affix(self) -> dict[str, Affix]:
        return by_id(self.affixes)

    @cached_property
    def consumable(self) -> dict[str, Consumable]:
        return by_id(self.consumables)

    @cached_property
    def boon(self) -> dict[str, Boon]:
        return by_id(self.boons)

    @cached_property
    def event(self) -> dict[str, Encounter]:
        return by_id(self.events)

    @cached_property
    def upgrade(self) -> dict[str, Upgrade]:
        return by_id(self.upgrades)

    @cached_property
    def modifier(self) -> dict[str, Twist]:
        return by_id(self.modifiers)

    @cached_property
    def perk(self) -> dict[str, Perk]:
        return by_id(self.perks)

    @cached_property
    def trial(self) -> dict[str, Trial]:
        return by_id(self.trials)

    @cached_property
    def fragment(self) -> dict[str, Lore]:
        return by_id(self.lore)

    @cached_property
    def dungeon(self) -> dict[str, Dungeon]:
        return by_id(self.dungeons)

    def unlocks(self, perks: Iterable[str], feature: Feature) -> bool:
        """Whether one of these perks opens a feature. Those that a host has since removed open nothing."""
        return any(name in self.perk and self.perk[name].unlocks is feature for name in perks)

    def features(self, perks: Iterable[str]) -> frozenset[Feature]:
        opened = (self.perk[name].unlocks for name in perks if name in self.perk)
        return frozenset(filter(None, opened))

    @cached_property
    def statuses_on(self) -> dict[Stat, set[str]]:
        """For each stat that any status bears on, the ids of those that do."""
        bearing: dict[Stat, set[str]] = {}
        for status in self.statuses:
            for boost in status.boosts:
                bearing.setdefault(boost.stat, set()).add(status.id)
        return bearing

    @cached_property
    def class_number(self) -> dict[str, int]:
        """From 1."""
        return {row.id: number for number, row in enumerate(self.classes, 1)}

    def class_stat(self, kind: str, stat: Stat) -> int:
        """What a class starts with."""
        return self.hero_class[kind].stats.get(stat, self.balance.heroes.stats.get(stat, 0))

    def rarity_rank(self, name: str | None) -> int:
        """A rarity's place in the table, from 0 for the commonest or for none."""
        return self._rarity_ids.index(name) if name else 0

    @cached_property
    def _rarity_ids(self) -> list[str]:
        return [rarity.id for rarity in self.rarities]
