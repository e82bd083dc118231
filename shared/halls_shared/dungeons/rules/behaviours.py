"""The seven ways of moving. Each either begins an attack or plans the next few ticks."""

from collections.abc import Callable

from halls_shared.amounts import scale
from halls_shared.dungeons import events
from halls_shared.dungeons.grid import as_set, is_in_line, members, neighbours, toward
from halls_shared.dungeons.rules import extras
from halls_shared.dungeons.rules.attacks import attack_of, tactic_of, wind_up
from halls_shared.dungeons.rules.blows import VANISH_TICKS
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.rules.spawning import face_hero, free_spot_near, hold
from halls_shared.dungeons.schema.creatures import Behaviour, Form, Tactic, Trait
from halls_shared.dungeons.state import Foe, Stance
from halls_shared.dungeons.tiles import CLEAR
from halls_shared.dungeons.units import (
    ROW,
    SIDES,
    TILE,
    TURN,
    cell_at,
    centre,
    length,
    resized,
    span,
    stride,
    ticks,
    turned,
)

THINK_TICKS = 9
"""The longest that a walker goes without looking up."""
PATIENCE_TICKS = ticks(2000)
"""An attack that has found no chance for this long gives way to the next."""
APPEAR_TICKS = ticks(300)
PHASING_DISTANCE = 4 * TILE
EMBER_TICKS, EMBER_DELAY = ticks(2500), ticks(600)


def decide(run: Run, foe: Foe) -> None:
    tactic = tactic_of(run, foe)
    if len(tactic.attacks) > 1 and run.state.tick > foe.rested_at + PATIENCE_TICKS:
        foe.turn, foe.rested_at = foe.turn + 1, run.state.tick
    _BEHAVIOURS[tactic.behaviour](run, foe, tactic, face_hero(run, foe))


def _can_attack(run: Run, foe: Foe, distance: int) -> bool:
    attack = attack_of(run, foe)
    if run.state.tick < foe.rested_at or distance > span(attack.reach):
        return False
    table = {Form.DASH: run.site.breeds[foe.kind].terrain, Form.VOLLEY: CLEAR}.get(attack.form)
    return not table or is_in_line(run.scene.tiles, table, foe.x, foe.y, run.hero.x, run.hero.y)


def _taken(run: Run, foe: Foe) -> int:
    return as_set([other.cell for other in run.scene.foes if other is not foe])


def _ground(run: Run, foe: Foe) -> int:
    return run.cells(run.site.breeds[foe.kind].terrain)


