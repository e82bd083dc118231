"""Keys and gamepad buttons drawn as caps, singly and as the strip that lists a screen's controls."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Unpack

from halls_client.ui import theme
from halls_client.ui.fonts import text_width
from halls_client.ui.geometry import HEIGHT, WIDTH, Rect, Size
from halls_client.ui.keys import PAD, Action
from halls_client.ui.labels import Label
from halls_client.ui.layout import Align, Row
from halls_client.ui.painter import Painter
from halls_client.ui.theme import Face, TextStyle
from halls_client.ui.widget import Options, Widget

if TYPE_CHECKING:
    from halls_client.ui.stage import Stage

CAP_STYLE = TextStyle(Face.HEAVY, 13, theme.INK)
CAP_HEIGHT = 22
STRIP_HEIGHT = 30
SHORT_NAMES = {"Escape": "Esc"}

PAD_COLORS = {"A": theme.SUCCESS, "B": theme.DANGER, "X": theme.SKY, "Y": theme.GOLD}
PAD_ANGLES = {"Right": 0, "Down": 90, "Left": 180, "Up": 270}

Control = Action | tuple[str | Action | Sequence[Action], str]
"""An action under its own label, or keys (named outright, or those of some actions) and a label."""


def keycap_width(key: str) -> float:
    name = key.removeprefix(PAD)
    if name != key and (name in PAD_COLORS or name in PAD_ANGLES):
        return CAP_HEIGHT
    return max(CAP_HEIGHT, round(text_width(SHORT_NAMES.get(name, name), CAP_STYLE)) + 14)


def draw_keycap(painter: Painter, key: str, rect: Rect) -> None:
    x, y = rect.center
    name = key.removeprefix(PAD)
    if name == key:
        painter.panel("ui/keycap", rect)
        painter.text(SHORT_NAMES.get(key, key), x, y - 1, CAP_STYLE)
    elif name in PAD_COLORS:
        painter.picture("ui/disc", rect.inset(-2, -2), tint=theme.INK)
        painter.picture("ui/disc", rect, tint=PAD_COLORS[name])
        painter.text(name, x, y, CAP_STYLE)
    else:
        painter.panel("ui/keycap", rect, tint=theme.SLATE)
        if name in PAD_ANGLES:
            painter.sprite("icon/play", x, y - 1, scale=0.2, angle=PAD_ANGLES[name])
        else:
            painter.text(name, x, y - 1, CAP_STYLE.colored(theme.WHITE))


class KeyCap(Widget, steady=True):
    """The key that is bound to an action, or any key by name. While a gamepad is in use, its button."""

    def __init__(self, shows: Action | str, **options: Unpack[Options]) -> None:
        super().__init__(**options)
        self._shows = shows

    def mount(self, stage: "Stage", parent: Widget | None = None, index: int = 0) -> None:
        super().mount(stage, parent, index)
        self.text = stage.gamepad.cap(self._shows)
        self.width = keycap_width(self.text)

    def natural_size(self, max_width: float) -> Size:
        return max_width, CAP_HEIGHT

    def draw(self, painter: Painter) -> None:
        draw_keycap(painter, self.text, self.rect)


class ControlsStrip(Row, steady=True):
    """In a screen's Stack it lies along the bottom of the canvas."""

    def __init__(self, *controls: Control | Widget, gap: float = 26) -> None:
        entries = [each if isinstance(each, Widget) else strip_entry(each) for each in controls]
        super().__init__(*entries, gap=gap, justify=Align.CENTER, width=WIDTH, height=STRIP_HEIGHT)
        self.at(0, HEIGHT - STRIP_HEIGHT)

    def draw(self, painter: Painter) -> None:
        painter.fill(self.rect, theme.INK, 0.95)
        painter.fill(self.rect._replace(height=1), theme.RAISED)
        super().draw(painter)


def strip_entry(control: Control) -> Widget:
    keys, label = (control, control.label) if isinstance(control, Action) else control
    caps = [KeyCap(keys)] if isinstance(keys, str | Action) else [KeyCap(action) for action in keys]
    return Row(Row(*caps, gap=2), Label(label, theme.CAPTION.sized(14)))
