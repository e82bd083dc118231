"""Particles and floating numbers. Their luck is their own, so they never disturb a game's."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from math import cos, radians, sin
from operator import itemgetter
from random import Random
from typing import NamedTuple

from halls_client.settings import Quality, Settings
from halls_client.ui import theme
from halls_client.ui.fonts import text_width
from halls_client.ui.geometry import WIDTH, Rect, clamp
from halls_client.ui.painter import Mote, Painter
from halls_client.ui.theme import Color, Face, TextStyle
from halls_client.ui.tweens import ease_out, overshoot

MOST_PARTICLES = 300
MOST_FLOATERS = 40
FLOAT_SECONDS = 0.9
FLOAT_RISE = 44
FLOAT_APART_SECONDS = 0.015
"""Those that come together pop one after another, so that no frame has to letter them all."""
LONGEST_FLOAT_WAIT_SECONDS = 0.1
ICON_SCALE_PER_SIZE = 1 / 64
"""Icons are 64 across, and a floater's is as large as its type."""


class Spray(NamedTuple):
    """A kind of particle. Speeds are canvas units a second, and angles are degrees clockwise from right."""

    sprite: str
    color: Color
    size: float = 18
    speed: float = 220
    seconds: float = 0.5
    gravity: float = 0
    direction: float = -90
    spread: float = 360
    spin: float = 0
    glow: bool = True


SPARKS = Spray("fx/spark", theme.PARCHMENT, size=22, speed=340, seconds=0.45, gravity=500, spin=300)
STARS = Spray("fx/star", theme.GOLD, size=24, speed=190, seconds=0.9, gravity=120, spin=200)
EMBERS = Spray("fx/ember", theme.WARNING, size=12, speed=34, seconds=3.5, gravity=-6, spread=70)
SMOKE = Spray("fx/smoke", theme.SLATE, size=70, speed=70, seconds=0.9, gravity=-50, spin=50, glow=False)
COINS = Spray("icon/gold", theme.WHITE, size=22, speed=380, seconds=0.8, gravity=950, spread=70, glow=False)


class _Particle(NamedTuple):
    spray: Spray
    born: float
    seconds: float
    x: float
    y: float
    speed_x: float
    speed_y: float
    zoom: float
    spin: float


@dataclass(slots=True)
class _Floater:
    text: str
    style: TextStyle
    x: float
    y: float
    angle: float
    born: float
    half_width: float
    icon: str | None


def floater_style(size: float, color: Color = theme.WHITE) -> TextStyle:
    return TextStyle(Face.HEAVY, size, color, max(2, size / 11))


class Effects:
    """With reduced motion there are no particles and numbers stand still; low quality thins particles."""

    def __init__(self, settings: Settings, painter: Painter) -> None:
        self._settings = settings
        self._atlas = painter.atlas
        self._random = Random(0)
        self._now = 0.0
        self.is_hurried = False
        """Set it while skipping ahead, when particles would only pile up in one frame."""
        self.particles: list[_Particle] = []
        self.floaters: deque[_Floater] = deque(maxlen=MOST_FLOATERS)

    def burst(self, spray: Spray, x: float, y: float, count: int = 12, color: Color | None = None) -> None:
        if self._settings.reduced_motion or self.is_hurried:
            return
        if self._settings.effects_quality is Quality.LOW:
            count //= 4
        spray = spray._replace(color=color) if color else spray
        spin, vary = radians(spray.spin), self._random.uniform
        for _ in range(min(count, MOST_PARTICLES - len(self.particles))):
            angle = radians(spray.direction + vary(-0.5, 0.5) * spray.spread)
            speed, seconds = spray.speed * vary(0.35, 1), spray.seconds * vary(0.6, 1)
            motion = (speed * cos(angle), speed * sin(angle), vary(0.6, 1), spin * vary(-1, 1))
            self.particles.append(_Particle(spray, self._now, seconds, x, y, *motion))

    def drift(self, spray: Spray, area: Rect, per_second: float, dt: float) -> None:
        """Call it each update to keep particles coming from all over `area`."""
        for _ in range(int(per_second * min(dt, 0.1) + self._random.random())):
            x, y = self._random.uniform(area.x, area.right), self._random.uniform(area.y, area.bottom)
            self.burst(spray, x, y, 1)

    def float_text(
        self,
        text: str,
        x: float,
        y: float,
        color: Color = theme.WHITE,
        *,
        size: float = 28,
        angle: float = 0,
        icon: str | None = None,
    ) -> None:
        """A number or word that pops, rises and fades. Several at one spot line up below one another."""
        style = floater_style(size, color)
        half_width = (text_width(text, style) + (size if icon else 0)) / 2
        half = half_width + 8
        x = clamp(x, half, WIDTH - half)
        for other in self.floaters:
            if abs(other.x - x) < half + other.half_width:
                other_y, apart = other.y - self._risen(other), (size + other.style.size) / 2
                if abs(other_y - y) < apart:
                    y = other_y + apart
        wait = self.floaters[-1].born + FLOAT_APART_SECONDS - self._now if self.floaters else 0
        born = self._now + clamp(wait, 0, LONGEST_FLOAT_WAIT_SECONDS)
        self.floaters.append(_Floater(text, style, x, y, angle, born, half_width, icon))

    def update(self, dt: float) -> None:
        now = self._now = self._now + dt
        self.particles = [particle for particle in self.particles if now - particle.born < particle.seconds]
        while self.floaters and now - self.floaters[0].born >= FLOAT_SECONDS:
            self.floaters.popleft()

    def draw(self, painter: Painter) -> None:
        for spray, particles in groupby(self.particles, itemgetter(0)):
            scale = spray.size / self._atlas.size(spray.sprite)[0]
            painter.swarm(spray.sprite, scale, spray.color, spray.glow, self._motes(particles, spray.gravity))
        for floater in self.floaters:
            life = (self._now - floater.born) / FLOAT_SECONDS
            if life < 0:
                break
            pop = 1 if self._settings.reduced_motion else 0.5 + 0.5 * overshoot(min(1, life * 5))
            x, y = floater.x, floater.y - self._risen(floater)
            opacity = min(0.999, 3.5 * (1 - life))
            if floater.icon:
                size = floater.style.size
                icon_x, scale = x + (floater.half_width - size / 2) * pop, size * ICON_SCALE_PER_SIZE
                painter.sprite(floater.icon, icon_x, y, scale=scale, zoom=pop, opacity=opacity)
                x -= size / 2 * pop
            painter.text(floater.text, x, y, floater.style, opacity=opacity, scale=pop, angle=floater.angle)

    def _motes(self, particles: Iterable[_Particle], gravity: float) -> Iterator[Mote]:
        now = self._now
        for _, born, seconds, x, y, speed_x, speed_y, zoom, spin in particles:
            age = now - born
            life = age / seconds
            opacity = 12 * life + 0.3 if life < 0.06 else 2.5 * (1 - life)
            yield x + speed_x * age, y + (speed_y + gravity * age / 2) * age, zoom, spin * age, opacity

    def _risen(self, floater: _Floater) -> float:
        if self._settings.reduced_motion:
            return 0
        return FLOAT_RISE * ease_out(max(0, self._now - floater.born) / FLOAT_SECONDS)
