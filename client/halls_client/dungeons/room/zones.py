"""Marked circles: a warning that fills until it is due, what then bursts from it, and what lingers."""

from typing import NamedTuple

from halls_client.dungeons.room import flourishes
from halls_client.dungeons.room.brush import UNIT
from halls_client.dungeons.room.props import Props, spot
from halls_client.dungeons.room.tells import THREAT
from halls_client.ui import Spray, theme
from halls_client.ui.marks import Mark
from halls_client.ui.theme import Color
from halls_shared.dungeons.events import Burst
from halls_shared.dungeons.state import Zone

RING_RADIUS = 62
FROST, SPORE, EARTH = (120, 200, 255), (215, 120, 255), (170, 130, 90)
WARNINGS = {"frost": FROST, "spores": SPORE, "bomb": theme.WARNING}


class Eruption(NamedTuple):
    mark: Mark
    radius: float
    """Of the circle that the mark covers at its own size."""
    spray: Spray
    color: Color
    shake: float = 0
    tint: Color = theme.WHITE


ERUPTIONS = {
    "shock": Eruption(flourishes.RING, RING_RADIUS, flourishes.CLOUDS, theme.IRON, 4),
    "slash": Eruption(flourishes.CLEAVE, 64, flourishes.SPARKS, theme.DANGER, 0, theme.DANGER),
    "blast": Eruption(flourishes.BLAST, 62, flourishes.SPARKS, theme.WARNING, 4),
    "bomb": Eruption(flourishes.BLAST, 62, flourishes.CLOUDS, theme.SECONDARY, 8),
    "roots": Eruption(flourishes.ROOTS, 44, flourishes.CHIPS, EARTH, 1),
    "spike-rock": Eruption(flourishes.CRAG, 46, flourishes.CHIPS, theme.IRON, 2),
    "tentacle": Eruption(flourishes.TENTACLE, 52, flourishes.CHIPS, FROST, 2),
    "lightning": Eruption(flourishes.THUNDERBOLT, 54, flourishes.SPARKS, theme.GOLD, 2),
    "fire": Eruption(flourishes.FLAMES, 44, flourishes.SPARKS, theme.FIRE),
    "frost": Eruption(flourishes.RIME, 44, flourishes.GLITTER, FROST),
    "spores": Eruption(
        flourishes.PUFF._replace(is_telling=True), 36, flourishes.CLOUDS, SPORE, 0, theme.ARCANE
    ),
    "hammer": Eruption(flourishes.RING, RING_RADIUS, flourishes.CHIPS, theme.PARCHMENT, 6, theme.GOLD),
    "fire-rod": Eruption(flourishes.BLAST, 70, flourishes.SPARKS, theme.FIRE, 3),
}


def erupt(props: Props, burst: Burst) -> None:
    look, at, radius = ERUPTIONS[burst.look], spot(burst.x, burst.y), burst.radius / UNIT
    props.mark(look.mark, at, radius / look.radius, look.tint)
    props.burst(look.spray, at, int(radius / 11), look.color)
    if look.shake:
        props.shake(look.shake)


def draw_warnings(props: Props) -> None:
    brush, tick = props.brush, props.tick
    for zone in props.run.scene.zones:
        (x, y), radius, color = spot(zone.x, zone.y), zone.radius / UNIT, WARNINGS.get(zone.look, THREAT)
        if props.run.state.tick < zone.due:
            filled = max(0, tick - zone.since) / (zone.due - zone.since)
            brush.disc(x, y, radius * filled, color, 0.22 + 0.26 * filled)
            brush.put("fx/warning", x, y, radius / RING_RADIUS, tint=color, flash=max(0.12, 3 * filled - 2.3))
        else:
            _draw_lingering(props, zone, x, y, radius)


def draw_bombs(props: Props) -> None:
    for zone in props.run.scene.zones:
        if zone.look == "bomb":
            (x, y), burnt = spot(zone.x, zone.y), max(0, props.tick - zone.since) / (zone.due - zone.since)
            throb = burnt * max(0, props.sway(0.16 if burnt > 0.6 else 0.32))
            props.brush.shadow(x, y + 14, 0.7)
            props.brush.put("shot/bomb", x, y - 4, 1.1 + 0.2 * throb, flash=0.7 * throb)


def _draw_lingering(props: Props, zone: Zone, x: float, y: float, radius: float) -> None:
    look, opacity = ERUPTIONS[zone.look], min(1, 0.3 + (zone.until - props.tick) / 8)
    props.brush.put("fx/warning", x, y, radius / RING_RADIUS, tint=look.color, opacity=0.8 * opacity)
    flicker = 1 + 0.08 * props.sway(0.33, zone.id * 0.3) * (zone.look == "fire")
    name = look.mark.sprite.removeprefix("dungeons/")
    props.brush.put(name, x, y, max(0.7, radius / look.radius), stretch=flicker, opacity=opacity)
