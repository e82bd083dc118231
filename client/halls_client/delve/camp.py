"""The Delve's home: the way down, the Tax Collector, upgrades, duels and records."""

from __future__ import annotations

from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING

from halls_client.delve.camp_duels import duels_page
from halls_client.delve.camp_tabs import records_page, upgrades_page
from halls_client.delve.opponent import opponent_name
from halls_client.delve.theatre.ambience import Ambience
from halls_client.net.live_run import LiveRun
from halls_client.screens.entry import open_run
from halls_client.screens.home import SIDE_WIDTH, HomeScreen
from halls_client.screens.ways import show_duels
from halls_client.ui import (
    CENTER,
    EMBERS,
    Bar,
    Button,
    Column,
    Fit,
    Label,
    Look,
    Painter,
    Panel,
    Rect,
    Row,
    Tabs,
    Widget,
    theme,
)
from halls_shared.amounts import PERMILLE
from halls_shared.delve.account.document import Progress
from halls_shared.delve.account.standing import away_hours
from halls_shared.delve.game import DELVE
from halls_shared.delve.modes import DUEL
from halls_shared.delve.progress import HOUR_MS, DelveProgress
from halls_shared.delve.views.upgrades import upgrade_views

if TYPE_CHECKING:
    from halls_client.app import App

BACKDROP = "delve/backdrop/ossuary"
LOOK_EVERY_SECONDS = 0.1
COLLECTOR_AT = (138, 478)
FIRE_AT = (335, 478)


class Page(StrEnum):
    UPGRADES = "Upgrades"
    DUELS = "Duels"
    RECORDS = "Records"


class Camp(HomeScreen):
    backdrop = BACKDROP
    game = DELVE
    main_mode = "descent"
    invitation = "Descend"
    purse_note = "Banked gold. No death can take it."
    practice_note = "The same seed holds the same floors."

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.stage.atlas.read_ahead("delve/scene", BACKDROP, "delve/")
        self._page = Page.DUELS if self._open_duel else Page.UPGRADES
        self._ambience = Ambience(self.stage, BACKDROP)
        self._progress: Progress = self.session.progress(DELVE.name)
        self._looked_at = self.stage.time

    @property
    def _open_duel(self) -> LiveRun | None:
        return open_run(self.session, DELVE.name, DUEL.name)

    def build(self) -> Widget:
        self._progress = self.session.progress(DELVE.name)
        rules = DelveProgress(self.session.content(DELVE.name))
        if self._page is Page.UPGRADES:
            page = upgrades_page(
                self.stage,
                [view for view in upgrade_views(rules, self._progress) if not view.locked],
                self.busy,
                self.buy,
            )
            note = "Purchases apply from your next descent."
        elif self._page is Page.DUELS:
            hero = None if rules.why_not_duel(self._progress) else self._progress.hero
            page = duels_page(rules.content, hero, self._way_to_duel(rules))
            note = "Duels are not rated."
        else:
            page = records_page(self.stage, rules.content, self._progress.records)
            note = "Only descents count here."
        tabs = Tabs({page: page.value for page in Page}, self._page, self._turn_to)
        return self.frame(tabs, note, page, above=self._collector(rules))

    def continue_words(self, run: LiveRun) -> str:
        floor = run.simulation.state.floor
        return f"Continue on floor {floor}" if floor else "Continue"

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

    def _collector(self, rules: DelveProgress) -> Widget:
        rate = f"+{self.stage.number(rules.gold_per_hour(self._progress))} gold an hour"
        away = f"He collects for up to {away_hours(rules.content, self._progress)} hours while you are away."
        return Panel(
            Row(Label("Tax Collector", theme.HEADING, grow=1), Label(rate, theme.STRONG, color=theme.GOLD)),
            Bar(
                lambda: self._progress.tax_remainder, HOUR_MS * PERMILLE, color=theme.BRASS, text="Next coin"
            ),
            Label(away, theme.SMALL, color=theme.IRON),
            gap=6,
            width=SIDE_WIDTH,
        )

    def _way_to_duel(self, rules: DelveProgress) -> Widget:
        button = partial(Button, look=Look.PRIMARY, icon="icon/swords", size=20, key="duel")
        if run := self._open_duel:
            against = f"You are fighting {opponent_name(run.simulation.header, run.rival)}."
            return Column(
                Label(against, anchor=CENTER), button("Continue the duel", partial(self.app.play, run))
            )
        reason = rules.why_not_duel(self._progress)
        return Column(
            Label(reason, color=theme.IRON, anchor=CENTER, fit=Fit.WRAP) if reason else None,
            button("Choose a rival", partial(show_duels, self.app, DELVE.name), disabled=reason or None),
        )

    def _turn_to(self, page: Page) -> None:
        self._page = page
