"""The count to a live race's start. It lies over the run, which therefore gets no input."""

from __future__ import annotations

from math import ceil
from typing import TYPE_CHECKING

from halls_client.ui import (
    CANVAS,
    CENTER,
    TOP,
    WIDTH,
    Column,
    Fit,
    Label,
    Painter,
    Rect,
    Screen,
    Widget,
    theme,
)
from halls_client.ui.geometry import clamp
from halls_client.ui.theme import Face, TextStyle
from halls_client.ui.tweens import overshoot

if TYPE_CHECKING:
    from halls_client.screens.run import RunScreen

MIDDLE = (WIDTH / 2, 360)
COUNT_STYLE = TextStyle(Face.HEAVY, 170, theme.GOLD, 6)


class Countdown(Screen):
    modal = True

    def __init__(self, under: RunScreen) -> None:
        super().__init__(under.stage)
        self._under = under
        self._count = ceil(under.seconds_to_start)

    def build(self) -> Widget:
        under = self._under
        twists = "  ·  ".join(modifier.name for modifier in under.modifiers)
        return Column(
            Label("The race begins in", theme.BANNER.sized(46), anchor=CENTER),
            Widget(height=320),
            Label(under.hall.game.title, theme.TITLE, anchor=CENTER),
            Label(twists, theme.STRONG.sized(18), color=theme.PRESTIGE, anchor=CENTER, fit=Fit.WRAP),
            width=900,
        ).at(MIDDLE[0], 130, TOP)

    def update(self, dt: float) -> None:
        under, count = self._under, ceil(self._under.seconds_to_start)
        if count <= 0:
            self.close()
            self.stage.audio.play("wave")
            under.effects.float_text("Go!", *MIDDLE, theme.SUCCESS, size=110)
        elif count != self._count:
            self._count = count
            self.stage.audio.play("lock")

    def draw_behind(self, painter: Painter) -> None:
        shown = self._count - self._under.seconds_to_start
        pop = 1 if self.stage.settings.reduced_motion else 0.6 + 0.4 * overshoot(clamp(shown * 4, 0, 1))
        painter.fill(CANVAS, theme.INK, 0.7)
        painter.glow(*MIDDLE, 300, self._under.hall.color, 0.6)
        painter.picture("ui/ring", Rect(MIDDLE[0] - 135, MIDDLE[1] - 135, 270, 270), tint=theme.BRASS)
        painter.text(str(self._count), *MIDDLE, COUNT_STYLE, scale=pop)

    def back(self) -> None:
        """There is nothing to pause yet."""
