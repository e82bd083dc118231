"""A skin is a dye for the hero's clothes (see `ui.dyes`), a ring at the feet, and something afloat."""

from collections.abc import Callable
from math import cos, sin, tau
from typing import NamedTuple

from halls_client.settings import Quality
from halls_client.ui import Painter, Stage, theme
from halls_client.ui.dyes import dye_of, dyed
from halls_client.ui.theme import Color

DRAWN_FOR_HEIGHT = 270
"""Auras are drawn to fit a Delve hero."""
SMALLEST_MOTE_SCALE = 0.2

Course = Callable[[float, float], tuple[float, float, float]]
"""From a mote's age and its place among the rest, both 0 to 1: its x and y in heights, and its angle."""


def _spiral(life: float, place: float) -> tuple[float, float, float]:
    return 0.42 * cos(tau * (life + 2 * place)), -0.9 * life, tau * life


def _rise(life: float, place: float) -> tuple[float, float, float]:
    return 0.8 * (place * 2 % 1 - 0.4) + 0.03 * sin(2 * tau * life), -0.85 * life, 0


def _fall(life: float, place: float) -> tuple[float, float, float]:
    return 0.95 * (place * 2 % 1 - 0.4) + 0.05 * sin(tau * life), life - 1, 3 * life


def _flit(life: float, place: float) -> tuple[float, float, float]:
    return 0.48 * sin(tau * life), -0.35 - 0.6 * place + 0.07 * sin(3 * tau * life), 0.5 * cos(tau * life)


def _twinkle(life: float, place: float) -> tuple[float, float, float]:
    return 0.42 * cos(2 * tau * place), -0.2 - 0.85 * place, life


def _hover(life: float, place: float) -> tuple[float, float, float]:
    return 0.02, -1.07 + 0.015 * sin(tau * life), 0.08 * cos(tau * life)


class Aura(NamedTuple):
    mote: str
    course: Course
    motes: int
    seconds: float
    scale: float = 0.4
    fades: bool = True


AURAS = {
    "verdant": Aura("cosmetics/mote/leaf", _spiral, 5, 6, 0.34),
    "ember": Aura("cosmetics/mote/cinder", _rise, 5, 2.2),
    "frost": Aura("cosmetics/mote/snowflake", _fall, 5, 5),
    "shade": Aura("cosmetics/mote/moth", _flit, 3, 7, 0.46, fades=False),
    "gilded": Aura("cosmetics/mote/glint", _twinkle, 5, 1.8, 0.55),
    "royal": Aura("cosmetics/mote/crown", _hover, 1, 3, 0.85, fades=False),
}


def dressed(art: str, skin: str) -> str:
    """The name of a hero's drawing in that skin."""
    return dyed(art, skin if skin in AURAS else "")


def ghost_tint(art: str, usual: Color) -> Color:
    """A ghost that wears a skin is tinted less, or the skin could not be told."""
    return theme.blend(usual, theme.WHITE, 0.8) if dye_of(art) else usual


def draw_aura(
    painter: Painter, stage: Stage, skin: str, x: float, y: float, height: float, opacity: float = 1
) -> None:
    """Call it before drawing a figure of that height whose feet are at (x, y)."""
    if (aura := AURAS.get(skin)) is None:
        return
    size = height / DRAWN_FOR_HEIGHT
    painter.sprite(f"cosmetics/aura/{skin}", x, y, scale=size * (1.3 if size < 0.5 else 1), opacity=opacity)
    time = 0.3 if stage.settings.reduced_motion else stage.time / aura.seconds
    every = 3 if stage.settings.effects_quality is Quality.LOW else 1
    motes = []
    for index in range(0, aura.motes, every):
        place = index / aura.motes
        life = (time + place) % 1
        across, down, angle = aura.course(life, place)
        strength = min(1, 2 * sin(life * tau / 2)) if aura.fades else 1
        motes.append((x + across * height, y + down * height, 0.5 + strength / 2, angle, strength * opacity))
    painter.swarm(aura.mote, max(SMALLEST_MOTE_SCALE, aura.scale * size), theme.WHITE, False, motes)
