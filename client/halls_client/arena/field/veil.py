"""What covers the whole floor: flashes, the red rim of low health, and the end of a run."""

from typing import NamedTuple

from halls_client.arena.field.palette import ALARM
from halls_client.arena.field.props import Props
from halls_client.ui import CANVAS, Painter, theme
from halls_client.ui.showtime import LONG_AGO
from halls_client.ui.theme import Color, rgb
from halls_shared.arena.state import Ending

LOW_HEALTH = 0.3
ENDING_SECONDS = 2
ENDING_Y = 250
RIM_ZOOM = 4


class Flash(NamedTuple):
    color: Color
    opacity: float
    seconds: float
    is_rim: bool = False
    """It leaves the middle clear, for what may come several times in a second."""


class Curtain(NamedTuple):
    title: str
    title_color: Color
    color: Color
    opacity: float
    seconds: float


CURTAINS = {
    Ending.DIED: Curtain("Defeated", theme.DANGER, rgb("#3a0610"), 0.7, 0.8),
    Ending.TIME: Curtain("Time is up", theme.PARCHMENT, theme.INK, 0.7, 0.8),
    Ending.PRESTIGE: Curtain("Prestige", theme.PRESTIGE, theme.WHITE, 1, ENDING_SECONDS - 0.3),
}


class Veil:
    def __init__(self, props: Props) -> None:
        self._props = props
        self._flash, self._flashed_at = Flash(theme.WHITE, 0, 1), LONG_AGO
        self._ended_seconds = 0.0

    @property
    def is_closing(self) -> bool:
        return self._props.state.ending is not None and self._ended_seconds < ENDING_SECONDS

    def flash(self, flash: Flash) -> None:
        if not self._props.settings.reduced_motion:
            self._flash, self._flashed_at = flash, self._props.seconds

    def update(self, dt: float) -> None:
        self._ended_seconds += dt if self._props.state.ending else 0

    def draw(self, painter: Painter) -> None:
        props, flash = self._props, self._flash
        if props.state.health < LOW_HEALTH * props.balance.mage.health:
            _draw_rim(painter, ALARM, 0.34 + 0.1 * props.sway(1.1))
        if opacity := flash.opacity * props.fading(self._flashed_at, flash.seconds):
            if flash.is_rim:
                _draw_rim(painter, flash.color, opacity)
            else:
                painter.fill(CANVAS, flash.color, opacity)

    def draw_ending(self, painter: Painter) -> None:
        """Over the bars too."""
        if ending := self._props.state.ending:
            curtain = CURTAINS[ending]
            drawn = min(1, self._ended_seconds / curtain.seconds)
            painter.fill(CANVAS, curtain.color, curtain.opacity * drawn * drawn)
            style, opacity = theme.BANNER.colored(curtain.title_color), min(1, 3 * self._ended_seconds)
            painter.text(curtain.title, CANVAS.center[0], ENDING_Y, style, opacity=opacity)


def _draw_rim(painter: Painter, color: Color, opacity: float) -> None:
    painter.sprite("fx/vignette", *CANVAS.center, zoom=RIM_ZOOM, tint=color, opacity=opacity)
