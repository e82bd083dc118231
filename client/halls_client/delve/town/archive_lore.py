"""The Archive's bookcase: a volume for each Memory Fragment, and the one that lies open."""

from collections.abc import Callable
from functools import partial

from halls_client.ui import (
    BOTTOM,
    CENTER,
    Align,
    Clickable,
    Column,
    Divider,
    Fit,
    Label,
    Picture,
    Row,
    ScrollList,
    Spacer,
    Stack,
    Widget,
    theme,
)
from halls_shared.delve.account.document import Progress
from halls_shared.delve.schema.endgame import Lore
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.views.text import Teller

SHELVES, SHELF_WIDTH, SHELF_HEIGHT, MOST_A_SHELF = 4, 420, 124, 8
BINDINGS = tuple(
    map(theme.rgb, ("#c8505a", "#4c9c74", "#5880d0", "#d09a48", "#9a68d0", "#48a0b0", "#b87048"))
)
MISSING = theme.rgb("#3a2c2c")
INK, RED_INK = theme.rgb("#3a2414"), theme.rgb("#7c1c24")
PROSE = theme.BODY.sized(19).colored(INK)
UNREAD = "Memory Fragments lie in the Halls. Each tells a little, and strengthens your heroes for ever."


def lore_page(content: Content, progress: Progress, chosen: str, choose: Callable[[str], None]) -> Widget:
    per_shelf = min(MOST_A_SHELF, -(-len(content.lore) // SHELVES))
    volumes = [
        _volume(number, row, row.id in progress.lore, row.id == chosen, choose)
        for number, row in enumerate(content.lore, 1)
    ]
    count = max(SHELVES, -(-len(volumes) // per_shelf))
    shelves = [_shelf(volumes[index * per_shelf :][:per_shelf]) for index in range(count)]
    bookcase = ScrollList(shelves, gap=0, width=SHELF_WIDTH + 8)
    return Row(bookcase, _open_page(content, content.fragment.get(chosen)), gap=6, align=Align.STRETCH)


def _shelf(volumes: list[Widget]) -> Widget:
    row = Row(*volumes, gap=3, align=Align.END).at(SHELF_WIDTH / 2, 113, BOTTOM)
    return Stack(Picture("delve/room/shelf"), row, width=SHELF_WIDTH, height=SHELF_HEIGHT)


def _volume(number: int, row: Lore, is_known: bool, is_open: bool, choose: Callable[[str], None]) -> Widget:
    color = theme.GOLD if is_open else theme.PARCHMENT if is_known else theme.SECONDARY
    face = Stack(
        Picture("fx/glow", 120, tint=theme.GOLD, opacity=0.7).at(22, 50, CENTER) if is_open else None,
        Picture("delve/room/spine", tint=BINDINGS[number % len(BINDINGS)] if is_known else MISSING),
        Label(str(number) if is_known else "?", theme.BADGE.sized(16), color=color).at(22, 50, CENTER),
    )
    return Clickable(
        face,
        partial(choose, row.id),
        disabled=None if is_known else "You have not found this Memory Fragment.",
        sound="open",
        tooltip=row.name if is_known else None,
        key=("lore", row.id),
    )


def _open_page(content: Content, row: Lore | None) -> Widget:
    title = theme.TITLE.outlined(0).colored(RED_INK)
    gift = " ".join(Teller(content).effect(row.effect)) if row else ""
    words = Column(
        Picture("delve/emblem/lore", height=54),
        Label(row.name if row else "Blank Pages", title, anchor=CENTER, fit=Fit.WRAP),
        Divider(),
        Label(row.text if row else UNREAD, PROSE, anchor=CENTER, fit=Fit.WRAP),
        Spacer(),
        Label("Every hero of yours has", theme.SMALL.colored(INK), anchor=CENTER) if gift else None,
        Label(gift, theme.STRONG.sized(18).colored(RED_INK), anchor=CENTER, fit=Fit.WRAP) if gift else None,
        gap=10,
        width=336,
        height=400,
    )
    return Stack(Picture("delve/room/page"), words.at(68, 50), width=460, height=504)
