"""How a run ended, what it paid, and where to go next."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from halls_client.hall import Emblem
from halls_client.net.live_run import LiveRun
from halls_client.net.session import News
from halls_client.screens.awards import award_shelf
from halls_client.screens.base import DEAF_SECONDS, AppScreen
from halls_client.screens.connection import ConnectionBadge
from halls_client.screens.feed import StandingsFeed
from halls_client.screens.onward import ways_on
from halls_client.screens.parts import copy
from halls_client.screens.ranked.verdict import TITLES, verdict_panel
from halls_client.screens.scenery import draw_figure
from halls_client.screens.standings import PODIUM, podium
from halls_client.screens.watching.export import export
from halls_client.ui import (
    BOTTOM,
    CANVAS,
    CENTER,
    EMBERS,
    LEFT,
    RIGHT,
    STARS,
    TOP,
    WIDTH,
    Align,
    Button,
    Column,
    Counter,
    Divider,
    Fit,
    KeyPress,
    Label,
    Painter,
    Panel,
    Picture,
    Rect,
    Row,
    Spacer,
    Stack,
    Widget,
    grid,
    theme,
)
from halls_client.ui.geometry import clamp
from halls_client.ui.tweens import linear
from halls_protocol.records import Closure, Verdict
from halls_shared.codes import seed_code
from halls_shared.outcome import Part

if TYPE_CHECKING:
    from halls_client.app import App

STORY_X = 320
FEET_Y = 520
COUNT_SECONDS = 1.4
AWARD_ROWS = 4
CLOSURES = {Closure.ABANDONED: ", abandoned", Closure.OUT_OF_TIME: ", out of time"}


class ResultScreen(AppScreen):
    music = "hub"

    def __init__(self, app: App, run: LiveRun) -> None:
        super().__init__(app)
        assert run.result is not None
        self.run, self._result, self._header = run, run.result, run.simulation.header
        self._hall = app.halls[self._header.game]
        self._mode = self._hall.game.mode(self._header.mode)
        self._epilogue = self._hall.epilogue(run)
        if (match := self._result.match) is not None:
            is_triumph = match.verdict is not Verdict.LOST
            self._epilogue = self._epilogue._replace(title=TITLES[match.verdict], is_triumph=is_triumph)
        self.backdrop = self._epilogue.backdrop
        self._standings = StandingsFeed(self, run.challenge, PODIUM) if run.challenge else None
        self._opened_at = self.stage.time
        self.counted = 0.0
        self.tweens.to(
            self, "counted", 1, COUNT_SECONDS, ease=linear, delay=0.2, then=self._celebrate, motion=True
        )

    def build(self) -> Widget:
        epilogue = self._epilogue
        story = Column(
            Label(epilogue.title, theme.BANNER.sized(54), color=self._mood, anchor=CENTER),
            Label(epilogue.text, theme.STRONG.sized(18).outlined(), anchor=CENTER, fit=Fit.WRAP),
            gap=4,
            width=540,
        )
        standings = self._standings.value if self._standings else None
        onward = ways_on(self, self.run, standings.challenge if standings else None)
        return Stack(
            story.at(STORY_X, 70, TOP),
            Row(*onward, gap=12).at(WIDTH / 2, 696, BOTTOM),
            self._account().at(650, 326, LEFT),
            ConnectionBadge(self.app, compact=True).at(WIDTH - 16, 24, RIGHT),
        )

    def update(self, dt: float) -> None:
        self.effects.drift(EMBERS, Rect(60, 300, 520, 260), 6, dt)
        if self._standings:
            self._standings.update()

    def on_news(self, news: News) -> None:
        if self._standings:
            self._standings.hear(news)

    def on_key(self, key: KeyPress) -> bool:
        return self.stage.time - self._opened_at < DEAF_SECONDS

    def back(self) -> None:
        self.app.go_to_hub()

    def draw_behind(self, painter: Painter) -> None:
        painter.fill(CANVAS, theme.INK, 0.58)
        painter.stretch("fx/vignette", CANVAS, tint=theme.INK)
        painter.glow(STORY_X, FEET_Y - 120, 300, self._mood, 0.3 + 0.04 * self.stage.sway(3))
        if figure := self._epilogue.figure:
            draw_figure(painter, self.stage, figure, STORY_X, FEET_Y, 1.1, self._hall.figure_scale)

    @property
    def _mood(self) -> theme.Color:
        return theme.GOLD if self._epilogue.is_triumph else theme.DANGER

    def _celebrate(self) -> None:
        result = self._result
        if self._epilogue.is_triumph or result.awards or result.rank == 1:
            self.stage.audio.play("victory")
            self.effects.burst(STARS._replace(speed=380, seconds=1.4), STORY_X, 150, 40)
        elif any(amount > 0 for amount in result.paid.values()):
            self.stage.audio.play("coin")

    # The account of the run

    def _account(self) -> Widget:
        outcome = self._result.outcome
        title = Row(
            Label(outcome.headline, theme.TITLE.sized(30), grow=1),
            Picture(self._hall.icon, 26),
            Label(self._mode.title + CLOSURES.get(self._result.closure, ""), theme.STRONG, color=theme.IRON),
        )
        parts = [self._part(part, index / len(outcome.parts)) for index, part in enumerate(outcome.parts)]
        verdict = verdict_panel(
            self.run, self._mode, self.session.welcome.name, partial(self._count, start=1)
        )
        is_duel = self._mode is self._hall.game.duel_mode
        sections = (
            title,
            Divider(),
            grid(parts, 2, gap=6),
            self._gains(),
            verdict,
            self._ranking(),
            Divider(),
            self._keepsakes(with_seed=not is_duel),
        )
        return Panel(*sections, gap=10, padding=(28, 24), width=570)

    def _count(self, amount: int, start: float) -> int:
        """Each figure takes half of the whole count, and `start` staggers them."""
        return amount - round(amount * (1 - clamp(2 * self.counted - start, 0, 1)))

    def _part(self, part: Part, start: float) -> Widget:
        counter = Counter(
            partial(self._count, part.value, start), theme.NUMBER.sized(19), color=theme.WHITE, anchor=RIGHT
        )
        line = Row(Label(part.label, color=theme.IRON, grow=1), counter)
        return Panel(line, skin="ui/row", tint=theme.RAISED, padding=(12, 5))

    def _gains(self) -> Widget | None:
        hall, session, result = self._hall, self.session, self._result
        paid = [
            self._pay(hall.holding(session, name), amount) for name, amount in result.paid.items() if amount
        ]
        awards = [(hall.award(session, award), award.amount) for award in result.awards]
        if paid or awards:
            note = Label(self._epilogue.pay_note, theme.SMALL, color=theme.IRON, anchor=CENTER)
            shelf = award_shelf(awards, rows=1 if self._standings else AWARD_ROWS) if awards else None
            return Column(*paid, note if note.text else None, shelf, gap=6)
        if self._standings or self._result.match or self._mode is hall.game.ranked_mode:
            return None
        words = "This run brought nothing home." if self._mode.pays else f"{self._mode.title} pays nothing."
        return Label(words, color=theme.SECONDARY, anchor=CENTER)

    def _pay(self, emblem: Emblem, amount: int) -> Widget:
        template = "+{}" if amount > 0 else "{}"
        counter = Counter(partial(self._count, amount, 1), theme.NUMBER.sized(32), template=template)
        line = Row(
            Picture(emblem.art, 42), counter, Label(emblem.name, theme.HEADING), gap=12, justify=Align.CENTER
        )
        return Panel(line, skin="ui/inset", accent=theme.BRASS)

    def _ranking(self) -> Widget | None:
        if self._standings is None:
            return None
        standings, rank = self._standings.value, self._result.rank
        if standings and standings.own:
            words = f"Rank {standings.own.rank:,} of {standings.challenge.entrants:,}"
        else:
            words = "Not ranked" if rank is None else f"Rank {rank:,}"
        title = Row(Picture("icon/trophy", 28), Label(words, theme.NUMBER.sized(20)), justify=Align.CENTER)
        return Column(title, podium(self._standings), gap=4)

    def _keepsakes(self, *, with_seed: bool) -> Widget:
        seed = seed_code(self._header.seed)
        small = partial(Button, size=15, height=40)
        save = partial(export, self, self.run.run_id)
        replay = small("Save replay", save, icon="icon/save", disabled=self.busy, key="replay")
        if not with_seed:
            return Row(Spacer(), replay)
        return Row(
            Picture("icon/seed", 28),
            Column(Label("Seed", theme.CAPTION), Label(seed, theme.STRONG.sized(17)), gap=0),
            small("", partial(copy, self.stage, "Seed", seed), icon="icon/copy", tooltip="Copy the seed"),
            Spacer(),
            replay,
        )
