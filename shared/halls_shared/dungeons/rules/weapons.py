"""The hero's two buttons. A weapon acts on the tick that it is pressed."""

from collections.abc import Callable

from halls_shared.dungeons import events
from halls_shared.dungeons.grid import is_in_line
from halls_shared.dungeons.inputs import SWORD, TOOL, VECTORS
from halls_shared.dungeons.rules import fixtures
from halls_shared.dungeons.rules.blows import strike, strike_area
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.schema.weapons import Use, Weapon
from halls_shared.dungeons.schema.world import Supply
from halls_shared.dungeons.state import Foe, Shot
from halls_shared.dungeons.tiles import CLEAR, GROUND, Tile
from halls_shared.dungeons.units import (
    TILE,
    cell_at,
    centre,
    is_within_cone,
    length,
    resized,
    span,
    stride,
    ticks,
)

QUEUE_TICKS = 6
"""A press this soon before a weapon is ready is kept for it."""
AIM_HELP = 4
"""A shot turns by up to this angle to meet an enemy, which closes the gaps between the eight ways."""
POINT_BLANK = TILE // 2


def press(run: Run, buttons: int) -> None:
    hero, tick = run.hero, run.state.tick
    pressed, hero.held = buttons & ~hero.held, buttons
    wanted = buttons | hero.queued
    if not wanted or hero.fell_at:
        return
    is_tool = bool(wanted & TOOL and hero.tool) and not (wanted & SWORD and tick < hero.tool_at)
    if not (is_tool or wanted & SWORD):
        return
    wait = max(hero.busy_until, hero.shoved_until, hero.tool_at if is_tool else hero.sword_at) - tick
    if wait > 0:
        hero.queued = pressed or hero.queued if wait <= QUEUE_TICKS else 0
        return
    weapon = run.content.weapon[hero.tool] if is_tool else run.content.sword
    hero.queued = 0
    if is_tool:
        hero.tool_at = tick + ticks(weapon.cooldown_ms)
    else:
        hero.sword_at = tick + ticks(weapon.cooldown_ms)
    _use(run, weapon)


def _use(run: Run, weapon: Weapon) -> None:
    hero = run.hero
    is_empty = weapon.ammo and not hero.stock[Supply(weapon.ammo)]
    if is_empty or run.scene.tiles[cell_at(hero.x, hero.y)] == Tile.GLOOM:
        run.events.append(events.Fizzled(weapon.id))
        return
    if weapon.ammo:
        hero.stock[Supply(weapon.ammo)] -= 1
    hero.busy_until = run.state.tick + ticks(weapon.busy_ms)
    run.events.append(events.WeaponUsed(weapon.id))
    _USES[weapon.use](run, weapon)


def _ahead(run: Run, distance: int) -> tuple[int, int]:
    across, down = resized(*VECTORS[run.hero.facing], distance)
    return run.hero.x + across, run.hero.y + down


def _is_ahead(run: Run, x: int, y: int, half_angle: int) -> bool:
    across, down = x - run.hero.x, y - run.hero.y
    return length(across, down) < POINT_BLANK or is_within_cone(
        across, down, VECTORS[run.hero.facing], half_angle
    )


def _sweep(run: Run, weapon: Weapon) -> None:
    hero, reach = run.hero, span(weapon.reach)
    for foe in run.foes_within(hero.x, hero.y, reach):
        if _is_ahead(run, foe.x, foe.y, weapon.spread):
            strike(run, foe, weapon, hero.x, hero.y)
    for cell in fixtures.workable_within(run, weapon, hero.x, hero.y, reach):
        if _is_ahead(run, *centre(cell), weapon.spread):
            fixtures.strike_tile(run, cell, weapon)


