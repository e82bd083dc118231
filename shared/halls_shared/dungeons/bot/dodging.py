"""What is about to hurt, and the way to walk that it misses."""

from collections.abc import Iterator
from typing import NamedTuple

from halls_shared.dungeons.bot.style import Style
from halls_shared.dungeons.inputs import VECTORS, WAYS, Way
from halls_shared.dungeons.rules.attacks import attack_of
from halls_shared.dungeons.rules.missiles import BOLT_REACH
from halls_shared.dungeons.rules.run import HERO_RADIUS, Run
from halls_shared.dungeons.schema.creatures import Form
from halls_shared.dungeons.state import Stance
from halls_shared.dungeons.tiles import DROP, GROUND
from halls_shared.dungeons.units import TILE, cell_at, resized, span, stride

HORIZON = 24
MARGIN = TILE // 5
BOLT_HORIZON = 14


class Threat(NamedTuple):
    """A circle that is here at tick `first` from now, and moves on until `last`."""

    x: int
    y: int
    dx: int
    dy: int
    radius: int
    first: int
    last: int


def _is_noticed(style: Style, token: int, age: int) -> bool:
    return age >= style.reaction_ticks and token * 7 % 10 < style.notices


def threats(run: Run, style: Style) -> list[Threat]:
    safe_for = run.hero.safe_until - run.state.tick
    return [threat for threat in _threats(run, style) if threat.first <= HORIZON and threat.last >= safe_for]


def _threats(run: Run, style: Style) -> Iterator[Threat]:
    tick, hero = run.state.tick, run.hero
    for zone in run.scene.zones:
        is_near = max(abs(zone.x - hero.x), abs(zone.y - hero.y)) < zone.radius + 2 * TILE
        if (
            is_near
            and zone.power
            and (zone.look == "bomb" or _is_noticed(style, zone.since, tick - zone.since))
        ):
            yield Threat(zone.x, zone.y, 0, 0, zone.radius, max(1, zone.due - tick), zone.until - tick)
    for bolt in run.scene.bolts:
        if max(abs(bolt.x - hero.x), abs(bolt.y - hero.y)) < 3 * TILE and _is_noticed(
            style, bolt.id, HORIZON
        ):
            yield Threat(bolt.x, bolt.y, bolt.dx, bolt.dy, BOLT_REACH * 5 // 4, 0, BOLT_HORIZON)
    for foe in run.scene.foes:
        if foe.stance not in (Stance.WINDING, Stance.DASHING, Stance.FIRING):
            continue
        attack, radius = attack_of(run, foe), run.site.breeds[foe.kind].radius + HERO_RADIUS
        if not _is_noticed(
            style, foe.id + foe.turn, tick - foe.since if foe.stance is Stance.WINDING else HORIZON
        ):
            continue
        if foe.stance is Stance.DASHING:
            yield Threat(foe.x, foe.y, foe.dx, foe.dy, radius, 0, foe.wakes - tick)
        elif attack.form in (Form.DASH, Form.VOLLEY):
            pace, first = stride(attack.speed), foe.wakes - tick
            duration = span(attack.distance) // pace if attack.form is Form.DASH else BOLT_HORIZON
            radius = radius if attack.form is Form.DASH else BOLT_REACH
            yield Threat(
                foe.x, foe.y, *resized(foe.face_x, foe.face_y, pace), radius, first, first + duration
            )


def risk(run: Run, dangers: list[Threat], way: Way) -> int:
    """Of walking that way until something is in it. What comes sooner and cuts deeper counts for more."""
    hero, tiles = run.hero, run.scene.tiles
    pace = run.site.hero_stride // (2 if run.state.tick < hero.chilled_until else 1)
    dx, dy = VECTORS[way][0] * pace // TILE, VECTORS[way][1] * pace // TILE
    moves, total = 0, 0
    while (
        way
        and moves < HORIZON
        and GROUND[tile := tiles[cell_at(hero.x + dx * (moves + 3), hero.y + dy * (moves + 3))]]
    ):
        moves += 2
    if way and moves < 4 and DROP[tile]:
        total = TILE * HORIZON
    for x, y, step_x, step_y, radius, first, last in dangers:
        limit = radius + MARGIN
        for ahead in range(first, min(last, first + HORIZON) + 1, 2):
            walked = min(ahead, moves)
            across = hero.x + dx * walked - x - step_x * (ahead - first)
            down = hero.y + dy * walked - y - step_y * (ahead - first)
            if (square := across * across + down * down) < limit * limit:
                total += (2 * HORIZON - min(ahead, HORIZON)) * (TILE // 4 + (limit * limit - square) // limit)
                break
    return total


def safest(run: Run, dangers: list[Threat], wanted: Way) -> Way:
    """The way that is wanted if it is safe, or else the safest, and of those the most like it."""
    if not dangers or not risk(run, dangers, wanted):
        return wanted
    x, y = VECTORS[wanted]
    return min(WAYS, key=lambda way: (risk(run, dangers, way), -(VECTORS[way][0] * x + VECTORS[way][1] * y)))
