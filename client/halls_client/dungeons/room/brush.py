"""Where a room lies on the canvas, and drawing in its own measure, in which a tile is 64 across."""

from typing import NamedTuple

from halls_client.ui import HEIGHT, WIDTH, Painter, Rect, theme
from halls_client.ui.marks import Point
from halls_client.ui.theme import Color, TextStyle
from halls_shared.dungeons.layout import Room, Trial
from halls_shared.dungeons.units import ROW, TILE

SLAB = 64
UNIT = TILE / SLAB
"""So many of the rules' 256ths make one of the drawings' units."""
VIEW = Rect(0, 66, WIDTH, HEIGHT - 66)
"""All that the top bar leaves."""
ABOVE_FLOOR, BELOW_FLOOR = 104, 50
"""What must be in sight of the north and south walls, for their doors to be told apart."""
BOSS_PLATE_RISE = 16
"""The boss's health lies over a lair's south wall, and would reach its floor by this much."""
LARGEST_TILE = 80
WIDEST_FLOOR = 800
"""What the HUD leaves between its columns."""
FINE, COARSE = 1.12, 0.62
"""A drawing is sampled at one of two sizes, so that it is crisp and yet cheap to animate."""
LIGHT_RADIUS, DISC_RADIUS = 64, 31


def middle(cell: int) -> Point:
    return (cell % ROW + 0.5) * SLAB, (cell // ROW + 0.5) * SLAB


def floor_of(room: Room) -> Rect:
    return Rect(SLAB, SLAB, room.width * SLAB, room.height * SLAB)


class Camera(NamedTuple):
    left: float
    top: float
    scale: float

    @classmethod
    def framing(cls, room: Room, bottom: float) -> "Camera":
        """Tiles are a whole number of pixels in the smallest window, so that their joints are even."""
        bottom -= BOSS_PLATE_RISE * (room.trial is Trial.BOSS)
        height, needed = bottom - VIEW.y, ABOVE_FLOOR + room.height * SLAB + BELOW_FLOOR
        tile = min(LARGEST_TILE, WIDEST_FLOOR // room.width, int(SLAB * height / needed))
        scale = tile / SLAB
        floor_top = VIEW.y + (height - needed * scale) / 2 + ABOVE_FLOOR * scale
        return cls((WIDTH - (room.width + 2) * tile) // 2, round(floor_top) - tile, scale)

    def point(self, x: float, y: float) -> Point:
        return self.left + x * self.scale, self.top + y * self.scale

    def rect(self, rect: Rect) -> Rect:
        return Rect(*self.point(rect.x, rect.y), rect.width * self.scale, rect.height * self.scale)

    @property
    def sight(self) -> Rect:
        """The part of the room's surroundings that the canvas shows."""
        left, top, scale = self
        return Rect(-left / scale, (VIEW.y - top) / scale, VIEW.width / scale, VIEW.height / scale)


class Brush:
    """Drawings are named without their `dungeons/`."""

    def __init__(self, painter: Painter, camera: Camera) -> None:
        self.painter, self.camera = painter, camera

    def put(
        self, name: str, x: float, y: float, zoom: float = 1, *,
        stretch: float = 1, flip: bool = False, angle: float = 0,
        tint: Color = theme.WHITE, opacity: float = 1, flash: float = 0, glow: bool = False,
    ) -> None:  # fmt: skip
        left, top, scale = self.camera
        sampled = FINE if zoom > COARSE else COARSE
        self.painter.sprite(
            f"dungeons/{name}", left + x * scale, top + y * scale, scale=scale * sampled, zoom=zoom / sampled,
            stretch=stretch, flip=flip, angle=angle, tint=tint, opacity=opacity, flash=flash, glow=glow,
        )  # fmt: skip

    def lay(self, name: str, rect: Rect, tint: Color = theme.WHITE) -> None:
        """A drawing that must meet its neighbours without a seam."""
        self.painter.stretch(f"dungeons/{name}", self.camera.rect(rect), tint=tint)

    def fill(self, rect: Rect, color: Color, opacity: float = 1) -> None:
        self.painter.fill(self.camera.rect(rect), color, opacity)

    def light(self, x: float, y: float, radius: float, color: Color, opacity: float) -> None:
        self.put("fx/light", x, y, radius / LIGHT_RADIUS, tint=color, opacity=opacity, glow=True)

    def shadow(self, x: float, y: float, zoom: float = 1) -> None:
        self.put("fx/shadow", x, y, zoom)

    def disc(self, x: float, y: float, radius: float, color: Color, opacity: float = 1) -> None:
        zoom = radius * self.camera.scale / DISC_RADIUS / 2
        self.painter.sprite(
            "ui/disc", *self.camera.point(x, y), scale=2, zoom=zoom, tint=color, opacity=opacity
        )

    def streak(
        self, x: float, y: float, length: float, width: float, angle: float, color: Color, opacity: float
    ) -> None:
        """A soft line of light, with its middle at that point."""
        zoom, stretch = length / 2 / LIGHT_RADIUS, width / length
        self.put("fx/light", x, y, zoom, stretch=stretch, angle=angle, tint=color, opacity=opacity, glow=True)

    def text(self, words: str, x: float, y: float, style: TextStyle, opacity: float = 1) -> None:
        self.painter.text(words, *self.camera.point(x, y), style, opacity=opacity)
