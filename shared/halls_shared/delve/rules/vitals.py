"""Health and statuses: how much a blow takes, and what is gained, lost and counted down."""

from halls_shared.amounts import MAX_AMOUNT, PERMILLE, saturate, scale
from halls_shared.delve import events
from halls_shared.delve.rules.run import Run, stacks_of
from halls_shared.delve.rules.scaling import defense_pivot
from halls_shared.delve.schema.effects import Apply, Heal, Stat, Strike
from halls_shared.delve.schema.entries import StatusKind
from halls_shared.delve.state import Fighter, HeldStatus


def blow_damage(
    run: Run,
    source: Fighter,
    target: Fighter,
    strike: Strike,
    critical: bool = False,
    *,
    by_skill: bool = False,
) -> int:
    """One blow, before shields. Nothing in it is random, so an announced number is the real one."""
    pierce = min(PERMILLE, strike.pierce + run.stat(source, Stat.PIERCE, target))
    defense = run.stat(target, Stat.DEFENSE, source) * (PERMILLE - pierce)
    pivot = defense_pivot(run.balance, run.depth) * PERMILLE
    force = (
        run.stat(source, strike.of, target)
        * strike.power
        * strike_stacks(source, target, strike)
        * (PERMILLE + (run.stat(source, Stat.SKILL_DAMAGE, target) if by_skill else 0))
        * (PERMILLE + run.stat(source, Stat.DAMAGE, target))
        * (PERMILLE + run.stat(target, Stat.DAMAGE_TAKEN, source))
        * (run.stat(source, Stat.CRIT_DAMAGE, target) if critical else PERMILLE)
    )
    return max(1, min(force * pivot // ((defense + pivot) * PERMILLE**5), MAX_AMOUNT))


def strike_stacks(source: Fighter, target: Fighter, strike: Strike) -> int:
    status = strike.per_stack
    return stacks_of(source, status) + stacks_of(target, status) if status else 1


def absorb(run: Run, target: Fighter, damage: int) -> int:
    """Wears down the target's shields, and returns how much they stopped."""
    absorbed = 0
    for shield in run.held(target, StatusKind.SHIELD) if target.statuses else ():
        stopped = min(shield.amount, damage - absorbed)
        shield.amount -= stopped
        absorbed += stopped
        if not shield.amount:
            drop_status(run, target, shield)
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
    amount = scale(amount, PERMILLE + run.stat(target, Stat.HEALING))
    healed = min(amount, run.max_health(target) - target.health)
    if healed:
        target.health += healed
        run.emit(events.Healed(run.who(target), healed, target.health))
    if amount > healed and run.state.enemies:
        _overheal(run, target, scale(amount - healed, run.stat(target, Stat.OVERHEAL)))
    return healed > 0


def _overheal(run: Run, target: Fighter, excess: int) -> None:
    combat = run.balance.combat
    held = next((held for held in target.statuses if held.id == combat.overheal_status), None)
    room = scale(run.max_health(target), combat.overheal_limit) - (held.amount if held else 0)
    if min(excess, room) > 0:
        if held is None:
            target.statuses.append(held := HeldStatus(combat.overheal_status, stacks=1))
        held.amount += min(excess, room)
        run.emit(events.StatusGained(run.who(target), held.id, held.turns, held.stacks))


def status_amount(run: Run, actor: Fighter, target: Fighter, action: Apply) -> int:
    kind = run.content.status[action.status].kind
    if kind is StatusKind.DRAIN:
        bonus = PERMILLE + run.stat(actor, Stat.DRAIN_DAMAGE, target)
        return max(1, scale(run.stat(actor, Stat.ATTACK, target), action.power, bonus))
    if kind in (StatusKind.MEND, StatusKind.SHIELD):
        return max(1, scale(run.max_health(target), action.power))
    return 0


def apply_status(run: Run, actor: Fighter, target: Fighter, action: Apply) -> None:
    """A status held already gains a stack, and keeps the longer time and the greater amount."""
    status = run.content.status[action.status]
    if status.kind is StatusKind.STUN and (target.stun_immunity or run.held(target, StatusKind.STUN)):
        run.emit(events.StunResisted(run.who(target)))
        return
    held = next((held for held in target.statuses if held.id == status.id), None)
    if held is None:
        target.statuses.append(held := HeldStatus(status.id, action.turns))
    elif held.turns:
        held.turns = max(held.turns, action.turns) if action.turns else 0
    held.stacks = min(held.stacks + 1, status.max_stacks)
    held.amount = max(held.amount, status_amount(run, actor, target, action))
    held.fresh = run.in_round and held.turns == action.turns
    run.emit(events.StatusGained(run.who(target), status.id, held.turns, held.stacks))


def drop_status(run: Run, fighter: Fighter, held: HeldStatus) -> None:
    fighter.statuses.remove(held)
    run.emit(events.StatusLost(run.who(fighter), held.id))


def loses_turn(run: Run, fighter: Fighter) -> bool:
    """Spends a turn of a stun, or else one of the immunity that follows it."""
    for stun in run.held(fighter, StatusKind.STUN) if fighter.statuses else ():
        run.emit(events.TurnLost(run.who(fighter)))
        stun.turns -= 1
        if stun.turns <= 0:
            drop_status(run, fighter, stun)
            fighter.stun_immunity = run.balance.combat.stun_immunity_turns
        return True
    fighter.stun_immunity = max(0, fighter.stun_immunity - 1)
    return False


def tick_statuses(run: Run, fighter: Fighter) -> None:
    """Ends a round. Drains and mends work at once; other statuses count from their first whole round."""
    for held in list(fighter.statuses):
        status = run.content.status[held.id]
        was_fresh, held.fresh = held.fresh, False
        if status.kind is StatusKind.DRAIN:
            endure(run, fighter, saturate(held.amount * held.stacks), status.name)
        elif status.kind is StatusKind.MEND and fighter.health:
            heal(run, fighter, held.amount * held.stacks)
        elif was_fresh or status.kind is StatusKind.STUN:
            continue
        if held.turns == 1:
            drop_status(run, fighter, held)
        elif held.turns:
            held.turns -= 1
