"""The one texture that a frame is drawn from, filled on demand with drawings and pieces of text.

A drawing is resampled to about the size it is shown at, which minifies better than mipmaps do. Sharing
the texture with text lets any mix of the two go to the GPU in painter's order, in one call.
"""

from collections.abc import Mapping
from math import ceil, log2
from typing import NamedTuple

from PIL import Image

from halls_client.ui.atlas import Atlas
from halls_client.ui.fonts import CAP_HEIGHT_EMS, Piece, pieces, rasterise, text_width
from halls_client.ui.geometry import Anchor
from halls_client.ui.theme import TextStyle

SHEET_PIXELS = 4096
SHELF_STEP_PIXELS = 16
SMALLEST_DENSITY = 1 / 16
STRETCH_ALLOWED_STEPS = 0.3
"""A drawing may be shown about a tenth larger than it was sampled, so that breathing reuses one copy."""

Region = tuple[float, float, float, float]
"""Left, top, right and bottom."""
Coat = tuple[tuple[float, ...], ...]
"""For each piece of a line of text, its extent around the line's anchor and then its texels."""


class SheetFullError(Exception):
    """There is no room left: clear the sheet and paint the frame again."""


class Cell(NamedTuple):
    extent: Region
    """Around the anchor: in canvas units for a drawing, in pixels for text."""
    texels: Region


class Upload(NamedTuple):
    """A drawing, or a mask of text, with room on the sheet for a margin of one pixel from (x, y)."""

    x: int
    y: int
    picture: Image.Image

    def padded(self) -> Image.Image:
        """A clear margin keeps filtering from picking up the neighbours."""
        width, height = self.picture.size
        padded = self.picture.crop((-1, -1, width + 1, height + 1))
        return Image.merge("RGBA", [padded] * 4) if padded.mode == "L" else padded


class Sheet:
    def __init__(self, atlas: Atlas) -> None:
        self.atlas = atlas
        self.uploads: list[Upload] = []
        """What the renderer has yet to copy to the GPU."""
        self._drawings: dict[tuple[str, float], Cell] = {}
        self._text: dict[tuple[Piece, float, float], Cell] = {}
        self._shelves: dict[int, tuple[int, int]] = {}
        self._used_pixels = 0
        self._stand_ins: Mapping[str, str] = {}

    def substitute(self, stand_ins: Mapping[str, str]) -> None:
        """From now on these drawings are sampled from others of their size."""
        stale = {*self._stand_ins, *stand_ins}
        self._drawings = {key: cell for key, cell in self._drawings.items() if key[0] not in stale}
        self._stand_ins = stand_ins

    def clear(self) -> None:
        for store in (self.uploads, self._drawings, self._text, self._shelves):
            store.clear()
        self._used_pixels = 0

    def drawing(self, name: str, density: float) -> Cell:
        """Densities come in steps of the square root of two, up to that of the atlas."""
        step = ceil(2 * log2(density) - STRETCH_ALLOWED_STEPS) if density > SMALLEST_DENSITY else -8
        return self._drawings.get((name, step)) or self._add_drawing(name, step)

    def coat(self, text: str, style: TextStyle, anchor: Anchor, density: float, outline: float) -> Coat:
        """Pieces start on whole pixels, so that their texels meet the screen's pixels one to one."""
        size = style.size * density
        pen = -text_width(text, style) * density * anchor.x
        baseline = round(style.line_height * density * (0.5 - anchor.y) + size * CAP_HEIGHT_EMS / 2)
        coat = []
        for piece in pieces(text, style.face):
            if piece.text != " ":
                (left, top, right, bottom), texels = self.text(piece, size, outline * density)
                at = round(pen)
                coat.append((at + left, baseline + top, at + right, baseline + bottom, *texels))
            pen += piece.width_ems * size
        return tuple(coat)

    def text(self, piece: Piece, size_pixels: float, outline_pixels: float) -> Cell:
        key = (piece, size_pixels, outline_pixels)
        cell = self._text.get(key)
        if cell is None:
            mask, left, top = rasterise(*key)
            extent = (left, top, left + mask.width, top + mask.height)
            cell = self._text[key] = Cell(extent, self._store(mask))
        return cell

    def _add_drawing(self, name: str, step: int) -> Cell:
        sprite = self.atlas[name]
        if 2 ** ((step - 1) / 2) >= sprite.scale:
            cell = self._drawings.get((name, step - 1)) or self._add_drawing(name, step - 1)
        elif name in self._stand_ins:
            stand_in = self._stand_ins[name]
            cell = self._drawings.get((stand_in, step)) or self._add_drawing(stand_in, step)
        else:
            left, top = -sprite.anchor_x / sprite.scale, -sprite.anchor_y / sprite.scale
            width, height = self.atlas.size(name)
            picture = self.atlas.picture(name, min(2 ** (step / 2), sprite.scale))
            cell = Cell((left, top, left + width, top + height), self._store(picture))
        self._drawings[name, step] = cell
        return cell

    def _store(self, picture: Image.Image) -> Region:
        width, height = picture.size
        x, y = self._reserve(width + 2, height + 2)
        self.uploads.append(Upload(x, y, picture))
        return x + 1, y + 1, x + 1 + width, y + 1 + height

    def _reserve(self, width: int, height: int) -> tuple[int, int]:
        """Use the lowest shelf that is tall enough and not twice too tall, or else start one."""
        needed = ceil(height / SHELF_STEP_PIXELS) * SHELF_STEP_PIXELS
        for shelf in range(needed, 2 * needed, SHELF_STEP_PIXELS):
            x, y = self._shelves.get(shelf, (SHEET_PIXELS, 0))
            if x + width <= SHEET_PIXELS:
                self._shelves[shelf] = (x + width, y)
                return x, y
        y = self._used_pixels
        if y + needed > SHEET_PIXELS:
            raise SheetFullError
        self._used_pixels += needed
        self._shelves[needed] = (width, y)
        return 0, y
