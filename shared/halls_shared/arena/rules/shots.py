"""Casting, and the flight of what is cast."""

from halls_shared.amounts import PERMILLE, clamp, scale
from halls_shared.arena import events
from halls_shared.arena.rules.impacts import strike
from halls_shared.arena.rules.run import Run
from halls_shared.arena.state import Foe, Shot
from halls_shared.arena.units import HEIGHT, SUBPIXELS, WIDTH, resized, stride, ticks

MAX_SHOTS_PER_CAST = 9
SEEKING_RANGE = 2 * WIDTH
_MARGIN = 60 * SUBPIXELS
_RIGHT, _BOTTOM = WIDTH * SUBPIXELS + _MARGIN, HEIGHT * SUBPIXELS + _MARGIN


def cast(run: Run, aim_x: int, aim_y: int) -> None:
    """At the locked enemy if there is one, and else at the aim, which is in pixels."""
    state, spell = run.state, run.state.spell
    if state.mana < spell.cost:
        if (state.tick - state.ready_at) % spell.cooldown_ticks == 0:
            run.events.append(events.Fizzled())
        return
    is_overdriven = state.overdrive_until > state.tick
    boost = scale(
        run.balance.charge.overdrive if is_overdriven else PERMILLE,
        run.balance.waves.stuck_boost if state.boosted_until > state.tick else PERMILLE,
    )
    state.mana -= spell.cost
    state.ready_at = state.tick + spell.cooldown_ticks
    state.overdrive_until = 0
    state.tally.casts += 1
    locked = run.foe(state.lock)
    _launch(run, boost, *((locked.x, locked.y) if locked else (aim_x * SUBPIXELS, aim_y * SUBPIXELS)))
    run.events.append(events.Cast(spell, is_overdriven))
    if spell.combination and spell.combination not in state.found:
        state.found.append(spell.combination)
        run.events.append(events.Discovered(spell.combination))


def _launch(run: Run, boost: int, aim_x: int, aim_y: int) -> None:
    state, rules, powers = run.state, run.balance.spells, run.state.spell.powers
    x, y = run.mage_position
    ahead_x, ahead_y = resized(aim_x - x, aim_y - y, PERMILLE * PERMILLE)
    target = state.lock or (_nearest_id(run, aim_x, aim_y, []) if powers.seeking > 0 else 0)
    count, ends = clamp(powers.shots, 1, MAX_SHOTS_PER_CAST), state.tick + ticks(rules.lifetime_ms)
    for place in range(count):
        aside = (2 * place - count + 1) * rules.fan // 2
        dx, dy = resized(
            ahead_x - ahead_y * aside // PERMILLE, ahead_y + ahead_x * aside // PERMILLE, stride(powers.speed)
        )
        # Only the middle of a fan follows the lock: else it would close into one shot.
        follows = target if not aside or powers.seeking > 0 else 0
        state.shots.append(
            Shot(run.new_id(), state.tally.casts, state.spell, boost, x, y, dx, dy, ends, follows)
        )


def fly(run: Run) -> None:
    state, enemy, flying = run.state, run.content.enemy, []
    for shot in state.shots:
        powers = shot.spell.powers
        if shot.target:
            _steer(run, shot)
        x = shot.x = shot.x + shot.dx
        y = shot.y = shot.y + shot.dy
        is_spent = state.tick >= shot.ends or not (-_MARGIN < x < _RIGHT and -_MARGIN < y < _BOTTOM)
        for foe in state.foes:
            reach = (enemy[foe.kind].radius + powers.size) * SUBPIXELS
            if -reach < foe.x - x < reach and -reach < foe.y - y < reach and _touches(shot, foe, reach):
                shot.struck.append(foe.id)
                strike(run, shot, foe)
                is_spent |= len(shot.struck) > scale(powers.pierce, PERMILLE + powers.pierce_bonus)
                break
        if not is_spent:
            flying.append(shot)
    state.shots = flying


def _touches(shot: Shot, foe: Foe, reach: int) -> bool:
    return (foe.x - shot.x) ** 2 + (foe.y - shot.y) ** 2 < reach * reach and foe.id not in shot.struck


def _steer(run: Run, shot: Shot) -> None:
    """A seeker whose enemy is gone finds another. Any other shot then flies straight on."""
    powers, foe = shot.spell.powers, run.foe(shot.target)
    if foe is None or foe.id in shot.struck:
        shot.target = _nearest_id(run, shot.x, shot.y, shot.struck) if powers.seeking > 0 else 0
        return
    speed = stride(powers.speed)
    pull = run.balance.spells.lock_steering + powers.seeking * (PERMILLE + powers.seeking_bonus) // PERMILLE
    toward_x, toward_y = resized(foe.x - shot.x, foe.y - shot.y, speed * pull)
    shot.dx, shot.dy = resized(shot.dx * PERMILLE + toward_x, shot.dy * PERMILLE + toward_y, speed)


def _nearest_id(run: Run, x: int, y: int, struck: list[int]) -> int:
    return next((foe.id for foe in run.foes_near(x, y, SEEKING_RANGE) if foe.id not in struck), 0)
