"""Damage to enemies: weaknesses, burning and death."""

from halls_shared.amounts import PERMILLE, saturate, scale
from halls_shared.arena import events
from halls_shared.arena.events import Cause
from halls_shared.arena.rules.drops import drop_loot
from halls_shared.arena.rules.run import Run
from halls_shared.arena.schema.entries import Rank
from halls_shared.arena.schema.pack import Content
from halls_shared.arena.schema.powers import Powers
from halls_shared.arena.state import Foe, Spell
from halls_shared.arena.units import ELEMENTS, Element, ticks

PULSE_TICKS = 15
"""Burns and burning ground hurt this often."""
_NO_POWERS = Powers()


def wave_element(wave: int) -> Element:
    return ELEMENTS[wave % len(ELEMENTS)]


def factors_of(content: Content, kind: str, wave: int) -> list[int]:
    """What an enemy takes from each of `ELEMENTS`."""
    enemy = content.enemy[kind]
    factors = [enemy.takes.get(element, PERMILLE) for element in ELEMENTS]
    if enemy.wave_weakness:
        factors[ELEMENTS.index(wave_element(wave))] = enemy.wave_weakness
    return factors


def weakness_of(content: Content, foe: Foe) -> Element | None:
    """The one element that hurts it most, if one does."""
    factors = factors_of(content, foe.kind, foe.wave)
    return ELEMENTS[factors.index(max(factors))] if factors.count(max(factors)) == 1 else None


def factor_against(content: Content, spell: Spell, foe: Foe) -> int:
    """Each rune's damage is of its own element."""
    factors = factors_of(content, foe.kind, foe.wave)
    if spell.powers.strikes_weakness > 0:
        return max(*factors, PERMILLE)
    least = PERMILLE if spell.powers.ignores_resistance > 0 else 0
    dealt = sum(damage * max(factor, least) for damage, factor in zip(spell.damage, factors, strict=True))
    return dealt // max(1, sum(spell.damage))


def burn_pulses(run: Run) -> int:
    return max(1, ticks(run.balance.spells.burn_ms) // PULSE_TICKS)


def ignite(run: Run, foe: Foe, damage: int) -> None:
    """Burns add up, and each starts the time anew."""
    foe.burn, foe.burn_pulses = saturate(foe.burn + damage), burn_pulses(run)


def hurt(
    run: Run, foe: Foe, damage: int, cause: Cause, factor: int = PERMILLE, powers: Powers = _NO_POWERS
) -> None:
    """`powers` are those of the spell that did it, which may gain by a kill."""
    if foe.hexed_until > run.state.tick:
        damage = scale(damage, PERMILLE + foe.hex)
    foe.health -= damage
    run.events.append(events.Hurt(foe, damage, cause, factor))
    if foe.health <= 0:
        _slay(run, foe, powers)


def pulse(run: Run) -> None:
    state = run.state
    for scorch in state.scorches:
        scorch.pulses -= 1
        for foe in run.foes_near(scorch.x, scorch.y, run.balance.spells.scorch_radius):
            taken = factors_of(run.content, foe.kind, foe.wave)[ELEMENTS.index(Element.FIRE)]
            hurt(run, foe, scale(scorch.damage, taken), Cause.BURN)
    state.scorches = [scorch for scorch in state.scorches if scorch.pulses]
    for foe in [foe for foe in state.foes if foe.burn_pulses]:
        damage = foe.burn // foe.burn_pulses
        foe.burn, foe.burn_pulses = foe.burn - damage, foe.burn_pulses - 1
        hurt(run, foe, damage, Cause.BURN)


def remove(run: Run, foe: Foe) -> None:
    """It replaces the list, so that a loop over the old one is safe."""
    state = run.state
    state.foes = [other for other in state.foes if other is not foe]
    if state.lock == foe.id:
        state.lock = 0


def _slay(run: Run, foe: Foe, powers: Powers) -> None:
    tally, rank = run.state.tally, run.content.enemy[foe.kind].rank
    remove(run, foe)
    run.events.append(events.Slain(foe))
    if powers.wildfire_radius > 0:
        for other in run.foes_near(foe.x, foe.y, powers.wildfire_radius):
            ignite(run, other, foe.burn // 2)
            run.events.append(events.Arced(foe, other, Cause.BURN))
    # A Champion that is kept alive would summon for ever, so what it summons is worth nothing.
    if not foe.is_summoned:
        run.fallen.append(foe)
        tally.kills += 1
        tally.golems += rank is Rank.GOLEM
        tally.champions += rank is Rank.CHAMPION
        run.heal(powers.kill_heal)
        drop_loot(run, foe, powers.bounty)
