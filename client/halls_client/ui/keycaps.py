"""Keys drawn as caps, singly and as the strip that lists a screen's controls."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Unpack

from halls_client.ui import theme
from halls_client.ui.fonts import text_width
from halls_client.ui.geometry import HEIGHT, WIDTH, Rect, Size
from halls_client.ui.keys import Action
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

Control = Action | tuple[str | Action | Sequence[Action], str]
"""An action under its own label, or keys (named outright, or those of some actions) and a label."""


def keycap_width(key: str) -> float:
    return max(CAP_HEIGHT, round(text_width(SHORT_NAMES.get(key, key), CAP_STYLE)) + 14)


def draw_keycap(painter: Painter, key: str, rect: Rect) -> None:
    painter.panel("ui/keycap", rect)
    x, y = rect.center
    painter.text(SHORT_NAMES.get(key, key), x, y - 1, CAP_STYLE)


class KeyCap(Widget, steady=True):
    """The key that is bound to an action, or any key by name."""

    def __init__(self, shows: Action | str, **options: Unpack[Options]) -> None:
        super().__init__(**options)
        self._shows = shows

    def mount(self, stage: "Stage", parent: Widget | None = None, index: int = 0) -> None:
        super().mount(stage, parent, index)
        self.text = self._shows if isinstance(self._shows, str) else stage.keys.key(self._shows)
        self.width = keycap_width(self.text)

    def natural_size(self, max_width: float) -> Size:
        return max_width, CAP_HEIGHT

    def draw(self, painter: Painter) -> None:
        draw_keycap(painter, self.text, self.rect)


class ControlsStrip(Row, steady=True):
    """In a screen's Stack it lies along the bottom of the canvas."""

    def __init__(self, *controls: Control, gap: float = 26) -> None:
        entries = [_entry(control) for control in controls]
        super().__init__(*entries, gap=gap, justify=Align.CENTER, width=WIDTH, height=STRIP_HEIGHT)
        self.at(0, HEIGHT - STRIP_HEIGHT)

    def draw(self, painter: Painter) -> None:
        painter.fill(self.rect, theme.INK, 0.95)
        painter.fill(self.rect._replace(height=1), theme.RAISED)
        super().draw(painter)


def _entry(control: Control) -> Widget:
    keys, label = (control, control.label) if isinstance(control, Action) else control
    caps = [KeyCap(keys)] if isinstance(keys, str | Action) else [KeyCap(action) for action in keys]
    return Row(Row(*caps, gap=2), Label(label, theme.CAPTION.sized(14)))
