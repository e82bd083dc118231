"""The whole content pack: one field for each JSON file, look-ups by id, and the checks across files."""

from collections import Counter
from collections.abc import Container, Iterable
from functools import cached_property
from typing import Annotated, TypeVar

from halls_shared.delve.schema.art import ART
from halls_shared.delve.schema.balance import Balance
from halls_shared.delve.schema.effects import Draw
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
    Move,
    Rarity,
    Status,
    Upgrade,
)
from halls_shared.delve.schema.record import NOT_EMPTY, Entry, Record, require, walk

Row = TypeVar("Row", bound=Entry)
Table = Annotated[tuple[Row, ...], NOT_EMPTY]


def _by_id(rows: Iterable[Row]) -> dict[str, Row]:
    return {row.id: row for row in rows}


class Content(Record, frozen=True, dict=True, eq=False):
    """Compared by identity, which makes it a cheap key for caches."""

    balance: Balance
    classes: Table[HeroClass]
    skills: Table[HeroSkill]
    statuses: Table[Status]
    behaviours: Table[Behaviour]
    moves: Table[Move]
    enemies: Table[Enemy]
    bosses: Table[Boss]
    elites: Table[Elite]
    biomes: Table[Biome]
    items: Table[ItemBase]
    affixes: Table[Affix]
    rarities: Table[Rarity]
    consumables: Table[Consumable]
    boons: Table[Boon]
    events: Table[Encounter]
    upgrades: Table[Upgrade]

    def __post_init__(self) -> None:
        self._check_references(self._known_ids())
        require(len(self.enemy) == len(self.enemies + self.bosses), "`bosses` and `enemies` share an id")
        require(any(event.weight for event in self.events), "one of `events` needs a `weight`")
        require(
            any(event.mystery_weight for event in self.events), "one of `events` needs a `mystery_weight`"
        )
        for name, level in self.balance.standard_upgrades.items():
            require(
                name in self.upgrade and level <= self.upgrade[name].max_level,
                f"`balance.standard_upgrades.{name}` is no level of any upgrade",
            )

    def _known_ids(self) -> dict[str, Container[str]]:
        known: dict[str, Container[str]] = {"art": ART}
        for table in self.__struct_fields__[1:]:
            known[table] = counts = Counter(row.id for row in getattr(self, table))
            name, count = counts.most_common(1)[0]
            require(count == 1, f"`{table}` has the id {name!r} twice")
        return known

    def _check_references(self, known: dict[str, Container[str]]) -> None:
        boon_kinds = {boon.kind for boon in self.boons}
        for path, record in walk(self, ""):
            for field, table, name in record.references():
                require(name in known[table], f"`{path}.{field}` names {name!r}, which is not in the {table}")
            if isinstance(record, Draw):
                require(
                    record.kind in boon_kinds, f"`{path}.kind` draws a {record.kind}, and `boons` has none"
                )

    @cached_property
    def hero_class(self) -> dict[str, HeroClass]:
        return _by_id(self.classes)

    @cached_property
    def skill(self) -> dict[str, HeroSkill]:
        return _by_id(self.skills)

    @cached_property
    def status(self) -> dict[str, Status]:
        return _by_id(self.statuses)

    @cached_property
    def behaviour(self) -> dict[str, Behaviour]:
        return _by_id(self.behaviours)

    @cached_property
    def move(self) -> dict[str, Move]:
        return _by_id(self.moves)

    @cached_property
    def enemy(self) -> dict[str, Enemy]:
        return _by_id(self.enemies + self.bosses)

    @cached_property
    def elite(self) -> dict[str, Elite]:
        return _by_id(self.elites)

    @cached_property
    def item(self) -> dict[str, ItemBase]:
        return _by_id(self.items)

    @cached_property
    def affix(self) -> dict[str, Affix]:
        return _by_id(self.affixes)

    @cached_property
    def consumable(self) -> dict[str, Consumable]:
        return _by_id(self.consumables)

    @cached_property
    def boon(self) -> dict[str, Boon]:
        return _by_id(self.boons)

    @cached_property
    def event(self) -> dict[str, Encounter]:
        return _by_id(self.events)

    @cached_property
    def upgrade(self) -> dict[str, Upgrade]:
        return _by_id(self.upgrades)

    def rarity_rank(self, name: str | None) -> int:
        """A rarity's place in the table, from 0 for the commonest or for none."""
        return [rarity.id for rarity in self.rarities].index(name) if name else 0
