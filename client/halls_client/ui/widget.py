"""What all widgets share: size, place, identity across rebuilds, and the hooks for time and input."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import TYPE_CHECKING, Self, TypeAlias, TypedDict, TypeVar, Unpack
from weakref import ref

from halls_client.ui.geometry import TOP_LEFT, WIDTH, Anchor, Rect, Size
from halls_client.ui.keys import Action, KeyPress
from halls_client.ui.painter import Painter

if TYPE_CHECKING:
    from halls_client.ui.stage import Stage

T = TypeVar("T")
Live: TypeAlias = T | Callable[[], T]
"""A value, or a function that is asked for it each frame."""


def current(value: Live[T]) -> T:
    return value() if callable(value) else value


class Options(TypedDict, total=False):
    width: float | None
    height: float | None
    grow: float
    """Its share of the room left over in a row or column."""
    key: Hashable
    """Names it across rebuilds, within its screen. Without one it is known by its place in the tree."""
    tooltip: Live[str | Widget | None]
    autofocus: bool


class Widget:
    interactive = False
    """Whether it takes clicks."""
    solid = False
    """Whether it keeps the pointer from what lies behind it."""
    scrolls = False
    wraps = False
    """Whether its natural size depends on the width on offer. If not, it is measured only once."""
    hotkey: Action | None = None
    explains_below = False
    """Whether its tooltip must keep off what lies above it."""
    steady = True
    """Whether its picture follows from how it was made, its `rect` and its `pose`, and nothing else."""
    animated = False
    """Whether it needs `update`."""
    stage: Stage

    def __init_subclass__(cls, *, steady: bool = False) -> None:
        """Steadiness is not inherited, since a subclass may paint anything."""
        cls.steady, cls.animated = steady, cls.update is not Widget.update

    def __init__(self, children: Sequence[Widget | None] = (), **options: Unpack[Options]) -> None:
        self.children = [child for child in children if child is not None]
        self.width = options.get("width")
        self.height = options.get("height")
        self.grow = options.get("grow", 0)
        self.key = options.get("key")
        self.tooltip = options.get("tooltip")
        self.autofocus = options.get("autofocus", False)
        self._parent: ref[Widget] | None = None
        self.identity: Hashable = None
        self.position: tuple[float, float, Anchor] | None = None
        self.rect = Rect(0, 0, 0, 0)
        self.hovered = self.pressed = self.focused = False
        self._sizes: dict[float, Size] = {}
        self._arranged = False

    @property
    def parent(self) -> Widget | None:
        """Held weakly, so that an old tree is freed at once and leaves the collector no long pause."""
        return self._parent() if self._parent else None

    def at(self, x: float, y: float, anchor: Anchor = TOP_LEFT) -> Self:
        """In a Stack, put this widget's `anchor` at (x, y) from the stack's corner."""
        self.position = (x, y, anchor)
        return self

    def mount(self, stage: Stage, parent: Widget | None = None, index: int = 0) -> None:
        self.stage, self._parent = stage, ref(parent) if parent else None
        place = (parent.identity if parent else None, index) if self.key is None else self.key
        self.identity = (type(self).__name__, place)
        for child_index, child in enumerate(self.children):
            child.mount(stage, self, child_index)
            self.wraps = self.wraps or child.wraps

    def walk(self) -> list[Widget]:
        found = [self]
        for child in self.children:
            found += child.walk()
        return found

    def lineage(self) -> Iterator[Widget]:
        """This widget, then each that contains it."""
        widget: Widget | None = self
        while widget:
            yield widget
            widget = widget.parent

    def measure(self, max_width: float) -> Size:
        room = max_width if self.wraps else WIDTH
        size = self._sizes.get(room)
        if size is None:
            width, height = self.width, self.height
            if width is None or height is None:
                natural = self.natural_size(room if width is None else width)
                width = natural[0] if width is None else width
                height = natural[1] if height is None else height
            size = self._sizes[room] = (width, height)
        return (max_width, size[1]) if size[0] > max_width and self.width is None else size

    def place(self, rect: Rect) -> None:
        if not self._arranged or rect != self.rect:
            self.rect, self._arranged = rect, True
            self.arrange()

    def resized(self) -> None:
        """Say that the natural size has changed, so that this branch is laid out again."""
        for widget in self.lineage():
            widget._sizes.clear()
            widget._arranged = False

    @property
    def canvas_rect(self) -> Rect:
        """Where it shows, which differs from `rect` inside a scrolled list."""
        return self.rect.moved(0, -sum(w.scrolled for w in self.lineage() if w is not self))

    @property
    def scrolled(self) -> float:
        return 0

    @property
    def focusable(self) -> bool:
        return self.interactive or self.tooltip is not None

    def widget_at(self, x: float, y: float) -> Widget | None:
        for child in reversed(self.children):
            if found := child.widget_at(x, y):
                return found
        matters = self.interactive or self.solid or self.tooltip is not None
        return self if matters and self.rect.contains(x, y) else None

    def explanation(self) -> list[str | Widget]:
        """What its tooltip shows."""
        content = self.tooltip() if callable(self.tooltip) else self.tooltip
        return [content] if content else []

    def explained(self) -> object:
        """What its tooltip is made from. When this changes, a tooltip that is showing is made again."""
        return None

    def natural_size(self, max_width: float) -> Size:
        return 0, 0

    def arrange(self) -> None:
        """Place the children within `rect`."""

    def adopt(self, previous: Self) -> None:
        """Take over what should outlast a rebuild from the widget that this one replaces."""

    def update(self, dt: float) -> None:
        """Animate; `dt` already follows the animation speed."""

    def pose(self) -> object:
        """All that may change in the picture of a steady widget that is animated."""
        return None

    def draw(self, painter: Painter) -> None:
        for child in self.children:
            child.draw(painter)

    def reveal(self, rect: Rect) -> None:
        """Bring this part of the content into view."""

    def activate(self) -> None:
        """It was chosen by Enter, Space or its hotkey."""

    def on_press(self, x: float, y: float) -> None:
        """The mouse button went down on it."""

    def on_drag(self, x: float, y: float) -> None:
        """The mouse moved after a press on it."""

    def on_click(self, x: float, y: float) -> None:
        """The mouse button came up on it, after a press."""
        self.activate()

    def on_secondary_click(self) -> None:
        """The right mouse button went down on it."""

    def on_wheel(self, steps: float) -> bool:
        return False

    def on_key(self, key: KeyPress) -> bool:
        """Asked of the focused widget and then of those around it; True uses the key up."""
        return False

    def on_text(self, text: str) -> bool:
        return False
