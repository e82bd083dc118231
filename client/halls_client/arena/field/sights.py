"""Where the next spell will go: the reticle on a locked enemy, or a crosshair, and a dotted line to it."""

from math import dist
from typing import NamedTuple

from halls_client.arena.field.figures import Figure
from halls_client.arena.field.foes import Foes
from halls_client.arena.field.props import Props
from halls_client.ui import Painter, theme
from halls_client.ui.marks import Point
from halls_client.ui.showtime import LONG_AGO, between
from halls_client.ui.theme import Color

DOT_SPACING = 30
LINE_GAP = 60
"""The line starts this far from the mage's middle."""
RETICLE_WIDTH = 56
SNAP_SECONDS = 0.18


class Intent(NamedTuple):
    """What the player is pointing at. A replay has neither."""

    aim: Point | None = None
    pointer: Point | None = None


class Sights:
    def __init__(self, props: Props, foes: Foes) -> None:
        self._props, self._foes = props, foes
        self._lock, self._locked_at = props.state.lock, LONG_AGO

    def follow(self) -> None:
        """After each tick. A lock makes no event."""
        props = self._props
        if props.state.lock not in (0, self._lock):
            self._locked_at = props.seconds
            props.stage.audio.play("lock")
        self._lock = props.state.lock

    def draw_line(self, painter: Painter, intent: Intent, color: Color) -> None:
        props, locked = self._props, self._foes.figures.get(self._lock)
        if (target := locked.place if locked else intent.aim) is None:
            return
        length = dist(props.mage, target)
        along = LINE_GAP + props.spin(500) / 360 * DOT_SPACING
        tint = theme.blend(color, theme.WHITE, 0.5)
        while along < length - 18:
            opacity = min(0.8, (along - LINE_GAP) / 40, (length - 18 - along) / 40)
            x, y = between(props.mage, target, along / length)
            painter.sprite("ui/disc", x, y, scale=0.08, tint=tint, opacity=opacity)
            along += DOT_SPACING

    def draw(self, painter: Painter, intent: Intent) -> None:
        props, figures = self._props, self._foes.figures
        hovered = self._foes.at(*intent.pointer) if intent.pointer else None
        if hovered and hovered.id != self._lock:
            self._draw_reticle(painter, figures[hovered.id], 1, theme.WHITE, 0.45)
        if locked := figures.get(self._lock):
            snap = 0 if props.settings.reduced_motion else props.fading(self._locked_at, SNAP_SECONDS)
            self._draw_reticle(painter, locked, 1 + snap, theme.GOLD, 0.95 - 0.6 * snap)
        elif intent.aim:
            painter.sprite("arena/fx/crosshair", *intent.aim, zoom=1.15 + 0.08 * props.sway(0.8))

    def _draw_reticle(
        self, painter: Painter, figure: Figure, zoom: float, tint: Color, opacity: float
    ) -> None:
        zoom *= (figure.build.height * 0.8 + 26) / RETICLE_WIDTH / 2
        angle = self._props.spin(50)
        painter.sprite(
            "arena/fx/reticle", *figure.place, scale=2, zoom=zoom, angle=angle, tint=tint, opacity=opacity
        )
