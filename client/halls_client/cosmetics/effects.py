"""Death effects and loot particles. They are sprays, so reduced motion and low quality apply to them."""

from typing import NamedTuple

from halls_client.cosmetics.skins import DRAWN_FOR_HEIGHT
from halls_client.ui import Spray, theme
from halls_client.ui.effects import Effects

SMALLEST_SHARE = 0.5
"""Around a small hero particles shrink no further, or their shapes would be lost."""


class Puff(NamedTuple):
    spray: Spray
    each: int
    spots: tuple[tuple[float, float], ...] = ((0, -0.5),)
    """From the feet, in heights of the figure. Each gives off that many."""


def _mote(name: str, size: float, speed: float, seconds: float, *, glow: bool = False) -> Spray:
    return Spray(f"cosmetics/mote/{name}", theme.WHITE, size, speed, seconds, glow=glow)


_BODY = ((0, -0.2), (0, -0.5), (0, -0.8))
_SKY = ((0.1, -1.2), (0.45, -1.5), (0.8, -1.25), (1.1, -1.6))
_PETAL = _mote("petal", 28, 130, 2.4)._replace(gravity=60, spin=220)
_BAT = _mote("bat", 74, 300, 1.9)._replace(gravity=-90, spread=190, spin=18)
_SHARD = _mote("shard", 50, 430, 1.3)._replace(gravity=620, spread=270, spin=480)
_COMET = _mote("comet", 84, 520, 1.3)._replace(direction=118, spread=16)
_NOTE = _mote("quaver", 36, 300, 1.1)._replace(gravity=260, spread=150, spin=45)
_RUNE = _mote("rune-0", 34, 200, 1.1)._replace(gravity=-60, spread=200, spin=60)

DEATHS = {
    "petals": (Puff(_PETAL, 16, _BODY), Puff(_PETAL._replace(sprite="cosmetics/mote/blossom", size=40), 10)),
    "bats": (
        Puff(Spray("fx/smoke", theme.INK, 130, 70, 1.1, spin=50, glow=False), 4, _BODY),
        Puff(_BAT, 4, _BODY),
        Puff(_BAT._replace(sprite="cosmetics/mote/bat-rising"), 4, _BODY),
    ),
    "shatter": (
        Puff(_SHARD, 8, _BODY),
        Puff(_SHARD._replace(sprite="cosmetics/mote/pane", size=40), 6, _BODY),
        Puff(Spray("fx/spark", theme.GHOST, 40, 520, 0.4), 12),
    ),
    "starfall": (Puff(_COMET, 5, _SKY), Puff(_mote("glint", 44, 110, 1.9)._replace(spin=90), 6, _BODY)),
}
LOOT = {
    "embers": (
        _mote("coal", 26, 200, 1.1)._replace(gravity=-110, spread=150, spin=200),
        _mote("cinder", 32, 120, 0.8)._replace(gravity=-200, spread=120),
    ),
    "bubbles": (_mote("bubble", 34, 110, 1.5)._replace(gravity=-70, spread=220),),
    "notes": (_NOTE, _NOTE._replace(sprite="cosmetics/mote/quavers")),
    "runes": tuple(_RUNE._replace(sprite=f"cosmetics/mote/rune-{shape}") for shape in range(3)),
}


def play_death(effects: Effects, death: str, x: float, y: float, height: float) -> None:
    """For a figure of that height whose feet are at (x, y)."""
    share = max(SMALLEST_SHARE, height / DRAWN_FOR_HEIGHT)
    reach = share * DRAWN_FOR_HEIGHT
    for spray, count, spots in DEATHS.get(death, ()):
        for across, down in spots:
            lift = height if down > -1 else reach
            effects.burst(_scaled(spray, share), x + across * reach, y + down * lift, count)


def play_loot(effects: Effects, loot: str, x: float, y: float, count: int = 12, share: float = 1) -> None:
    sprays = LOOT.get(loot, ())
    for spray in sprays:
        effects.burst(_scaled(spray, share), x, y, max(1, count // len(sprays)))


def _scaled(spray: Spray, share: float) -> Spray:
    return spray._replace(size=spray.size * share, speed=spray.speed * share, gravity=spray.gravity * share)
