"""Turns drawing calls, in canvas units, into an ordered stream of quads for the renderer.

Everything is painted anew each frame, and what is painted later lies on top. The quads of still text and
panels are remembered by their arguments, so painting them again costs one dictionary lookup.
"""

from collections import OrderedDict
from collections.abc import Hashable, Iterable, Mapping
from copy import deepcopy
from functools import lru_cache
from math import radians

from halls_client.settings import Quality, Settings
from halls_client.ui.atlas import Atlas
from halls_client.ui.geometry import CANVAS, CENTER, HEIGHT, WIDTH, Anchor, Rect, Viewport
from halls_client.ui.livery import livery
from halls_client.ui.quads import PANEL_VERTEX, VERTEX, QuadStream
from halls_client.ui.sheet import Coat, Sheet
from halls_client.ui.theme import INK, WHITE, Color, Face, TextStyle
from halls_client.ui.typeset import Fit, typeset

REMEMBERED_CALLS = 2048
REMEMBERED_LINES = 256

Mote = tuple[float, float, float, float, float]
"""One of a swarm: x, y, zoom, angle in radians, and opacity."""

_pack = VERTEX.pack


class Painter(QuadStream):
    def __init__(self, atlas: Atlas, settings: Settings) -> None:
        super().__init__()
        self.atlas = atlas
        self.sheet = Sheet(atlas)
        self.viewport = Viewport.fitting(WIDTH, HEIGHT)
        self._settings, self._last_settings = settings, deepcopy(settings)
        self._glow_radius = atlas.size("fx/glow")[0] / 2
        self._remembered: OrderedDict[Hashable, bytes] = OrderedDict()
        self._lettering = lru_cache(REMEMBERED_LINES)(self._letter)
        self.livery = ""
        self._colors: Mapping[Color, Color] = {}
        self.begin(self.viewport)

    def wear(self, name: str) -> None:
        """Paints the interface in that theme from now on."""
        if name != self.livery:
            self.livery, (drawings, self._colors) = name, livery(name)
            self.sheet.substitute(drawings)
            self._outdate()

    def begin(self, viewport: Viewport) -> None:
        while len(self._remembered) > REMEMBERED_CALLS:
            self._remembered.popitem(last=False)
        if viewport != self.viewport or self._settings != self._last_settings:
            self._outdate()
            self._last_settings = deepcopy(self._settings)
        self.viewport = viewport
        self._scale = viewport.scale
        self._glows = self._settings.effects_quality is Quality.HIGH
        self.batches = []
        self._open(0, 0, 1, CANVAS)

    def forget(self) -> None:
        self.sheet.clear()
        self._outdate()

    def sprite(
        self,
        name: str,
        x: float,
        y: float,
        *,
        scale: float = 1,
        zoom: float = 1,
        stretch: float = 1,
        flip: bool = False,
        angle: float = 0,
        tint: Color = WHITE,
        opacity: float = 1,
        flash: float = 0,
        glow: bool = False,
    ) -> None:
        """Put a drawing's anchor at (x, y). `stretch` multiplies its height; `angle` is clockwise degrees.

        Each new `scale` may resample the drawing. `zoom` enlarges the copy at hand, so animate that.
        """
        pixels = self._scale
        size = scale * pixels
        (left, top, right, bottom), (u0, v0, u1, v1) = self.sheet.drawing(name, size)
        size *= zoom
        across, down = -size if flip else size, size * stretch
        red, green, blue = tint
        vertex = _pack(
            x * pixels, y * pixels, left * across, top * down, right * across, bottom * down,
            u0, v0, u1, v1, red, green, blue, radians(angle), opacity, flash, glow,
        )  # fmt: skip
        self._add(vertex * 4)

    def swarm(self, name: str, scale: float, tint: Color, glow: bool, motes: Iterable[Mote]) -> None:
        """Many copies of a drawing, none larger than `scale`, for much less than a `sprite` each."""
        pixels, (red, green, blue) = self._scale, tint
        size = scale * pixels
        (left, top, right, bottom), (u0, v0, u1, v1) = self.sheet.drawing(name, size)
        left, top, right, bottom = left * size, top * size, right * size, bottom * size
        self._add(b"".join([
            _pack(
                x * pixels, y * pixels, left * zoom, top * zoom, right * zoom, bottom * zoom,
                u0, v0, u1, v1, red, green, blue, angle, opacity, 0, glow,
            ) * 4
            for x, y, zoom, angle, opacity in motes
        ]))  # fmt: skip

    def glow(self, x: float, y: float, radius: float, color: Color, opacity: float = 1) -> None:
        """A soft light, which is left out at low effects quality."""
        if self._glows:
            scale = radius / self._glow_radius
            self.sprite("fx/glow", x, y, scale=scale, tint=color, opacity=opacity, glow=True)

    def picture(
        self, name: str, rect: Rect, *, tint: Color = WHITE, opacity: float = 1, flip: bool = False
    ) -> None:
        """A drawing centred in `rect` and as large as fits, wherever its anchor is."""
        key = (name, rect, tint, opacity, flip, "picture")
        quads = self._remembered.get(key)
        if quads is None:
            width, height = self.atlas.size(name)
            size = min(rect.width / width, rect.height / height) * self._scale
            x, y = (round(middle * self._scale) for middle in rect.center)
            across, down = width * size / (-2 if flip else 2), height * size / 2
            texels = self.sheet.drawing(name, size).texels
            tint = self._colors.get(tint, tint)
            vertex = _pack(x, y, -across, -down, across, down, *texels, *tint, 0, opacity, 0, 0)
            quads = self._remembered[key] = vertex * 4
        self._add(quads)

    def stretch(self, name: str, rect: Rect, *, tint: Color = WHITE, opacity: float = 1) -> None:
        """A drawing pulled to cover `rect` exactly."""
        texels = self.sheet.drawing(name, rect.width * self._scale / self.atlas.size(name)[0]).texels
        self._add(_pack(0, 0, *self._snap(rect), *texels, *tint, 0, opacity, 0, 0) * 4)

    def fill(self, rect: Rect, color: Color, opacity: float = 1) -> None:
        left, top, right, bottom = self.sheet.drawing("ui/pixel", 1).texels
        color = self._colors.get(color, color)
        u, v = (left + right) / 2, (top + bottom) / 2
        self._add(_pack(0, 0, *self._snap(rect), u, v, u, v, *color, 0, opacity, 0, 0) * 4)

    def panel(
        self, name: str, rect: Rect, *, tint: Color = WHITE, opacity: float = 1, flash: float = 0
    ) -> None:
        """A nine-slice drawing stretched over `rect`."""
        key = (name, rect, tint, opacity, flash, "panel")
        quads = self._remembered.get(key)
        if quads is None:
            tint = self._colors.get(tint, tint)
            quads = self._remembered[key] = self._nine_slices(name, rect, (*tint, 0, opacity, flash, 0))
        self._add(quads)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        style: TextStyle,
        anchor: Anchor = CENTER,
        *,
        opacity: float = 1,
        scale: float = 1,
        angle: float = 0,
    ) -> None:
        """One line with its `anchor` at (x, y). To animate its size, change `scale` and not the style."""
        if opacity != 1 or scale != 1 or angle:
            self._add(self._line(text, x, y, style, anchor, opacity, scale, radians(angle)))
        else:
            key = (text, x, y, style, anchor)
            quads = self._remembered.get(key)
            if quads is None:
                quads = self._remembered[key] = self._line(text, x, y, style, anchor, 1, 1, 0)
            self._add(quads)
        if self.transcript is not None:
            self._transcribe(text, x, y, style, anchor, truncated=False)

    def text_in(
        self, text: str, rect: Rect, style: TextStyle, anchor: Anchor = CENTER, fit: Fit = Fit.SHRINK
    ) -> None:
        """Text made to fit the width of `rect`."""
        key = (text, rect, style, anchor, fit)
        quads = self._remembered.get(key)
        if quads is None or self.transcript is not None:
            block = typeset(text, style, rect.width, fit)
            x, top = rect.x + rect.width * anchor.x, rect.y + (rect.height - block.height) * anchor.y
            side, quads = Anchor(anchor.x, 0.5), b""
            for row, line in enumerate(block.lines):
                y = top + (row + 0.5) * style.line_height
                quads += self._line(line, x, y, block.style, side, 1, 1, 0)
                self._transcribe(line, x, y, block.style, side, truncated=block.truncated)
            self._remembered[key] = quads
        self._add(quads)

    def _outdate(self) -> None:
        self._remembered.clear()
        self._lettering.cache_clear()
        self._edition += 1

    def _letter(
        self, text: str, face: Face, size: float, outline: float, anchor: Anchor
    ) -> tuple[Coat, Coat]:
        """The rim, if there is one, and the letters themselves."""
        style, pixels = TextStyle(face, size), self._scale
        rim = self.sheet.coat(text, style, anchor, pixels, outline) if outline else ()
        return rim, self.sheet.coat(text, style, anchor, pixels, 0)

    def _snap(self, rect: Rect) -> tuple[int, int, int, int]:
        x, y, width, height = rect
        scale = self._scale
        return round(x * scale), round(y * scale), round((x + width) * scale), round((y + height) * scale)

    def _nine_slices(self, name: str, rect: Rect, look: tuple[float, ...]) -> bytes:
        sprite = self.atlas[name]
        u0, v0, u1, v1 = self.sheet.drawing(name, self._scale).texels
        left, top, right, bottom = self._snap(rect)
        edge = min(
            round(sprite.border / sprite.scale * self._scale), (right - left) // 2, (bottom - top) // 2
        )
        du, dv = sprite.border * (u1 - u0) / sprite.width, sprite.border * (v1 - v0) / sprite.height
        return PANEL_VERTEX.pack(0, 0, left, top, right, bottom, u0, v0, u1, v1, *look, edge, du, dv) * 4

    def _line(
        self, text: str, x: float, y: float, style: TextStyle, anchor: Anchor,
        opacity: float, scale: float, angle: float,
    ) -> bytes:  # fmt: skip
        x, y = round(x * self._scale), round(y * self._scale)
        rim, face = self._lettering(text, style.face, style.size, style.outline, anchor)
        return b"".join([
            _pack(
                x, y, left * scale, top * scale, right * scale, bottom * scale,
                u0, v0, u1, v1, red, green, blue, angle, opacity, 0, 0,
            ) * 4
            for coat, (red, green, blue) in ((rim, INK), (face, self._colors.get(style.color, style.color)))
            for left, top, right, bottom, u0, v0, u1, v1 in coat
        ])  # fmt: skip
