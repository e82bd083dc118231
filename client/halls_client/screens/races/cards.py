"""The card that a run shows of its rivalry. It changes often, so it is painted and not built."""

from functools import lru_cache
from typing import NamedTuple

from halls_client.cosmetics.titles import title_of, titled
from halls_client.ui import LEFT, RIGHT, Painter, Rect, theme
from halls_client.ui.fonts import text_width
from halls_client.ui.theme import Color, TextStyle
from halls_protocol.records import labelled

CARD_WIDTH = 244
GHOST_CARD_HEIGHT = 82
HEAD_HEIGHT, ROW_HEIGHT = 27, 17
EDGE = 10
NAME_STYLE = theme.STRONG.sized(14)
ROW_STYLE = theme.STRONG.sized(13)
TAG_STYLE = theme.CAPTION.sized(12).colored(theme.PARCHMENT)
LEAD_STYLE = theme.NUMBER.sized(20)


class GhostCard(NamedTuple):
    icon: str
    name: str
    is_bot: bool
    tag: str
    lead: str
    lead_color: Color
    goal: str
    goal_color: Color = theme.IRON
    title: str = ""


class RaceRow(NamedTuple):
    rank: int
    name: str
    is_bot: bool
    headline: str
    color: Color
    has_finished: bool
    title: str = ""


class RaceCard(NamedTuple):
    standing: str
    clock: str
    clock_color: Color
    rows: tuple[RaceRow, ...]


@lru_cache(maxsize=256)
def short_name(name: str, is_bot: bool, style: TextStyle, width: float, title: str = "") -> str:
    """Cut to that width, first of its title, and never of its label as a bot."""
    if text_width(whole := titled(labelled(name, is_bot), title), style) <= width:
        return whole
    cuts = (name, *(f"{name[:length]}…" for length in range(len(name) - 1, 0, -1)))
    fitting = (labelled(cut, is_bot) for cut in cuts if text_width(labelled(cut, is_bot), style) <= width)
    return next(fitting, labelled("…", is_bot))


def paint_ghost_card(painter: Painter, rect: Rect, card: GhostCard) -> None:
    icon = f"cosmetics/title/{card.title}" if title_of(card.title) else card.icon
    left, right = _paint_frame(painter, rect, icon, theme.GHOST)
    room = right - left - 30 - text_width(card.tag, TAG_STYLE)
    name = short_name(card.name, card.is_bot, NAME_STYLE, room, card.title)
    painter.text(name, left + 23, rect.y + 15, NAME_STYLE.colored(theme.GHOST), LEFT)
    painter.text(card.tag, right, rect.y + 15, TAG_STYLE, RIGHT)
    painter.text_in(card.lead, Rect(left, rect.y + 28, right - left, 26), LEAD_STYLE.colored(card.lead_color))
    painter.text_in(card.goal, Rect(left, rect.y + 56, right - left, 18), ROW_STYLE.colored(card.goal_color))


def paint_race_card(painter: Painter, rect: Rect, card: RaceCard) -> None:
    """It has as many of the rows as the rectangle has room for."""
    left, right = _paint_frame(painter, rect, "icon/flag", theme.BRASS)
    painter.text(card.standing, left + 23, rect.y + 15, theme.STRONG.colored(theme.GOLD), LEFT)
    painter.text(card.clock, right, rect.y + 15, theme.NUMBER.sized(17).colored(card.clock_color), RIGHT)
    for index, row in enumerate(card.rows[: int((rect.height - HEAD_HEIGHT) // ROW_HEIGHT)]):
        y, style = rect.y + HEAD_HEIGHT + (index + 0.4) * ROW_HEIGHT, ROW_STYLE.colored(row.color)
        headline_x = right - text_width(row.headline, style)
        name = short_name(row.name, row.is_bot, style, headline_x - left - 42, row.title)
        painter.text(str(row.rank), left + 16, y, style, RIGHT)
        painter.text(name, left + 23, y, style, LEFT)
        painter.text(row.headline, right, y, style, RIGHT)
        if row.has_finished:
            painter.picture("icon/flag", Rect(headline_x - 17, y - 7, 14, 14))


def _paint_frame(painter: Painter, rect: Rect, icon: str, color: Color) -> tuple[float, float]:
    painter.panel("ui/inset", rect, opacity=0.9)
    painter.panel("ui/frame", rect, tint=color, opacity=0.7)
    painter.picture(icon, Rect(rect.x + EDGE, rect.y + 6, 18, 18))
    return rect.x + EDGE, rect.right - EDGE
