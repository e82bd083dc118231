"""Health and statuses: how much a blow takes, and what is gained, lost and counted down."""

from collections.abc import Mapping

from halls_shared.amounts import MAX_AMOUNT, PERMILLE, clamp, saturate, scale
from halls_shared.delve import events
from halls_shared.delve.rules.run import Run, holding, stacks_of
from halls_shared.delve.rules.scaling import defense_pivot
from halls_shared.delve.rules.shorthand import (
    CRIT_DAMAGE,
    DAMAGE,
    DAMAGE_TAKEN,
    DEFENSE,
    DRAIN,
    HEALING,
    MEND,
    PIERCE,
    PLAIN,
    SHIELD,
    SKILL_DAMAGE,
    STUN,
)
from halls_shared.delve.schema.effects import Apply, Heal, Stat, Strike
from halls_shared.delve.state import Fighter, HeldStatus

_FIVE_FACTORS = PERMILLE**5


def blow_damage(run: Run, source: Fighter, target: Fighter, strike: Strike, critical: bool = False) -> int:
    """One blow, before shields. Nothing in it is random, so an announced number is the real one."""
    own, other = run.stats(source, target), run.stats(target, source)
    return damage_by(run, own, other, strike, strike_stacks(source, target, strike), critical)


def damage_by(
    run: Run,
    own: Mapping[Stat, int],
    other: Mapping[Stat, int],
    strike: Strike,
    stacks: int,
    critical: bool,
    by_skill: bool = False,
) -> int:
    """`blow_damage`, from the stats of the striker and of the struck."""
    pierce = strike.pierce + own[PIERCE]
    defense = other[DEFENSE] * (PERMILLE - pierce) if pierce < PERMILLE else 0
    pivot = defense_pivot(run.balance, run.site.depth(run.state.floor)) * PERMILLE
    force = (
        own[strike.of]
        * strike.power
        * stacks
        * (PERMILLE + own[SKILL_DAMAGE] if by_skill else PERMILLE)
        * (PERMILLE + own[DAMAGE])
        * (PERMILLE + other[DAMAGE_TAKEN])
        * (own[CRIT_DAMAGE] if critical else PERMILLE)
    )
    return clamp(force * pivot // ((defense + pivot) * _FIVE_FACTORS), 1, MAX_AMOUNT)


def strike_stacks(source: Fighter, target: Fighter, strike: Strike) -> int:
    status = strike.per_stack
    return stacks_of(source, status) + stacks_of(target, status) if status else 1


def absorb(run: Run, target: Fighter, damage: int) -> int:
    """Wears down the target's shields, and returns how much they stopped."""
    absorbed = 0
    for held in target.statuses.copy():
        if run.content.status[held.id].kind is SHIELD:
            stopped = min(held.amount, damage - absorbed)
            held.amount -= stopped
            absorbed += stopped
            if not held.amount:
                drop_status(run, target, held)
    return absorbed


def suffer(run: Run, target: Fighter, amount: int, cause: str) -> None:
    if amount and target.health:
        target.health = max(0, target.health - amount)
        run.emit(events.Suffered(run.who(target), amount, target.health, cause))


def endure(run: Run, target: Fighter, amount: int, cause: str) -> None:
    """Poison, thorns or a trap, which only a block against all damage can stop."""
    reach = run.stat(target, Stat.BLOCK_ALL)
    if reach and target.health and run.state.dice.chance(scale(run.stat(target, Stat.BLOCK), reach)):
        run.emit(events.Warded(run.who(target), cause))
    else:
        suffer(run, target, amount, cause)


def heal_amount(run: Run, actor: Fighter, target: Fighter, action: Heal) -> int:
    stacks = stacks_of(actor, action.per_stack) if action.per_stack else 1
    return scale(run.max_health(target) * stacks, action.share)


def heal(run: Run, target: Fighter, amount: int) -> bool:
    """Whether it did any good."""
    amount = scale(amount, PERMILLE + run.stat(target, HEALING))
    wounds = run.max_health(target) - target.health
    healed = amount if amount < wounds else wounds
    if healed:
        target.health += healed
        run.emit(events.Healed(run.who(target), healed, target.health))
    if amount > healed and run.state.enemies and (share := run.stat(target, Stat.OVERHEAL)):
        _overheal(run, target, scale(amount - healed, share))
    return healed > 0


def _overheal(run: Run, target: Fighter, excess: int) -> None:
    combat = run.balance.combat
    held = holding(target, combat.overheal_status)
    room = scale(run.max_health(target), combat.overheal_limit) - (held.amount if held else 0)
    if min(excess, room) > 0:
        if held is None:
            target.statuses.append(held := HeldStatus(combat.overheal_status, stacks=1))
        held.amount += min(excess, room)
        run.emit(events.StatusGained(run.who(target), held.id, held.turns, held.stacks))


def status_amount(run: Run, actor: Fighter, target: Fighter, action: Apply) -> int:
    kind = run.content.status[action.status].kind
    if kind is DRAIN:
        bonus = PERMILLE + run.stat(actor, Stat.DRAIN_DAMAGE, target)
        return max(1, scale(run.stat(actor, Stat.ATTACK, target), action.power, bonus))
    if kind in (MEND, SHIELD):
        return max(1, scale(run.max_health(target), action.power))
    return 0


def apply_status(run: Run, actor: Fighter, target: Fighter, action: Apply) -> None:
    """A status held already gains a stack, and keeps the longer time and the greater amount."""
    status = run.content.status[action.status]
    if status.kind is STUN and (target.stun_immunity or run.held(target, STUN)):
        run.emit(events.StunResisted(run.who(target)))
        return
    held = holding(target, status.id)
    if held is None:
        target.statuses.append(held := HeldStatus(status.id, action.turns))
    elif held.turns and (action.turns > held.turns or not action.turns):
        held.turns = action.turns
    if held.stacks < status.max_stacks:
        held.stacks += 1
    if status.kind is not PLAIN:
        held.amount = max(held.amount, status_amount(run, actor, target, action))
    held.fresh = run.in_round and held.turns == action.turns
    run.emit(events.StatusGained(run.who(target), status.id, held.turns, held.stacks))


def drop_status(run: Run, fighter: Fighter, held: HeldStatus) -> None:
    fighter.statuses.remove(held)
    run.emit(events.StatusLost(run.who(fighter), held.id))


def loses_turn(run: Run, fighter: Fighter) -> bool:
    """Spends a turn of a stun, or else one of the immunity that follows it."""
    for held in fighter.statuses:
        if run.content.status[held.id].kind is STUN:
            run.emit(events.TurnLost(run.who(fighter)))
            held.turns -= 1
            if held.turns <= 0:
                drop_status(run, fighter, held)
                fighter.stun_immunity = run.balance.combat.stun_immunity_turns
            return True
    if fighter.stun_immunity:
        fighter.stun_immunity -= 1
    return False


def tick_statuses(run: Run, fighter: Fighter) -> None:
    """Ends a round. Drains and mends work at once; other statuses count from their first whole round."""
    for held in fighter.statuses.copy():
        status = run.content.status[held.id]
        was_fresh, held.fresh = held.fresh, False
        if status.kind is DRAIN:
            endure(run, fighter, saturate(held.amount * held.stacks), status.name)
        elif status.kind is MEND and fighter.health:
            heal(run, fighter, held.amount * held.stacks)
        elif was_fresh or status.kind is STUN:
            continue
        if held.turns == 1:
            drop_status(run, fighter, held)
        elif held.turns:
            held.turns -= 1
