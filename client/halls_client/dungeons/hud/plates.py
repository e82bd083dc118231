"""The pieces of the top bar. Each is painted from its arguments alone, so that its quads can be recalled."""

from typing import NamedTuple

from halls_client.dungeons.hud import look
from halls_client.ui import LEFT, RIGHT, Painter, Rect, theme
from halls_client.ui.buttons import DIMMED
from halls_client.ui.keycaps import CAP_HEIGHT, draw_keycap, keycap_width
from halls_client.ui.theme import Color

SLOT_SIZE = 48
DIGIT_WIDTH, POINT_WIDTH = 12, 6


class Slot(NamedTuple):
    art: str | None
    cap: str
    cooldown: float = 0
    """The share that is still to pass."""
    ammo: int | None = None


def paint_slot(painter: Painter, rect: Rect, slot: Slot) -> None:
    is_ready = slot.art is not None and slot.ammo != 0
    painter.panel("ui/tile", rect, tint=theme.RAISED)
    if slot.art:
        painter.picture(slot.art, rect.inset(5, 5), tint=theme.WHITE if is_ready else DIMMED)
    if slot.cooldown:
        inside = rect.inset(3, 3)
        painter.fill(inside._replace(height=inside.height * slot.cooldown), theme.INK, 0.7)
    painter.panel("ui/frame", rect, tint=theme.GOLD if is_ready and not slot.cooldown else theme.SLATE)
    if slot.ammo is not None:
        style = theme.BADGE.colored(theme.WHITE if slot.ammo else theme.DANGER)
        painter.text(str(slot.ammo), rect.right - 3, rect.y + 10, style, RIGHT)
    _paint_cap(painter, rect, slot.cap)


def paint_tool_name(painter: Painter, rect: Rect, name: str, detail: str, is_empty: bool) -> None:
    painter.text_in(name, rect._replace(y=rect.y + 4, height=22), look.NAME, LEFT)
    style = look.TAG.sized(13).colored(theme.DANGER if is_empty else theme.SECONDARY)
    painter.text_in(detail, rect._replace(y=rect.y + 25, height=20), style, LEFT)


def paint_plate(painter: Painter, rect: Rect, art: str, figure: str, color: Color, cap: str = "") -> None:
    painter.panel("ui/inset", rect)
    painter.panel("ui/frame", rect, tint=theme.SLATE, opacity=0.6)
    painter.picture(art, Rect(rect.x + 7, rect.center[1] - 14, 28, 28))
    room = Rect(rect.x + 36, rect.y, rect.width - 43, rect.height)
    painter.text_in(figure, room, look.FIGURE.colored(color))
    _paint_cap(painter, rect._replace(height=rect.height + 4), cap)


def paint_keys(painter: Painter, rect: Rect, keys: int, has_boss_key: bool) -> None:
    paint_plate(painter, rect, look.item_art("key"), "", theme.GOLD)
    style = look.FIGURE.colored(theme.GOLD if keys else theme.SECONDARY)
    painter.text(str(keys), rect.x + 44, rect.center[1], style)
    place = Rect(rect.right - 35, rect.center[1] - 14, 28, 28)
    tint, opacity = (theme.WHITE, 1) if has_boss_key else (theme.SLATE, 0.5)
    painter.picture(look.item_art("boss-key"), place, tint=tint, opacity=opacity)


def paint_title(painter: Painter, rect: Rect, name: str, number: str) -> None:
    painter.text_in(name, rect._replace(height=36), theme.TITLE)
    painter.text_in(number, rect._replace(y=rect.y + 35, height=18), theme.CAPTION.sized(14))


def paint_digits(painter: Painter, right: float, y: float, figure: str, color: Color) -> None:
    """One at a time and at fixed places: each is then remembered, and a running clock holds still."""
    style = look.FIGURE.colored(color)
    for character in reversed(figure):
        width = DIGIT_WIDTH if character.isdigit() else POINT_WIDTH
        right -= width
        painter.text(character, right + width / 2, y, style)


def _paint_cap(painter: Painter, owner: Rect, cap: str) -> None:
    """A long key's name would hide the picture, and the controls strip has it."""
    if cap and (width := keycap_width(cap)) < SLOT_SIZE * 0.7:
        draw_keycap(painter, cap, Rect(owner.x - 5, owner.bottom - 16, width, CAP_HEIGHT))
