"""The Delve's home: the way down, the Tax Collector, upgrades and records."""

from __future__ import annotations

from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING

from halls_client.delve.camp_tabs import records_page, upgrades_page
from halls_client.delve.goals import next_goal
from halls_client.delve.theatre.ambience import Ambience
from halls_client.net.live_run import LiveRun
from halls_client.screens.base import AppScreen
from halls_client.screens.connection import ConnectionBadge
from halls_client.screens.lessons import HowToPlay
from halls_client.ui import (
    BACK,
    CENTER,
    EMBERS,
    LEFT,
    STARS,
    Align,
    Bar,
    Button,
    Column,
    ControlsStrip,
    Counter,
    Dialog,
    Fit,
    Label,
    Look,
    Painter,
    Panel,
    Picture,
    Rect,
    Row,
    Spacer,
    Stack,
    Tabs,
    TextField,
    Widget,
    theme,
)
from halls_shared.amounts import PERMILLE
from halls_shared.delve.game import DELVE
from halls_shared.delve.progress import HOUR_MS, DelveProgress, Progress
from halls_shared.delve.views.upgrades import UpgradeView, upgrade_views

if TYPE_CHECKING:
    from halls_client.app import App

BACKDROP = "delve/backdrop/ossuary"
LOOK_EVERY_SECONDS = 0.1
COLLECTOR_AT = (138, 478)
FIRE_AT = (335, 478)
SEED_LENGTH = 40


class Page(StrEnum):
    UPGRADES = "Upgrades"
    RECORDS = "Records"


