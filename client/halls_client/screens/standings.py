"""Rows of standings and of ladders."""

from collections.abc import Callable
from functools import partial
from typing import Protocol, Unpack

from halls_client.screens.feed import StandingsFeed
from halls_client.screens.figures import part_words
from halls_client.screens.parts import Name
from halls_client.ui import (
    CENTER,
    RIGHT,
    Align,
    Clickable,
    Label,
    Painter,
    Picture,
    Row,
    Spacer,
    Widget,
    theme,
)
from halls_client.ui.buttons import Handler
from halls_client.ui.fonts import text_width
from halls_client.ui.widget import Options
from halls_protocol.messages import Standings
from halls_protocol.records import Standing

PODIUM = 3
ROW_HEIGHT = 32
PODIUM_HEIGHT = PODIUM * (ROW_HEIGHT + 4) + 4
OWN_TINT = theme.rgb("#4d3f1c")
NOBODY = "No scores yet. Be the first."
KNEW_SEED = "Knew the seed before the first attempt."


class Placed(Protocol):
    @property
    def rank(self) -> int: ...
    @property
    def name(self) -> str: ...
    @property
    def is_bot(self) -> bool: ...


class PlaceRow(Clickable):
    """A rank and a name, then `cells`. The row that was sought is outlined, and takes the focus."""

    lift = 0

    def __init__(
        self,
        placed: Placed,
        *cells: Widget | None,
        is_own: bool,
        is_sought: bool = False,
        on_click: Handler | None = None,
        **options: Unpack[Options],
    ) -> None:
        color = row_color(is_own)
        if placed.rank <= PODIUM:
            place: Widget = Picture(f"icon/medal-{placed.rank}", 28)
        else:
            place = Label(f"{placed.rank:,}", theme.STRONG, color=color, anchor=CENTER)
        tag = "you" if is_own else "bot" if placed.is_bot else ""
        name = Row(
            Name(placed.name, theme.STRONG, color=color),
            Label(f"({tag})", theme.CAPTION, color=color if is_own else theme.IRON) if tag else None,
            gap=4,
            grow=1,
        )
        rank = Row(place, width=32 if placed.rank < 1000 else 60, justify=Align.CENTER)
        options["height"], options["autofocus"] = ROW_HEIGHT, is_sought
        super().__init__(
            Row(rank, name, *cells, Spacer(0), gap=5, padding=(6, 0)), on_click, sound=None, **options
        )
        self._tint = OWN_TINT if is_own else theme.RAISED
        self._accent = theme.SKY if is_sought and not is_own else theme.BRASS if is_own else None

    def draw_face(self, painter: Painter) -> None:
        painter.panel("ui/row", self.rect, tint=self._tint, flash=self.flash)
        if self._accent:
            painter.panel("ui/frame", self.rect, tint=self._accent)
        super().draw_face(painter)


def row_color(is_own: bool) -> theme.Color:
    return theme.GOLD if is_own else theme.TEXT


def standing_row(
    standing: Standing,
    own: Standing | None,
    *,
    tie_breaks: bool = False,
    is_sought: bool = False,
    on_click: Handler | None = None,
) -> Widget:
    is_own = own is not None and own.name == standing.name
    rest = part_words(standing.tie_breaks)
    return PlaceRow(
        standing,
        Picture("icon/seed", 20) if standing.knew_seed else None,
        Label("knew the seed", theme.CAPTION, color=theme.WARNING)
        if standing.knew_seed and tie_breaks
        else None,
        Label(rest, theme.CAPTION, width=220, anchor=RIGHT) if tie_breaks else None,
        Label(
            standing.headline,
            theme.STRONG,
            color=row_color(is_own),
            width=max(76, text_width(standing.headline, theme.STRONG)) if tie_breaks else None,
            anchor=RIGHT,
        ),
        is_own=is_own,
        is_sought=is_sought,
        on_click=on_click,
        tooltip=KNEW_SEED if standing.knew_seed else None,
        key=("standing", standing.name),
    )


def podium(feed: StandingsFeed, on_choose: Callable[[Standings, Standing], object] | None = None) -> Widget:
    """The first three. The player's own row takes the place of the third if it lies below."""
    rows, own = (list(feed.value.rows), feed.value.own) if feed.value else ([], None)
    if own is not None and own not in rows:
        rows[PODIUM - 1 :] = [own]
    choose = partial(on_choose, feed.value) if on_choose and feed.value else None
    return feed.scroll_list(
        [standing_row(row, own, on_click=partial(choose, row) if choose else None) for row in rows],
        gap=4,
        empty=NOBODY,
        height=PODIUM_HEIGHT,
    )
