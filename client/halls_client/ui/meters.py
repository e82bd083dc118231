"""Bars that ease and counters that count, both from where the last build left them."""

from typing import Self, Unpack

from halls_client.ui import theme
from halls_client.ui.geometry import LEFT, Anchor, Rect, Size, clamp
from halls_client.ui.labels import Label
from halls_client.ui.painter import Painter
from halls_client.ui.theme import Color, TextStyle
from halls_client.ui.tweens import approach, ease_out
from halls_client.ui.widget import Live, Options, Widget, current

COUNT_SECONDS = 0.3
BAR_HEIGHT = 20


def health_color(fraction: float) -> Color:
    return theme.GREEN if fraction > 0.5 else theme.GOLD if fraction >= 0.3 else theme.RED


def draw_bar(painter: Painter, rect: Rect, fraction: float, color: Color, trail: float = 0) -> None:
    """`trail` is where the bar lately stood; the part lost since then shows pale."""
    painter.panel("ui/bar-track", rect)
    x, y, width, height = rect.inset(2, 2)
    if trail > fraction:
        painter.panel("ui/bar-fill", Rect(x, y, round(width * trail), height), tint=theme.PARCHMENT)
    if fraction > 0:
        painter.panel("ui/bar-fill", Rect(x, y, max(3, round(width * fraction)), height), tint=color)


class Bar(Widget, steady=True):
    """Without a `color` it turns from green through yellow to red as it empties."""

    def __init__(
        self,
        value: Live[float],
        maximum: Live[float] = 1,
        *,
        color: Color | None = None,
        text: Live[str] = "",
        **options: Unpack[Options],
    ) -> None:
        super().__init__(**options)
        self._value, self._maximum, self._text = value, maximum, text
        self.color = color
        self.shown = self._trail = self._fraction()

    def natural_size(self, max_width: float) -> Size:
        return 160, BAR_HEIGHT

    def adopt(self, previous: Self) -> None:
        self.shown, self._trail = previous.shown, previous._trail

    def update(self, dt: float) -> None:
        fraction = self._fraction()
        if fraction != self.shown or fraction != self._trail:
            self.shown = approach(self.shown, fraction, 14 * dt)
            self._trail = max(self.shown, approach(self._trail, fraction, 5 * dt))

    def pose(self) -> object:
        return self.shown, self._trail, current(self._text)

    def draw(self, painter: Painter) -> None:
        draw_bar(painter, self.rect, self.shown, self.color or health_color(self.shown), self._trail)
        if text := current(self._text):
            painter.text_in(text, self.rect, theme.BADGE)

    def _fraction(self) -> float:
        maximum = current(self._maximum)
        return clamp(current(self._value) / maximum, 0, 1) if maximum > 0 else 0


class Counter(Label, steady=True):
    """An amount in the player's notation, set into `template` at its braces."""

    def __init__(
        self,
        amount: Live[int],
        style: TextStyle = theme.NUMBER,
        *,
        template: str = "{}",
        color: Color | None = None,
        anchor: Anchor = LEFT,
        **options: Unpack[Options],
    ) -> None:
        super().__init__("", style, color=color, anchor=anchor, **options)
        self._amount, self._template = amount, template
        self.shown = self._start = self._goal = current(amount)
        self._progress = 1.0

    def adopt(self, previous: Self) -> None:
        self.shown, self._start, self._goal = previous.shown, previous._start, previous._goal
        self._progress = previous._progress

    def update(self, dt: float) -> None:
        amount = current(self._amount)
        if amount != self._goal:
            self._start, self._goal, self._progress = self.shown, amount, 0
        self._progress = min(1, self._progress + dt / COUNT_SECONDS)
        # Counting back from the goal lands on it exactly, even where floats have run out of digits.
        self.shown = amount - round((amount - self._start) * (1 - ease_out(self._progress)))
        self.show(self._template.replace("{}", self.stage.number(self.shown)))
