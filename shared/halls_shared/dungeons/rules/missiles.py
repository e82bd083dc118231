"""What is on its way: the hero's shots, enemies' bolts, and marked circles."""

from halls_shared.dungeons import events
from halls_shared.dungeons.rules import fixtures, loot
from halls_shared.dungeons.rules.blows import strike, strike_area
from halls_shared.dungeons.rules.hurt import hurt_hero
from halls_shared.dungeons.rules.run import HERO_RADIUS, Run
from halls_shared.dungeons.schema.weapons import Use, Weapon
from halls_shared.dungeons.state import Bolt, Shot
from halls_shared.dungeons.tiles import CLEAR, GROUND, Tile
from halls_shared.dungeons.units import SIDES, TILE, cell_at, centre, length, resized, span, stride, turned

SHOT_RADIUS = TILE // 5
BOLT_REACH = HERO_RADIUS + TILE // 8
HOMING_EVERY = 3
"""A homing bolt turns by a 32nd of a circle every so many ticks."""


def fly_shots(run: Run) -> None:
    run.scene.shots = [shot for shot in run.scene.shots if _fly(run, shot, run.content.weapon[shot.weapon])]


def _fly(run: Run, shot: Shot, weapon: Weapon) -> bool:
    """False once it is spent."""
    if shot.is_returning:
        across, down = run.hero.x - shot.x, run.hero.y - shot.y
        if length(across, down) <= stride(weapon.speed):
            return False
        shot.dx, shot.dy = resized(across, down, stride(weapon.speed))
    shot.x, shot.y = shot.x + shot.dx, shot.y + shot.dy
    if weapon.use is Use.THROW:
        loot.gather_at(run, shot.x, shot.y)
    has_met = _meet_foes(run, shot, weapon)
    if shot.is_returning or not (has_met or _meet_tile(run, shot, weapon) or run.state.tick >= shot.until):
        return True
    if weapon.use is Use.THROW:
        shot.is_returning = True
        return True
    run.events.append(events.ShotEnded(weapon.shot, shot.x, shot.y))
    if weapon.radius:
        run.events.append(events.Burst(weapon.id, shot.x, shot.y, span(weapon.radius)))
        strike_area(run, weapon, shot.x, shot.y, span(weapon.radius))
    return False


def _meet_foes(run: Run, shot: Shot, weapon: Weapon) -> bool:
    """One that bursts harms only by its burst."""
    for foe in run.foes_within(shot.x, shot.y, SHOT_RADIUS):
        if foe.id not in shot.struck:
            shot.struck.append(foe.id)
            if not weapon.radius:
                strike(run, foe, weapon, shot.x - 3 * shot.dx, shot.y - 3 * shot.dy)
            if len(shot.struck) >= weapon.targets:
                return True
    return False


def _meet_tile(run: Run, shot: Shot, weapon: Weapon) -> bool:
    tiles, cell = run.scene.tiles, cell_at(shot.x, shot.y)
    tile = tiles[cell]
    fixtures.strike_tile(run, cell, weapon)
    if CLEAR[tile]:
        return False
    if tile == Tile.POST and weapon.use is Use.HOOK:
        _haul(run, cell, stride(weapon.speed))
    if shot.bounces >= weapon.bounces or weapon.tiles[tile]:
        return True
    shot.x, shot.y, shot.bounces = shot.x - shot.dx, shot.y - shot.dy, shot.bounces + 1
    is_across_free = CLEAR[tiles[cell_at(shot.x + shot.dx, shot.y)]]
    is_down_free = CLEAR[tiles[cell_at(shot.x, shot.y + shot.dy)]]
    shot.dx *= 1 if is_across_free and not is_down_free else -1
    shot.dy *= 1 if is_down_free and not is_across_free else -1
    return False


def _haul(run: Run, post: int, pace: int) -> None:
    """The hero flies to the nearest ground beside the post."""
    hero = run.hero
    spots = [centre(post + side) for side in SIDES if GROUND[run.scene.tiles[post + side]]]
    x, y = min(spots, key=lambda spot: length(spot[0] - hero.x, spot[1] - hero.y), default=(hero.x, hero.y))
    duration = length(x - hero.x, y - hero.y) // pace + 1
    hero.shove_x, hero.shove_y = (x - hero.x) // duration, (y - hero.y) // duration
    hero.shoved_until, hero.is_hooked = run.state.tick + duration, True


def fly_bolts(run: Run) -> None:
    hero, tick, tiles, flying = run.hero, run.state.tick, run.scene.tiles, []
    for bolt in run.scene.bolts:
        bolt.x = x = bolt.x + bolt.dx
        bolt.y = y = bolt.y + bolt.dy
        if -BOLT_REACH < x - hero.x < BOLT_REACH and -BOLT_REACH < y - hero.y < BOLT_REACH:
            hurt_hero(run, bolt.power, (x - 3 * bolt.dx, y - 3 * bolt.dy), chills=bolt.chills)
        elif CLEAR[tiles[y >> 8 << 4 | x >> 8]] and tick < bolt.until:
            if bolt.homes and tick % HOMING_EVERY == 0:
                _home(run, bolt)
            flying.append(bolt)
            continue
        run.events.append(events.ShotEnded(bolt.look, x, y))
    run.scene.bolts = flying


def _home(run: Run, bolt: Bolt) -> None:
    is_clockwise = bolt.dx * (run.hero.y - bolt.y) > bolt.dy * (run.hero.x - bolt.x)
    bolt.dx, bolt.dy = turned(bolt.dx, bolt.dy, 2 if is_clockwise else -2)


def erupt(run: Run) -> None:
    hero, tick = run.hero, run.state.tick
    due = [zone for zone in run.scene.zones if zone.due <= tick]
    if not due:
        return
    run.scene.zones = [zone for zone in run.scene.zones if zone.until > tick]
    for zone in due:
        if tick == zone.due:
            run.events.append(events.Burst(zone.look, zone.x, zone.y, zone.radius))
            if zone.weapon:
                strike_area(run, run.content.weapon[zone.weapon], zone.x, zone.y, zone.radius)
        if (hero.x - zone.x) ** 2 + (hero.y - zone.y) ** 2 < zone.radius * zone.radius:
            hurt_hero(run, zone.power, (zone.x, zone.y), chills=zone.chills)
