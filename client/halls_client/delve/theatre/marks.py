"""Slashes, bolts, beams and rings: single drawings that travel, grow and fade."""

from typing import NamedTuple

from halls_client.settings import Settings
from halls_client.ui import Painter, theme
from halls_client.ui.theme import Color
from halls_client.ui.tweens import ease_out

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


SLASH = Mark("fx/slash", 0.3, 1.2, 1.6, turn=24, light=90)
RING = Mark("fx/ring", 0.45, 0.5, 2.6, light=150)
SHOCKWAVE = Mark("fx/ring", 0.5, 0.6, 6)
BOLT = Mark("fx/spark", 0.2, 1.1, 1.5, turn=260, light=80)
FIREBALL = Mark("fx/flame", 0.2, 1.5, 2, turn=-70, light=130)
BEAM = Mark("fx/glow", 0.5, 2.6, 2, stretch=4, light=170)


class _Placed(NamedTuple):
    mark: Mark
    born: float
    start: Point
    end: Point
    color: Color
    flip: bool


class Marks:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._now = 0.0
        self.placed: list[_Placed] = []

    def add(
        self, mark: Mark, at: Point, color: Color, *, to: Point | None = None, flip: bool = False
    ) -> None:
        if not self._settings.reduced_motion:
            self.placed.append(_Placed(mark, self._now, at, to or at, color, flip))

    def update(self, dt: float) -> None:
        self._now += dt
        self.placed = [one for one in self.placed if self._now - one.born < one.mark.seconds]

    def draw(self, painter: Painter) -> None:
        for mark, born, start, end, color, flip in self.placed:
            life = (self._now - born) / mark.seconds
            x, y = (a + (b - a) * life for a, b in zip(start, end, strict=True))
            opacity = 1 if start != end else min(1, 1.8 * (1 - life))
            if mark.light:
                painter.glow(x, y, mark.light, color, 0.7 * opacity)
            painter.sprite(
                mark.sprite,
                x,
                y,
                scale=mark.first_scale + (mark.last_scale - mark.first_scale) * ease_out(life),
                stretch=mark.stretch,
                flip=flip,
                angle=mark.turn * ease_out(life) * (-1 if flip else 1),
                tint=theme.blend(color, theme.WHITE, 0.5),
                opacity=opacity,
            )
