"""Widgets that only show something: text, pictures, rules and free drawing."""

from collections.abc import Callable
from typing import Unpack

from halls_client.ui import theme
from halls_client.ui.fonts import text_width
from halls_client.ui.geometry import LEFT, Anchor, Rect, Size
from halls_client.ui.painter import Painter
from halls_client.ui.theme import Color, TextStyle
from halls_client.ui.typeset import Fit, typeset
from halls_client.ui.widget import Live, Options, Widget, current


class Label(Widget, steady=True):
    def __init__(
        self,
        text: Live[str],
        style: TextStyle = theme.BODY,
        *,
        color: Color | None = None,
        anchor: Anchor = LEFT,
        fit: Fit = Fit.SHRINK,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(**options)
        self._source = text
        if type(self).update is Label.update:
            self.animated = callable(text)
        self.text = current(text)
        self.style = style.colored(color) if color else style
        self.anchor, self.fit, self.wraps = anchor, fit, fit is Fit.WRAP

    def natural_size(self, max_width: float) -> Size:
        if self.fit is not Fit.WRAP:
            return text_width(self.text, self.style), self.style.line_height
        block = typeset(self.text, self.style, max_width, self.fit)
        return block.width, block.height

    def update(self, dt: float) -> None:
        if callable(self._source):
            self.show(self._source())

    def pose(self) -> object:
        return self.text

    def show(self, text: str) -> None:
        before, self.text = self.text, text
        if text != before and text_width(text, self.style) != text_width(before, self.style):
            self.resized()

    def draw(self, painter: Painter) -> None:
        painter.text_in(self.text, self.rect, self.style, self.anchor, self.fit)


class Picture(Widget, steady=True):
    """A drawing fitted into a square of `size`, into `width` and `height`, or else at its own size."""

    def __init__(
        self,
        name: str,
        size: float | None = None,
        *,
        tint: Color = theme.WHITE,
        opacity: float = 1,
        flip: bool = False,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(**options)
        self.name, self.tint, self.opacity, self.flip = name, tint, opacity, flip
        if size is not None:
            self.width = self.height = size

    def natural_size(self, max_width: float) -> Size:
        width, height = self.stage.atlas.size(self.name)
        scale = self.height / height if self.height else self.width / width if self.width else 1
        return width * scale, height * scale

    def draw(self, painter: Painter) -> None:
        painter.picture(self.name, self.rect, tint=self.tint, opacity=self.opacity, flip=self.flip)


class Divider(Widget, steady=True):
    def __init__(self) -> None:
        super().__init__(height=1.5)

    def draw(self, painter: Painter) -> None:
        painter.fill(self.rect, theme.BRASS, 0.4)


class Drawing(Widget):
    """A place in the layout that a function paints."""

    def __init__(self, paint: Callable[[Painter, Rect], object], **options: Unpack[Options]) -> None:
        super().__init__(**options)
        self._paint = paint

    def draw(self, painter: Painter) -> None:
        self._paint(painter, self.rect)
