"""Small widgets that several of the shell's screens share."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from halls_client.ui import (
    Align,
    Drawing,
    Fit,
    Label,
    Painter,
    Panel,
    Picker,
    Picture,
    Rect,
    Row,
    Stage,
    Tone,
    Widget,
    format_duration,
    theme,
)
from halls_client.ui.typeset import SMALLEST_SIZE, typeset

if TYPE_CHECKING:
    from halls_client.app import App


class Name(Label):
    """Text that someone else chose. It shrinks to fit, and takes two small lines before it is cut."""

    def draw(self, painter: Painter) -> None:
        if typeset(self.text, self.style, self.rect.width, Fit.SHRINK).truncated:
            small = self.style._replace(face=theme.Face.BOLD, size=SMALLEST_SIZE)
            room = max(self.rect.height, 2 * small.line_height) + 1
            fits = typeset(self.text, small, self.rect.width, Fit.WRAP).height <= room
            painter.text_in(self.text, self.rect, small, self.anchor, Fit.WRAP if fits else Fit.ELLIPSIS)
        else:
            super().draw(painter)


def cut(text: str, style: theme.TextStyle, width: float) -> str:
    """For text that can be read whole somewhere else."""
    return typeset(text, style, width, Fit.ELLIPSIS).lines[0]


def hourglass(stage: Stage, size: float = 56) -> Widget:
    def paint(painter: Painter, rect: Rect) -> None:
        painter.glow(*rect.center, size, theme.GOLD, 0.25)
        painter.sprite("icon/hourglass", *rect.center, scale=size / 64, angle=18 * stage.sway(1.4))

    return Row(Drawing(paint, width=size, height=size), justify=Align.CENTER)


def heading(icon: str, text: str, *trailing: Widget | None) -> Widget:
    return Row(Picture(icon, 28), Label(text, theme.HEADING.sized(21), grow=1), *trailing, gap=10)


def chip(
    icon: str, text: str, color: theme.Color = theme.IRON, tooltip: str | Widget | None = None
) -> Widget:
    line = Row(Picture(icon, 18), Label(text, theme.CAPTION, color=color), gap=5)
    return Panel(line, skin="ui/row", tint=theme.RAISED, padding=(8, 3), tooltip=tooltip)


def game_picker(app: App, game: str, on_change: Callable[[str], object], *, with_all: bool = False) -> Widget:
    """All games go by the empty name."""
    titles = {hall.game.name: hall.game.title for hall in app.open_halls}
    return Picker({"": "All games"} | titles if with_all else titles, game, on_change, key="game")


def time_ago(now_ms: int, then_ms: int) -> str:
    seconds = (now_ms - then_ms) / 1000
    return "Just now" if seconds < 60 else f"{format_duration(seconds).split()[0]} ago"


def trouble(text: str) -> Widget:
    words = Label(text, theme.BODY.sized(15), color=theme.DANGER, fit=Fit.WRAP, grow=1)
    return Panel(Row(Picture("icon/warning", 24), words, gap=10), skin="ui/inset", accent=theme.DANGER)


def copy(stage: Stage, what: str, text: str) -> None:
    stage.display.write_clipboard(text)
    stage.toast(f"{what} copied", text, tone=Tone.SUCCESS, icon="icon/copy")
