"""Small widgets that several of the shell's screens share."""

from halls_client.ui import (
    Align,
    Drawing,
    Fit,
    Label,
    Painter,
    Panel,
    Picture,
    Rect,
    Row,
    Stage,
    Tone,
    Widget,
    theme,
)
from halls_client.ui.typeset import SMALLEST_SIZE, typeset


class Name(Label):
    """Text that someone else chose. It shrinks to fit, and takes two small lines rather than be cut."""

    def draw(self, painter: Painter) -> None:
        if typeset(self.text, self.style, self.rect.width, Fit.SHRINK).truncated:
            small = self.style._replace(face=theme.Face.BOLD, size=SMALLEST_SIZE)
            painter.text_in(self.text, self.rect, small, self.anchor, Fit.WRAP)
        else:
            super().draw(painter)


def hourglass(stage: Stage, size: float = 56) -> Widget:
    def paint(painter: Painter, rect: Rect) -> None:
        painter.glow(*rect.center, size, theme.GOLD, 0.25)
        painter.sprite("icon/hourglass", *rect.center, scale=size / 64, angle=18 * stage.sway(1.4))

    return Row(Drawing(paint, width=size, height=size), justify=Align.CENTER)


def heading(icon: str, text: str, *trailing: Widget | None) -> Widget:
    return Row(Picture(icon, 28), Label(text, theme.HEADING.sized(21), grow=1), *trailing, gap=10)


def trouble(text: str) -> Widget:
    words = Label(text, theme.BODY.sized(15), color=theme.DANGER, fit=Fit.WRAP, grow=1)
    return Panel(Row(Picture("icon/warning", 24), words, gap=10), skin="ui/inset", accent=theme.DANGER)


def copy(stage: Stage, what: str, text: str) -> None:
    stage.display.write_clipboard(text)
    stage.toast(f"{what} copied", text, tone=Tone.SUCCESS, icon="icon/copy")
