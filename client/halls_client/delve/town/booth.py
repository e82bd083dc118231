"""The trading post's booth on the square. It is no building of the town's, and so never grows or falls."""

from collections.abc import Callable

from halls_client.delve.town.plots import PLATE_HEIGHT, draw_plate
from halls_client.delve.town.sites import MIDDLE_Y
from halls_client.ui import BOTTOM, Clickable, Painter, tip

ART, NAME = "delve/town/booth", "Trading Post"
X, Y = 640, MIDDLE_Y - 2


def draw_booth(painter: Painter) -> None:
    painter.sprite(ART, X, Y)


class Booth(Clickable, steady=True):
    lift = 0

    def __init__(self, on_click: Callable[[], object]) -> None:
        note = tip(NAME, "Buy and sell gear, blueprints and materials with other players.")
        super().__init__(None, on_click, key="post", sound="door", tooltip=note, width=140, height=112)
        self.text = NAME
        self.at(X, Y + PLATE_HEIGHT, BOTTOM)

    def draw_face(self, painter: Painter) -> None:
        if self.flash:
            painter.sprite(ART, X, Y, opacity=min(1, 3 * self.flash), glow=True)
        draw_plate(painter, NAME, X, Y + 1, is_locked=False)