def _swing(run: Run, weapon: Weapon) -> None:
    _sweep(run, weapon)
    faced = cell_at(*_ahead(run, TILE * 9 // 10))
    if fixtures.LEVERS[run.scene.tiles[faced]]:
        run.hero.lean = fixtures.PUSH_TICKS
        fixtures.pull(run, faced)


def _gust(run: Run, weapon: Weapon) -> None:
    _sweep(run, weapon)
    hero, scene = run.hero, run.scene
    for bolt in tuple(scene.bolts):
        is_near = length(bolt.x - hero.x, bolt.y - hero.y) <= span(weapon.reach)
        if is_near and _is_ahead(run, bolt.x, bolt.y, weapon.spread):
            scene.bolts.remove(bolt)
            run.events.append(events.ShotEnded(bolt.look, bolt.x, bolt.y))


def _thrust(run: Run, weapon: Weapon) -> None:
    struck: list[int] = []
    for distance in range(TILE // 2, span(weapon.reach) + 1, TILE // 4):
        x, y = _ahead(run, distance)
        for foe in run.foes_within(x, y, span(weapon.radius)):
            if foe.id not in struck:
                struck.append(foe.id)
                strike(run, foe, weapon, run.hero.x, run.hero.y)
        tile = run.scene.tiles[cell_at(x, y)]
        fixtures.strike_tile(run, cell_at(x, y), weapon)
        if not CLEAR[tile] and tile != Tile.BARS:
            return


def _smash(run: Run, weapon: Weapon) -> None:
    x, y = _ahead(run, span(weapon.reach))
    run.events.append(events.Burst(weapon.id, x, y, span(weapon.radius)))
    strike_area(run, weapon, x, y, span(weapon.radius))


def _arc(run: Run, weapon: Weapon) -> None:
    hero, reach = run.hero, span(weapon.reach)
    points, struck = [(hero.x, hero.y)], list[Foe]()
    for cell in fixtures.workable_within(run, weapon, hero.x, hero.y, reach):
        run.events.append(events.Arced((points[0], centre(cell))))
        fixtures.strike_tile(run, cell, weapon)
    while len(struck) < weapon.targets:
        fresh = [foe for foe in run.foes_within(*points[-1], reach) if foe not in struck]
        if not fresh:
            break
        struck.append(fresh[0])
        points.append((fresh[0].x, fresh[0].y))
    run.events.append(events.Arced(tuple(points) if struck else (points[0], _ahead(run, TILE))))
    for foe, source in zip(struck, points, strict=False):
        strike(run, foe, weapon, *source)


def _launch(run: Run, weapon: Weapon) -> None:
    hero, reach, pace = run.hero, span(weapon.reach), stride(weapon.speed)
    aim = VECTORS[hero.facing]
    for foe in run.foes_within(hero.x, hero.y, reach):
        is_in_sight = is_in_line(run.scene.tiles, CLEAR, hero.x, hero.y, foe.x, foe.y)
        if is_in_sight and is_within_cone(foe.x - hero.x, foe.y - hero.y, aim, AIM_HELP):
            aim = (foe.x - hero.x, foe.y - hero.y)
            break
    until = run.state.tick + reach // pace
    run.scene.shots.append(Shot(run.new_id(), weapon.id, hero.x, hero.y, *resized(*aim, pace), until))


def _plant(run: Run, weapon: Weapon) -> None:
    x, y = _ahead(run, min(span(weapon.reach), TILE - 1))
    if not GROUND[run.scene.tiles[cell_at(x, y)]]:
        x, y = run.hero.x, run.hero.y
    power = run.content.balance.hazard_power
    run.mark_zone("bomb", x, y, span(weapon.radius), ticks(weapon.fuse_ms), power).weapon = weapon.id


_USES: dict[Use, Callable[[Run, Weapon], None]] = {
    Use.SWING: _swing,
    Use.THRUST: _thrust,
    Use.SMASH: _smash,
    Use.GUST: _gust,
    Use.ARC: _arc,
    Use.SHOOT: _launch,
    Use.THROW: _launch,
    Use.HOOK: _launch,
    Use.PLANT: _plant,
}
