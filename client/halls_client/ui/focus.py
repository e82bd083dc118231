"""Which widget of a screen the keyboard speaks to, and how Tab and the arrows move that on."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist

from halls_client.ui.geometry import Rect
from halls_client.ui.layout import Column
from halls_client.ui.widget import Widget


class Focus:
    def __init__(self) -> None:
        self.widget: Widget | None = None
        self._widgets: list[Widget] = []
        self._wished: list[object] = []

    def set(self, widget: Widget | None, *, reveal: bool = True) -> None:
        if self.widget:
            self.widget.focused = False
        self.widget = widget
        if widget:
            widget.focused = True
            if reveal and widget.parent:
                for container in widget.parent.lineage():
                    container.reveal(widget.rect)

    def carry_over(self, widgets: list[Widget], successor: Widget | None) -> None:
        """Keep the focus over a build, unless a widget newly asks for it. If its own is gone, stay near."""
        self._widgets = widgets
        stops = self._stops()
        wishing = [widget for widget in stops if widget.autofocus]
        newcomers = [widget for widget in wishing if widget.identity not in self._wished]
        self._wished = [widget.identity for widget in wishing]
        controls = [widget for widget in stops if widget.interactive] or stops
        if newcomers:
            self.set(newcomers[0])
        elif successor and successor.focusable:
            self.set(successor, reveal=False)
        elif self.widget:
            spot = self.widget.canvas_rect.center
            self.set(min(controls, key=lambda widget: dist(spot, widget.canvas_rect.center), default=None))
        else:
            self.set(next(iter(controls), None), reveal=False)

    def advance(self, direction: int = 1) -> None:
        if stops := self._stops():
            index = stops.index(self.widget) + direction if self.widget in stops else 0
            self.set(stops[index % len(stops)])

    def move(self, dx: int, dy: int) -> None:
        """Go to the nearest widget that way. Up and down never skip a row of a column."""
        if self.widget is None:
            self.advance()
            return
        origin = self.widget
        start = origin.canvas_rect
        costs = {stop: _cost(start, stop.canvas_rect, dx, dy) for stop in self._stops() if stop is not origin}
        ahead = {stop: cost for stop, cost in costs.items() if cost is not None}
        for group in _groups(origin, dy):
            if near := [stop for stop in group.walk() if stop in ahead and _in_reach(stop, origin)]:
                self.set(min(near, key=ahead.__getitem__))
                return

    def _stops(self) -> list[Widget]:
        return [widget for widget in self._widgets if widget.focusable]


def _groups(origin: Widget, dy: int) -> Iterator[Widget]:
    """Where to look, in turn: up or down, the next rows of each column around; then the whole screen."""
    chain = list(origin.lineage())
    for inner, around in pairwise(chain if dy else ()):
        if isinstance(around, Column):
            rows = around.children[::dy]
            yield from rows[rows.index(inner) + 1 :]
    yield chain[-1]


def _in_reach(widget: Widget, origin: Widget) -> bool:
    """What is scrolled out of sight can be reached only from within its own list."""
    lists = [around for around in widget.lineage() if around.scrolls and around not in origin.lineage()]
    return all(around.canvas_rect.overlap(widget.canvas_rect).height > 0 for around in lists)


def _cost(origin: Rect, target: Rect, dx: int, dy: int) -> float | None:
    """How far off `target` is, with straying sideways counted heavily; None if it is not that way."""
    if dy:
        origin, target = (Rect(rect.y, rect.x, rect.height, rect.width) for rect in (origin, target))
    forward = dx or dy
    gap = target.x - origin.right if forward > 0 else origin.x - target.right
    if gap < -min(origin.width, target.width) / 2:
        return None
    stray = max(0, target.y - origin.bottom + 1, origin.y - target.bottom + 1)
    return max(0, gap) + (40 + 3 * stray if stray else 0) + abs(target.center[1] - origin.center[1]) / 20
