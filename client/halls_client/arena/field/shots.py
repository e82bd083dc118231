"""Spells in flight, each with its trail."""

from dataclasses import dataclass
from math import atan2, cos, degrees, radians, sin, tau

from halls_client.arena.field.mage import Mage
from halls_client.arena.field.palette import ELEMENT_COLORS
from halls_client.arena.field.props import Props, place_of
from halls_client.arena.field.shot_looks import ShotLook, look_of
from halls_client.settings import Quality
from halls_client.ui import Painter, theme
from halls_client.ui.marks import Point
from halls_client.ui.showtime import between
from halls_shared.amounts import PERMILLE
from halls_shared.arena.state import Shot

LAUNCH_TICKS = 8
"""The rules start a shot at the mage's middle. It is drawn from the staff, and joins its path by then."""
RIDER_SCALE = 0.25
RIDER_ORBIT = 21
EMBLEM_WIDTH = 62
MOST_WAKES_A_TICK = 2
MOST_TRAIL_PIECES = 70
"""For all shots together. Past it, each trail is drawn in fewer and longer pieces."""
_RAINBOW = (theme.RED, theme.WARNING, theme.GOLD, theme.SUCCESS, theme.MANA, theme.SKY, theme.ARCANE)


@dataclass(slots=True, eq=False)
class Flight:
    shot: Shot
    look: ShotLook
    path: list[Point]
    """Where it was drawn at each of the last ticks, the newest first."""
    offset: Point
    age_ticks: int = 0
    spent_ticks: int = 0

    def place(self, fraction: float, ticks_ago: int = 0) -> Point:
        last = len(self.path) - 1
        return between(self.path[min(ticks_ago + 1, last)], self.path[min(ticks_ago, last)], fraction)

    def follow(self) -> None:
        self.age_ticks += 1
        (x, y), left = place_of(self.shot), max(0, 1 - self.age_ticks / LAUNCH_TICKS)
        place = (
            self.path[0] if self.spent_ticks > 1 else (x + self.offset[0] * left, y + self.offset[1] * left)
        )
        self.path = [place, *self.path[: self.look.trail_ticks + 1]]


class Shots:
    def __init__(self, props: Props, mage: Mage) -> None:
        self._props, self._mage = props, mage
        self.flights = {
            shot.id: self._launch(shot, place_of(shot), place_of(shot)) for shot in props.state.shots
        }

    def follow(self) -> None:
        """After each tick. A spent shot stays until its trail has caught up with it."""
        props, flights = self._props, self.flights
        for flight in flights.values():
            flight.spent_ticks += 1
        for shot in props.state.shots:
            if shot.id not in flights:
                flights[shot.id] = self._launch(shot, self._mage.gem, props.mage)
            flights[shot.id].shot, flights[shot.id].spent_ticks = shot, 0
        self.flights = {key: one for key, one in flights.items() if one.spent_ticks <= one.look.trail_ticks}
        for flight in self.flights.values():
            flight.follow()
        shots = props.state.shots
        for turn in range(min(MOST_WAKES_A_TICK, len(shots))):
            flight = self.flights[shots[(props.state.tick * MOST_WAKES_A_TICK + turn) % len(shots)].id]
            props.sparks.burst(flight.look.signature.wake, *flight.place(0), 1)

    def draw(self, painter: Painter) -> None:
        flights = self.flights.values()
        most = MOST_TRAIL_PIECES // (1 if self._props.settings.effects_quality is Quality.HIGH else 3)
        span = 1 + sum(flight.look.trail_ticks for flight in flights) // most
        for flight in flights:
            self._draw_trail(painter, flight, min(span, flight.look.trail_ticks // 2))
        for flight in flights:
            if flight.spent_ticks <= 1:
                self._draw_head(painter, flight)

    def _launch(self, shot: Shot, drawn_from: Point, start: Point) -> Flight:
        offset = (drawn_from[0] - start[0], drawn_from[1] - start[1])
        return Flight(
            shot, look_of(self._props.content, shot.spell, self._props.attuned), [drawn_from], offset
        )

    def _draw_trail(self, painter: Painter, flight: Flight, span_ticks: int) -> None:
        look, fraction = flight.look, self._props.fraction
        x, y = flight.place(fraction)
        for ago in range(span_ticks, look.trail_ticks + 1, span_ticks):
            tail_x, tail_y = flight.place(fraction, ago)
            dx, dy = x - tail_x, y - tail_y
            if (length := (dx * dx + dy * dy) ** 0.5) > 1:
                left = 1 - (ago - span_ticks) / look.trail_ticks
                zoom, signature = (length + 12) / 18, look.signature
                painter.sprite(
                    "fx/glow",
                    x - dx / 2,
                    y - dy / 2,
                    zoom=zoom,
                    stretch=look.size * (0.3 + 0.55 * left) / zoom,
                    angle=degrees(atan2(dy, dx)),
                    tint=_RAINBOW[(ago - 1) % len(_RAINBOW)] if signature.is_rainbow else signature.color,
                    opacity=0.25 + 0.7 * left,
                    glow=True,
                )
            x, y = tail_x, tail_y

    def _draw_head(self, painter: Painter, flight: Flight) -> None:
        props, shot, look = self._props, flight.shot, flight.look
        (x, y), angle = flight.place(props.fraction), degrees(atan2(shot.dy, shot.dx))
        color, is_boosted = look.signature.color, shot.boost > PERMILLE
        size = look.size * min(1, 0.3 + (flight.age_ticks - 1 + props.fraction) / 4)
        size *= 1.5 if shot.boost >= props.balance.charge.overdrive else 1
        painter.glow(x, y, 52 * size, color, 0.65)
        if look.has_streak:
            painter.sprite("fx/spark", x, y, zoom=3.6 * size, stretch=0.09, angle=angle, glow=True)
        if is_boosted or look.aura:
            tint = theme.GOLD if is_boosted else ELEMENT_COLORS[shot.spell.runes[0]]
            zoom = size * (0.42 + 0.35 * max(look.aura, is_boosted))
            painter.sprite("arena/fx/aura", x, y, zoom=zoom, angle=props.spin(200), tint=tint, glow=True)
        if emblem := look.signature.emblem:
            zoom = size * EMBLEM_WIDTH / painter.atlas.size(emblem)[0]
            painter.sprite(emblem, x, y, zoom=zoom, angle=props.spin(-420), tint=color, opacity=0.85)
        painter.sprite(look.drawing, x, y, zoom=size, angle=angle)
        if look.brightness:
            zoom = size * (0.9 + 0.8 * look.brightness + 0.1 * props.sway(0.2))
            painter.sprite("fx/glow", x, y, zoom=zoom, opacity=0.6 + 0.4 * look.brightness, glow=True)
        if look.has_ring:
            painter.sprite("fx/ring", x, y, scale=0.5, zoom=size * (1 + 0.1 * props.sway(0.3)), tint=color)
        turned = radians(props.spin(480)) + shot.id
        for place, (drawing, zoom) in enumerate(look.riders):
            around, reach = turned + tau * place / len(look.riders), RIDER_ORBIT * size
            at = (x + reach * cos(around), y + reach * sin(around))
            painter.sprite(drawing, *at, scale=RIDER_SCALE, zoom=zoom * min(1, size))