def _step_to(run: Run, foe: Foe, tactic: Tactic, cell: int | None) -> None:
    if cell is None:
        hold(run, foe, Stance.WAITING, THINK_TICKS)
        return
    breed, pace = run.site.breeds[foe.kind], max(1, scale(stride(tactic.speed), run.site.twist.foe_haste))
    x, y = extras.inside(run, *centre(cell), breed.radius) if breed.aspect else centre(cell)
    distance = length(x - foe.x, y - foe.y)
    if Trait.SMOULDERING in breed.traits and cell != foe.cell and len(run.scene.zones) < extras.MAX_ZONES:
        ember = run.mark_zone("fire", foe.x, foe.y, TILE // 3, EMBER_DELAY, run.content.balance.hazard_power)
        ember.until += EMBER_TICKS
    hold(run, foe, Stance.WALKING, min(THINK_TICKS, distance // pace))
    foe.cell = cell
    foe.dx, foe.dy = resized(x - foe.x, y - foe.y, min(pace, distance))
    if distance:
        foe.face_x, foe.face_y = resized(x - foe.x, y - foe.y, TILE)


def _wander(run: Run, foe: Foe, tactic: Tactic) -> None:
    near = neighbours(cell_at(foe.x, foe.y), _ground(run, foe) & ~_taken(run, foe))
    _step_to(run, foe, tactic, run.scene.luck.pick(near) if near else None)


def _approach(run: Run, foe: Foe, tactic: Tactic, goals: int) -> None:
    if tactic.whim and run.scene.luck.chance(tactic.whim):
        _wander(run, foe, tactic)
    else:
        _step_to(run, foe, tactic, toward(cell_at(foe.x, foe.y), goals, _ground(run, foe), _taken(run, foe)))


def _chase(run: Run, foe: Foe, tactic: Tactic, distance: int) -> None:
    if _can_attack(run, foe, distance):
        wind_up(run, foe)
    elif distance < run.site.breeds[foe.kind].radius + TILE // 2:
        hold(run, foe, Stance.WAITING, THINK_TICKS // 2)
    else:
        _approach(run, foe, tactic, 1 << cell_at(run.hero.x, run.hero.y))


def _patrol(run: Run, foe: Foe, tactic: Tactic, distance: int) -> None:
    if _can_attack(run, foe, distance):
        wind_up(run, foe)
        return
    cell, ground = cell_at(foe.x, foe.y), _ground(run, foe)
    x, y = centre(foe.cell)
    if (
        foe.stance is Stance.WALKING
        and length(x - foe.x, y - foe.y) > TILE // 3
        and not run.site.breeds[foe.kind].aspect
    ):
        _step_to(run, foe, tactic, foe.cell)
        return
    for turns in (0, tactic.turns, 1, 2, 3):
        side = SIDES[(SIDES.index(foe.beat) + turns) % len(SIDES)]
        if ground >> cell + side & 1:
            foe.beat = side
            _step_to(run, foe, tactic, cell + side)
            return
    _step_to(run, foe, tactic, None)


def _ranged(run: Run, foe: Foe, tactic: Tactic, distance: int) -> None:
    hero = run.hero
    if _can_attack(run, foe, distance):
        wind_up(run, foe)
    elif distance < span(tactic.keep):
        near = neighbours(cell_at(foe.x, foe.y), _ground(run, foe) & ~_taken(run, foe))
        furthest = max(
            near, key=lambda cell: length(centre(cell)[0] - hero.x, centre(cell)[1] - hero.y), default=None
        )
        _step_to(run, foe, tactic, furthest)
    elif run.state.tick >= foe.rested_at:
        _approach(run, foe, tactic, 1 << cell_at(hero.x, hero.y))
    else:
        _wander(run, foe, tactic)


def _stationary(run: Run, foe: Foe, tactic: Tactic, distance: int) -> None:
    if _can_attack(run, foe, distance):
        wind_up(run, foe)
    else:
        hold(run, foe, Stance.WAITING, THINK_TICKS // 2)


def _charge(run: Run, foe: Foe, tactic: Tactic, distance: int) -> None:
    """It makes for the hero's row or column, and attacks along it."""
    hero, cell = run.hero, cell_at(run.hero.x, run.hero.y)
    is_lined_up = min(abs(hero.x - foe.x), abs(hero.y - foe.y)) < TILE // 2 + run.site.breeds[foe.kind].radius
    if is_lined_up and _can_attack(run, foe, distance):
        wind_up(run, foe)
    elif is_lined_up:
        _approach(run, foe, tactic, 1 << cell)
    else:
        lines = as_set(
            other
            for other in members(_ground(run, foe))
            if cell % ROW == other % ROW or cell // ROW == other // ROW
        )
        _approach(run, foe, tactic, lines)


def _teleport(run: Run, foe: Foe, tactic: Tactic, distance: int) -> None:
    """It has a moment for one attack wherever it has appeared, and vanishes when it has rested."""
    has_appeared = foe.stance is Stance.WAITING and foe.since == foe.rested_at
    if has_appeared and _can_attack(run, foe, distance):
        wind_up(run, foe)
    elif run.state.tick >= foe.rested_at:
        hold(run, foe, Stance.VANISHED, VANISH_TICKS)
    else:
        hold(run, foe, Stance.RECOVERING, foe.rested_at - run.state.tick)


def reappear(run: Run, foe: Foe) -> None:
    """Behind the hero if it likes to be close, and else in any direction."""
    hero, keep = run.hero, span(tactic_of(run, foe).keep) or PHASING_DISTANCE
    behind = (hero.facing - 1) * TURN // 8 + TURN // 2
    across, down = turned(0, -keep, behind if keep < 2 * TILE else run.scene.luck.below(TURN))
    spot = free_spot_near(run, hero.x + across, hero.y + down)
    foe.x, foe.y = extras.inside(run, *spot, run.site.breeds[foe.kind].radius)
    foe.cell, foe.rested_at = cell_at(foe.x, foe.y), run.state.tick
    hold(run, foe, Stance.WAITING, APPEAR_TICKS)
    run.events.append(events.FoeAppeared(foe.id))


def _explode(run: Run, foe: Foe, tactic: Tactic, distance: int) -> None:
    if _can_attack(run, foe, distance) or run.state.tick >= foe.rested_at + ticks(tactic.rest_ms):
        wind_up(run, foe)
    else:
        _approach(run, foe, tactic, 1 << cell_at(run.hero.x, run.hero.y))


_BEHAVIOURS: dict[Behaviour, Callable[[Run, Foe, Tactic, int], None]] = {
    Behaviour.CHASE: _chase,
    Behaviour.PATROL: _patrol,
    Behaviour.RANGED: _ranged,
    Behaviour.STATIONARY: _stationary,
    Behaviour.CHARGE: _charge,
    Behaviour.TELEPORT: _teleport,
    Behaviour.EXPLODE: _explode,
}
