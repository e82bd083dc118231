"""The Delve's home: the town, which grows with the account, and the way down. Its doors import late."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from halls_client.delve.town import margins
from halls_client.delve.town.booth import Booth, draw_booth
from halls_client.delve.town.gate_terms import plan_chips
from halls_client.delve.town.life import Life
from halls_client.delve.town.plots import Plot, draw_buildings, draw_lights
from halls_client.delve.town.purses import CURRENCIES
from halls_client.delve.town.sites import BACKDROP, LOWER_Y, SITES, standings
from halls_client.delve.town.trophy_wall import exhibits, trophy_wall
from halls_client.net.live_run import LiveRun
from halls_client.net.session import News, Session
from halls_client.screens.community.ways import show_post
from halls_client.screens.entry import open_run
from halls_client.screens.home import HomeScreen
from halls_client.ui import (
    BACK,
    BOTTOM,
    BOTTOM_LEFT,
    BOTTOM_RIGHT,
    STARS,
    TOP_RIGHT,
    WIDTH,
    Button,
    Card,
    Column,
    ControlsStrip,
    Kept,
    Painter,
    Recording,
    Row,
    Stack,
    Tone,
    Widget,
    theme,
)
from halls_client.ui.still import Still
from halls_protocol.messages import PersonaChanged
from halls_shared.delve.account import overview as account
from halls_shared.delve.account import upgrades
from halls_shared.delve.account.document import Progress
from halls_shared.delve.account.wallet import GOLD, balance
from halls_shared.delve.game import DELVE
from halls_shared.delve.modes import DUEL
from halls_shared.delve.progress import DelveProgress
from halls_shared.delve.town import overview as town
from halls_shared.delve.town.standing import Standing
from halls_shared.delve.views.upgrades import upgrade_views

if TYPE_CHECKING:
    from halls_client.app import App

LOOK_EVERY_SECONDS = 1
MARGIN_Y, FOOT_Y = 86, 686
_TIERS_SEEN: WeakKeyDictionary[Session, dict[str, int]] = WeakKeyDictionary()
"""Outlasts the screen, which is made anew after each run, so that it can tell what the run has built."""


class Square(HomeScreen):
    backdrop = BACKDROP
    game = DELVE
    main_mode = "descent"
    invitation = "Descend"
    purse_note = f"{CURRENCIES[GOLD].sources} {CURRENCIES[GOLD].sinks}"
    practice_note = "The same seed holds the same floors."
    _progress: Progress
    _standings: dict[str, Standing]
    _looked_at: float
    _survey: Iterator[None]

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.stage.atlas.read_ahead("delve/town/", "delve/upgrade/", "delve/emblem/", "delve/folk/")
        self.life = Life(self.stage)
        self._kept, self._skyline = Kept(self.stage), Recording()
        self._offered: dict[str, Card] = {}
        self._look()

    def continue_words(self, run: LiveRun) -> str:
        floor = run.simulation.state.floor
        return f"Continue on floor {floor}" if floor else "Continue"

    def on_show(self) -> None:
        self._offered = {}
        self.refresh()

    def on_news(self, news: News) -> None:
        super().on_news(news)
        if isinstance(news, PersonaChanged):
            self.refresh()

    def build(self) -> Widget:
        self._look()
        rules, glance = DelveProgress(self.session.content(DELVE.name)), self.hall.glance(self.session)
        income = f"+{self.stage.number(glance.purse.per_hour)} gold an hour"
        shown = margins.relevant_purses(self._progress, self._standings)
        descend = self.main_button()
        descend.width = 276
        duels = "Resume duel" if open_run(self.session, DELVE.name, DUEL.name) else "Duels"
        duel = Button(duels, self._show_duels, size=14, grow=1, sound=None)
        others = Column(self.goal(glance.goal), Row(duel, *self.small_buttons(14), gap=6), gap=2, width=480)
        is_planning = open_run(self.session, DELVE.name, self.main_mode) is None
        plan = plan_chips(rules.content, self._progress) if is_planning else []
        purses = margins.purses(
            self._held, shown, income, glance.purse.idle_note, margins.bonus_line(self.session)
        )
        foot = Stack(
            descend.at(WIDTH / 2, FOOT_Y, BOTTOM),
            others.at(WIDTH - 14, FOOT_Y, BOTTOM_RIGHT),
            self._offers(rules).at(14, FOOT_Y, BOTTOM_LEFT),
        )
        return Stack(
            Still(foot, "foot"),
            self._kept.part("plots", self._standings, self._plots),
            self._kept.part(
                "trophies", self.session.persona.honours, lambda: trophy_wall(self.stage, exhibits(self.app))
            ),
            Column(*plan, gap=3).at(796, LOWER_Y, BOTTOM_LEFT),
            purses.at(WIDTH - 14, MARGIN_Y, TOP_RIGHT),
            self.top_bar(GOLD, partial(self._held, GOLD)),
            ControlsStrip(("Tab", "Move"), ("Enter", "Use"), BACK),
        )

    def update(self, dt: float) -> None:
        self.life.update(dt)
        if self.stage.time - self._looked_at >= LOOK_EVERY_SECONDS:
            self._looked_at, self._survey = self.stage.time, self._keep_watch()
        next(self._survey, None)

    def draw_behind(self, painter: Painter) -> None:
        draw_lights(painter, self.stage, self._standings)
        painter.recall(self._skyline, draw_buildings, self._standings)
        draw_booth(painter)
        self.life.draw(painter)

    def _keep_watch(self) -> Iterator[None]:
        """A step a frame, and a rebuild only for news: all at once would cost more than a frame has."""
        content, before = self.session.content(DELVE.name), self._progress
        now = self._progress = self.session.progress(DELVE.name)
        yield
        if now.gold > before.gold:
            office, earned = SITES["tax-office"], f"+{self.stage.number(now.gold - before.gold)}"
            self.effects.float_text(earned, office.x + 70, office.y - 80, theme.GOLD)
        for name, card in self._offered.items():
            reason = upgrades.why_not_buy(content, now, name, 1) or self.busy
            if bool(reason) != bool(card.disabled):
                self.refresh()
            card.disabled = reason
        for overview in (town.overview, account.overview):
            yield
            if not overview(content, now).items() <= self._standings.items():
                self.refresh()

    def _look(self) -> None:
        self._looked_at = self.stage.time
        self._survey = iter(())
        self._progress = self.session.progress(DELVE.name)
        self._standings = standings(self.session.content(DELVE.name), self._progress)
        self.life.follow(self._standings)
        if self.is_top:
            self._mark_growth()

    def _held(self, holding: str) -> int:
        return balance(self._progress, holding)

    def _plots(self) -> Widget:
        plots = (Plot(name, self._standings[name], partial(self._enter, name)) for name in SITES)
        return Stack(*plots, Booth(partial(show_post, self.app)))

    def _mark_growth(self) -> None:
        tiers = {name: self._standings[name].tier for name in SITES}
        seen = _TIERS_SEEN.get(self.session, tiers)
        _TIERS_SEEN[self.session] = tiers
        grown = [name for name in SITES if tiers[name] > seen[name]]
        for name in grown:
            self.effects.burst(STARS, SITES[name].x, SITES[name].y - 60, 24)
        if grown:
            news = [f"{SITES[name].name} {'has grown' if seen[name] else 'is open'}" for name in grown]
            detail = ". ".join(news) + "." if len(news) <= 2 else f"{len(news)} buildings have risen."
            self.stage.audio.play("level-up")
            self.stage.toast("The town grows", detail, tone=Tone.SUCCESS, icon="icon/upgrade")

    def _enter(self, building: str) -> None:
        from halls_client.delve.town.doors import INTERIORS

        self.stage.push(INTERIORS[building](self.app))

    def _show_duels(self) -> None:
        from halls_client.delve.town.duelling import DuelCard

        self.stage.push(DuelCard(self.app))

    def _offers(self, rules: DelveProgress) -> Widget:
        """The choice holds while the player stays, so that a second click buys what the first did."""
        views = {
            view.id: view for view in upgrade_views(rules, self._progress) if view.cost and not view.locked
        }
        names = [name for name in self._offered if name in views]
        if len(names) < margins.OFFERS:
            names = margins.cheapest(list(views.values()))
        self._offered = {
            name: margins.offer(self.stage, views[name], partial(self.buy, views[name]), self.busy)
            for name in names
        }
        return Row(*self._offered.values(), gap=6)
