"""The band of large words that crosses the stage for a boss, a new place or an ending."""

from halls_client.ui import WIDTH, Painter, Rect, theme
from halls_client.ui.theme import Color

BAND_HEIGHT = 90
FADE_SECONDS = 0.2
SHORTEST_SECONDS = 1
DETAIL_STYLE = theme.STRONG.sized(18)


class Banner:
    def __init__(self, y: float = 462) -> None:
        self._band = Rect(0, y, WIDTH, BAND_HEIGHT)
        self._title = self._detail = ""
        self._color = theme.PARCHMENT
        self._seconds = self._age_seconds = 0.0

    def show(self, title: str, detail: str, color: Color, seconds: float = 1.5) -> None:
        self._title, self._detail, self._color = title, detail, color
        self._seconds, self._age_seconds = seconds, 0

    def dismiss(self) -> None:
        """Cuts it short, but not so short that a quick player would miss it."""
        self._seconds = min(self._seconds, max(SHORTEST_SECONDS, self._age_seconds + FADE_SECONDS))

    @property
    def is_up(self) -> bool:
        return self._age_seconds < self._seconds

    def update(self, dt: float) -> None:
        self._age_seconds += dt

    def draw(self, painter: Painter) -> None:
        presence = min(
            1, self._age_seconds / FADE_SECONDS, (self._seconds - self._age_seconds) / FADE_SECONDS
        )
        if presence <= 0:
            return
        band = self._band
        x = band.center[0]
        with painter.layer(opacity=presence):
            painter.fill(band, theme.INK, 0.96)
            painter.sprite(
                "fx/glow", x, band.center[1], scale=14, stretch=0.14, tint=self._color, opacity=0.3
            )
            for y in (band.y, band.bottom - 2):
                painter.fill(Rect(0, y, WIDTH, 2), self._color, 0.8)
            painter.text(self._title, x, band.y + 33, theme.BANNER.colored(self._color))
            painter.text(self._detail, x, band.y + 70, DETAIL_STYLE)
