"""What a bot buys. It goes by what upgrades do, so that it can shop from a host's own content."""

from halls_shared.arena.bot.style import Style
from halls_shared.arena.rules.forge import next_price, why_locked, why_not_buy, why_ruled_out
from halls_shared.arena.rules.run import Run
from halls_shared.arena.rules.spells import fitted
from halls_shared.arena.schema.entries import Upgrade

MANA_RESERVE = 25
"""What it keeps to fight with."""
SAVES_FOR_SLOT_BELOW = 200
"""It saves for a slot that costs less than this, even before that is on sale."""


def next_purchase(run: Run, style: Style) -> int | None:
    """The place in the content of what it can and would buy now."""
    state, best, best_worth = run.state, None, 0
    for upgrade in run.content.upgrades:
        if why_ruled_out(run, upgrade):
            continue
        price = next_price(run, upgrade)
        if not price.iron:
            if not why_not_buy(run, upgrade) and state.mana // 1000 >= price.mana + min(
                MANA_RESERVE, 100 - price.mana
            ):
                return run.content.upgrades.index(upgrade)
            continue
        is_awaited = upgrade.powers.slots > 0 and price.iron < SAVES_FOR_SLOT_BELOW and state.wave >= 3
        if is_awaited or not why_locked(run, upgrade):
            worth = _gain(run, style, upgrade) * 1000 // price.iron
            if worth > best_worth:
                best, best_worth = upgrade, worth
    return None if best is None or why_not_buy(run, best) else run.content.upgrades.index(best)


def _gain(run: Run, style: Style, upgrade: Upgrade) -> int:
    """Roughly what it adds to damage a second, per mille."""
    held, added, slots = run.state.spell.powers, upgrade.powers, len(run.state.spell.runes)
    runes = fitted(style.book.light, slots) + fitted(style.book.heavy, slots)
    gain = 1300 * added.slots // slots + added.haste + added.blast_share // 3
    gain += added.might * 1000 // (1000 + held.might) + added.synergy * 1000 // (1000 + held.synergy)
    if (element := upgrade.element) is not None:
        share = 1000 * runes.count(element) // len(runes)
        gain += share * int(getattr(added, element)) // (1000 + int(getattr(held, element)))
    return gain
