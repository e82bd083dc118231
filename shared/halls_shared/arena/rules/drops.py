"""The four collectibles. What enemies drop reaches the mage in the end, but a sprite must be caught."""

from halls_shared.amounts import PERMILLE, saturate, scale
from halls_shared.arena import events
from halls_shared.arena.rules.run import Run
from halls_shared.arena.state import Drop, DropKind, Foe
from halls_shared.arena.units import FINE, SUBPIXELS, ticks
from halls_shared.rng import stream

_SPACING = 34 * SUBPIXELS


def drop_loot(run: Run, foe: Foe, bounty: int) -> None:
    loot, rules, income = run.content.enemy[foe.kind].loot, run.balance.drops, run.terms.acceleration.income
    ripeness = PERMILLE + rules.iron_per_wave * foe.wave
    more_essence = foe.wave // loot.waves_per_essence if loot.waves_per_essence else 0
    amounts = {
        DropKind.MANA: _rounded(scale(loot.mana * FINE, income)),
        DropKind.IRON: _rounded(scale(loot.iron * FINE, ripeness, income, PERMILLE + bounty)),
        DropKind.ESSENCE: loot.essence + more_essence if foe.has_essence else 0,
    }
    fallen = [(kind, amount) for kind, amount in amounts.items() if amount > 0]
    for place, (kind, amount) in enumerate(fallen):
        x = foe.x + (2 * place - len(fallen) + 1) * _SPACING // 2
        _place(run, kind, amount, x, foe.y, rules.rest_ms + rules.flight_ms)


def _rounded(fine: int) -> int:
    return (fine + FINE // 2) // FINE


def _place(run: Run, kind: DropKind, amount: int, x: int, y: int, lasts_ms: int) -> None:
    state = run.state
    state.drops.append(
        drop := Drop(run.new_id(), kind, amount, x, y, state.tick, state.tick + ticks(lasts_ms))
    )
    run.events.append(events.Dropped(drop))


def tend_sprites(run: Run) -> None:
    """Called in each tick of a fight, so that waiting between waves brings none."""
    state, rules = run.state, run.balance.sprites
    if state.sprite_in_ticks > 0:
        state.sprite_in_ticks -= 1
    elif rules.needs in state.reached:
        luck = stream(run.terms.seed, "sprite", state.tally.sprites)
        state.tally.sprites += 1
        state.sprite_in_ticks = ticks(luck.between(rules.every_ms, rules.every_at_most_ms))
        iron = rules.iron if luck.chance(rules.iron_chance) else 0
        _place(run, DropKind.SPRITE, iron, *run.mage_position, rules.lifetime_ms)


def gather_due(run: Run) -> None:
    now = run.state.tick
    for drop in run.state.drops:
        if drop.due > now:
            continue
        if drop.kind is DropKind.SPRITE:
            _remove(run, drop)
            run.events.append(events.Faded(drop))
        else:
            collect(run, drop, by_hand=False)


def call_in(run: Run) -> None:
    """All that lies on the floor starts its flight now."""
    arrival = run.state.tick + ticks(run.balance.drops.flight_ms)
    for drop in run.state.drops:
        if drop.kind is not DropKind.SPRITE:
            drop.due = min(drop.due, arrival)


def collect(run: Run, drop: Drop, *, by_hand: bool) -> None:
    _remove(run, drop)
    match drop.kind:
        case DropKind.MANA:
            run.gain_mana(drop.amount * FINE)
        case DropKind.IRON:
            run.gain_iron(drop.amount)
        case DropKind.ESSENCE:
            run.state.essence = saturate(run.state.essence + drop.amount)
        case DropKind.SPRITE:
            run.gain_charge(run.balance.sprites.charge * FINE)
            run.gain_mana(run.balance.sprites.mana * FINE)
            run.gain_iron(drop.amount)
    run.events.append(events.Collected(drop, by_hand))


def _remove(run: Run, drop: Drop) -> None:
    run.state.drops = [other for other in run.state.drops if other is not drop]
