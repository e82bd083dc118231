"""One enemy as it is drawn: between two ticks, in its stride, and with what ails it."""

from dataclasses import dataclass
from math import atan2, degrees, pi, sin
from typing import NamedTuple

from halls_client.arena.field.palette import ALARM, FROST
from halls_client.arena.field.props import Props, place_of
from halls_client.arena.tiers import tiered
from halls_client.audio.names import Sound
from halls_client.ui import Painter, theme
from halls_client.ui.marks import Point
from halls_client.ui.showtime import LONG_AGO, between
from halls_client.ui.theme import Color, rgb
from halls_client.ui.tweens import overshoot
from halls_shared.arena.rules.foes import is_winding_up
from halls_shared.arena.rules.harm import weakness_of
from halls_shared.arena.schema.entries import Enemy, Rank
from halls_shared.arena.state import Foe
from halls_shared.arena.units import Element, ticks

FLINCH_SECONDS = 0.2
ICE_BLOCK_HEIGHT = 92
CHILLED = rgb("#9cc8ff")


class Build(NamedTuple):
    """How a drawing stands, moves and dies."""

    height: float
    color: Color
    stride: float
    """How far it goes in one step. With none, it floats."""
    birth_seconds: float
    death_seconds: float
    death_sound: Sound
    death_sparks: int
    stepping: str = ""
    casting: str = ""
    """What these two add to the name of its drawing, if it has such poses."""
    is_missile: bool = False
    """Its drawing points right from its middle, and has no tiers."""


BUILDS = {
    "arena/foe/wisp": Build(50, theme.MANA, 0, 0.2, 0.3, "wisp-death", 6),
    "arena/foe/guardian": Build(88, theme.IRON, 13, 0.25, 0.4, "guardian-death", 8, stepping="-step"),
    "arena/foe/golem": Build(140, theme.WARNING, 11, 0.5, 0.8, "golem-death", 30),
    "arena/foe/champion": Build(102, theme.ARCANE, 24, 0.4, 0.6, "champion-death", 16, casting="-cast"),
    "arena/foe/counterspell": Build(36, ALARM, 0, 0.15, 0.2, "fizzle", 6, is_missile=True),
}


def build_of(enemy: Enemy) -> Build:
    return BUILDS.get(enemy.art, BUILDS["arena/foe/guardian"]._replace(stepping=""))


@dataclass(slots=True, eq=False)
class Figure:
    foe: Foe
    enemy: Enemy
    build: Build
    drawing: str
    weakness: Element | None
    before: Point
    after: Point
    place: Point
    """Between the other two, in this frame."""
    lately_health: float
    """Where its bar stood a moment ago."""
    walked: float = 0
    pace: float = 0
    faces_left: bool = False
    hurt_at: float = LONG_AGO
    gone_at: float = LONG_AGO

    @classmethod
    def of(cls, props: Props, foe: Foe) -> "Figure":
        enemy, place = props.content.enemy[foe.kind], place_of(foe)
        looks = (build_of(enemy), tiered(enemy.art, props.tier), weakness_of(props.content, foe))
        return cls(foe, enemy, *looks, place, place, place, foe.health, faces_left=place[0] < props.mage[0])

    @property
    def is_boss(self) -> bool:
        return self.enemy.rank in (Rank.GOLEM, Rank.CHAMPION)

    def follow(self, foe: Foe) -> None:
        self.foe, self.before, self.after = foe, self.after, place_of(foe)
        self.walked += self.pace
        self.pace = abs(complex(*self.after) - complex(*self.before))

    def move(self, fraction: float) -> None:
        self.place = between(self.before, self.after, fraction)


