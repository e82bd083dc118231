"""What a bot buys. It goes by what upgrades do, so that it can shop from a host's own content."""

from halls_shared.amounts import PERMILLE
from halls_shared.arena.bot.style import Style
from halls_shared.arena.rules.forge import next_price, why_locked, why_not_buy, why_ruled_out
from halls_shared.arena.rules.run import Run
from halls_shared.arena.rules.spells import fitted
from halls_shared.arena.schema.entries import Upgrade
from halls_shared.arena.units import FINE

MANA_RESERVE = 10
"""What it keeps to fight with."""
SAVES_FROM_WAVE = 3
"""From here it saves for its first slot, although that is not yet on sale."""


def next_purchase(run: Run, style: Style) -> int | None:
    """The place in the content of what it can and would buy now."""
    upgrades = run.content.upgrades
    open_ones = [upgrade for upgrade in upgrades if not why_ruled_out(run, upgrade)]
    for upgrade in open_ones:
        if not upgrade.price.iron and not why_not_buy(run, upgrade) and _leaves_mana(run, upgrade):
            return upgrades.index(upgrade)
    wished = [
        row for row in open_ones if row.price.iron and (_is_awaited(run, row) or not why_locked(run, row))
    ]
    best = max(
        wished,
        key=lambda row: _gain(run, style, row) * FINE // max(1, next_price(run, row).iron),
        default=None,
    )
    return (
        None
        if best is None or not _gain(run, style, best) or why_not_buy(run, best)
        else upgrades.index(best)
    )


def _leaves_mana(run: Run, upgrade: Upgrade) -> bool:
    return run.state.mana // FINE - next_price(run, upgrade).mana >= MANA_RESERVE


def _is_awaited(run: Run, upgrade: Upgrade) -> bool:
    return upgrade.powers.slots > 0 and upgrade.after is None and run.state.wave >= SAVES_FROM_WAVE


def _gain(run: Run, style: Style, upgrade: Upgrade) -> int:
    """Roughly what it adds to damage a second, per mille."""
    held, added, slots = run.state.spell.powers, upgrade.powers, len(run.state.spell.runes)
    gain = 1300 * added.slots // slots + added.haste + added.blast_share // 3
    gain += _relative(added.might, held.might) + _relative(added.synergy, held.synergy)
    if (element := upgrade.element) is not None:
        runes = fitted(style.book.light, slots) + fitted(style.book.heavy, slots)
        gain += (
            _relative(getattr(added, element), getattr(held, element)) * runes.count(element) // len(runes)
        )
    return gain


def _relative(added: int, held: int) -> int:
    return added * PERMILLE // max(1, PERMILLE + held)
