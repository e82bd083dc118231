"""Widgets that arrange others. A child that is None is left out, which suits conditional parts."""

from collections.abc import Sequence
from enum import Enum
from typing import Unpack

from halls_client.ui.geometry import Rect, Size
from halls_client.ui.painter import Painter
from halls_client.ui.theme import WHITE, Color
from halls_client.ui.widget import Options, Widget

Padding = float | tuple[float, float]
"""One figure for all sides, or one for left and right and one for top and bottom."""


class Align(Enum):
    START = "start"
    CENTER = "center"
    END = "end"
    STRETCH = "stretch"


SHARE_BEFORE = {Align.START: 0, Align.CENTER: 0.5, Align.END: 1, Align.STRETCH: 0}


class Spacer(Widget):
    """Empty room: of a given size, or else all that is left over."""

    def __init__(self, size: float | None = None) -> None:
        super().__init__(grow=size is None)
        self._size = size or 0

    def natural_size(self, max_width: float) -> Size:
        return (self._size, 0) if isinstance(self.parent, Row) else (0, self._size)


class Stack(Widget):
    """Children lie on one another, each where its `at` puts it, or else filling the stack."""

    def __init__(self, *children: Widget | None, **options: Unpack[Options]) -> None:
        super().__init__(children, **options)

    def natural_size(self, max_width: float) -> Size:
        sizes = [child.measure(max_width) for child in self.children if not child.position] or [(0, 0)]
        return max(width for width, _ in sizes), max(height for _, height in sizes)

    def arrange(self) -> None:
        for child in self.children:
            if child.position:
                x, y, anchor = child.position
                width, height = child.measure(self.rect.width)
                left, top = self.rect.x + x - width * anchor.x, self.rect.y + y - height * anchor.y
                child.place(Rect(left, top, width, height))
            else:
                child.place(self.rect._replace(
                    width=child.width or self.rect.width, height=child.height or self.rect.height
                ))  # fmt: skip


class _Line(Widget):
    """`align` sets children across the line, and `justify` along it when none of them grows."""

    default_align = Align.STRETCH

    def __init__(
        self,
        *children: Widget | None,
        gap: float = 8,
        padding: Padding = 0,
        align: Align | None = None,
        justify: Align = Align.START,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(children, **options)
        self.gap, self.align, self.justify = gap, align or self.default_align, justify
        self.padding = padding if isinstance(padding, tuple) else (padding, padding)
        self._gaps = gap * max(0, len(self.children) - 1)

    def _share_out(self, lengths: list[float], room: float) -> list[float]:
        """Growing children split what the others leave."""
        shares = sum(child.grow for child in self.children)
        pairs = list(zip(self.children, lengths, strict=True))
        spare = max(0, room - self._gaps - sum(length for child, length in pairs if not child.grow))
        return [spare * child.grow / shares if child.grow else length for child, length in pairs]

    def _lead(self, lengths: list[float], room: float) -> float:
        return max(0, room - self._gaps - sum(lengths)) * SHARE_BEFORE[self.justify]


class Column(_Line):
    def natural_size(self, max_width: float) -> Size:
        across, down = self.padding
        sizes = [child.measure(max_width - 2 * across) for child in self.children]
        widest = max((width for width, _ in sizes), default=0)
        return widest + 2 * across, sum(height for _, height in sizes) + self._gaps + 2 * down

    def arrange(self) -> None:
        inner = self.rect.inset(*self.padding)
        sizes = [child.measure(inner.width) for child in self.children]
        heights = self._share_out([height for _, height in sizes], inner.height)
        y = inner.y + self._lead(heights, inner.height)
        for child, (width, _), height in zip(self.children, sizes, heights, strict=True):
            if self.align is Align.STRETCH and child.width is None:
                width = inner.width
            child.place(Rect(inner.x + (inner.width - width) * SHARE_BEFORE[self.align], y, width, height))
            y += height + self.gap


class Row(_Line):
    default_align = Align.CENTER

    def natural_size(self, max_width: float) -> Size:
        across, down = self.padding
        room = max_width - 2 * across
        pairs = zip(self.children, self._widths(room), strict=True)
        tallest = max((child.measure(width)[1] for child, width in pairs), default=0)
        return sum(child.measure(room)[0] for child in self.children) + self._gaps + 2 * across, (
            tallest + 2 * down
        )

    def arrange(self) -> None:
        inner = self.rect.inset(*self.padding)
        widths = self._widths(inner.width)
        x = inner.x + self._lead(widths, inner.width)
        for child, width in zip(self.children, widths, strict=True):
            stretches = self.align is Align.STRETCH and child.height is None
            height = inner.height if stretches else child.measure(width)[1]
            child.place(Rect(x, inner.y + (inner.height - height) * SHARE_BEFORE[self.align], width, height))
            x += width + self.gap

    def _widths(self, room: float) -> list[float]:
        """When room is short, the widest of the children without a set width give way first."""
        widths = self._share_out([child.measure(room)[0] for child in self.children], room)
        if sum(widths) + self._gaps > room + 0.01:
            loose = [index for index, child in enumerate(self.children) if child.width is None]
            left = room - self._gaps - sum(widths) + sum(widths[index] for index in loose)
            for done, index in enumerate(sorted(loose, key=widths.__getitem__)):
                widths[index] = max(0, min(widths[index], left / (len(loose) - done)))
                left -= widths[index]
        return widths


def grid(cells: Sequence[Widget], columns: int, *, gap: float = 8, **options: Unpack[Options]) -> Column:
    """Rows of `columns` cells. Cells without a set width share the row equally."""
    for cell in cells:
        cell.grow = cell.width is None
    fillers = [Spacer() for _ in range(-len(cells) % columns)]
    filled = [*cells, *fillers]
    starts = range(0, len(filled), columns)
    rows = [Row(*filled[start : start + columns], gap=gap, align=Align.STRETCH) for start in starts]
    return Column(*rows, gap=gap, **options)


class Panel(Column):
    """A column on a nine-slice skin, with a coloured outline if it has an `accent`."""

    solid = True

    def __init__(
        self,
        *children: Widget | None,
        skin: str = "ui/panel",
        tint: Color = WHITE,
        accent: Color | None = None,
        gap: float = 8,
        padding: Padding | None = None,
        align: Align | None = None,
        justify: Align = Align.START,
        **options: Unpack[Options],
    ) -> None:
        if padding is None:
            padding = (24, 20) if skin == "ui/panel" else (12, 8)
        super().__init__(*children, gap=gap, padding=padding, align=align, justify=justify, **options)
        self.skin, self.tint, self.accent = skin, tint, accent

    def draw(self, painter: Painter) -> None:
        painter.panel(self.skin, self.rect, tint=self.tint)
        if self.accent:
            painter.panel("ui/frame", self.rect, tint=self.accent)
        super().draw(painter)
