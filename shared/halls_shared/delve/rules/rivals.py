"""The Rival Adventurer: who stands in this room, how strong they are here, and what they would part with."""

from functools import lru_cache

from msgspec.structs import replace

from halls_shared.amounts import PERMILLE
from halls_shared.delve.rules.gear import hand_over
from halls_shared.delve.rules.items import draw_item, item_value, slots_for
from halls_shared.delve.rules.run import Run
from halls_shared.delve.rules.scaling import defense_pivot, enemy_figure
from halls_shared.delve.rules.spoils import come_by
from halls_shared.delve.schema.deeds import Grant
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import SLOTS, Champion, Figures, Item
from halls_shared.rng import Stream


def rival_here(run: Run) -> Champion:
    """The header's ghost or else a wanderer, with as much of their best gear as suits the floor."""
    floor = run.depth
    whole = run.ghost or wanderer(run, floor)
    carried = sorted(
        ((slot, item) for slot, item in enumerate(whole.worn) if item), key=lambda pair: -pair[1].rarity
    )
    kept = dict(carried[: 1 + floor // run.balance.rivals.floors_per_item])
    worn = tuple(replace(kept[slot], floor=floor) if slot in kept else None for slot in range(len(SLOTS)))
    return Champion(whole.kind, max(1, floor), floor, worn)


def wanderer(run: Run, floor: int) -> Champion:
    """A hero made from the seed, who has found an item on each of their last few floors."""
    return _wanderer(run.content, run.stream("wanderer").state, floor)


@lru_cache(maxsize=1024)
def _wanderer(content: Content, luck: int, floor: int) -> Champion:
    dice, worn = Stream(luck), list[Item | None]([None] * len(SLOTS))
    kind = dice.pick(content.classes).id
    for _ in range(min(floor, len(SLOTS))):
        item = draw_item(content, dice, floor, 0, 0)
        worn[dice.pick(slots_for(content, item))] = item
    return Champion(kind, max(1, floor), floor, tuple(worn))


def floor_figures(run: Run, kind: str) -> Figures:
    """An enemy's of this floor, times the rivals' rank and the class's standing among the classes."""
    balance, floor, content = run.balance, run.depth, run.content
    curve, rank = balance.enemies, balance.rivals.rank

    hardened = PERMILLE + run.loadout.prestige * balance.prestige.enemies

    def standing(stat: Stat) -> int:
        figures = [content.class_stat(row.id, stat) for row in content.classes]
        return content.class_stat(kind, stat) * len(figures) * PERMILLE // max(1, sum(figures))

    return Figures(
        enemy_figure(
            balance, curve.health, curve.health_per_floor, floor, rank.health, standing(Stat.HEALTH), hardened
        ),
        enemy_figure(
            balance, curve.attack, curve.attack_per_floor, floor, rank.attack, standing(Stat.ATTACK), hardened
        ),
        content.class_stat(kind, Stat.DEFENSE) * defense_pivot(balance, floor) // balance.combat.defense_base,
    )


def prize(run: Run) -> Item:
    """The best plain item that they wear or, if that is not worth a fight, something from their pack.

    What perks or the Abyss must open cannot be had from another's ghost.
    """
    least = run.content.rarity_rank(run.balance.rivals.prize_rarity)
    worthy = [item for item in rival_here(run).worn if item and item.rarity >= least and _is_plain(run, item)]
    spare = draw_item(run.content, run.stream("prize"), run.depth, 0, least)
    return max(worthy, key=lambda item: item.rarity, default=spare)


def _is_plain(run: Run, item: Item) -> bool:
    content = run.content
    is_special = item.base in content.unique or item.base in content.set_of
    return not is_special and not any(content.affix[name].is_abyssal for name in item.affixes)


def hand_over_prize(run: Run) -> None:
    come_by(run, prize(run))


def alliance(run: Run) -> Grant:
    return run.content.hero_class[rival_here(run).kind].alliance


def asking_price(run: Run) -> Item | None:
    """What they want in a trade: the dearest thing that the hero wears."""
    worn = filter(None, run.hero.worn)
    return max(worn, key=lambda item: item_value(run.content, item, PERMILLE), default=None)


def barter(run: Run) -> None:
    if item := asking_price(run):
        hand_over(run, item)
        hand_over_prize(run)
