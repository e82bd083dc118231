"""Keeps parts of a widget tree from one build to the next, which spares laying them out again."""

from collections.abc import Callable

from halls_client.ui import Widget


class Kept:
    def __init__(self) -> None:
        self._parts: dict[str, tuple[object, Widget]] = {}

    def part(self, name: str, shows: object, make: Callable[[], Widget]) -> Widget:
        """The same widget as last time, unless what it `shows` has changed."""
        if name not in self._parts or self._parts[name][0] != shows:
            self._parts[name] = (shows, make())
        return self._parts[name][1]

    def clear(self) -> None:
        self._parts.clear()
