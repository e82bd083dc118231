"""The HUD's one kind of live widget: it reads a face each frame, and paints only when that has changed."""

from collections.abc import Callable
from functools import partial
from typing import Protocol, Unpack

from halls_client.ui import Clickable, Painter, Recording, Rect, Widget, tip
from halls_client.ui.buttons import ClickOptions, Handler
from halls_shared.arena.views.text import Note


class Face(Protocol):
    """A frozen record of all that a gauge shows."""

    def paint(self, painter: Painter, rect: Rect, flash: float) -> None: ...


class Gauge(Clickable):
    """Its tooltip and its reason for refusing follow the run too, with no rebuild."""

    lift = 0

    def __init__(
        self,
        read: Callable[[], Face],
        on_click: Handler | None = None,
        *,
        note: Callable[[], Note] | None = None,
        why_not: Callable[[], str] = str,
        **options: Unpack[ClickOptions],
    ) -> None:
        super().__init__(None, on_click, **options)
        self._read, self._note, self._why_not = read, note, why_not
        self._recording = Recording()
        self.tooltip = partial(_tip, note) if note else None

    def explained(self) -> object:
        self.disabled = self._why_not() or None
        return self.disabled, self._note and self._note()

    def activate(self) -> None:
        self.disabled = self._why_not() or None
        super().activate()

    def draw_face(self, painter: Painter) -> None:
        painter.recall(self._recording, _paint, self._read(), self.rect, round(self.flash, 2))


def _paint(painter: Painter, face: Face, rect: Rect, flash: float) -> None:
    face.paint(painter, rect, flash)


def _tip(note: Callable[[], Note]) -> Widget | None:
    lines = note()
    return tip(*lines) if lines else None
