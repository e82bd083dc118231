"""Finds where a drawing takes dye, from the colours that its `data-cloth` and `data-trim` name."""

import re
from dataclasses import replace
from pathlib import Path

from PIL import Image, ImageChops

from atlas.raster import Cell, rasterise
from atlas.sources import Drawing

FOLDER = "pattern/"
CHANNELS = {"cloth": "#ff0000", "trim": "#00ff00"}
GAIN = 2
"""Shadow and rim light lie over a fill, and hide up to half of it."""


def cells_of(drawing: Drawing, cache: Path) -> list[Cell]:
    """The drawing, and its pattern if it has one: what changes when those colours do."""
    cell = rasterise(drawing, cache)
    marks = {
        colour: mark
        for material, mark in CHANNELS.items()
        for listed in re.findall(f'data-{material}="([^"]*)"', drawing.document)
        for colour in listed.split()
    }
    if not marks:
        return [cell]
    marked, blank = (
        rasterise(_recoloured(drawing, colours), cache).image.convert("RGB")
        for colours in (marks, dict.fromkeys(marks, "#000000"))
    )
    pattern = Image.eval(ImageChops.subtract(marked, blank), lambda level: level * GAIN)
    return [cell, replace(cell, name=FOLDER + cell.name, image=pattern.convert("RGBA"))]


def _recoloured(drawing: Drawing, colours: dict[str, str]) -> Drawing:
    document = re.sub("#[0-9a-f]{6}", lambda found: colours.get(found[0], found[0]), drawing.document)
    return replace(drawing, document=document)
