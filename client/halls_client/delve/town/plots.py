"""A building on the square: its drawing, its name, and its news."""

from collections.abc import Callable

from halls_client.delve.town.sites import SITES, drawing
from halls_client.ui import BOTTOM, Clickable, Painter, Rect, theme, tip
from halls_client.ui.fonts import text_width
from halls_shared.delve.town.standing import Standing

HEIGHT_ABOVE, PLATE_HEIGHT = 128, 22
NAME = theme.HEADING.sized(14)
NEWS = theme.CAPTION.colored(theme.INK)
LAMPLIGHT = theme.rgb("#ffb04a")
LIGHTS = {
    "graveyard": theme.GHOST,
    "spire": theme.SKY,
    "market": theme.SUCCESS,
    "forge": theme.FIRE,
    "gate": theme.FIRE,
    "rift": theme.ARCANE,
}


class Plot(Clickable):
    lift = 0

    def __init__(self, building: str, standing: Standing, on_click: Callable[[], object]) -> None:
        site = SITES[building]
        super().__init__(
            None,
            on_click,
            key=building,
            sound="door",
            disabled=standing.locked or None,
            tooltip=lambda: tip(site.name, standing.summary),
            width=site.width,
            height=HEIGHT_ABOVE + PLATE_HEIGHT,
        )
        self.text, self.standing = site.name, standing
        self._site, self._art = site, drawing(building, standing)
        self._light = LIGHTS.get(building, LAMPLIGHT)
        self.at(site.x, site.y + PLATE_HEIGHT, BOTTOM)

    def draw_face(self, painter: Painter) -> None:
        _, x, y, scale, _ = self._site
        if not self.disabled:
            flicker = self.stage.sway(2.3, x / 97) + 0.5 * self.stage.sway(0.7, x / 41)
            strength = 0.1 + 0.05 * self.standing.tier + 0.025 * flicker + 0.35 * self.highlight
            painter.glow(x, y - 50, 135, self._light, strength)
        painter.sprite(self._art, x, y, scale=scale, flash=self.flash)
        self._draw_plate(painter, x, y + 1)
        if self.standing.news and not self.disabled:
            self._draw_news(painter, x, y - 21)

    def _draw_plate(self, painter: Painter, x: float, y: float) -> None:
        lock = 18 if self.disabled else 0
        width = text_width(self.text, NAME) + 22 + lock
        plate = Rect(x - width / 2, y, width, PLATE_HEIGHT)
        painter.panel("ui/row", plate, tint=theme.INK, opacity=0.85)
        if self.disabled:
            painter.picture("icon/lock", Rect(plate.x + 8, y + 4, 14, 14))
        style = NAME.colored(theme.SECONDARY) if self.disabled else NAME
        painter.text(self.text, x + lock / 2, y + PLATE_HEIGHT / 2, style)

    def _draw_news(self, painter: Painter, x: float, y: float) -> None:
        width = text_width(self.standing.news, NEWS) + 16
        tag = Rect(x - width / 2 + 10, y, width, 20)
        painter.panel("ui/row", tag.inset(-2, -2), tint=theme.INK)
        painter.panel("ui/row", tag, tint=theme.GOLD)
        painter.text(self.standing.news, *tag.center, NEWS)
        painter.sprite(
            "delve/town/marker", tag.x - 10, y + 22 + 2 * self.stage.sway(1.2, x / 200), scale=0.75
        )
