"""What can be collected: it pops out, bobs, and flies to the mage. A sprite circles the mage instead."""

from math import cos, dist, pi, sin
from typing import NamedTuple

from halls_client.arena.field.palette import ELEMENT_COLORS
from halls_client.arena.field.props import Props, place_of
from halls_client.audio.names import Sound
from halls_client.ui import Painter, theme
from halls_client.ui.marks import Point
from halls_client.ui.showtime import between
from halls_client.ui.theme import Color
from halls_client.ui.tweens import overshoot
from halls_shared.arena.state import Drop, DropKind
from halls_shared.arena.units import ELEMENTS, ticks

REACH = 25
POP_SECONDS, POP_HEIGHT = 0.4, 30
ORBIT = (150, 58)
ORBIT_RADIANS_PER_SECOND = 1
SPRITE_FADE_SECONDS = 0.6
LARGE_IRON, LARGE_IRON_DRAWING = 15, "arena/drop/iron-large"
VALUE_STYLE = theme.BADGE.sized(16)


class DropLook(NamedTuple):
    drawing: str
    scale: float
    color: Color
    sound: Sound
    sparks: int


DROP_LOOKS = {
    DropKind.MANA: DropLook("arena/drop/mana", 0.45, theme.MANA, "mana", 5),
    DropKind.IRON: DropLook("arena/drop/iron", 0.55, theme.IRON, "iron", 7),
    DropKind.ESSENCE: DropLook("arena/drop/essence", 0.7, theme.PRESTIGE, "essence", 15),
    DropKind.SPRITE: DropLook("arena/drop/sprite", 0.7, theme.GOLD, "sprite", 4),
}


class Drops:
    """It keeps nothing: where a drop is follows from the drop and the time."""

    def __init__(self, props: Props) -> None:
        self._props = props
        self._flight_ticks = ticks(props.balance.drops.flight_ms)

    def place(self, drop: Drop) -> Point:
        props = self._props
        age = max(0, props.seconds_since(drop.born))
        if drop.kind is DropKind.SPRITE:
            angle = drop.id + (0 if props.settings.reduced_motion else age * ORBIT_RADIANS_PER_SECOND)
            return props.mage[0] + ORBIT[0] * cos(angle), props.mage[1] - 30 + ORBIT[1] * sin(angle)
        x, y = place_of(drop)
        if age < POP_SECONDS and not props.settings.reduced_motion:
            y -= POP_HEIGHT * sin(pi * age / POP_SECONDS)
        flown = self._flown(drop)
        return between((x, y), props.mage, flown * flown) if flown else (x, y)

    def at(self, x: float, y: float) -> Drop | None:
        near = [(dist(self.place(drop), (x, y)), drop) for drop in self._props.state.drops]
        away, drop = min(near, key=lambda pair: pair[0], default=(0, None))
        return drop if away <= REACH else None

    def draw(self, painter: Painter, hovered: Drop | None) -> None:
        props = self._props
        for drop in props.state.drops:
            look, (x, y) = DROP_LOOKS[drop.kind], self.place(drop)
            grown = min(1, max(0, props.seconds_since(drop.born - 1)) / POP_SECONDS)
            zoom = 1 if props.settings.reduced_motion else overshoot(grown)
            zoom *= 1.25 if drop is hovered else 1
            bob = props.sway(1.1, drop.id * 0.29)
            if drop.kind is DropKind.SPRITE:
                color = ELEMENT_COLORS[ELEMENTS[drop.id % len(ELEMENTS)]]
                opacity = min(1, -props.seconds_since(drop.due) / SPRITE_FADE_SECONDS)
                painter.glow(x, y, 46, color, 0.8 * opacity)
                tint = theme.blend(color, theme.WHITE, 0.35)
                painter.sprite(
                    look.drawing, x, y + 3 * bob, scale=look.scale, zoom=zoom, tint=tint, opacity=opacity
                )
                continue
            if drop.kind is DropKind.ESSENCE:
                painter.sprite(
                    "arena/fx/aura", x, y, zoom=0.5 * zoom, angle=props.spin(40), tint=look.color, glow=True
                )
            is_pile = drop.kind is DropKind.IRON and drop.amount >= LARGE_IRON
            painter.glow(x, y, 30, look.color, 0.38 + 0.12 * bob)
            zoom *= 1 - 0.4 * self._flown(drop)
            painter.sprite(
                LARGE_IRON_DRAWING if is_pile else look.drawing, x, y + 3 * bob, scale=look.scale, zoom=zoom
            )

    def draw_value(self, painter: Painter, drop: Drop) -> None:
        props, (x, y) = self._props, self.place(drop)
        is_sprite = drop.kind is DropKind.SPRITE
        amount, name = (props.balance.sprites.charge, "charge") if is_sprite else (drop.amount, drop.kind)
        style = VALUE_STYLE.colored(DROP_LOOKS[drop.kind].color)
        props.label(painter, f"+{props.stage.number(amount)} {name}", x, y - 32, style)

    def _flown(self, drop: Drop) -> float:
        return min(1, max(0, 1 - (drop.due - 1 - self._props.tick) / self._flight_ticks))
