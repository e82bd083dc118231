"""The choice of dungeon: the grid, its filter, and the panel on the one that is chosen."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from halls_client.dungeons.camp.base import CampScreen
from halls_client.dungeons.camp.departures import enter_quest, practise, start_timed
from halls_client.dungeons.camp.gates import Gate, Gates
from halls_client.dungeons.camp.info import dungeon_info
from halls_client.dungeons.camp.looks import PIECE, THEME_COLORS, emblem
from halls_client.dungeons.camp.trials import Trials
from halls_client.net.session import News
from halls_client.screens.home import FOOT_Y, TOP_Y
from halls_client.ui import (
    BACK,
    CANVAS,
    Align,
    Button,
    ControlsStrip,
    IconTile,
    Label,
    Look,
    Painter,
    Panel,
    Picture,
    Row,
    Spacer,
    Stack,
    Tabs,
    Widget,
    theme,
)
from halls_shared.dungeons.game import TRIAL
from halls_shared.dungeons.generator.plans import numbered_plan
from halls_shared.dungeons.progress import Progress, Record
from halls_shared.dungeons.units import DUNGEON_COUNT

if TYPE_CHECKING:
    from halls_client.app import App

QUEST_LEGEND = {
    "icon/skull": "Difficulty",
    "icon/play": "Next",
    "icon/flag": "Under way",
    "icon/check": "Cleared",
    PIECE: "Heart piece found",
    "icon/lock": "Locked",
}
TRIAL_LEGEND = {"icon/skull": "Difficulty", "icon/hourglass": "Your best time. Every trial is open to all."}


class DungeonGrid(CampScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.chosen = self.quest_number or self.progress.next_number
        self._filter, self._shows_trials = "", False
        self._trials = Trials(self)

    def build(self) -> Widget:
        progress, height = self.progress, FOOT_Y - TOP_Y
        beckoning = self.quest_number or (progress.cleared + 1) % (DUNGEON_COUNT + 1)
        gates = Gates(
            self._gates(progress),
            self.chosen,
            0 if self._shows_trials else beckoning,
            self._choose,
            self._confirm,
        )
        tabs = Tabs({False: "Quests", True: "Time trials"}, self._shows_trials, self._turn_to)
        left = (Row(tabs, Spacer(), *self._filters(), gap=3), gates, self._legend())
        info = dungeon_info(self.stage, self.content, progress, numbered_plan(self.content, self.chosen))
        right = (*info, self._trials.build(self.chosen), Spacer(), self._ways_in(progress))
        return Stack(
            self.bar("All dungeons"),
            Panel(*left, gap=8, padding=(22, 20), width=690, height=height).at(14, TOP_Y),
            Panel(*right, gap=6, padding=(24, 20), width=554, height=height).at(712, TOP_Y),
            ControlsStrip(("Arrows", "Choose"), ("Tab", "Move"), ("Enter", "Use"), BACK),
        )

    def update(self, dt: float) -> None:
        self._trials.update()

    def draw_behind(self, painter: Painter) -> None:
        painter.fill(CANVAS, theme.INK, 0.6)

    def on_news(self, news: News) -> None:
        self._trials.hear(news)

    def _gates(self, progress: Progress) -> list[Gate]:
        gates, under_way = [], self.quest_number
        for number, listing in enumerate(self.content.campaign.listings, 1):
            gate = partial(Gate, number, listing.theme, self._filter in ("", listing.theme))
            if self._shows_trials:
                medal, best = self._trials.own_best(number)
                gates.append(gate(True, bool(best), medal, caption=best))
                continue
            is_open, is_cleared = number <= progress.cleared + 1, number <= progress.cleared
            mark = "icon/check" if is_cleared else "icon/play" if is_open else "icon/lock"
            has_piece = progress.records.get(number, Record()).has_piece
            if is_cleared and has_piece and number != under_way:
                mark, has_piece = PIECE, False
            gates.append(gate(is_open, is_cleared, "icon/flag" if number == under_way else mark, has_piece))
        return gates

    def _filters(self) -> list[Widget]:
        def tile(name: str, icon: str, words: str) -> Widget:
            return IconTile(
                icon,
                partial(self._filter_by, name),
                size=38,
                color=theme.blend(THEME_COLORS.get(name, theme.SLATE), theme.INK, 0.5),
                selected=name == self._filter,
                tooltip=words,
                key=f"filter-{name or 'all'}",
            )

        themes = [tile(row.id, emblem(row.id), f"Only {row.name} dungeons") for row in self.content.themes]
        return [tile("", "dungeons/item/map", "Every theme"), *themes]

    def _legend(self) -> Widget:
        legend = TRIAL_LEGEND if self._shows_trials else QUEST_LEGEND
        keys = [Row(Picture(icon, 16), Label(words, theme.CAPTION), gap=4) for icon, words in legend.items()]
        return Row(*keys, gap=18, justify=Align.CENTER)

    def _ways_in(self, progress: Progress) -> Widget:
        number, button = self.chosen, partial(Button, size=16, height=44, grow=1)
        locked = self.rules.why_not_enter(progress, number) or self.busy
        verb = (
            "Continue"
            if number == self.quest_number
            else "Revisit"
            if number <= progress.cleared
            else "Enter"
        )
        leads_to_trial = self._main_key == "trial"
        return Row(
            button(
                verb,
                partial(enter_quest, self, number),
                look=Look.PLAIN if leads_to_trial else Look.PRIMARY,
                icon="icon/play",
                disabled=locked,
                key="enter",
            ),
            button(
                "Resume trial" if self._trials.is_under_way(number) else "Time trial",
                partial(start_timed, self, TRIAL, str(number)),
                look=Look.PRIMARY if leads_to_trial else Look.PLAIN,
                icon="icon/hourglass",
                tooltip="Against the clock, with the same kit for everyone. It pays nothing.",
                disabled=self.busy,
                key="trial",
            ),
            button(
                "Practise",
                partial(practise, self, number),
                tooltip="Nothing is won or lost, and the debug keys work.",
                disabled=locked,
                key="practise",
            ),
            gap=6,
        )

    @property
    def _main_key(self) -> str:
        return "trial" if self._shows_trials else "enter"

    def _confirm(self) -> None:
        """The focus goes straight to the ways in, since the arrows would change the choice on the way."""
        self.stage.audio.play("click")
        self.focus.set(next(widget for widget in self.widgets if widget.key == self._main_key))

    def _choose(self, number: int) -> None:
        self.chosen = number
        self.refresh()

    def _turn_to(self, shows_trials: bool) -> None:
        self._shows_trials = shows_trials

    def _filter_by(self, name: str) -> None:
        self._filter = "" if name == self._filter else name
        listings = enumerate(self.content.campaign.listings, 1)
        shown = [number for number, listing in listings if self._filter in ("", listing.theme)]
        self.chosen = min(shown, key=lambda number: abs(number - self.chosen), default=self.chosen)