class Camp(AppScreen):
    backdrop = BACKDROP
    music = "hub"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.stage.atlas.read_ahead("delve/scene", BACKDROP, "delve/")
        self._page = Page.UPGRADES
        self._ambience = Ambience(self.stage, BACKDROP)
        self._progress: Progress = self.session.progress(DELVE.name)
        self._looked_at = self.stage.time

    def build(self) -> Widget:
        self._progress = self.session.progress(DELVE.name)
        rules = DelveProgress(self.session.content(DELVE.name))
        return Stack(
            self._top_bar(),
            self._collector(rules).at(14, 88),
            self._way_down(rules).at(14, 492),
            self._pages(rules).at(446, 88),
            ControlsStrip(("Tab", "Move"), ("Enter", "Use"), BACK),
        )

    def update(self, dt: float) -> None:
        self._ambience.update(dt, gloom=0.25)
        self._ambience.effects.drift(EMBERS, Rect(FIRE_AT[0] - 25, FIRE_AT[1] - 70, 50, 20), 4, dt)
        if self.stage.time - self._looked_at < LOOK_EVERY_SECONDS:
            return
        before, self._looked_at = self._progress, self.stage.time
        self._progress = now = self.session.progress(DELVE.name)
        if (now.gold, now.upgrades, now.records) != (before.gold, before.upgrades, before.records):
            self.refresh()
        if now.gold > before.gold:
            earned = f"+{self.stage.number(now.gold - before.gold)}"
            self.effects.float_text(earned, COLLECTOR_AT[0] + 85, COLLECTOR_AT[1] - 120, theme.GOLD)

    def draw_behind(self, painter: Painter) -> None:
        sway = self.stage.sway
        self._ambience.draw(painter)
        painter.glow(FIRE_AT[0], FIRE_AT[1] - 50, 220, theme.FIRE, 0.35 + 0.06 * sway(0.4) + 0.05 * sway(1.1))
        painter.sprite("delve/scene/campfire", FIRE_AT[0], FIRE_AT[1] - 12, scale=0.66)
        painter.sprite("fx/shadow", *COLLECTOR_AT)
        painter.sprite("delve/scene/tax-collector", *COLLECTOR_AT, scale=0.88, stretch=1 + 0.012 * sway(2.8))

    def _top_bar(self) -> Widget:
        bar = Row(
            Button("Hub", self.back, icon="icon/back", size=16, sound=None),
            Column(Label("The Delve", theme.TITLE), Label("Camp", theme.CAPTION.sized(15)), gap=0),
            Spacer(),
            Row(
                Picture("icon/gold", 34),
                Counter(self._progress.gold, theme.NUMBER.sized(28), key="banked"),
                tooltip="Banked gold. No death can take it.",
            ),
            Spacer(10),
            ConnectionBadge(self.app),
            gap=18,
            width=1244,
        )
        return Stack(Picture("ui/top-bar").at(0, 0), bar.at(16, 36, LEFT))

    def _collector(self, rules: DelveProgress) -> Widget:
        rate = f"+{self.stage.number(rules.gold_per_hour(self._progress))} gold an hour"
        away = f"He collects for up to {rules.away_cap_ms // HOUR_MS} hours while you are away."
        return Panel(
            Row(Label("Tax Collector", theme.HEADING, grow=1), Label(rate, theme.STRONG, color=theme.GOLD)),
            Bar(
                lambda: self._progress.tax_remainder, HOUR_MS * PERMILLE, color=theme.BRASS, text="Next coin"
            ),
            Label(away, theme.SMALL, color=theme.IRON),
            gap=6,
            width=422,
        )

    def _way_down(self, rules: DelveProgress) -> Widget:
        descent, practice = self._open_run("descent"), self._open_run("practice")
        floor = descent.simulation.state.floor if descent else 0
        goal = Label(next_goal(rules.content, self._progress.records), theme.STRONG, color=theme.PARCHMENT)
        descend = Button(
            f"Continue on floor {floor}" if floor else "Continue" if descent else "Descend",
            partial(self._start, "descent"),
            look=Look.PRIMARY,
            size=24,
            disabled=self.busy,
            autofocus=True,
            key="descend",
        )
        rehearse = partial(self._start, "practice") if practice else self._ask_for_seed
        others = Row(
            Button(
                "Resume practice" if practice else "Practice", rehearse, size=16, disabled=self.busy, grow=1
            ),
            Button("How to play", self._show_lessons, size=16, sound=None, grow=1),
        )
        heading = Row(Picture("icon/trophy", 24), goal, justify=Align.CENTER, tooltip="Your next goal")
        return Panel(heading, descend, others, gap=10, justify=Align.CENTER, width=422, height=190)

    def _pages(self, rules: DelveProgress) -> Widget:
        if self._page is Page.UPGRADES:
            page = upgrades_page(self.stage, upgrade_views(rules, self._progress), self.busy, self._buy)
            note = "Purchases apply from your next descent."
        else:
            page = records_page(self.stage, rules.content, self._progress.records)
            note = "Only descents count here."
        tabs = Tabs({page: page.value for page in Page}, self._page, self._turn_to)
        heading = Row(tabs, Spacer(), Label(note, theme.SMALL.sized(15), color=theme.IRON))
        return Panel(heading, page, gap=12, width=820, height=594)

    def _open_run(self, mode: str) -> LiveRun | None:
        for run in self.session.open_runs:
            if (run.simulation.header.game, run.simulation.header.mode) == (DELVE.name, mode):
                return run
        return None

    def _turn_to(self, page: Page) -> None:
        self._page = page

    def _show_lessons(self) -> None:
        self.stage.push(HowToPlay(self.stage, self.app.halls[DELVE.name]))

    def _start(self, mode: str, seed: str = "") -> None:
        if run := self._open_run(mode):
            self.app.play(run)
        else:
            self.ask(self.session.start_run(DELVE.name, mode, seed=seed), self.app.play)

    def _ask_for_seed(self) -> None:
        def start() -> None:
            if seed.text.strip():
                dialog.close()
                self._start("practice", seed.text.strip())
            else:
                self.stage.refuse("Type a seed first. Any word will do.")

        seed = TextField(placeholder="A seed code, or any word", max_length=SEED_LENGTH, on_submit=start)
        words = "The same seed holds the same floors. You play with the challenge loadout, and earn nothing."

        def content(dialog: Dialog) -> list[Widget]:
            cancel = Button("Cancel", dialog.back, sound=None, grow=1)
            buttons = Row(cancel, Button("Start", start, look=Look.PRIMARY, grow=1), gap=16)
            return [Label(words, anchor=CENTER, fit=Fit.WRAP), seed, buttons]

        dialog = Dialog(self.stage, "Practice", content)
        self.stage.push(dialog)

    def _buy(self, view: UpgradeView) -> None:
        x, y = next(widget for widget in self.widgets if widget.key == view.id).rect.center

        def bought(_: None) -> None:
            self.stage.audio.play("purchase")
            self.effects.burst(STARS, x, y, 18)
            self.effects.float_text(f"Level {view.level + 1}", x, y, theme.GOLD)

        self.ask(self.session.apply(DELVE.name, view.command), bought)