def draw_figure(painter: Painter, props: Props, figure: Figure) -> None:
    foe, build, (x, y), now = figure.foe, figure.build, figure.place, props.state.tick
    grown = min(1, max(0, props.seconds_since(foe.born - 1)) / build.birth_seconds)
    zoom = 1 if grown == 1 or props.settings.reduced_motion else overshoot(grown)
    flinch = props.fading(figure.hurt_at, FLINCH_SECONDS)
    if build.is_missile:
        angle = degrees(atan2(props.mage[1] - y, props.mage[0] - x))
        painter.glow(x, y, 60, ALARM, 0.7 + 0.2 * props.sway(0.25))
        painter.sprite(figure.drawing, x, y, zoom=zoom, angle=angle, flash=flinch)
        return
    feet, is_frozen = y + build.height / 2, foe.frozen_until > now
    drawing, lift, lean = _pose(props, figure, is_frozen)
    if foe.acts_at and is_winding_up(props.arena, foe):
        drawing = tiered(figure.enemy.art, props.tier, build.casting)
        _draw_windup(painter, props, figure)
    elif not build.stride:
        painter.glow(x, y - lift, 44, build.color if not props.tier else theme.PRESTIGE, 0.3 * grown)
    is_slowed = foe.slowed_until > now
    painter.sprite(
        drawing,
        x,
        feet - lift,
        zoom=zoom,
        stretch=1 if props.settings.reduced_motion else 1 - 0.1 * flinch,
        flip=figure.faces_left,
        angle=lean,
        tint=CHILLED if is_slowed or is_frozen else theme.WHITE,
        opacity=grown * 2,
        flash=0.85 * flinch,
    )
    if is_frozen:
        painter.sprite("arena/fx/ice-block", x, feet + 3, zoom=build.height / ICE_BLOCK_HEIGHT, opacity=0.8)
    if foe.burn_pulses:
        _draw_burn(painter, props, figure)


def draw_footing(painter: Painter, props: Props, figure: Figure) -> None:
    """Its shadow, and the frost at the feet of one that is slowed."""
    (x, y), height = figure.place, figure.build.height
    feet = y + height / 2 + (0 if figure.build.stride else 8)
    painter.sprite("fx/shadow", x, feet, zoom=height / 210, opacity=0.8)
    if figure.foe.slowed_until > props.state.tick:
        painter.sprite("fx/target", x, feet, scale=0.5, zoom=height / 100, stretch=1.3, tint=FROST)


def draw_remains(painter: Painter, props: Props, figure: Figure) -> None:
    """It flashes white, and sinks or floats away as it fades."""
    build, (x, y) = figure.build, figure.after
    left = props.fading(figure.gone_at, build.death_seconds)
    gone = 0 if props.settings.reduced_motion else 1 - left
    painter.sprite(
        figure.drawing,
        x,
        y if build.is_missile else y + build.height / 2 - (0 if build.stride else 22 * gone),
        zoom=1 + 0.2 * gone,
        stretch=1 - 0.55 * gone * gone if build.stride else 1 + 0.4 * gone,
        flip=figure.faces_left,
        opacity=left * 1.3,
        flash=left * left,
    )


def _pose(props: Props, figure: Figure, is_frozen: bool) -> tuple[str, float, float]:
    """Its drawing, how far that is lifted, and how far it leans. Steps follow the ground that it covers."""
    build = figure.build
    if is_frozen or props.settings.reduced_motion:
        return figure.drawing, 0, 0
    if not build.stride:
        phase = figure.foe.id * 0.37
        return figure.drawing, 4 * props.sway(0.9, phase), 7 * props.sway(1.3, phase)
    steps = (figure.walked + figure.pace * props.fraction) / build.stride
    swing = sin(pi * steps)
    is_stepping = build.stepping and int(steps) % 2
    drawing = tiered(figure.enemy.art, props.tier, build.stepping) if is_stepping else figure.drawing
    return drawing, 3 * abs(swing), 2.2 * swing


def _draw_windup(painter: Painter, props: Props, figure: Figure) -> None:
    """A ring closes on it, and it acts as the ring arrives."""
    x, y = figure.place
    left = min(1, max(0, figure.foe.acts_at - props.tick) / ticks(props.balance.waves.windup_ms))
    painter.glow(x, y, 130, ALARM, 0.7 - 0.3 * left)
    painter.sprite(
        "arena/fx/aura", x, y, angle=props.spin(120), tint=ALARM, opacity=1 - 0.6 * left, glow=True
    )
    painter.sprite("fx/ring", x, y, zoom=0.7 + 1.1 * left, tint=theme.DANGER, opacity=1.1 - left)


def _draw_burn(painter: Painter, props: Props, figure: Figure) -> None:
    (x, y), height = figure.place, figure.build.height
    for across, down, phase in ((-0.2, 0.22, 0), (0.2, 0.02, 0.4)):
        flicker = props.sway(0.3, phase + figure.foe.id * 0.23)
        zoom, stretch = 0.45 + height / 260, 1 + 0.16 * flicker
        at = (x + across * height, y + down * height)
        painter.sprite("fx/flame", *at, scale=0.5, zoom=zoom, stretch=stretch, angle=6 * flicker, opacity=0.9)
