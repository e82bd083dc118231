"""The faces of the top bar."""

from typing import NamedTuple

from halls_client.arena.hud import look
from halls_client.ui import LEFT, RIGHT, Painter, Rect, draw_bar, theme
from halls_client.ui.fonts import text_width
from halls_client.ui.theme import Color

ROOM_FOR_MOST = 110
RIBBON = theme.HEADING.sized(25)


def _plate(painter: Painter, rect: Rect, art: str, color: Color, pulse: float, flash: float) -> None:
    painter.panel("ui/inset", rect, flash=flash)
    x, y = rect.x + 19, rect.center[1]
    if pulse:
        painter.panel("ui/frame", rect, tint=color, opacity=pulse)
        painter.glow(x, y, 34, color, 0.7 * pulse)
    painter.picture(art, Rect(x - 14, y - 14, 28, 28))


class Plate(NamedTuple):
    art: str
    caption: str
    figure: str
    color: Color
    aside: str = ""
    """Set small, after the figure."""
    pulse: float = 0

    def paint(self, painter: Painter, rect: Rect, flash: float) -> None:
        _plate(painter, rect, self.art, self.color, self.pulse, flash)
        x, style = rect.x + 36, look.FIGURE.colored(self.color)
        room = Rect(x, rect.y + 18, rect.right - x - 5, 22)
        painter.text(self.caption, x, rect.y + 12, look.TAG, LEFT)
        painter.text_in(self.figure, room, style, LEFT)
        if self.aside:
            after = x + text_width(self.figure, style) + 3
            painter.text(self.aside, after, rect.y + 31, look.NAME.colored(theme.SECONDARY), LEFT)


class Charge(NamedTuple):
    points: int
    capacity: int
    cost: int
    chain: int
    longest_chain: int
    chain_color: Color
    call: str
    """Set while Overdrive is ready or running."""
    pulse: float

    def paint(self, painter: Painter, rect: Rect, flash: float) -> None:
        _plate(painter, rect, look.CHARGE_ART, theme.GOLD, 1 if self.call else self.pulse, flash)
        bar = Rect(rect.x + 36, rect.y + 19, rect.width - 44, 13)
        style = look.TAG.colored(theme.GOLD)
        painter.text(self.call or "CHARGE", bar.x, rect.y + 12, style if self.call else look.TAG, LEFT)
        painter.text(str(self.points), bar.right, rect.y + 12, style, RIGHT)
        draw_bar(painter, bar, self.points / self.capacity, theme.GOLD if self.call else theme.BRASS)
        mark = bar.x + 2 + (bar.width - 4) * min(1, self.cost / self.capacity)
        painter.fill(Rect(mark - 2, bar.y, 4, bar.height), theme.INK)
        painter.fill(Rect(mark - 1, bar.y - 1, 2, bar.height + 2), theme.WHITE)
        step = bar.width / self.longest_chain
        for link in range(self.longest_chain):
            color = self.chain_color if link < self.chain else theme.RAISED
            painter.fill(Rect(bar.x + link * step + 1, bar.bottom + 3, step - 3, 4), color)


class Ribbon(NamedTuple):
    wave: int

    def paint(self, painter: Painter, rect: Rect, flash: float) -> None:
        painter.picture("arena/ribbon", rect)
        painter.text_in(f"Wave {self.wave:,}", rect.inset(40, 0).moved(0, -2), RIBBON)


class Health(NamedTuple):
    points: int
    most: int
    trail: int
    """Where it lately stood."""
    ward: int
    pulse: float

    def paint(self, painter: Painter, rect: Rect, flash: float) -> None:
        y = rect.center[1]
        bar = Rect(rect.x + 22, y - 13, rect.width - 22, 26)
        draw_bar(painter, bar, self.points / self.most, theme.RED, self.trail / self.most)
        words = f"{self.points} / {self.most}" if bar.width > ROOM_FOR_MOST else str(self.points)
        if self.ward:
            width = (bar.width - 16) * min(1, self.ward / self.most)
            painter.fill(Rect(bar.x + 14, bar.bottom + 1, width, 4), theme.SKY)
            painter.panel("ui/frame", bar, tint=theme.SKY)
            words += f"  +{self.ward}"
        painter.text_in(words, bar.inset(8, 0).moved(6, 0), theme.BADGE)
        if self.pulse:
            painter.glow(rect.x + 19, y, 40, theme.RED, self.pulse)
        painter.picture("icon/heart", Rect(rect.x, y - 19, 38, 38))
