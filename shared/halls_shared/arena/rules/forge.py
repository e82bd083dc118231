"""Spending within a run: upgrades, Overdrive and conversion. Each `why_not` is empty if it can be done."""

from functools import lru_cache

from halls_shared.amounts import PERMILLE, compound, scale
from halls_shared.arena import events
from halls_shared.arena.rules.milestones import task
from halls_shared.arena.rules.run import Run
from halls_shared.arena.rules.spells import forge
from halls_shared.arena.schema.entries import Price, Upgrade
from halls_shared.arena.units import FINE, MAX_SLOTS, ticks


@lru_cache(maxsize=1024)
def price_of(upgrade: Upgrade, level: int, unlock_price: int = PERMILLE) -> Price:
    """Of the level after this one."""
    base, discount = upgrade.price, unlock_price if upgrade.is_unlock else PERMILLE
    amounts = (base.iron, base.mana, base.essence)
    return Price(*(scale(compound(amount, upgrade.price_growth, level), discount) for amount in amounts))


def next_price(run: Run, upgrade: Upgrade) -> Price:
    return price_of(upgrade, run.state.levels.get(upgrade.id, 0), run.terms.acceleration.unlock_price)


def why_ruled_out(run: Run, upgrade: Upgrade) -> str:
    """Why it can never be bought in this run."""
    levels, after = run.state.levels, upgrade.after
    if levels.get(upgrade.id, 0) >= upgrade.max_level:
        return f"{upgrade.name} is at its highest level." if upgrade.max_level > 1 else "You have this."
    if upgrade.excludes in levels:
        return f"You chose {run.content.upgrade[upgrade.excludes].name} instead."
    if after is not None and (rival := run.content.upgrade[after].excludes) in levels:
        return f"You chose {run.content.upgrade[rival].name} instead."
    if upgrade.powers.slots > 0 and len(run.state.spell.runes) >= MAX_SLOTS:
        return "You have every slot."
    return ""


def why_locked(run: Run, upgrade: Upgrade) -> str:
    for name in upgrade.needs:
        if name not in run.state.reached:
            return f"{task(run.content.milestone[name])} first."
    if upgrade.after is not None and upgrade.after not in run.state.levels:
        return f"Buy {run.content.upgrade[upgrade.after].name} first."
    return ""


def why_too_poor(run: Run, price: Price) -> str:
    lacks = {"iron": price.iron - run.state.iron, "mana": price.mana - run.state.mana // FINE}
    wanted = " and ".join(f"{amount:,} more {name}" for name, amount in lacks.items() if amount > 0)
    return wanted and f"You need {wanted}."


def why_not_buy(run: Run, upgrade: Upgrade) -> str:
    return (
        why_ruled_out(run, upgrade) or why_locked(run, upgrade) or why_too_poor(run, next_price(run, upgrade))
    )


def buy(run: Run, upgrade: Upgrade) -> None:
    state, price = run.state, next_price(run, upgrade)
    state.iron -= price.iron
    state.mana -= price.mana * FINE
    level = state.levels[upgrade.id] = state.levels.get(upgrade.id, 0) + 1
    state.spell = forge(run.content, run.terms.loadout, state.levels, state.spell.runes)
    run.events.append(events.Bought(upgrade.id, level))


def why_not_convert(run: Run) -> str:
    if not run.terms.pays:
        return "This run pays no essence."
    return why_too_poor(run, Price(iron=run.balance.drops.iron_per_essence))


def convert(run: Run) -> None:
    run.state.iron -= run.balance.drops.iron_per_essence
    run.state.essence += 1
    run.events.append(events.Converted(run.balance.drops.iron_per_essence))


def overdrive_cost(run: Run) -> int:
    """Whole points of charge."""
    return max(0, run.state.spell.powers.overdrive_cost)


def why_not_overdrive(run: Run) -> str:
    state, needs = run.state, run.balance.charge.needs
    if state.overdrive_until > state.tick:
        return "Overdrive is waiting for your next spell."
    if needs not in state.reached:
        return f"{task(run.content.milestone[needs])} first."
    return f"You need {overdrive_cost(run)} charge." if state.charge < overdrive_cost(run) * FINE else ""


def overdrive(run: Run) -> None:
    state = run.state
    state.charge -= overdrive_cost(run) * FINE
    state.chain = 0
    state.overdrive_until = state.tick + ticks(run.balance.charge.overdrive_ms)
    state.tally.overdrives += 1
    run.events.append(events.Overdriven())
