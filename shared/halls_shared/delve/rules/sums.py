"""A kit is all that a fighter is between changes of gear, level or boon. This is how its boosts add up."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import astuple, replace

from halls_shared.amounts import MAX_AMOUNT, PERMILLE, scale
from halls_shared.delve.events import Who
from halls_shared.delve.rules.builds import (
    Source,
)
from halls_shared.delve.schema.effects import Boost, Moment, Stat, Trigger
from halls_shared.delve.schema.entries import HeroSkill
from halls_shared.delve.state import HERO_ID, Figures

Parts: TypeAlias = tuple[int, int, int]
"""A stat's flat sum, its per-mille gains, and the factor of upgrades and losses."""

FIGURES = (Stat.HEALTH, Stat.ATTACK, Stat.DEFENSE)
"""The stats of `Figures`, in its order."""
_LIMITS = dict.fromkeys(Stat, (0, MAX_AMOUNT)) | {
    Stat.HEALTH: (1, MAX_AMOUNT),
    Stat.ATTACK: (1, MAX_AMOUNT),
    Stat.BAG: (0, 12),
    Stat.CRIT: (0, PERMILLE),
    Stat.BLOCK: (0, 750),
    Stat.DODGE: (0, 750),
    Stat.PIERCE: (0, PERMILLE),
    Stat.DAMAGE: (-900, MAX_AMOUNT),
    Stat.DAMAGE_TAKEN: (-900, MAX_AMOUNT),
    Stat.HEALING: (-PERMILLE, MAX_AMOUNT),
    Stat.GOLD_FIND: (-PERMILLE, MAX_AMOUNT),
    Stat.DISCOUNT: (0, 750),
    Stat.DEATH_KEEP: (0, PERMILLE),
    Stat.PORTALS: (0, PERMILLE),
    Stat.VAULTS: (0, PERMILLE),
    Stat.BLOCK_ALL: (0, PERMILLE),
    Stat.OMENS: (-PERMILLE, PERMILLE),
    Stat.SKILL_DAMAGE: (-900, MAX_AMOUNT),
    Stat.DRAIN_DAMAGE: (-900, MAX_AMOUNT),
    Stat.LEARNING: (-PERMILLE, MAX_AMOUNT),
}
_SQUARED = PERMILLE**2


class Kit(Struct, frozen=True):
    who: Who
    """Its id is the hero's until the outfitter gives the kit to a foe."""
    parts: dict[Stat, Parts]
    steady: dict[Stat, int]
    """Each stat while no status or condition bears on it."""
    situational: tuple[Boost, ...] = ()
    unsteady: frozenset[Stat] = frozenset()
    """The stats of `situational`."""
    triggers: dict[Moment, tuple[tuple[str, Trigger], ...]] = {}
    skills: tuple[HeroSkill, ...] = ()
    has_full_set: bool = False


BLANK = Kit(
    Who(HERO_ID, ""),
    dict.fromkeys(Stat, (0, 0, PERMILLE)),
    {stat: max(low, 0) for stat, (low, _) in _LIMITS.items()},
)


def total(stat: Stat, flat: int, permille: int, factor: int) -> int:
    """Rounds up, so that the first 5% on a figure of 10 is felt."""
    if permille or factor != PERMILLE:
        gain = PERMILLE + permille if permille > -PERMILLE else 0
        flat = -(-flat * gain * factor // _SQUARED)
    low, high = _LIMITS[stat]
    return low if flat < low else high if flat > high else flat


def _totals(kit: Kit, changed: Mapping[Stat, Parts]) -> dict[Stat, int]:
    stats = kit.steady.copy()
    for stat, (flat, permille, factor) in changed.items():
        stats[stat] = total(stat, flat, permille, factor)
    return stats


def with_parts(kit: Kit, changed: dict[Stat, Parts]) -> Kit:
    return replace(kit, parts=kit.parts | changed, steady=_totals(kit, changed))


def swayed(kit: Kit, boosts: Iterable[tuple[Boost, int]]) -> Mapping[Stat, int]:
    """Every stat under passing boosts, each with how much it counts, per mille."""
    parts, stats = kit.parts, kit.steady.copy()
    changed: dict[Stat, Parts] = {}
    for boost, weight in boosts:
        stat = boost.stat
        flat, permille, factor = changed[stat] if stat in changed else parts[stat]
        flat += boost.flat * weight // PERMILLE
        permille += boost.permille * weight // PERMILLE
        changed[stat], stats[stat] = (flat, permille, factor), total(stat, flat, permille, factor)
    return stats


def with_sources(kit: Kit, sources: Iterable[Source]) -> Kit:
    """Gains in per mille add up. Lasting losses multiply, so that two halvings leave a quarter."""
    changed: dict[Stat, Parts] = {}
    situational, unsteady, triggers = kit.situational, kit.unsteady, kit.triggers.copy()
    for name, effect in sources:
        for boost in effect.boosts:
            stat = boost.stat
            if not boost.is_steady:
                situational, unsteady = (*situational, boost), unsteady | {stat}
                continue
            flat, permille, factor = changed.get(stat) or kit.parts[stat]
            if boost.permille < 0:
                changed[stat] = (flat + boost.flat, permille, scale(factor, PERMILLE + boost.permille))
            else:
                changed[stat] = (flat + boost.flat, permille + boost.permille, factor)
        for trigger in effect.triggers:
            triggers[trigger.on] = (*triggers.get(trigger.on, ()), (name, trigger))
    return Kit(
        kit.who, kit.parts | changed, _totals(kit, changed), situational, unsteady, triggers, kit.skills
    )


def with_figures(kit: Kit, figures: Figures | None) -> Kit:
    if figures is None:
        return kit
    return with_flats(kit, dict(zip(FIGURES, astuple(figures), strict=True)))


def with_flats(kit: Kit, flats: Mapping[Stat, int]) -> Kit:
    return with_parts(kit, {stat: (flat, 0, PERMILLE) for stat, flat in flats.items()})
