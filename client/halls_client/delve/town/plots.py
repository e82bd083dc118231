"""The buildings on the square: their drawings, and over each a plot with its name and its news."""

from collections.abc import Callable, Mapping

from halls_client.delve.town.sites import SITES, drawing
from halls_client.ui import BOTTOM, Clickable, Painter, Rect, Stage, theme, tip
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


def draw_lights(painter: Painter, stage: Stage, standings: Mapping[str, Standing]) -> None:
    for building, site in SITES.items():
        if not standings[building].locked:
            strength = 0.1 + 0.05 * standings[building].tier + 0.03 * stage.sway(1.7, site.x / 97)
            painter.glow(site.x, site.y - 50, 135, LIGHTS.get(building, LAMPLIGHT), strength)


def draw_buildings(painter: Painter, standings: Mapping[str, Standing]) -> None:
    for building, site in SITES.items():
        painter.sprite(drawing(building, standings[building]), site.x, site.y, scale=site.scale)


def draw_plate(painter: Painter, name: str, x: float, y: float, *, is_locked: bool) -> None:
    lock = 18 if is_locked else 0
    width = text_width(name, NAME) + 22 + lock
    plate = Rect(x - width / 2, y, width, PLATE_HEIGHT)
    painter.panel("ui/row", plate, tint=theme.INK, opacity=0.85)
    if is_locked:
        painter.picture("icon/lock", Rect(plate.x + 8, y + 4, 14, 14))
    style = NAME.colored(theme.SECONDARY) if is_locked else NAME
    painter.text(name, x + lock / 2, y + PLATE_HEIGHT / 2, style)


class Plot(Clickable, steady=True):
    """It leaves its building to be drawn beneath the folk, who would otherwise walk over its words."""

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
        self.at(site.x, site.y + PLATE_HEIGHT, BOTTOM)

    def draw_face(self, painter: Painter) -> None:
        _, x, y, scale, _ = self._site
        if self.flash:
            painter.sprite(self._art, x, y, scale=scale, opacity=min(1, 3 * self.flash), glow=True)
        draw_plate(painter, self.text, x, y + 1, is_locked=bool(self.disabled))
        if self.standing.news and not self.disabled:
            self._draw_news(painter, x, y - 21)

    def _draw_news(self, painter: Painter, x: float, y: float) -> None:
        width = text_width(self.standing.news, NEWS) + 16
        tag = Rect(x - width / 2 + 10, y, width, 20)
        painter.panel("ui/row", tag.inset(-2, -2), tint=theme.INK)
        painter.panel("ui/row", tag, tint=theme.GOLD)
        painter.text(self.standing.news, *tag.center, NEWS)
        painter.sprite("delve/town/marker", tag.x - 10, y + 22, scale=0.75)
