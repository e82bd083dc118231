"""Rows of standings."""

from halls_client.screens.feed import StandingsFeed
from halls_client.screens.parts import Name
from halls_client.ui import (
    CENTER,
    RIGHT,
    Align,
    Label,
    Panel,
    Picture,
    Row,
    ScrollList,
    Spacer,
    Widget,
    theme,
)
from halls_protocol.records import Standing

PODIUM = 3
ROW_HEIGHT = 32
OWN_TINT = theme.rgb("#4d3f1c")
NOBODY = "No scores yet. Be the first."


def standing_row(standing: Standing, own: Standing | None, *, tie_breaks: bool = False) -> Widget:
    is_own = own is not None and own.name == standing.name
    color = theme.GOLD if is_own else theme.TEXT
    if standing.rank <= PODIUM:
        place: Widget = Picture(f"icon/medal-{standing.rank}", 28)
    else:
        place = Label(f"{standing.rank:,}", theme.STRONG, color=color, anchor=CENTER)
    tag = "you" if is_own else "bot" if standing.is_bot else ""
    name = Row(
        Name(standing.name, theme.STRONG, color=color),
        Label(f"({tag})", theme.CAPTION, color=color if is_own else theme.IRON) if tag else None,
        gap=4,
        grow=1,
    )
    line = Row(
        Row(place, width=36, justify=Align.CENTER),
        name,
        Label(_tie_breaks(standing), theme.CAPTION, width=220, anchor=RIGHT) if tie_breaks else None,
        Label(standing.headline, theme.STRONG, color=color, width=76, anchor=RIGHT),
        Spacer(0),
        gap=5,
    )
    return Panel(
        line,
        skin="ui/row",
        tint=OWN_TINT if is_own else theme.RAISED,
        accent=theme.BRASS if is_own else None,
        padding=(4, 0),
        justify=Align.CENTER,
        height=ROW_HEIGHT,
    )


def _tie_breaks(standing: Standing) -> str:
    return "  ·  ".join(f"{part.value:,} {part.label.lower()}" for part in standing.parts[1:])


def podium(feed: StandingsFeed) -> Widget:
    """The first three. The player's own row takes the place of the third if it lies below."""
    rows, own = (list(feed.value.rows), feed.value.own) if feed.value else ([], None)
    if own is not None and own not in rows:
        rows[PODIUM - 1 :] = [own]
    return ScrollList(
        [standing_row(row, own) for row in rows],
        gap=4,
        empty=NOBODY,
        loading=feed.is_loading,
        error=feed.error,
        on_retry=feed.renew,
        height=PODIUM * (ROW_HEIGHT + 4) + 4,
    )
