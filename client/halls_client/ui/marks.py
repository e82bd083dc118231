"""Slashes, bolts, beams and rings: single drawings that travel, grow and fade."""

from typing import NamedTuple

from halls_client.settings import Settings
from halls_client.ui import theme
from halls_client.ui.painter import Painter
from halls_client.ui.theme import Color
from halls_client.ui.tweens import ease_out

MOST_MARKS = 60

Point = tuple[float, float]


class Mark(NamedTuple):
    sprite: str
    seconds: float
    first_scale: float
    last_scale: float
    turn: float = 0
    """Degrees clockwise, over its life."""
    stretch: float = 1
    light: float = 0
    """The radius of its glow."""
    pallor: float = 0.5
    """How far its colour is mixed with white."""
    is_telling: bool = False
    """Whether it shows what a blow reached. With reduced motion it then stands still, and is not left out."""

    @property
    def scale(self) -> float:
        """The one scale that its drawing is sampled at."""
        return max(self.first_scale, self.last_scale)


class _Placed(NamedTuple):
    mark: Mark
    born: float
    start: Point
    end: Point
    color: Color
    tint: Color
    flip: bool
    size: float
    angle: float


class Marks:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._now = 0.0
        self.placed: list[_Placed] = []

    def add(
        self,
        mark: Mark,
        at: Point,
        color: Color,
        *,
        to: Point | None = None,
        flip: bool = False,
        size: float = 1,
        angle: float = 0,
        delay: float = 0,
    ) -> None:
        if (mark.is_telling or not self._settings.reduced_motion) and len(self.placed) < MOST_MARKS:
            tint = theme.blend(color, theme.WHITE, mark.pallor)
            self.placed.append(_Placed(mark, self._now + delay, at, to or at, color, tint, flip, size, angle))

    def update(self, dt: float) -> None:
        self._now += dt
        self.placed = [one for one in self.placed if self._now - one.born < one.mark.seconds]

    def draw(self, painter: Painter) -> None:
        is_still = self._settings.reduced_motion
        for mark, born, start, end, color, tint, flip, size, angle in self.placed:
            life = (self._now - born) / mark.seconds
            if life < 0:
                continue
            opacity = 1 if start != end else min(1, 1.8 * (1 - life))
            gone, grown = (1, 1) if is_still else (life, ease_out(life))
            x, y = start[0] + (end[0] - start[0]) * gone, start[1] + (end[1] - start[1]) * gone
            if mark.light:
                painter.glow(x, y, mark.light * size, color, 0.7 * opacity)
            scale = mark.scale
            painter.sprite(
                mark.sprite,
                x,
                y,
                scale=scale,
                zoom=size * (mark.first_scale + (mark.last_scale - mark.first_scale) * grown) / scale,
                stretch=mark.stretch,
                flip=flip,
                angle=angle + mark.turn * grown * (-1 if flip else 1),
                tint=tint,
                opacity=opacity,
            )
