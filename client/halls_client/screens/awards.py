"""A result's awards, in no more rows than there is room for."""

from collections.abc import Sequence

from halls_client.hall import Emblem
from halls_client.ui import Align, Column, Fit, Label, Panel, Picture, Row, Widget, grid, theme, tip

COLUMNS = 3
SMALL_HEIGHT = 40


def award_shelf(awards: Sequence[tuple[Emblem, int]], rows: int) -> Widget:
    """What does not fit is listed in the tooltip of the last plate."""
    emblems = [
        emblem if amount == 1 else emblem._replace(name=f"{emblem.name} ×{amount:,}")
        for emblem, amount in awards
    ]
    if len(emblems) > (room := rows * COLUMNS):
        rest = [emblem.name for emblem in emblems[room - 1 :]]
        emblems[room - 1 :] = [Emblem(f"{len(rest):,} more", "icon/trophy", note=", ".join(rest))]
    plates = [_plate(emblem, is_small=len(emblems) >= COLUMNS) for emblem in emblems]
    return grid(plates, min(COLUMNS, len(plates)), gap=4)


def _plate(emblem: Emblem, *, is_small: bool) -> Widget:
    caption = Label(emblem.caption, theme.CAPTION) if emblem.caption else None
    style = theme.STRONG.sized(13 if is_small else 15).colored(theme.PRESTIGE)
    name = Label(emblem.name, style, fit=Fit.SHRINK if caption else Fit.WRAP)
    return Panel(
        Row(
            Picture(emblem.art, 28 if is_small else 40),
            Column(caption, name, gap=0),
            gap=6,
            justify=Align.START if is_small else Align.CENTER,
        ),
        skin="ui/inset",
        accent=None if is_small else theme.ARCANE,
        padding=(8, 2 if is_small else 6),
        justify=Align.CENTER,
        height=SMALL_HEIGHT if is_small else None,
        tooltip=tip(emblem.name, emblem.note) if emblem.note else None,
    )
