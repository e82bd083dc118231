"""A one-line text field. A screen keeps its fields as attributes and puts the same ones in each build."""

from collections.abc import Callable
from typing import Unpack

from halls_client.ui import theme
from halls_client.ui.fonts import text_width
from halls_client.ui.geometry import LEFT, Rect, Size, clamp
from halls_client.ui.keys import KeyPress
from halls_client.ui.painter import Painter
from halls_client.ui.typeset import characters_within
from halls_client.ui.widget import Options, Widget

STYLE = theme.BODY.sized(17).colored(theme.WHITE)
PADDING = 12
PASSED_ON = frozenset({"Tab", "Escape", "Up", "Down", "Page Up", "Page Down"})


class TextField(Widget):
    """Enter calls `on_submit`, or without one moves on. A right click pastes."""

    interactive = True

    def __init__(
        self,
        text: str = "",
        *,
        placeholder: str = "",
        password: bool = False,
        max_length: int = 200,
        on_change: Callable[[str], object] | None = None,
        on_submit: Callable[[], object] | None = None,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(**options)
        self.placeholder, self.password, self.max_length = placeholder, password, max_length
        self._on_change, self._on_submit = on_change, on_submit
        self._shift = self._moved_at = 0.0
        self.text = text

    @property
    def text(self) -> str:
        return self._text

    @text.setter
    def text(self, text: str) -> None:
        self._text = text[: self.max_length]
        self._caret = self._mark = len(self._text)

    def natural_size(self, max_width: float) -> Size:
        return 280, 40

    def paste(self) -> None:
        self._replace_selection(self.stage.display.read_clipboard().strip())

    def on_text(self, text: str) -> bool:
        if text.isprintable():
            self._replace_selection(text)
        return True

    def on_key(self, key: KeyPress) -> bool:
        start, end = self._selection()
        places = {
            "Left": start if start < end and not key.shift else self._caret - 1,
            "Right": end if start < end and not key.shift else self._caret + 1,
            "Home": 0,
            "End": len(self._text),
        }
        if key.name in places:
            self._move(places[key.name], selecting=key.shift)
        elif key.name in ("Backspace", "Delete"):
            if start == end:
                self._move(self._caret + (1 if key.name == "Delete" else -1), selecting=True)
            self._replace_selection("")
        elif key.name == "Enter":
            (self._on_submit or self.stage.top.focus.advance)()
        elif key.command:
            self._shortcut(key.name)
        return key.name not in PASSED_ON

    def on_press(self, x: float, y: float) -> None:
        self._move(self._index_at(x), selecting=False)

    def on_drag(self, x: float, y: float) -> None:
        self._move(self._index_at(x), selecting=True)

    def on_secondary_click(self) -> None:
        self.paste()

    def draw(self, painter: Painter) -> None:
        painter.panel("ui/inset" if self.focused else "ui/field", self.rect)
        if self.focused:
            painter.panel("ui/frame", self.rect, tint=theme.BRASS)
        inner = self.rect.inset(PADDING, 8)
        if not self._text:
            painter.text_in(self.placeholder, inner, STYLE.colored(theme.SECONDARY), LEFT)
        caret = self._offset_of(self._caret)
        overhang = max(0, self._offset_of(len(self._text)) - inner.width)
        self._shift = min(clamp(self._shift, caret - inner.width, caret), overhang) if self.focused else 0
        with painter.layer(-self._shift, clip=inner.inset(-2, -4)):
            start, end = map(self._offset_of, self._selection())
            if self.focused and start < end:
                painter.fill(Rect(inner.x + start, inner.y, end - start, inner.height), theme.BLUE, 0.55)
            painter.text(self.shown, inner.x, inner.center[1], STYLE, LEFT)
            if self.focused and (self.stage.time - self._moved_at) % 1 < 0.6:
                painter.fill(Rect(inner.x + caret, inner.y, 1.5, inner.height), theme.PARCHMENT)

    def _shortcut(self, name: str) -> None:
        start, end = self._selection()
        if name == "A":
            self._mark, self._caret = 0, len(self._text)
        elif name == "V":
            self.paste()
        elif name in ("C", "X") and start < end and not self.password:
            self.stage.display.write_clipboard(self._text[start:end])
            if name == "X":
                self._replace_selection("")

    def _replace_selection(self, typed: str) -> None:
        start, end = self._selection()
        typed = "".join(filter(str.isprintable, typed))
        room = self.max_length - len(self._text) + end - start
        if len(typed) > room:
            self.stage.refuse(f"This field holds {self.max_length} characters at most.")
        before, typed = self._text, typed[:room]
        self._text = before[:start] + typed + before[end:]
        self._move(start + len(typed), selecting=False)
        if self._on_change and self._text != before:
            self._on_change(self._text)

    def _move(self, index: int, *, selecting: bool) -> None:
        self._caret = max(0, min(index, len(self._text)))
        self._mark = self._mark if selecting else self._caret
        self._moved_at = self.stage.time

    def _selection(self) -> tuple[int, int]:
        return min(self._caret, self._mark), max(self._caret, self._mark)

    @property
    def shown(self) -> str:
        return "•" * len(self._text) if self.password else self._text

    def _offset_of(self, index: int) -> float:
        return text_width(self.shown[:index], STYLE)

    def _index_at(self, x: float) -> int:
        half_a_letter = STYLE.size / 4
        return characters_within(self.shown, STYLE, x - self.rect.x - PADDING + self._shift + half_a_letter)
