"""Enemies: their coming, their march on the circle, and their abilities."""

from math import isqrt

from halls_shared.amounts import PERMILLE, compound, scale
from halls_shared.arena import events
from halls_shared.arena.rules.harm import remove
from halls_shared.arena.rules.run import Run
from halls_shared.arena.schema.entries import Ability, Enemy, Rank
from halls_shared.arena.schema.pack import Content
from halls_shared.arena.state import Arrival, Ending, Foe
from halls_shared.arena.units import FINE, SUBPIXELS, WIDTH, stride, ticks

MAX_FOES = 150
"""Nothing is summoned onto a floor this full."""
_LEFT, _RIGHT, _TOP = 30 * SUBPIXELS, (WIDTH - 30) * SUBPIXELS, 100 * SUBPIXELS


def health_of(content: Content, enemy: Enemy, wave: int) -> int:
    rules = content.balance.waves
    if enemy.rank is Rank.SPELL:
        return enemy.health * FINE
    if wave <= rules.gentle_waves:
        return scale(enemy.health * FINE, rules.gentle_health)
    return compound(enemy.health * FINE, rules.health_growth, wave - rules.gentle_waves)


def admit(run: Run, arrival: Arrival, *, is_summoned: bool = False) -> Foe:
    state, enemy = run.state, run.content.enemy[arrival.kind]
    health = health_of(run.content, enemy, state.wave)
    foe = Foe(
        run.new_id(), enemy.id, arrival.x, arrival.y, health, health, state.tick, arrival.side, state.wave
    )
    foe.is_summoned, foe.has_essence = is_summoned, arrival.has_essence
    state.foes = [*state.foes, foe]
    run.events.append(events.Arrived(foe))
    if enemy.abilities:
        foe.acts_at = state.tick + ticks(run.balance.waves.act_every_ms)
    if enemy.entrance and not is_summoned:
        _use(run, foe, enemy.entrance)
    return foe


def leave_remains(run: Run) -> None:
    """After the tick's damage, so that the blow which freed them cannot also slay them."""
    for foe in run.fallen:
        if remains := run.content.enemy[foe.kind].remains:
            _call(run, foe, remains)


def is_winding_up(run: Run, foe: Foe) -> bool:
    return foe.acts_at > 0 and foe.acts_at - run.state.tick <= ticks(run.balance.waves.windup_ms)


def march(run: Run) -> None:
    state, enemies, circle = run.state, run.content.enemy, run.balance.mage.circle_radius
    now, (mage_x, mage_y) = state.tick, run.mage_position
    for foe in state.foes:
        enemy = enemies[foe.kind]
        if foe.frozen_until > now:
            if foe.acts_at:
                foe.acts_at += 1
            continue
        if foe.acts_at and is_winding_up(run, foe):
            _act_if_due(run, foe, enemy)
            continue
        dx, dy = mage_x - foe.x, mage_y - foe.y
        distance = isqrt(dx * dx + dy * dy)
        if distance <= (circle + enemy.radius) * SUBPIXELS or not distance:
            _leak(run, foe, enemy)
            if state.ending:
                return
            continue
        pace = stride(enemy.speed)
        if foe.slowed_until > now:
            pace = pace * (PERMILLE - foe.slow) // PERMILLE
        if enemy.sway:
            dx, dy = _swayed(foe, enemy, dx, dy, now)
        foe.x += dx * pace // distance
        foe.y += dy * pace // distance


def _swayed(foe: Foe, enemy: Enemy, dx: int, dy: int, now: int) -> tuple[int, int]:
    """Its heading, turned to one side and then the other. At a wall it goes straight on."""
    swing = ticks(enemy.sway_ms)
    aside = enemy.sway * (-foe.side if (now - foe.born + swing // 2) // swing % 2 else foe.side)
    ahead = isqrt(PERMILLE * PERMILLE - aside * aside)
    x, y = (dx * ahead - dy * aside) // PERMILLE, (dy * ahead + dx * aside) // PERMILLE
    is_walled = (y < 0 and foe.y < _TOP) or (foe.x < _LEFT if x < 0 else foe.x > _RIGHT)
    return (dx, dy) if is_walled else (x, y)


def _act_if_due(run: Run, foe: Foe, enemy: Enemy) -> None:
    if run.state.tick >= foe.acts_at:
        foe.acts_at = run.state.tick + ticks(run.balance.waves.act_every_ms)
        _use(run, foe, enemy.abilities[foe.acts % len(enemy.abilities)])
        foe.acts += 1


def _use(run: Run, caster: Foe, ability: Ability) -> None:
    run.events.append(events.Acted(caster, ability.name))
    _call(run, caster, ability)


def _call(run: Run, caster: Foe, ability: Ability) -> None:
    gates = run.content.enemy[ability.calls].gates
    for number in range(min(ability.count, MAX_FOES - len(run.state.foes))):
        x, y = run.balance.waves.gates[gates[(caster.wave + caster.acts + 3 * number) % len(gates)]]
        x, y = (x * SUBPIXELS, y * SUBPIXELS) if ability.at_gates else (caster.x, caster.y)
        admit(run, Arrival(0, ability.calls, x, y, -1 if number % 2 else 1), is_summoned=True)


def _leak(run: Run, foe: Foe, enemy: Enemy) -> None:
    state = run.state
    remove(run, foe)
    warded = min(state.ward, enemy.damage)
    state.ward -= warded
    state.health = max(0, state.health - enemy.damage + warded)
    run.gain_mana(-run.balance.mage.leak_drain * FINE)
    run.events.append(events.Leaked(foe, enemy.damage - warded, warded))
    if not state.health:
        run.end(Ending.DIED)
