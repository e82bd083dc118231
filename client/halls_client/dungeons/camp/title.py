"""The camp, which is the title screen: the dungeon that lies ahead, the ways on, and the hero's standing."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from halls_client.dungeons import actions
from halls_client.dungeons.camp.base import CampScreen
from halls_client.dungeons.camp.departures import enter_quest, start_timed
from halls_client.dungeons.camp.grid import DungeonGrid
from halls_client.dungeons.camp.looks import draw_boss, emblem, plan_words
from halls_client.dungeons.camp.pedlar import Pedlar
from halls_client.dungeons.camp.standing import standing
from halls_client.dungeons.epilogue import DAWN
from halls_client.screens.entry import open_run
from halls_client.screens.home import FOOT_Y
from halls_client.ui import (
    BACK,
    BOTTOM,
    CANVAS,
    CENTER,
    EMBERS,
    TOP,
    WIDTH,
    Align,
    Button,
    Column,
    ControlsStrip,
    Label,
    Look,
    Painter,
    Picture,
    Rect,
    Row,
    Stack,
    Widget,
    theme,
)
from halls_shared.dungeons.game import WILD
from halls_shared.dungeons.generator.plans import numbered_plan
from halls_shared.dungeons.layout import Plan
from halls_shared.dungeons.units import DUNGEON_COUNT

if TYPE_CHECKING:
    from halls_client.app import App

MIDDLE = WIDTH / 2
BOSS_FEET_Y = 372
FIREFLIES = EMBERS._replace(color=theme.PARCHMENT, speed=18, spread=360, gravity=0)


class Camp(CampScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        first, last = (self.stage.keys.key(action) for action in (actions.DEBUG, actions.CONSOLE))
        self.practice_note = (
            "The same seed holds the same dungeon, and the grid can practise any that you have unlocked. "
            f"The debug keys work here: {first} shows the overlay, and {last} opens the console."
        )
        self._ahead = self._plan_ahead()

    def build(self) -> Widget:
        self._ahead = self._plan_ahead()
        return Stack(
            self.bar(),
            self._heading().at(MIDDLE, 88, TOP),
            self._ways_on().at(MIDDLE, 388, TOP),
            standing(self.stage, self.content, self.progress).at(MIDDLE, FOOT_Y, BOTTOM),
            ControlsStrip(("Tab", "Move"), ("Enter", "Use"), BACK),
        )

    def update(self, dt: float) -> None:
        self.effects.drift(FIREFLIES, Rect(0, 400, WIDTH, 180), 4, dt)

    def draw_behind(self, painter: Painter) -> None:
        if self.backdrop == DAWN:
            painter.fill(CANVAS, theme.INK, 0.3)
        if self._ahead:
            draw_boss(painter, self.stage, self._ahead, MIDDLE, BOSS_FEET_Y + 3 * self.stage.sway(4), 0.92)
        else:
            painter.glow(MIDDLE, 280, 160, theme.GOLD, 0.4)
            painter.sprite("icon/crown", MIDDLE, 280 + 5 * self.stage.sway(4), scale=2.2)

    def _plan_ahead(self) -> Plan | None:
        """None once all are cleared, unless a quest is open."""
        number = self.quest_number or self.progress.cleared + 1
        return numbered_plan(self.content, number) if number <= DUNGEON_COUNT else None

    def _heading(self) -> Widget:
        plan, line = self._ahead, theme.STRONG.sized(17).outlined()
        name = plan.name if plan else "The land is free"
        words = self.hall.glance(self.session).goal
        if plan:
            words = f"Dungeon {plan.number} of {DUNGEON_COUNT}  ·  {plan_words(self.content, plan)}"
        return Column(
            Label(name, theme.BANNER.sized(52), anchor=CENTER),
            Row(Picture(emblem(plan.theme) if plan else "icon/trophy", 26), Label(words, line)),
            gap=0,
            align=Align.CENTER,
        )

    def _ways_on(self) -> Widget:
        large = partial(Button, stacked=True, size=15, grow=1, height=84)
        minutes = self.content.balance.challenge_ms / 60_000
        wild = large(
            "Resume wild" if open_run(self.session, self.game.name, WILD.name) else "Wild dungeon",
            partial(start_timed, self, WILD),
            icon="dungeons/item/compass",
            tooltip=f"A new dungeon, one life and {minutes:g} minutes. It leaves a ranked ghost.",
            disabled=self.busy,
            key="wild",
        )
        places = Row(
            large("All dungeons", self._show_grid, icon="dungeons/item/map", tooltip="And their time trials"),
            large("Pedlar", lambda: self.stage.push(Pedlar(self.app)), icon="dungeons/pedlar"),
            wild,
            gap=6,
        )
        return Column(self._way_in_button(), places, Row(*self.small_buttons(15), gap=6), gap=6, width=480)

    def _way_in_button(self) -> Widget:
        button = partial(Button, look=Look.PRIMARY, size=24, disabled=self.busy, autofocus=True, key="quest")
        if self._ahead is None:
            return button("Choose a dungeon", self._show_grid)
        number = self._ahead.number
        return button(
            f"{'Continue' if self.quest else 'Enter'} dungeon {number}", partial(enter_quest, self, number)
        )

    def _show_grid(self) -> None:
        self.stage.push(DungeonGrid(self.app))
