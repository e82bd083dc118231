"""A theme of the interface: the drawings and the colours that it puts in place of the usual ones.

Only furniture changes. Whatever says something by its colour, such as gold, danger or a rarity, is not here.
"""

from collections.abc import Mapping
from typing import NamedTuple

from halls_client.ui import theme
from halls_client.ui.dyes import DYES, dyed, shade_of
from halls_client.ui.theme import Color, rgb

FURNITURE = """ui/button ui/button-primary ui/button-disabled ui/card ui/field ui/inset ui/tooltip ui/top-bar
ui/bottom-bar hub/title-plate"""
METALS = {
    "verdigris": (rgb("#d8935c"), rgb("#d8f8dc")),
    "glacier": (rgb("#c4dcec"), rgb("#e4f6ff")),
    "crimson": (rgb("#e0b8a8"), rgb("#ffe0d0")),
    "amethyst": (rgb("#d8c4ec"), rgb("#f4e0ff")),
}
"""What stands for brass, and for the parchment of headings. Neither is like a colour that has a meaning."""


class Livery(NamedTuple):
    drawings: Mapping[str, str]
    colors: Mapping[Color, Color]


def livery(name: str) -> Livery:
    """An unknown name changes nothing."""
    if name not in METALS:
        return Livery({}, {})
    drawings = {drawing: dyed(drawing, name) for drawing in FURNITURE.split()}
    surfaces = (theme.BACKGROUND, theme.PANEL, theme.RAISED, theme.SLATE)
    colors = {surface: shade_of(DYES[name].cloth, surface) for surface in surfaces}
    colors[theme.BRASS], colors[theme.PARCHMENT] = METALS[name]
    return Livery({**drawings, "ui/panel": dyed(f"cosmetics/theme/{name}", name)}, colors)
