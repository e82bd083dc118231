"""What a shot does where it lands."""

from halls_shared.amounts import PERMILLE, clamp, scale
from halls_shared.arena import events
from halls_shared.arena.events import Cause
from halls_shared.arena.rules.harm import burn_pulses, factor_against, hurt, ignite, weakness_of
from halls_shared.arena.rules.run import Run
from halls_shared.arena.schema.entries import Rank
from halls_shared.arena.state import Foe, Scorch, Shot
from halls_shared.arena.units import FINE, SUBPIXELS, WIDTH, resized, ticks

_HEAVY = (Rank.GOLEM, Rank.CHAMPION)
_TOP = 100 * SUBPIXELS
"""Nothing is pushed further up than this, where it would be out of sight."""


def strike(run: Run, shot: Shot, foe: Foe) -> None:
    powers, x, y, is_first = shot.spell.powers, foe.x, foe.y, not shot.has_landed
    is_overdriven = shot.boost >= run.balance.charge.overdrive
    run.events.append(events.Impact(shot.spell, x, y, is_overdriven, is_first))
    caught = run.foes_near(x, y, powers.blast_radius) if powers.blast_share > 0 else ()
    _hit(run, shot, foe, PERMILLE, Cause.SHOT)
    for other in caught:
        if other is not foe:
            _hit(run, shot, other, min(powers.blast_share, PERMILLE), Cause.BLAST)
    if powers.pull_radius > 0:
        _pull(run, x, y, powers.pull_radius)
    if is_first:
        for sibling in run.state.shots:
            sibling.has_landed |= sibling.cast == shot.cast
        _build_charge(run, shot)
        _chain(run, shot, foe)
        _once_a_cast(run, shot, foe)


def _hit(run: Run, shot: Shot, foe: Foe, share: int, cause: Cause) -> None:
    """Burns and freezes go wherever the damage does. The other riders stay with what the shot itself met."""
    if foe.health <= 0:
        return
    spell, powers, now = shot.spell, shot.spell.powers, run.state.tick
    factor = factor_against(run.content, spell, foe)
    shatter = powers.shatter if max(foe.slowed_until, foe.frozen_until) > now else 0
    damage = scale(sum(spell.damage), shot.boost, share, factor, PERMILLE + shatter)
    if powers.burn > 0:
        ignite(run, foe, scale(damage, powers.burn))
    hurt(run, foe, damage, cause, factor, powers)
    if foe.health > 0 and powers.freeze_ms > 0 and _can_freeze(run, foe):
        foe.frozen_until = now + ticks(scale(powers.freeze_ms, _hold_on(run, foe)))
    if foe.health > 0 and cause is Cause.SHOT:
        _afflict(run, shot, foe)
    if foe.health <= 0 and weakness_of(run.content, foe) is spell.element:
        run.gain_charge(run.balance.charge.weakness_kill * FINE)


def _afflict(run: Run, shot: Shot, foe: Foe) -> None:
    powers, rules, now, hold = shot.spell.powers, run.balance.spells, run.state.tick, _hold_on(run, foe)
    if powers.slow > 0:
        foe.slow = max(min(powers.slow, rules.slow_cap), foe.slow if foe.slowed_until > now else 0)
        foe.slowed_until = max(foe.slowed_until, now + ticks(powers.slow_ms))
    if powers.hex > 0:
        foe.hex, foe.hexed_until = powers.hex, now + ticks(rules.hex_ms)
    if powers.knockback > 0:
        x, y = run.mage_position
        dx, dy = resized(foe.x - x, foe.y - y, scale(powers.knockback * SUBPIXELS, hold))
        foe.x, foe.y = clamp(foe.x + dx, 0, WIDTH * SUBPIXELS), max(foe.y + dy, min(foe.y, _TOP))
    if powers.execute > 0 and foe.health <= scale(foe.max_health, powers.execute, hold):
        hurt(run, foe, foe.health, Cause.EXECUTION, powers=powers)


def _can_freeze(run: Run, foe: Foe) -> bool:
    return not foe.frozen_until or run.state.tick >= foe.frozen_until + ticks(run.balance.spells.thaw_ms)


def _hold_on(run: Run, foe: Foe) -> int:
    return run.balance.spells.heavy_share if run.content.enemy[foe.kind].rank in _HEAVY else PERMILLE


def _chain(run: Run, shot: Shot, foe: Foe) -> None:
    touched = [foe.id]
    for _ in range(shot.spell.powers.chains):
        near = run.foes_near(foe.x, foe.y, run.balance.spells.chain_range)
        if (target := next((other for other in near if other.id not in touched), None)) is None:
            return
        run.events.append(events.Arced(foe, target, Cause.CHAIN))
        _hit(run, shot, target, shot.spell.powers.chain_share, Cause.CHAIN)
        touched.append((foe := target).id)


def _pull(run: Run, x: int, y: int, radius: int) -> None:
    """Half of the way to the impact."""
    for foe in run.foes_near(x, y, radius):
        hold = _hold_on(run, foe)
        foe.x += (x - foe.x) * hold // (2 * PERMILLE)
        foe.y += (y - foe.y) * hold // (2 * PERMILLE)


def _build_charge(run: Run, shot: Shot) -> None:
    state, rules, element = run.state, run.balance.charge, shot.spell.element
    if element is state.chain_element:
        state.chain = min(state.chain + 1, rules.longest_chain)
        run.gain_charge(scale(rules.per_hit * FINE, PERMILLE + rules.chain_bonus * state.chain))
    else:
        state.chain, state.chain_element = 0, element


def _once_a_cast(run: Run, shot: Shot, foe: Foe) -> None:
    state, powers = run.state, shot.spell.powers
    if powers.ward > 0:
        state.ward = min(state.ward + powers.ward, run.balance.mage.ward_cap)
    if powers.siphon > 0:
        run.gain_mana(powers.siphon * FINE)
        run.events.append(events.Siphoned(powers.siphon))
    if powers.scorch > 0:
        pulses = burn_pulses(run)
        damage = scale(sum(shot.spell.damage), shot.boost, powers.scorch) // pulses
        state.scorches.append(Scorch(run.new_id(), foe.x, foe.y, damage, pulses))
    if powers.quake > 0:
        for other in [other for other in state.foes if other is not foe]:
            _hit(run, shot, other, powers.quake, Cause.QUAKE)
    if powers.meteors > 0:
        for other in sorted(state.foes, key=lambda other: (-other.health, other.id))[: powers.meteors]:
            _hit(run, shot, other, powers.meteor_share, Cause.METEOR)
