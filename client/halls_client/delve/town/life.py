"""What moves in the town: chimney smoke, sparks from the Gate and the Rift, and folk about their errands."""

from collections.abc import Mapping
from typing import NamedTuple

from halls_client.delve.town.sites import LOWER_Y, MIDDLE_Y, SITES, UPPER_Y
from halls_client.ui import EMBERS, SMOKE, Painter, Rect, Stage, theme
from halls_client.ui.effects import Effects
from halls_shared.delve.town.standing import Standing

CHIMNEY_SMOKE = SMOKE._replace(color=theme.IRON, size=22, speed=14, seconds=3, gravity=-5, spread=30)
CHIMNEYS = {
    ("forge", 1): (-34, -104),
    ("forge", 2): (-44, -126),
    ("forge", 3): (-56, -140),
    ("tavern", 1): (28, -102),
    ("tavern", 2): (32, -134),
    ("tavern", 3): (32, -134),
    ("guildhall", 1): (-36, -102),
    ("guildhall", 2): (-58, -98),
    ("guildhall", 3): (-44, -122),
    ("tax-office", 2): (26, -124),
    ("barracks", 2): (-42, -98),
}
"""By building and tier, from the foot of its door."""
MOTES = {
    "gate": EMBERS,
    "rift": EMBERS._replace(color=theme.ARCANE),
    "graveyard": EMBERS._replace(color=theme.GHOST, speed=14),
}


class Stroller(NamedTuple):
    """One who walks to and fro, once a building has grown to a tier."""

    art: str
    building: str
    tier: int
    y: float
    west: float
    east: float
    speed: float


STROLLERS = (
    Stroller("cat", "gate", 1, MIDDLE_Y + 10, 520, 760, 15),
    Stroller("porter", "tax-office", 1, LOWER_Y + 14, 730, 1000, 21),
    Stroller("guard", "gate", 2, LOWER_Y + 14, 280, 550, 17),
    Stroller("scholar", "archive", 1, UPPER_Y + 12, 345, 595, 12),
    Stroller("minion", "barracks", 1, UPPER_Y + 12, 690, 930, 30),
    Stroller("maid", "tavern", 1, MIDDLE_Y + 12, 70, 370, 20),
    Stroller("porter", "guildhall", 2, MIDDLE_Y + 12, 260, 700, 24),
    Stroller("guard", "yard", 1, UPPER_Y + 12, 860, 1110, 16),
    Stroller("scholar", "market", 1, MIDDLE_Y + 12, 910, 1210, 14),
    Stroller("minion", "forge", 1, LOWER_Y + 14, 40, 450, 34),
    Stroller("maid", "tavern", 3, MIDDLE_Y + 12, 580, 1000, 23),
    Stroller("minion", "barracks", 3, LOWER_Y + 14, 800, 1240, 38),
)


class Life:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._air = Effects(stage.settings, stage.painter)
        self._tiers: dict[str, int] = {}
        self.strollers: list[Stroller] = []

    def follow(self, standings: Mapping[str, Standing]) -> None:
        self._tiers = {building: one.tier for building, one in standings.items() if not one.locked}
        self.strollers = [one for one in STROLLERS if self._tiers.get(one.building, 0) >= one.tier]

    def update(self, dt: float) -> None:
        for building, tier in self._tiers.items():
            site = SITES[building]
            if chimney := CHIMNEYS.get((building, tier)):
                self._air.drift(CHIMNEY_SMOKE, Rect(site.x + chimney[0], site.y + chimney[1], 2, 2), 2, dt)
            if motes := MOTES.get(building):
                self._air.drift(motes, Rect(site.x - 45, site.y - 70, 90, 60), tier, dt)
        self._air.update(dt)

    def draw(self, painter: Painter) -> None:
        seconds = 0 if self._stage.settings.reduced_motion else self._stage.time
        for one in self.strollers:
            span = one.east - one.west
            # Each sets out from another point of the round trip, so that they do not march in step.
            gone = (seconds * one.speed + one.east * 7) % (2 * span)
            hop = abs(self._stage.sway(14 / one.speed))
            x = one.east - abs(span - gone)
            painter.sprite(f"delve/town/folk-{one.art}", x, one.y - 1.5 * hop, flip=gone > span)
        self._air.draw(painter)
