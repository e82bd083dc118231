"""The great hall's fires, its title plate, and figures that stand and breathe."""

from halls_client.cosmetics.skins import draw_aura
from halls_client.ui import EMBERS, WIDTH, Painter, Rect, Stage, theme
from halls_client.ui.dyes import dye_of
from halls_client.ui.effects import Effects

BACKDROP = "hub/backdrop"
TORCHES = ((41, 304), (341, 304), (640, 304), (941, 304), (1241, 304))
BRAZIERS = ((493, 586), (789, 586))
"""Where the flames that are drawn on the backdrop have their feet."""
FIRELIGHT = theme.rgb("#ff9a3c")
AIR = Rect(0, 200, WIDTH, 480)


class Fires:
    """Their embers are not among the screen's effects, so that they pass behind its panels."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._embers = Effects(stage.settings, stage.painter)

    def update(self, dt: float) -> None:
        self._embers.drift(EMBERS, AIR, 5, dt)
        for x, y in (*TORCHES, *BRAZIERS):
            self._embers.drift(EMBERS, Rect(x - 10, y - 36, 20, 10), 0.9, dt)
        self._embers.update(dt)

    def draw(self, painter: Painter) -> None:
        sway = self._stage.sway
        for index, (x, y) in enumerate((*TORCHES, *BRAZIERS)):
            flicker = 0.6 * sway(0.83, index * 0.37) + 0.4 * sway(0.31, index * 0.61)
            painter.glow(x, y - 18, 92 + 7 * flicker, FIRELIGHT, 0.26 + 0.08 * flicker)
            stretch = 1 + 0.16 * flicker
            lean = 5 * sway(0.57, index * 0.23)
            painter.sprite("fx/flame", x, y - 22 * stretch, scale=0.78, stretch=stretch, angle=lean)
        self._embers.draw(painter)


def draw_title_bar(painter: Painter, title: str) -> None:
    painter.sprite("ui/top-bar", 0, 0)
    painter.sprite("hub/title-plate", WIDTH / 2, 46)
    painter.text_in(title, Rect(WIDTH / 2 - 170, 14, 340, 60), theme.BANNER)


def draw_figure(
    painter: Painter, stage: Stage, art: str, x: float, y: float, scale: float, enlarged: float = 1
) -> None:
    """`enlarged` grows a small drawing, and not its shadow. One in a skin has the skin's aura."""
    painter.sprite("fx/shadow", x, y, scale=scale * 1.1)
    if skin := dye_of(art):
        sprite = stage.atlas[art]
        draw_aura(painter, stage, skin, x, y, sprite.anchor_y / sprite.scale * scale * enlarged)
    painter.sprite(art, x, y, scale=scale * enlarged, stretch=1 + 0.014 * stage.sway(2.8))
