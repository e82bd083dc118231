"""The light and the air of each theme."""

from typing import NamedTuple

from halls_client.ui import Spray
from halls_client.ui.theme import Color, rgb


class Ambience(NamedTuple):
    light: Color
    """Of what falls on the middle of the floor."""
    shafts: float
    """How bright the beams from above are."""
    scenery_gap: float
    motes: Spray


def _motes(color: str, speed: float, direction: float, spread: float, size: float = 13) -> Spray:
    return Spray("fx/ember", rgb(color), size, speed, seconds=4, direction=direction, spread=spread)


AMBIENCE = {
    "forest": Ambience(rgb("#f4f0a0"), 0.13, 84, _motes("#e8ff8a", 16, -90, 360)),
    "desert": Ambience(rgb("#a08050"), 0.10, 140, _motes("#ffe2a8", 90, 5, 20, 9)),
    "mountain": Ambience(rgb("#b0d0ff"), 0.09, 112, _motes("#ffffff", 55, 105, 30)),
    "underground": Ambience(rgb("#ffa860"), 0, 122, _motes("#ff9a40", 30, -90, 60)),
    "ocean": Ambience(rgb("#90f0ff"), 0.13, 118, _motes("#b8f4ff", 34, -90, 20)._replace(sprite="ui/ring")),
    "sky": Ambience(rgb("#908870"), 0.10, 140, _motes("#ffffff", 70, 175, 14, 10)),
    "shadow": Ambience(rgb("#b8a0ff"), 0.06, 135, _motes("#a8ffd8", 12, -90, 360)),
    "final": Ambience(rgb("#ff90b0"), 0, 140, _motes("#ff5c8a", 38, -90, 40)),
}
