"""A casual bot's career in the Delve: runs, the town between them, ascensions, and at last the Abyss."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from halls_shared.contract import Command, Input
from halls_shared.delve import inputs
from halls_shared.delve.account import departure, prestige, upgrades
from halls_shared.delve.modes import ABYSS, DESCENT
from halls_shared.delve.progress import DelveProgress
from halls_shared.delve.rules import ascension
from halls_shared.delve.rules.run import Run
from halls_shared.delve.schema.balance import FloorKind
from halls_shared.delve.schema.endgame import Feature
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Stage
from halls_shared.modes import Mode
from pacing.delver import Played, play
from pacing.steward import tend

BETWEEN_RUNS_MS = 20_000
PURCHASE_MS = 2000
COMBAT_BIAS = 3
"""A career buys a combat upgrade unless another is this many times cheaper."""
AMBITION = 1.5
"""It ascends as soon as it can, and after that for this many times the points of its last ascension."""
ABYSS_EVERY = 4
"""Once the Abyss is open, one run in so many goes there."""


class Lap(NamedTuple):
    """One run, as the chart shows it."""

    ended_ms: int
    dungeon: str
    floor: int


@dataclass
class Story:
    """The times are of play, and leave out any time away."""

    laps: list[Lap] = field(default_factory=list)
    floors_ms: dict[tuple[str, int], int] = field(default_factory=dict)
    """When each floor of each dungeon was first reached or passed."""
    prestiges_ms: list[int] = field(default_factory=list)


class Career:
    def __init__(self, content: Content, number: int, *, has_idle_income: bool = True) -> None:
        self.content, self.number, self.has_idle_income = content, number, has_idle_income
        self.rules = DelveProgress(content)
        self.progress = self.rules.new(0)
        self.story = Story()
        self.played_ms = self.away_ms = 0
        self.points_wanted = 1.0

    @property
    def now_ms(self) -> int:
        """The town earns nothing while its clock stands still."""
        return self.played_ms + self.away_ms if self.has_idle_income else 0

    def play_until(self, limit_ms: int, is_done: Callable[[Story], bool] = lambda _: False) -> Story:
        while self.played_ms < limit_ms and not is_done(self.story):
            self._run()
            self.visit_town()
        return self.story

    def stay_away(self, time_ms: int) -> None:
        self.away_ms += time_ms
        self.visit_town()

    def visit_town(self) -> None:
        self.played_ms += BETWEEN_RUNS_MS
        self._buy_perks()
        self.played_ms += 1000 * tend(self.rules, self.progress, self.now_ms, self._seed)
        self._buy_upgrades()

    @property
    def _seed(self) -> int:
        return self.number * 100_000 + self.progress.records.runs

    def _run(self) -> None:
        mode, dungeon = self._destination()
        choices = {departure.DUNGEON: dungeon} if mode == DESCENT else {}
        loadout = self.rules.begin(self.progress, mode, choices).loadout
        played = play(self.content, self._seed, loadout, intention=self._ascend, mode=mode.name)
        self._record(dungeon, played)
        self.rules.settle(self.progress, self.now_ms, 0)
        points = self.progress.points
        self.rules.reward(self.progress, played.outcome)
        if self.progress.prestige > len(self.story.prestiges_ms):
            self.story.prestiges_ms.append(self.played_ms)
            self.points_wanted = AMBITION * (self.progress.points - points)

    def _destination(self) -> tuple[Mode, str]:
        """A key is spent when it comes, on the first dungeon of those that keys open."""
        content, progress, named = self.content, self.progress, self.content.balance.dungeons
        if content.unlocks(progress.perks, Feature.ABYSS) and progress.records.runs % ABYSS_EVERY == 0:
            return ABYSS, named.abyss
        opened = [row.id for row in departure.variants(content) if row.keys <= progress.keys]
        return DESCENT, opened[0] if opened else named.halls

    def _ascend(self, run: Run) -> Input | None:
        """With points enough, it makes for the next campfire."""
        if run.site.dungeon or not run.hero.kind or ascension.points(run) < self.points_wanted:
            return None
        if not ascension.why_not_ascend(run):
            return inputs.ascend()
        kinds = [room.kind for room in run.paths] if run.state.stage is Stage.PATHS else []
        return inputs.take_path(kinds.index(FloorKind.REST)) if FloorKind.REST in kinds else None

    def _record(self, dungeon: str, played: Played) -> None:
        for floor in range(1, played.floor + 1):
            if (dungeon, floor) not in self.story.floors_ms:
                arrival_ms = min(at_ms for entered, at_ms in played.arrivals_ms.items() if entered >= floor)
                self.story.floors_ms[dungeon, floor] = self.played_ms + arrival_ms
        self.played_ms += played.duration_ms
        self.story.laps.append(Lap(self.played_ms, dungeon, played.floor))

    def _buy_perks(self) -> None:
        """The Abyss as soon as it is on sale, and the rest in the order of their table."""
        for perk in sorted(self.content.perks, key=lambda perk: perk.unlocks is not Feature.ABYSS):
            if not prestige.why_not_buy(self.content, self.progress, perk.id):
                self._buy("buy-perk", perk.id)

    def _buy_upgrades(self) -> None:
        content, progress = self.content, self.progress
        rows = [row for row in content.upgrades if not upgrades.why_locked(content, progress, row)]
        while rows := [row for row in rows if upgrades.levels_left(content, progress, row)]:
            best = min(
                rows,
                key=lambda row: (
                    upgrades.price(content, progress, row, 1)
                    * (1 if row.category == "Combat" else COMBAT_BIAS)
                ),
            )
            if upgrades.why_not_buy(content, progress, best.id):
                return
            self._buy("buy", best.id)

    def _buy(self, verb: str, name: str) -> None:
        self.rules.apply(self.progress, Command(verb, name), self.now_ms, 0)
        self.played_ms += PURCHASE_MS
