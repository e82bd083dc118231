"""Widgets that arrange others. A child that is None is left out, which suits conditional parts."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Unpack

from halls_client.ui.geometry import Rect, Size
from halls_client.ui.painter import Painter
from halls_client.ui.theme import WHITE, Color
from halls_client.ui.widget import Options, Widget

Padding = float | tuple[float, float]
"""One figure for all sides, or one for left and right and one for top and bottom."""


class Align(StrEnum):
    START = "start"
    CENTER = "center"
    END = "end"
    STRETCH = "stretch"


SHARE_BEFORE = {Align.START: 0, Align.CENTER: 0.5, Align.END: 1, Align.STRETCH: 0}


class Spacer(Widget, steady=True):
    """Empty room: of a given size, or else all that is left over."""

    def __init__(self, size: float | None = None) -> None:
        super().__init__(grow=size is None)
        self._size = size or 0

    def natural_size(self, max_width: float) -> Size:
        return (self._size, 0) if isinstance(self.parent, Row) else (0, self._size)


class Stack(Widget, steady=True):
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
        align = align or self.default_align
        self.gap, self._stretches = gap, align is Align.STRETCH
        self._align_share, self._justify_share = SHARE_BEFORE[align], SHARE_BEFORE[justify]
        self._shares = sum([child.grow for child in self.children])
        self.padding = padding if isinstance(padding, tuple) else (padding, padding)
        self._gaps = gap * max(0, len(self.children) - 1)

    def _share_out(self, lengths: list[float], room: float) -> list[float]:
        """Growing children split what the others leave."""
        if not self._shares:
            return lengths
        pairs = list(zip(self.children, lengths, strict=True))
        spare = max(0, room - self._gaps - sum([length for child, length in pairs if not child.grow]))
        return [spare * child.grow / self._shares if child.grow else length for child, length in pairs]

    def _lead(self, lengths: list[float], room: float) -> float:
        return self._justify_share and max(0, room - self._gaps - sum(lengths)) * self._justify_share

    def _measure_children(self, max_width: float) -> tuple[list[float], list[float]]:
        widths, heights = [], []
        for child in self.children:
            width, height = child.measure(max_width)
            widths.append(width)
            heights.append(height)
        return widths, heights


class Column(_Line, steady=True):
    def natural_size(self, max_width: float) -> Size:
        across, down = self.padding
        widths, heights = self._measure_children(max_width - 2 * across)
        return max(widths, default=0) + 2 * across, sum(heights) + self._gaps + 2 * down

    def arrange(self) -> None:
        x, y, room_across, room = self.rect.inset(*self.padding)
        widths, heights = self._measure_children(room_across)
        heights = self._share_out(heights, room)
        y += self._lead(heights, room)
        for child, width, height in zip(self.children, widths, heights, strict=True):
            if self._stretches and child.width is None:
                width = room_across
            child.place(Rect(x + (room_across - width) * self._align_share, y, width, height))
            y += height + self.gap


class Row(_Line, steady=True):
    default_align = Align.CENTER

    def natural_size(self, max_width: float) -> Size:
        across, down = self.padding
        room = max_width - 2 * across
        widths, heights = self._measure_children(room)
        if self.wraps:
            pairs = zip(self.children, self._fit(widths, room), strict=True)
            heights = [child.measure(width)[1] for child, width in pairs]
        return sum(widths) + self._gaps + 2 * across, max(heights, default=0) + 2 * down

    def arrange(self) -> None:
        x, y, room, room_down = self.rect.inset(*self.padding)
        widths = self._fit(self._measure_children(room)[0], room)
        x += self._lead(widths, room)
        for child, width in zip(self.children, widths, strict=True):
            height = room_down if self._stretches and child.height is None else child.measure(width)[1]
            child.place(Rect(x, y + (room_down - height) * self._align_share, width, height))
            x += width + self.gap

    def _fit(self, natural_widths: list[float], room: float) -> list[float]:
        """When room is short, the widest of the children without a set width give way first."""
        widths = [*self._share_out(natural_widths, room)]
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


class Panel(Column, steady=True):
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
