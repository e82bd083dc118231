"""The base of every building's screen: its top bar, its figure, its page, and commands to the server."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING

from halls_client.audio.names import Sound
from halls_client.delve.town.purses import purse
from halls_client.delve.town.sites import BACKDROP, drawing, standings
from halls_client.screens.base import AppScreen
from halls_client.screens.connection import ConnectionBadge
from halls_client.screens.home import FOOT_Y, TOP_Y
from halls_client.ui import (
    BACK,
    BOTTOM_LEFT,
    CANVAS,
    LEFT,
    STARS,
    Button,
    Column,
    ControlsStrip,
    Label,
    Painter,
    Panel,
    Picture,
    Rect,
    Row,
    Spacer,
    Stack,
    Widget,
    theme,
)
from halls_shared.contract import Command
from halls_shared.delve.account.document import Progress
from halls_shared.delve.game import DELVE
from halls_shared.delve.progress import DelveProgress
from halls_shared.delve.schema.pack import Content

if TYPE_CHECKING:
    from halls_client.app import App

SIDE_WIDTH = 300
PANEL_X, PANEL_WIDTH = 324, 942
PAGE_WIDTH, PAGE_HEIGHT = PANEL_WIDTH - 48, FOOT_Y - TOP_Y - 40
FIGURE_X, FIGURE_Y = 164, 410
LOOK_EVERY_SECONDS = 0.2
REBUILD_EVERY_SECONDS = 1.0


class Interior(AppScreen):
    """A subclass names its building and writes `page`."""

    backdrop = BACKDROP
    music = "hub"
    title: str
    building: str
    """As its drawings are named, such as `tax-office`."""
    motto = ""
    """A few words under the title."""
    keeper: str | None = None
    """A figure, anchored at its feet, who stands beside the page. Without one, the building does."""
    purses: tuple[str, ...] = ("gold",)
    """Keys of `CURRENCIES`."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.content: Content = self.session.content(DELVE.name)
        self.progress: Progress = self.session.progress(DELVE.name)
        """Settled up to a moment ago, and replaced several times a second: do not keep it."""
        self._looked_at = self._built_at = self.stage.time
        self._built_from: object = None
        self._front = ""

    def page(self) -> Widget:
        """What fills the panel, which has `PAGE_WIDTH` by `PAGE_HEIGHT` of room."""
        raise NotImplementedError

    def side(self) -> Widget | None:
        """What stands under the figure: `SIDE_WIDTH` wide, and up to 250 high."""
        return None

    def watched(self) -> object:
        """The page is built again, at most once a second, when this changes."""
        return self.now_ms // 1000

    @property
    def now_ms(self) -> int:
        return self.session.server_now_ms

    def send(
        self,
        command: Command,
        *,
        at: Hashable = None,
        words: str = "",
        sound: Sound = "purchase",
        then: Callable[[], object] | None = None,
    ) -> None:
        """Once it is done, stars and `words` rise from the widget keyed `at`. A refusal is a toast."""
        x, y = self.spot(at)

        def done(_: None) -> None:
            self.look()
            self.stage.audio.play(sound)
            if at is not None:
                self.effects.burst(STARS, x, y, 18)
            if words:
                self.effects.float_text(words, x, y, theme.GOLD)
            if then:
                then()

        self.ask(self.session.apply(DELVE.name, command), done)

    def spot(self, key: Hashable) -> tuple[float, float]:
        """The middle of the widget with that key, or else of the one with the focus."""
        source = next((widget for widget in self.widgets if key is not None and widget.key == key), None)
        return (source or self.focus.widget or self.root).canvas_rect.center

    def build(self) -> Widget:
        self.look()
        self._built_at, self._built_from = self.stage.time, self.watched()
        if not self.keeper:
            self._front = drawing(self.building, standings(self.content, self.progress)[self.building])
        page, side = self.page(), self.side()
        page.grow = 1
        return Stack(
            self._top_bar(),
            Panel(page, width=PANEL_WIDTH, height=FOOT_Y - TOP_Y).at(PANEL_X, TOP_Y),
            Column(side, width=SIDE_WIDTH).at(14, FOOT_Y, BOTTOM_LEFT) if side else None,
            ControlsStrip(("Tab", "Move"), ("Enter", "Use"), BACK),
        )

    def update(self, dt: float) -> None:
        if self.stage.time - self._looked_at < LOOK_EVERY_SECONDS:
            return
        self.look()
        if self.stage.time - self._built_at >= REBUILD_EVERY_SECONDS and self.watched() != self._built_from:
            self.refresh()

    def draw_behind(self, painter: Painter) -> None:
        painter.fill(CANVAS, theme.INK, 0.6)
        painter.glow(FIGURE_X, FIGURE_Y - 120, 230, theme.WARNING, 0.25)
        self.draw_figure(painter)

    def draw_figure(self, painter: Painter) -> None:
        if self.keeper:
            painter.sprite("fx/shadow", FIGURE_X, FIGURE_Y)
            breath = 1 + 0.012 * self.stage.sway(2.8)
            painter.sprite(self.keeper, FIGURE_X, FIGURE_Y, scale=0.88, stretch=breath)
        else:
            painter.picture(self._front, Rect(14, FIGURE_Y - 270, SIDE_WIDTH, 270))

    def look(self) -> None:
        self._looked_at = self.stage.time
        self.content, self.progress = self.session.content(DELVE.name), self.session.progress(DELVE.name)
        self._holdings = DelveProgress(self.content).holdings(self.progress)

    def _held(self, holding: str) -> int:
        return self._holdings.get(holding, 0)

    def _top_bar(self) -> Widget:
        motto = Label(self.motto, theme.CAPTION.sized(15)) if self.motto else None
        bar = Row(
            Button("Town", self.back, icon="icon/back", size=16, sound=None, key="back"),
            Column(Label(self.title, theme.TITLE), motto, gap=0),
            Spacer(),
            *(purse(holding, partial(self._held, holding)) for holding in self.purses),
            ConnectionBadge(self.app, compact=True),
            gap=18,
            width=1244,
        )
        return Stack(Picture("ui/top-bar").at(0, 0), bar.at(16, 36, LEFT))
