"""The racers of a lobby: large while they are few, and three abreast once they are many."""

from collections.abc import Sequence
from functools import partial

from halls_client.cosmetics.titles import titled
from halls_client.screens.parts import Name
from halls_client.screens.standings import OWN_TINT
from halls_client.ui import (
    Align,
    Column,
    Kept,
    Label,
    Panel,
    Picture,
    Row,
    ScrollList,
    Widget,
    grid,
    theme,
)
from halls_protocol.records import Racer

FEW = 10
ROOMY_HEIGHT, CROWDED_HEIGHT = 62, 34


def seats(kept: Kept, racers: Sequence[Racer], own: Racer | None) -> Widget:
    """The host is first."""
    is_roomy = len(racers) <= FEW
    cells = []
    for racer in racers:
        shows = (racer, racer is racers[0], racer is own, is_roomy)
        cells.append(kept.part(racer.name, shows, partial(_seat, *shows)))
    cells += [_free_seat() for _ in range(FEW - len(racers))]
    columns = 2 if is_roomy else 3
    # A row apiece, since a list draws only those of its rows that are in sight.
    rows = [grid(cells[start : start + columns], columns, gap=6) for start in range(0, len(cells), columns)]
    return ScrollList(rows, grow=1, key="seats")


def _free_seat() -> Widget:
    sign = Row(Picture("icon/person", 34, tint=theme.SLATE, opacity=0.3))
    return Panel(sign, skin="ui/inset", justify=Align.CENTER, height=ROOMY_HEIGHT)


def _seat(racer: Racer, is_host: bool, is_own: bool, is_roomy: bool) -> Widget:
    icon = "icon/bot" if racer.is_bot else "icon/crown" if is_host else "icon/person"
    color, size = theme.GOLD if is_own else theme.TEXT, 34 if is_roomy else 20
    name: Widget = Name(
        titled(racer.name, racer.look.title) if is_roomy else racer.name,
        theme.STRONG.sized(18 if is_roomy else 15),
        color=color,
        grow=not is_roomy,
    )
    if is_roomy:
        roles = [role for role, has in (("Host", is_host), ("You", is_own), ("Bot", racer.is_bot)) if has]
        state = "  ·  ".join([*roles, "Ready" if racer.is_ready else "Not ready"])
        caption = Label(state, theme.CAPTION, color=theme.SUCCESS if racer.is_ready else theme.IRON)
        name = Column(name, caption, gap=1, grow=1)
    sign = Picture("icon/check", size) if racer.is_ready else Picture("icon/hourglass", size, opacity=0.45)
    return Panel(
        Row(Picture(icon, size), name, sign, gap=10 if is_roomy else 5),
        skin="ui/row",
        tint=OWN_TINT if is_own else theme.RAISED,
        accent=theme.GREEN if racer.is_ready else None,
        padding=(12 if is_roomy else 7, 0),
        justify=Align.CENTER,
        height=ROOMY_HEIGHT if is_roomy else CROWDED_HEIGHT,
    )
