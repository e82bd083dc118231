"""The trading post's booth on the square. It is no building of the town's, and so never grows or falls."""

from collections.abc import Callable

from halls_client.delve.town.plots import PLATE_HEIGHT, draw_plate
from halls_client.delve.town.sites import LOWER_Y
from halls_client.ui import BOTTOM, Clickable, Painter, tip

ART, NAME = "delve/town/booth", "Trading Post"
X, Y, SCALE = 444, LOWER_Y, 0.9


def draw_booth(painter: Painter) -> None:
    painter.sprite(ART, X, Y, scale=SCALE)


class Booth(Clickable, steady=True):
    lift = 0

    def __init__(self, on_click: Callable[[], object]) -> None:
        note = tip(NAME, "Buy and sell gear, blueprints and materials with other players.")
        super().__init__(None, on_click, key="post", sound="door", tooltip=note, width=126, height=104)
        self.text = NAME
        self.at(X, Y + PLATE_HEIGHT, BOTTOM)

    def draw_face(self, painter: Painter) -> None:
        if self.flash:
            painter.sprite(ART, X, Y, scale=SCALE, opacity=min(1, 3 * self.flash), glow=True)
        draw_plate(painter, NAME, X, Y + 1, is_locked=False)
