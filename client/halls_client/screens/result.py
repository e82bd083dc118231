"""How a run ended, and where to go next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from halls_client.cosmetics.effects import play_loot
from halls_client.cosmetics.skins import dressed
from halls_client.cosmetics.stones import draw_stone, stone_art
from halls_client.hall import Remark
from halls_client.net.live_run import LiveRun
from halls_client.net.session import News
from halls_client.screens.account import Account
from halls_client.screens.base import DEAF_SECONDS, AppScreen
from halls_client.screens.connection import ConnectionBadge
from halls_client.screens.feed import StandingsFeed
from halls_client.screens.onward import ways_on
from halls_client.screens.ranked.verdict import TITLES
from halls_client.screens.scenery import draw_figure
from halls_client.screens.standings import PODIUM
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
    Column,
    Fit,
    KeyPress,
    Label,
    Painter,
    Panel,
    Picture,
    Rect,
    Row,
    Stack,
    Widget,
    theme,
)
from halls_client.ui.tweens import linear
from halls_protocol.records import Verdict
from halls_shared.wording import counted

if TYPE_CHECKING:
    from halls_client.app import App

STORY_X = 320
FEET_Y = 520
REMARKS_RISE = 24
COUNT_SECONDS = 1.4


class ResultScreen(AppScreen):
    music = "hub"

    def __init__(self, app: App, run: LiveRun) -> None:
        super().__init__(app)
        assert run.result is not None
        self.run, self._result = run, run.result
        self._hall = app.halls[run.simulation.header.game]
        self._epilogue = self._hall.epilogue(run)
        if (match := self._result.match) is not None:
            is_triumph = match.verdict is not Verdict.LOST
            self._epilogue = self._epilogue._replace(title=TITLES[match.verdict], is_triumph=is_triumph)
        self._feet_y = FEET_Y - REMARKS_RISE * bool(self._epilogue.remarks)
        self.backdrop = self._epilogue.backdrop
        self._standings = StandingsFeed(self, run.challenge, PODIUM) if run.challenge else None
        self._opened_at = self.stage.time
        self.counted = 0.0
        self._account = Account(self, run, self._standings, lambda: self.counted)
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
            _remarks(epilogue.remarks).at(STORY_X, 636, BOTTOM) if epilogue.remarks else None,
            Row(*onward, gap=12).at(WIDTH / 2, 696, BOTTOM),
            self._account.build().at(650, 326, LEFT),
            _season_points(points).at(16, 28, LEFT) if (points := self._result.season_points) else None,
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
        painter.glow(STORY_X, self._feet_y - 120, 300, self._mood, 0.3 + 0.04 * self.stage.sway(3))
        epilogue, look, y = self._epilogue, self.session.persona.look, self._feet_y
        if epilogue.is_grave and stone_art(look.stone):
            draw_stone(painter, look.stone, STORY_X, y, 280)
        elif epilogue.figure:
            if epilogue.has_fallen:
                draw_stone(painter, look.stone, STORY_X - 190, y - 24, 220)
            figure = epilogue.figure if epilogue.is_grave else dressed(epilogue.figure, look.skin)
            draw_figure(painter, self.stage, figure, STORY_X, y, 1.1, self._hall.figure_scale)

    @property
    def _mood(self) -> theme.Color:
        return theme.GOLD if self._epilogue.is_triumph else theme.DANGER

    def _celebrate(self) -> None:
        result = self._result
        if any(amount > 0 for amount in result.paid.values()):
            play_loot(self.effects, self.session.persona.look.loot, STORY_X, self._feet_y - 150, 24, 1.3)
        if self._epilogue.is_triumph or result.awards or result.rank == 1:
            self.stage.audio.play("victory")
            self.effects.burst(STARS._replace(speed=380, seconds=1.4), STORY_X, 150, 40)
        elif any(amount > 0 for amount in result.paid.values()):
            self.stage.audio.play("coin")


def _season_points(points: int) -> Widget:
    words = Label(f"+{counted(points, 'season point')}", theme.STRONG, color=theme.GOLD)
    note = "They move you along the season's reward track, which is under Community in the hub."
    return Panel(
        Row(Picture("icon/season", 26), words),
        skin="ui/inset",
        accent=theme.BRASS,
        padding=(12, 6),
        tooltip=note,
    )


def _remarks(remarks: tuple[Remark, ...]) -> Widget:
    rows = [
        Row(
            Picture(art, 20),
            Label(text, theme.SMALL, color=theme.WARNING if is_loss else None, fit=Fit.WRAP, grow=1),
        )
        for art, text, is_loss in remarks
    ]
    return Panel(*rows, skin="ui/inset", gap=3, width=570)
