"""What is seen and heard as spells are cast and land."""

from collections.abc import Sequence
from math import atan2, degrees, dist

from halls_client.arena.field.figures import build_of
from halls_client.arena.field.palette import ELEMENT_COLORS, FROST
from halls_client.arena.field.props import LARGE_SIZE, PLAIN_SIZE, SMALL_SIZE, Props, place_of
from halls_client.arena.field.shot_looks import look_of
from halls_client.arena.field.signatures import (
    BURST,
    RAYS,
    REACH,
    RING_RADIUS,
    SCYTHE,
    THUNDER,
    WAVE,
    signature_of,
)
from halls_client.ui import SPARKS, theme
from halls_client.ui.marks import Mark, Point
from halls_client.ui.showtime import between
from halls_client.ui.theme import Color
from halls_shared.amounts import PERMILLE
from halls_shared.arena import events
from halls_shared.arena.events import Cause
from halls_shared.arena.units import FINE

BOLT_LENGTH = 100
BOLT = Mark("arena/fx/bolt", 0.26, 1, 1, is_telling=True)
METEOR = Mark("arena/fx/meteor", 0.16, 0.8, 1, light=80, pallor=1)
METEOR_FROM = (-150, -260)
FIREBRAND = Mark("fx/flame", 0.22, 0.5, 0.6, light=40, pallor=1)
MOTE = Mark("arena/drop/mana", 0.35, 0.45, 0.3, light=36, pallor=1)
SHIELD_MOTE = Mark("arena/fx/snowflake", 0.35, 1, 0.8, turn=200, light=36)
WEAK_ICON, RESISTED_ICON = "icon/crit", "icon/defense"
_LESSER = (Cause.BURN, Cause.QUAKE, Cause.CHAIN)


def show_impact(props: Props, impact: events.Impact) -> None:
    spell, powers, at = impact.spell, impact.spell.powers, place_of(impact)
    signature, marks = signature_of(spell), props.marks
    size = look_of(props.content, spell, props.attuned).size * (1.5 if impact.is_overdriven else 1)
    for mark in signature.marks if impact.is_first else signature.marks[:1]:
        marks.add(mark, at, signature.color, size=min(1.5, size))
    if powers.blast_share > 0:
        marks.add(REACH, at, ELEMENT_COLORS[spell.runes[0]], size=powers.blast_radius / RING_RADIUS)
    props.sparks.burst(SPARKS, *at, 5 if impact.is_first else 2, signature.color)
    if impact.is_first:
        props.sparks.burst(signature.wake._replace(speed=210), *at, 5)
        if powers.siphon > 0:
            marks.add(MOTE, at, theme.MANA, to=props.mage)
        if powers.ward > 0:
            marks.add(SHIELD_MOTE, at, FROST, to=props.mage)
        if impact.is_overdriven:
            marks.add(RAYS, at, theme.GOLD, size=1.6)
            marks.add(WAVE, at, theme.GOLD)
        if impact.is_overdriven or powers.quake > 0:
            props.stage.shake(5 if impact.is_overdriven else 2)
    props.stage.audio.play(signature.sound)


def show_arc(props: Props, arc: events.Arced) -> None:
    start, end = place_of(arc.source), place_of(arc.target)
    if arc.cause is Cause.BURN:
        props.marks.add(FIREBRAND, start, theme.FIRE, to=end)
        return
    length, angle = dist(start, end), degrees(atan2(end[1] - start[1], end[0] - start[0]))
    pieces = max(1, round(length / BOLT_LENGTH))
    for piece in range(pieces):
        at = between(start, end, piece / pieces)
        props.marks.add(BOLT, at, THUNDER, size=length / pieces / BOLT_LENGTH, angle=angle)
    props.stage.audio.play("zap")


def show_hurts(props: Props, hurts: Sequence[events.Hurt]) -> None:
    """All that one enemy took in a tick, as one number."""
    foe = hurts[0].foe
    x, y = at = place_of(foe)
    causes = {hurt.cause for hurt in hurts}
    if Cause.METEOR in causes:
        start, angle = (
            (x + METEOR_FROM[0], y + METEOR_FROM[1]),
            degrees(atan2(-METEOR_FROM[1], -METEOR_FROM[0])),
        )
        props.marks.add(METEOR, start, theme.FIRE, to=at, angle=angle)
        props.marks.add(BURST, at, theme.WARNING, delay=METEOR.seconds)
    build = build_of(props.content.enemy[foe.kind])
    beside: Point = (x + build.height * 0.3 + 22, y - build.height * 0.15)
    if Cause.EXECUTION in causes:
        props.marks.add(SCYTHE, at, theme.WHITE, size=1.4, flip=True)
        props.say("Reaped", beside, theme.DANGER, icon="icon/skull")
        return
    points = max(1, round(sum(hurt.damage for hurt in hurts) / FINE))
    props.say(
        f"-{props.stage.number(points)}", beside, *_number_look(max(hurts, key=lambda hurt: hurt.damage))
    )


def _number_look(hurt: events.Hurt) -> tuple[Color, int, str | None]:
    """A weakness and a resistance each have a size and an icon, as well as a colour."""
    is_lesser = hurt.cause in _LESSER
    if hurt.factor > PERMILLE:
        return theme.GOLD, SMALL_SIZE if is_lesser else LARGE_SIZE, WEAK_ICON
    if hurt.factor < PERMILLE:
        return theme.IRON, SMALL_SIZE if is_lesser else PLAIN_SIZE, RESISTED_ICON
    if hurt.cause is Cause.BURN:
        return theme.WARNING, SMALL_SIZE, None
    return theme.WHITE, SMALL_SIZE if is_lesser else PLAIN_SIZE, None
