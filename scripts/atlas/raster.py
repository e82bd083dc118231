"""Renders a drawing into the pixels of one cell."""

from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import resvg_py
from PIL import Image

from atlas.files import cached
from atlas.sources import ArtError, Drawing

PAGE_SIZE = 2048
GUTTER = 4
# Page pixels per canvas unit. Something as wide as the canvas only fits a page at the second.
SCALES = (2, 1.5)
# Figures are cut down to their ink. Everything else keeps its viewBox, which layouts rely on.
TRIMMED = (
    "delve/hero/",
    "delve/subclass/",
    "delve/enemy/",
    "delve/boss/",
    "delve/scene/",
    "lexicon/enemy/",
    "lexicon/hero",
)


@dataclass(frozen=True)
class Cell:
    name: str
    image: Image.Image
    anchor_x: int
    anchor_y: int
    scale: float
    border: int | None


def rasterise(drawing: Drawing, cache: Path) -> Cell:
    scale = _scale(drawing)
    recipe = f"{resvg_py.__resvg_version__} {scale} {drawing.document}".encode()
    image = Image.open(BytesIO(cached(cache, recipe, lambda: _render(drawing, scale)))).convert("RGBA")
    ink = image.getbbox()
    if ink is None:
        raise ArtError(f"{drawing.path}: nothing is drawn inside the viewBox")
    box = ink if drawing.name.startswith(TRIMMED) else (0, 0, *image.size)
    return Cell(
        name=drawing.name,
        image=image.crop(box),
        anchor_x=round(-drawing.left * scale) - box[0],
        anchor_y=round(-drawing.top * scale) - box[1],
        scale=scale,
        border=None if drawing.border is None else round(drawing.border * scale),
    )


def _scale(drawing: Drawing) -> float:
    for scale in SCALES:
        if max(drawing.width, drawing.height) * scale + 2 * GUTTER <= PAGE_SIZE:
            return scale
    raise ArtError(f"{drawing.path}: {drawing.width:g}x{drawing.height:g} units do not fit a page")


def _render(drawing: Drawing, scale: float) -> bytes:
    try:
        return resvg_py.svg_to_bytes(svg_string=drawing.document, zoom=scale, skip_system_fonts=True)
    except ValueError as error:
        raise ArtError(f"{drawing.path}: {error}") from error
