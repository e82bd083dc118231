"""One account's town under one content pack, and the figures that all six systems ask of it."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from halls_shared.amounts import PERMILLE, scale
from halls_shared.delve.account.document import Progress
from halls_shared.delve.loadout import Loadout, loadout_of
from halls_shared.delve.rules.kits import account_stat
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.schema.town import Extension, Knack, Site
from halls_shared.rng import Stream

SECOND_MS, MINUTE_MS, HOUR_MS = 1000, 60_000, 3_600_000


class Request(NamedTuple):
    """A command whose shape has been checked."""

    target: str
    numbers: tuple[int, ...]
    dice: Stream


class Estate:
    """It remembers the upgrades and knacks that it has looked up, so make another after a command."""

    def __init__(self, content: Content, progress: Progress) -> None:
        self.content, self.plan = content, content.town
        self.progress, self.town = progress, progress.town

    def is_open(self, site: Site) -> bool:
        building = self.plan.building[site]
        if building.from_floor is not None and self.progress.record >= building.from_floor:
            return True
        return building.feature is not None and self.content.unlocks(self.progress.perks, building.feature)

    def built(self, site: Site) -> tuple[Extension, ...]:
        return self.plan.building[site].extensions[: self.town.extensions.get(site, 0)]

    def stat(self, stat: Stat) -> int:
        return account_stat(self.content, self._loadout, stat)

    def knack(self, knack: Knack) -> int:
        return self._knacks[knack]

    def factor(self, knack: Knack) -> int:
        return PERMILLE + self._knacks[knack]

    @property
    def depth_factor(self) -> int:
        return PERMILLE + self.progress.record * self.plan.gold_per_floor

    @property
    def prestige_factor(self) -> int:
        return PERMILLE + self.progress.prestige * self.content.balance.prestige.gold

    def gold(self, amount: int, *factors: int, least_floor: int = 0) -> int:
        """An amount of `town.json`, at this account's depth and prestige."""
        depth = PERMILLE + max(self.progress.record, least_floor) * self.plan.gold_per_floor
        return scale(amount, depth, self.prestige_factor, *factors)

    def materials(self, amount: int, *factors: int) -> int:
        return scale(amount, PERMILLE + self.progress.record * self.plan.materials_per_floor, *factors)

    def why_not_pay(self, gold: int = 0, materials: int = 0) -> str:
        lacks = {"gold": gold - self.progress.gold, "materials": materials - self.progress.materials}
        wanted = " and ".join(f"{amount:,} more {name}" for name, amount in lacks.items() if amount > 0)
        return f"You need {wanted}." if wanted else ""

    def why_not_yet(self, floor: int) -> str:
        return f"Reach floor {floor} first." if self.progress.record < floor else ""

    @cached_property
    def _loadout(self) -> Loadout:
        return loadout_of(self.progress.upgrades, self.content, self.progress.perks)

    @cached_property
    def _knacks(self) -> Counter[Knack]:
        knacks: Counter[Knack] = Counter()
        for site in self.town.extensions:
            for extension in self.built(site):
                knacks.update(extension.knacks)
        for name, rank in self.town.staff.items():
            role = self.plan.role[name]
            knacks[role.knack] += scale(role.power, self.plan.tavern.ranks[rank].power)
        return knacks
