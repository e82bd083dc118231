"""A biome's backdrop, with its flickering lights and drifting motes."""

from typing import NamedTuple

from halls_client.ui import CANVAS, EMBERS, Painter, Rect, Stage, theme
from halls_client.ui.effects import Effects
from halls_client.ui.theme import Color
from halls_client.ui.tweens import approach
from halls_shared.delve.state import Stage as Phase

AIR = Rect(0, 200, 1280, 280)
MOTES_PER_SECOND = 6
GLOOM = {
    Phase.CLASS: 0.45,
    Phase.PATHS: 0.55,
    Phase.EVENT: 0.3,
    Phase.SHOP: 0.3,
    Phase.LOOT: 0.45,
    Phase.PICK: 0.55,
    Phase.VAULT: 0.3,
    Phase.OVER: 0.5,
}


class Light(NamedTuple):
    x: float
    y: float
    radius: float
    color: Color


class Air(NamedTuple):
    motes: Color
    lights: tuple[Light, ...]


def _lamps(color: Color, radius: float, y: float, *xs: float) -> tuple[Light, ...]:
    return tuple(Light(x, y, radius, color) for x in xs)


STILL_AIR = Air(theme.PARCHMENT, ())
"""For a host's backdrop that no room of ours has."""
AIRS = {
    "delve/backdrop/ossuary": Air(theme.WARNING, _lamps(theme.WARNING, 120, 165, 60, 445, 835, 1220)),
    "delve/backdrop/warrens": Air(
        theme.SUCCESS, (*_lamps(theme.ARCANE, 170, 170, 90), *_lamps(theme.MANA, 170, 180, 1190))
    ),
    "delve/backdrop/archive": Air(theme.SKY, _lamps(theme.MANA, 110, 176, 266, 1014)),
    "delve/backdrop/forge": Air(
        theme.FIRE, (*_lamps(theme.FIRE, 260, 330, 640), *_lamps(theme.WARNING, 110, 370, 427, 853))
    ),
    "delve/backdrop/deep": Air(theme.PRESTIGE, _lamps(theme.MANA, 100, 165, 75, 1205)),
    "delve/backdrop/abyss": Air(
        theme.RED, (*_lamps(theme.RED, 220, 250, 640), *_lamps(theme.MANA, 90, 170, 330, 950))
    ),
}


class Ambience:
    """It has particles of its own, so that they drift behind the figures and panels."""

    def __init__(self, stage: Stage, backdrop: str) -> None:
        self._stage = stage
        self.backdrop = backdrop
        self.effects = Effects(stage.settings, stage.painter)
        self._gloom = 0.0

    @property
    def _air(self) -> Air:
        return AIRS.get(self.backdrop, STILL_AIR)

    def update(self, dt: float, gloom: float = 0) -> None:
        """`gloom` darkens the room, so that what stands in it stands out."""
        self._gloom = approach(self._gloom, gloom, 8 * dt)
        self.effects.drift(EMBERS._replace(color=self._air.motes), AIR, MOTES_PER_SECOND, dt)
        self.effects.update(dt)

    def draw(self, painter: Painter) -> None:
        if self._gloom:
            painter.fill(CANVAS, theme.INK, self._gloom)
        for index, (x, y, radius, color) in enumerate(self._air.lights):
            flicker = 0.07 * self._stage.sway(0.37, index * 0.29) + 0.09 * self._stage.sway(1.3, index * 0.43)
            painter.glow(x, y, radius, color, 0.26 + flicker)
        self.effects.draw(painter)
