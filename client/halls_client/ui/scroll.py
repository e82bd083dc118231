"""A list that scrolls by wheel, by its bar and by keyboard, and says why it is empty when it is."""

from collections.abc import Callable, Sequence
from typing import Self, Unpack

from halls_client.ui import theme
from halls_client.ui.buttons import Button
from halls_client.ui.geometry import CENTER, Rect, Size, clamp
from halls_client.ui.keys import KeyPress
from halls_client.ui.labels import Drawing, Label, Picture
from halls_client.ui.layout import Align, Column
from halls_client.ui.painter import Painter
from halls_client.ui.tweens import approach
from halls_client.ui.typeset import Fit
from halls_client.ui.widget import Options, Widget

BAR_WIDTH = 10
BAR_ROOM = 16
MARGIN = 4
"""Around the rows, so that outlines and focus rings are not clipped."""
STEP = 56
NOTHING = "Nothing here yet."


class ScrollList(Widget):
    """Give it a `height` or let it `grow`. With `follow` it keeps to its end as rows arrive, like a log."""

    interactive = True
    scrolls = True

    def __init__(
        self,
        rows: Sequence[Widget],
        *,
        gap: float = 6,
        empty: str = NOTHING,
        loading: bool = False,
        error: str | None = None,
        on_retry: Callable[[], object] | None = None,
        follow: bool = False,
        **options: Unpack[Options],
    ) -> None:
        if error:
            retry = Button("Try again", on_retry, size=15) if on_retry else None
            self._content = _notice(Picture("icon/warning", 36), error, theme.DANGER, retry)
        elif loading:
            self._content = _notice(
                Drawing(self._draw_wait, width=36, height=36), "Loading…", theme.SECONDARY
            )
        elif rows:
            self._content = Column(*rows, gap=gap, padding=MARGIN)
        else:
            self._content = _notice(None, empty, theme.SECONDARY)
        super().__init__([self._content], **options)
        self._at_end = self._follow = follow
        self._offset = self._goal = self._limit = self._grip = 0.0
        self._dragging = self._placed = False

    @property
    def scrolled(self) -> float:
        return self._offset

    @property
    def focusable(self) -> bool:
        return self._limit > 0 and not any(widget.focusable for widget in self._content.walk())

    def natural_size(self, max_width: float) -> Size:
        width, height = self._content.measure(max_width)
        return width, min(height, 400)

    def arrange(self) -> None:
        x, y, width, height = self.rect
        if self._content.measure(width)[1] > height + 0.5:
            width -= BAR_ROOM
            self._limit = max(0, self._content.measure(width)[1] - height)
        else:
            self._limit = 0
        self._content.place(Rect(x, y, width, height + self._limit))
        self._scroll_to(self._limit if self._at_end else self._goal)
        self._offset = min(self._offset, self._limit) if self._placed else self._goal
        self._placed = True

    def adopt(self, previous: Self) -> None:
        self._offset, self._goal, self._placed = previous._offset, previous._goal, previous._placed
        self._at_end = self._follow and previous._at_end
        self._grip, self._dragging = previous._grip, previous._dragging

    def update(self, dt: float) -> None:
        instant = self.stage.settings.reduced_motion
        self._offset = self._goal if instant else approach(self._offset, self._goal, 22 * dt)

    def widget_at(self, x: float, y: float) -> Widget | None:
        if not self.rect.contains(x, y):
            return None
        y += self._offset
        rows = (row.widget_at(x, y) for row in self._content.children if row.rect.contains(x, y))
        return next(rows, None) or self

    def reveal(self, rect: Rect) -> None:
        top = rect.y - self.rect.y
        self._scroll_to(clamp(self._goal, top + rect.height + 16 - self.rect.height, top - 16))

    def on_wheel(self, steps: float) -> bool:
        self._scroll_to(self._goal - steps * STEP)
        return self._limit > 0

    def on_key(self, key: KeyPress) -> bool:
        page = self.rect.height * 0.9
        moves = {"Page Up": -page, "Page Down": page, "Home": -self._limit, "End": self._limit}
        if self.focused:
            moves |= {"Up": -STEP, "Down": STEP}
        before = self._goal
        self._scroll_to(before + moves.get(key.name, 0))
        return self._goal != before

    def on_press(self, x: float, y: float) -> None:
        self._dragging = self._limit > 0 and x >= self.rect.right - BAR_ROOM
        thumb, y = self._thumb(), y - self.canvas_rect.y + self.rect.y
        self._grip = y - thumb.y if thumb.y <= y <= thumb.bottom else thumb.height / 2
        self.on_drag(x, y + self.canvas_rect.y - self.rect.y)

    def on_drag(self, x: float, y: float) -> None:
        if self._dragging:
            travel = max(1, self.rect.height - self._thumb().height)
            self._scroll_to((y - self._grip - self.canvas_rect.y) / travel * self._limit)
            self._offset = self._goal

    def draw(self, painter: Painter) -> None:
        top, bottom = self.rect.y + self._offset, self.rect.bottom + self._offset
        with painter.layer(0, -self._offset, clip=self.rect):
            for row in self._content.children:
                if row.rect.y < bottom and row.rect.bottom > top:
                    row.draw(painter)
        if self._limit:
            thumb = self._thumb()
            painter.panel("ui/bar-track", thumb._replace(y=self.rect.y, height=self.rect.height))
            painter.panel("ui/bar-fill", thumb, tint=theme.PARCHMENT if self.pressed else theme.BRASS)

    def _scroll_to(self, offset: float) -> None:
        self._goal = clamp(offset, 0, self._limit)
        self._at_end = self._follow and self._goal == self._limit

    def _thumb(self) -> Rect:
        room = max(1, self.rect.height)
        height = max(28, room * room / (room + self._limit))
        y = self.rect.y + (room - height) * self._offset / (self._limit or 1)
        return Rect(self.rect.right - BAR_WIDTH, round(y), BAR_WIDTH, height)

    def _draw_wait(self, painter: Painter, rect: Rect) -> None:
        painter.sprite("icon/hourglass", *rect.center, scale=rect.width / 64, angle=18 * self.stage.sway(1.4))


def _notice(sign: Widget | None, text: str, color: theme.Color, button: Widget | None = None) -> Column:
    label = Label(text, color=color, anchor=CENTER, fit=Fit.WRAP)
    return Column(sign, label, button, padding=MARGIN, align=Align.CENTER, justify=Align.CENTER)
