"""Parts of a screen that seldom change, and so are seldom built, laid out, searched or painted."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING
from weakref import ref

from halls_client.ui.geometry import Size
from halls_client.ui.painter import Painter
from halls_client.ui.quads import Recording
from halls_client.ui.widget import Widget

if TYPE_CHECKING:
    from halls_client.ui.stage import Stage


class Still(Widget, steady=True):
    """Stands in for `content`. If all of that is steady, it is painted anew only when a `pose` changes."""

    def __init__(self, content: Widget, key: Hashable) -> None:
        super().__init__([content], width=content.width, height=content.height, grow=content.grow, key=key)
        self.position = content.position
        self._content, self._inside = content, content.walk()
        self._is_steady = all(widget.steady for widget in self._inside)
        self._scrolls_inside = any(widget.scrolls for widget in self._inside)
        self._poses = [widget.pose for widget in self._inside if widget.animated]

    def mount(self, stage: Stage, parent: Widget | None = None, index: int = 0) -> None:
        """The identities inside follow from its key, so they hold wherever it is put."""
        if self.identity is None:
            super().mount(stage, parent, index)
        self._parent = ref(parent) if parent else None

    def walk(self) -> list[Widget]:
        return [self, *self._inside]

    def natural_size(self, max_width: float) -> Size:
        return self._content.measure(max_width)

    def arrange(self) -> None:
        self._content.place(self.rect)
        self._recording = Recording()
        self._searched: tuple[float, float] | None = None

    def widget_at(self, x: float, y: float) -> Widget | None:
        if (x, y) != self._searched or self._scrolls_inside:
            self._searched, self._found = (x, y), self._content.widget_at(x, y)
        return self._found

    def draw(self, painter: Painter) -> None:
        if self._is_steady:
            painter.recall(self._recording, _draw_posed, self._content, [pose() for pose in self._poses])
        else:
            self._content.draw(painter)


def _draw_posed(painter: Painter, content: Widget, poses: list[object]) -> None:
    content.draw(painter)


class Kept:
    """Keeps parts of a widget tree from one build to the next."""

    def __init__(self, stage: Stage) -> None:
        self._settings, self._gamepad = stage.settings, stage.gamepad
        self._parts: dict[str, tuple[object, Still]] = {}

    def part(self, name: str, shows: object, make: Callable[[], Widget]) -> Widget:
        """The same widget as last time, unless what it `shows` or the key caps have changed."""
        shows = (shows, self._gamepad.is_in_use, *self._settings.keys.items())
        if name not in self._parts or self._parts[name][0] != shows:
            self._parts[name] = (shows, Still(make(), ("kept", name)))
        return self._parts[name][1]

    def clear(self) -> None:
        self._parts.clear()
