"""The first three of a race, on their plinths."""

from collections.abc import Callable, Sequence

from halls_client.cosmetics.titles import title_of
from halls_client.net.race_room import Place
from halls_client.screens.parts import Name
from halls_client.screens.scenery import draw_figure
from halls_client.ui import CENTER, Align, Label, Painter, Panel, Picture, Row, Widget, theme
from halls_protocol.records import Racer, labelled

PLINTH_WIDTH = 188
PLINTH_HEIGHTS = {1: 204, 2: 166, 3: 136}
MEDAL_LIGHTS = {1: theme.GOLD, 2: theme.IRON, 3: theme.FIRE}
FIGURE_SCALE = 0.68


class Podium(Row):
    """The winner stands in the middle. Until the race `is_over`, nobody is in the light."""

    def __init__(
        self,
        places: Sequence[Place],
        own: Racer | None,
        figure_of: Callable[[Place], str],
        enlarged: float,
        is_over: bool,
    ) -> None:
        places = sorted(places, key=lambda place: (2, 1, 3).index(place.rank))
        plinths = [_plinth(place, is_own=place.racer is own) for place in places]
        super().__init__(*plinths, gap=4, align=Align.END, justify=Align.CENTER, grow=1)
        self._figures = [(place.rank, figure_of(place)) for place in places]
        self._enlarged, self._is_over = enlarged, is_over

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        for plinth, (rank, art) in zip(self.children, self._figures, strict=True):
            x, y = plinth.rect.center[0], plinth.rect.y + 4
            if self._is_over:
                painter.glow(x, y - 90, 170, MEDAL_LIGHTS[rank], 0.6 / rank + 0.05 * self.stage.sway(3))
            draw_figure(painter, self.stage, art, x, y, FIGURE_SCALE, self._enlarged)


def _plinth(place: Place, *, is_own: bool) -> Widget:
    name = labelled(place.racer.name, place.racer.is_bot)
    title = title_of(place.racer.look.title)
    return Panel(
        Picture(f"icon/medal-{place.rank}", height=56 if place.rank == 1 else 42),
        Name(name, theme.STRONG.sized(19), color=theme.GOLD if is_own else theme.WHITE, anchor=CENTER),
        Label(title, theme.CAPTION, color=theme.PARCHMENT, anchor=CENTER) if title else None,
        Label(place.headline, theme.HEADING, anchor=CENTER),
        gap=0 if title else 4,
        padding=(16, 6 if title else 14),
        justify=Align.CENTER,
        width=PLINTH_WIDTH,
        height=PLINTH_HEIGHTS[place.rank],
    )
