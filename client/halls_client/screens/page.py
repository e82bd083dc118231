"""The frame of a full-screen menu: the dimmed hall, a title, a way back and the controls strip."""

from __future__ import annotations

from typing import TYPE_CHECKING

from halls_client.screens.base import ShellScreen
from halls_client.screens.connection import ConnectionBadge
from halls_client.screens.scenery import BACKDROP, Fires, draw_title_bar
from halls_client.ui import (
    CANVAS,
    LEFT,
    RIGHT,
    WIDTH,
    Align,
    Button,
    ControlsStrip,
    Painter,
    Row,
    Stack,
    Widget,
    theme,
)

if TYPE_CHECKING:
    from halls_client.app import App

BODY_WIDTH = 1140
BODY_TOP = 106
BODY_HEIGHT = 572


class Page(ShellScreen):
    backdrop = BACKDROP
    title: str
    body_left = (WIDTH - BODY_WIDTH) / 2

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._fires = Fires(app.stage)

    def panels(self) -> list[Widget]:
        """They stand side by side."""
        raise NotImplementedError

    def margin(self) -> Widget | None:
        """What stands beside the body, with its own `at`."""
        return None

    def build(self) -> Widget:
        way_out = "Quit" if self._is_first else "Back"
        body = Row(*self.panels(), gap=16, align=Align.STRETCH, width=BODY_WIDTH, height=BODY_HEIGHT)
        return Stack(
            body.at(self.body_left, BODY_TOP),
            self.margin(),
            Button(way_out, self.back, icon="icon/back", sound=None, key="back").at(20, 37, LEFT),
            ConnectionBadge(self.app).at(WIDTH - 24, 37, RIGHT) if self.app.has_session else None,
            ControlsStrip(("Tab", "Next"), ("Enter", "Choose"), ("Escape", way_out)),
        )

    def update(self, dt: float) -> None:
        self._fires.update(dt)

    def draw_behind(self, painter: Painter) -> None:
        self._fires.draw(painter)
        painter.fill(CANVAS, theme.INK, 0.3)
        draw_title_bar(painter, self.title)

    def back(self) -> None:
        if self._is_first:
            self.app.offer_to_quit()
        else:
            super().back()

    @property
    def _is_first(self) -> bool:
        return self.stage.screens[0] is self
