"""A rough measure of how strong gear makes the hero, for the bots and the screen's better-or-worse arrow."""

from halls_shared.amounts import PERMILLE
from halls_shared.delve.rules.items import slots_for
from halls_shared.delve.rules.run import Run
from halls_shared.delve.rules.scaling import defense_pivot
from halls_shared.delve.rules.sums import Kit
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.state import Item

_SIDE_WORTH = {
    Stat.SPEED: 12_000,
    Stat.LUCK: 4000,
    Stat.BLOCK: 1200,
    Stat.DODGE: 1200,
    Stat.LIFESTEAL: 1500,
    Stat.THORNS: 500,
    Stat.PIERCE: 150,
    Stat.HEALING: 200,
    Stat.SKILL_DAMAGE: 500,
    Stat.DRAIN_DAMAGE: 100,
    Stat.LEARNING: 300,
    Stat.OVERHEAL: 50,
    Stat.BLOCK_ALL: 50,
    Stat.GOLD_FIND: 100,
}
"""Millionths of strength for each point."""
_SPECIAL_WORTH = 40_000
_WHOLE = PERMILLE**2


def kit_with(run: Run, item: Item | None, slot: int) -> Kit:
    return run.kit_wearing([item if index == slot else worn for index, worn in enumerate(run.hero.worn)])


def _strength(run: Run, kit: Kit) -> int:
    """Damage dealt times damage survived, with a little for everything else."""
    stats = kit.steady
    crits = _WHOLE + stats[Stat.CRIT] * max(0, stats[Stat.CRIT_DAMAGE] - PERMILLE)
    offence = stats[Stat.ATTACK] * (PERMILLE + stats[Stat.DAMAGE]) * crits
    endurance = stats[Stat.HEALTH] * (stats[Stat.DEFENSE] + defense_pivot(run.balance, run.depth))
    specials = sum(map(len, kit.triggers.values())) + len(kit.situational)
    rest = sum(stats[stat] * worth for stat, worth in _SIDE_WORTH.items()) + specials * _SPECIAL_WORTH
    return offence * endurance * max(1, _WHOLE + rest)


def gain_from(run: Run, item: Item | None, slot: int) -> int:
    """By how many per mille an item in a slot, or none, would change the hero's strength."""
    return (
        _strength(run, kit_with(run, item, slot)) * PERMILLE // _strength(run, run.kit(run.hero)) - PERMILLE
    )


def best_slot(run: Run, item: Item) -> tuple[int, int]:
    """The slot where an item gains most, and that gain."""
    gains = [(slot, gain_from(run, item, slot)) for slot in slots_for(run.content, item)]
    return max(gains, key=lambda pair: pair[1])
