"""How an enemy holds itself in each stance."""

from collections.abc import Callable
from typing import NamedTuple

from halls_client.dungeons.room.props import Props
from halls_client.ui import theme
from halls_client.ui.theme import Color
from halls_shared.dungeons.state import Foe, Stance

THREATENING = (Stance.WINDING, Stance.DASHING, Stance.FIRING, Stance.LEAPING)
WINDUP, STEP = "-windup", "-step"
LEAP_HEIGHT = 130
FADE_TICKS = 6
ICY, SPENT = (150, 210, 255), (205, 205, 220)


class Posture(NamedTuple):
    drawing: str = ""
    """What follows the creature's id in the drawing's name."""
    lift: float = 0
    shiver: float = 0
    stretch: float = 1
    angle: float = 0
    tint: Color = theme.WHITE
    opacity: float = 1
    flash: float = 0


def progress_of(props: Props, foe: Foe) -> float:
    """How much of its stance has passed."""
    return max(0, min(1, (props.tick - foe.since) / max(1, foe.wakes - foe.since)))


def posture_of(props: Props, foe: Foe) -> Posture:
    return _POSTURES[foe.stance](props, foe, progress_of(props, foe))


def _waiting(props: Props, foe: Foe, gone: float) -> Posture:
    return Posture(
        STEP * (props.sway(0.8, foe.id * 0.3) > 0), stretch=1 + 0.025 * props.sway(1.6, foe.id * 0.3)
    )


def _walking(props: Props, foe: Foe, gone: float) -> Posture:
    drawing, rock = STEP * int((props.tick // 5 + foe.id) % 2), props.sway(2 / 3, foe.id * 0.3)
    return Posture(drawing, lift=2.5 * abs(rock), angle=2.5 * rock)


def _winding(props: Props, foe: Foe, gone: float) -> Posture:
    """It whitens just before it strikes."""
    shiver, flash = 2.2 * gone * props.sway(0.07), max(0, gone - 0.75) * 1.8
    return Posture(WINDUP, shiver=shiver, stretch=1 - 0.08 * gone, flash=flash)


def _bones(props: Props, foe: Foe, gone: float) -> Posture:
    return Posture("-down", shiver=5 * max(0, gone - 0.5) * props.sway(0.09))


_POSTURES: dict[Stance, Callable[[Props, Foe, float], Posture]] = {
    Stance.WAITING: _waiting,
    Stance.WALKING: _walking,
    Stance.WINDING: _winding,
    Stance.DASHING: lambda props, foe, gone: Posture(WINDUP, lift=4, angle=foe.face_x / 22),
    Stance.FIRING: lambda props, foe, gone: Posture(WINDUP, stretch=1.06 - 0.08 * gone),
    Stance.RECOVERING: lambda props, foe, gone: Posture(stretch=0.93 + 0.025 * props.sway(0.45), tint=SPENT),
    Stance.REELING: lambda props, foe, gone: Posture(lift=36 * gone * (1 - gone), angle=foe.dx / 4),
    Stance.STUNNED: lambda props, foe, gone: Posture(angle=7 * props.sway(0.7), tint=SPENT),
    Stance.FROZEN: lambda props, foe, gone: Posture(
        tint=ICY, shiver=8 * max(0, gone - 0.8) * props.sway(0.08)
    ),
    Stance.BONES: _bones,
    Stance.LEAPING: lambda props, foe, gone: Posture(
        WINDUP, lift=4 * LEAP_HEIGHT * gone**1.5 * (1 - gone**1.5)
    ),
    Stance.VANISHED: lambda props, foe, gone: Posture(
        opacity=1 - (props.tick - foe.since) / FADE_TICKS, stretch=1 + gone, tint=theme.PRESTIGE
    ),
    Stance.SLAIN: lambda props, foe, gone: Posture(opacity=0),
}
