"""The canvas that screens are laid out on (y runs down), and how it sits in a window."""

from typing import NamedTuple

WIDTH = 1280
HEIGHT = 720

Size = tuple[float, float]


class Anchor(NamedTuple):
    """A point of a box, as fractions of its width and height."""

    x: float
    y: float


TOP_LEFT, TOP, TOP_RIGHT = Anchor(0, 0), Anchor(0.5, 0), Anchor(1, 0)
LEFT, CENTER, RIGHT = Anchor(0, 0.5), Anchor(0.5, 0.5), Anchor(1, 0.5)
BOTTOM_LEFT, BOTTOM, BOTTOM_RIGHT = Anchor(0, 1), Anchor(0.5, 1), Anchor(1, 1)


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def point(self, anchor: Anchor) -> tuple[float, float]:
        return self.x + self.width * anchor.x, self.y + self.height * anchor.y

    def contains(self, x: float, y: float) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.width, self.height)

    def inset(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.width - 2 * dx, self.height - 2 * dy)

    def overlap(self, other: "Rect") -> "Rect":
        """The shared part, which has no width or no height if there is none."""
        (left, top, width, height), (other_left, other_top, other_width, other_height) = self, other
        x, y = max(left, other_left), max(top, other_top)
        right, bottom = (
            min(left + width, other_left + other_width),
            min(top + height, other_top + other_height),
        )
        return Rect(x, y, max(0, right - x), max(0, bottom - y))


CANVAS = Rect(0, 0, WIDTH, HEIGHT)


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(value, high))


class Viewport(NamedTuple):
    """The canvas letterboxed in a framebuffer; `scale` is pixels per canvas unit."""

    width_pixels: int
    height_pixels: int
    scale: float
    left_pixels: int
    top_pixels: int

    @classmethod
    def fitting(cls, width_pixels: int, height_pixels: int) -> "Viewport":
        width, height = max(1, width_pixels), max(1, height_pixels)
        scale = min(width / WIDTH, height / HEIGHT)
        left, top = round((width - WIDTH * scale) / 2), round((height - HEIGHT * scale) / 2)
        return cls(width, height, scale, left, top)

    def to_canvas(self, x_pixels: float, y_pixels: float) -> tuple[float, float]:
        return (x_pixels - self.left_pixels) / self.scale, (y_pixels - self.top_pixels) / self.scale

    def to_pixels(self, x: float, y: float) -> tuple[int, int]:
        return round(x * self.scale) + self.left_pixels, round(y * self.scale) + self.top_pixels
