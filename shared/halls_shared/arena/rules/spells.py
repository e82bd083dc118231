"""From runes to a spell: the first rune sets the form, later ones ride on it, and some rows have a name."""

from collections.abc import Mapping, Sequence

from halls_shared.amounts import PERMILLE, clamp, scale
from halls_shared.arena.loadout import Loadout
from halls_shared.arena.schema.entries import Combination
from halls_shared.arena.schema.pack import Content
from halls_shared.arena.schema.powers import Powers, total
from halls_shared.arena.state import Spell
from halls_shared.arena.units import ELEMENTS, FINE, MAX_SLOTS, Element, ticks

LEAST_COOLDOWN_TICKS = 3


def mage_powers(content: Content, loadout: Loadout, levels: Mapping[str, int]) -> Powers:
    """All but what the runes add."""
    return total(
        [
            (content.balance.mage.powers, 1),
            *((content.permanent[name].powers, level) for name, level in loadout.permanents),
            *((content.upgrade[name].powers, level) for name, level in levels.items()),
        ]
    )


def slot_count(content: Content, powers: Powers) -> int:
    return clamp(content.balance.mage.powers.slots if powers.focus > 0 else powers.slots, 1, MAX_SLOTS)


def fitted(runes: Sequence[Element], slots: int) -> tuple[Element, ...]:
    """Cut to the slots, or filled up with the last rune."""
    return (*runes, *[runes[-1]] * slots)[:slots]


def combination_of(
    content: Content, levels: Mapping[str, int], runes: tuple[Element, ...]
) -> Combination | None:
    fitting = (
        row
        for row in content.combinations
        if runes[: len(row.runes)] == row.runes and (row.upgrade is None or row.upgrade in levels)
    )
    return max(fitting, key=lambda row: len(row.runes), default=None)


def forge(content: Content, loadout: Loadout, levels: Mapping[str, int], wanted: Sequence[Element]) -> Spell:
    mage = mage_powers(content, loadout, levels)
    runes = fitted(wanted, slot_count(content, mage))
    named = combination_of(content, levels, runes)
    sources = [mage, content.rune[runes[0]].form, *(content.rune[rune].rider for rune in runes[1:])]
    powers = total((source, 1) for source in ([*sources, named.powers] if named else sources))
    return Spell(
        runes,
        powers,
        cost=sum(content.rune[rune].cost for rune in runes),
        cooldown_ticks=max(LEAST_COOLDOWN_TICKS, ticks(scale(powers.cooldown_ms, PERMILLE - powers.haste))),
        damage=tuple(_damage(content, loadout, powers, runes, element) for element in ELEMENTS),
        combination=named.id if named else "",
    )


def _damage(
    content: Content, loadout: Loadout, powers: Powers, runes: Sequence[Element], element: Element
) -> int:
    mastery: int = getattr(powers, element) + (powers.attunement if element is loadout.attuned else 0)
    synergy = powers.synergy if len(set(runes)) < len(runes) else 0
    bonuses = (mastery, powers.might, powers.rune_power, synergy)
    base = runes.count(element) * content.balance.spells.rune_damage * FINE
    return scale(base, powers.share, *(max(0, PERMILLE + bonus) for bonus in bonuses))
