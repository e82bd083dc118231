"""How bots pick paths, items, wares and the choices of events, from what the screen shows."""

from collections.abc import Iterable

from halls_shared.amounts import PERMILLE
from halls_shared.contract import Input, Skill
from halls_shared.delve import inputs
from halls_shared.delve.rules import boons, callings, gear, keepsakes, rivals, rooms, shops
from halls_shared.delve.rules.appraisal import best_slot, gain_from
from halls_shared.delve.rules.deeds import odds
from halls_shared.delve.rules.run import Run
from halls_shared.delve.rules.world import Room
from halls_shared.delve.schema import deeds, effects
from halls_shared.delve.schema.balance import FloorKind
from halls_shared.delve.schema.deeds import Deed
from halls_shared.delve.schema.effects import BoonKind
from halls_shared.delve.state import SLOTS, Item

WOUNDED_BELOW = 600
POTIONS_WANTED = 3

_APPEAL = {
    # (when healthy, when wounded)
    FloorKind.COMBAT: (50, 20),
    FloorKind.ELITE: (25, 0),
    FloorKind.EVENT: (45, 60),
    FloorKind.MYSTERY: (40, 45),
    FloorKind.SHOP: (30, 50),
    FloorKind.REST: (20, 90),
    FloorKind.BOSS: (0, 0),
}
_WHIM = {Skill.IDLE: 1, Skill.CASUAL: 50, Skill.EXPERT: 1}
"""How far chance sways a bot's liking for a path."""

# Worth is in per mille of the hero's full health.
_DEED_WORTH: dict[type, int] = {
    deeds.Loot: 200,
    effects.Supply: 150,
    effects.Experience: 220,
    deeds.Grant: 150,
    deeds.Trade: 50,
    deeds.Ambush: -200,
    deeds.Ally: 150,
    deeds.Descend: -100,
    deeds.Extract: -10_000,
    deeds.Promise: 120,
    deeds.Forfeit: -150,
}
_BOON_WORTH = {BoonKind.BLESSING: 300, BoonKind.CURSE: -250, BoonKind.GIFT: 150}
_GOLD_PER_WORTH = 20
_FIGHTS_RIVALS_ABOVE = 750


def path_move(run: Run, skill: Skill) -> Input:
    dice, is_wounded = run.stream("bot-path"), run.health_permille(run.hero) < WOUNDED_BELOW

    def appeal(room: Room) -> int:
        liking = _APPEAL[room.kind][is_wounded] + dice.below(_WHIM[skill])
        if skill is Skill.EXPERT and room.kind is FloorKind.COMBAT:
            liking += 12 * room.has_item - 5 * len(room.enemies)
        return liking

    appeals = [appeal(room) for room in run.paths]
    return inputs.take_path(appeals.index(max(appeals)))


def loot_move(run: Run, skill: Skill) -> Input:
    slot, gain = best_slot(run, run.state.drops[0])
    return inputs.wear(slot) if gain > 0 else inputs.salvage()


def shop_move(run: Run, skill: Skill) -> Input:
    """Auto-play spends nothing. The others buy potions, and the expert better gear too."""
    potion = run.balance.heroes.potion
    wanted = []
    for index, ware in enumerate(run.state.wares):
        if skill is Skill.IDLE or shops.why_not_buy(run, index):
            continue
        if ware.goods == potion and run.hero.supplies.get(potion, 0) < POTIONS_WANTED:
            return inputs.buy(index)
        if skill is Skill.EXPERT and isinstance(ware.goods, Item):
            wanted.append((best_slot(run, ware.goods)[1], index))
    gain, index = max(wanted, default=(0, 0))
    return inputs.buy(index) if gain > 0 else inputs.leave()


def pick_move(run: Run, skill: Skill) -> Input:
    dice = run.stream("bot-pick", len(run.state.picks), len(run.hero.talents))
    return inputs.pick(dice.below(len(callings.on_offer(run))))


def _worth_banking(run: Run) -> list[int]:
    """The places of the uniques and set pieces in the bag. A bot parts with nothing that it wears."""
    content = run.content
    return [
        place
        for place, item in enumerate(keepsakes.carried(run))
        if item and place >= len(SLOTS) and (item.base in content.unique or item.base in content.set_of)
    ]


def vault_move(run: Run, skill: Skill) -> Input:
    return next(map(inputs.bank, _worth_banking(run)), inputs.leave())


def event_move(run: Run, skill: Skill) -> Input:
    choices = run.content.event[run.state.event].choices
    allowed = [index for index in range(len(choices)) if not rooms.why_not_choose(run, index)]
    return inputs.choose(
        max(
            allowed,
            key=lambda index: _worth(run, choices[index].deeds) - choices[index].price // _GOLD_PER_WORTH,
        )
    )


def _worth(run: Run, deeds: Iterable[Deed]) -> int:
    return sum(_deed_worth(run, deed) for deed in deeds)


def _barter_worth(run: Run) -> int:
    """The prize's gain, less what the hero would miss. A lasting gain counts double."""
    given = rivals.asking_price(run)
    loss = gain_from(run, None, run.hero.worn.index(given)) if given else 0
    return 2 * (best_slot(run, rivals.prize(run))[1] + loss)


def _deed_worth(run: Run, deed: Deed) -> int:
    health = run.health_permille(run.hero)
    match deed:
        case effects.Heal():
            return min(deed.share, PERMILLE - health)
        case effects.Hurt():
            return -deed.share * (10 if deed.share >= health else 1)
        case effects.Gold():
            return deed.worth // _GOLD_PER_WORTH
        case deeds.Draw():
            return _BOON_WORTH[deed.kind]
        case deeds.Lift():
            return -_BOON_WORTH[BoonKind.CURSE] if boons.curses(run) else 0
        case deeds.Duel():
            return health - _FIGHTS_RIVALS_ABOVE + _DEED_WORTH[deeds.Ally]
        case deeds.Barter():
            return _barter_worth(run)
        case deeds.Remember():
            return 500 if keepsakes.next_fragment(run) else 0
        case deeds.Bank():
            return 200 if _worth_banking(run) else 0
        case deeds.Find():
            return 10 * deed.materials + 200 * deed.keys
        case deeds.Temper():
            return 150 if gear.to_temper(run) else 0
        case deeds.Gamble():
            chance = odds(run, deed)
            return (
                chance * _worth(run, deed.win.deeds) + (PERMILLE - chance) * _worth(run, deed.lose.deeds)
            ) // PERMILLE
    return _DEED_WORTH.get(type(deed), 0)
