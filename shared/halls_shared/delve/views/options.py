"""What the player can do now: each option with its label, its input and any reason that it is unavailable."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from halls_shared.contract import Input
from halls_shared.delve import inputs
from halls_shared.delve.inputs import NEAREST
from halls_shared.delve.rules import ascension, callings, keepsakes, rivals, rooms, shops
from halls_shared.delve.rules.abilities import BASIC_ATTACK, HOLD, plain_move, skills_of
from halls_shared.delve.rules.items import salvage_value, slots_for
from halls_shared.delve.rules.run import Run
from halls_shared.delve.rules.verbs import why_not
from halls_shared.delve.schema.deeds import Barter, Duel, Extract
from halls_shared.delve.schema.entries import Consumable
from halls_shared.delve.state import Ending, Item, Stage, Ware
from halls_shared.delve.views.fighters import FREE, skill_text
from halls_shared.delve.views.items import item_view
from halls_shared.delve.views.names import item_name
from halls_shared.delve.views.route import glimpse, stake
from halls_shared.delve.views.text import Teller
from halls_shared.wording import counted, percent

_HOLD_TEXT = "Let the round pass, since you cannot strike in odd rounds. Guards and potions still work."


class Option(Struct, frozen=True):
    label: str
    move: Input
    reason: str
    """Why the move would be refused. Empty if it is legal."""
    art: str = ""
    text: str = ""
    price: int = 0
    mana: int = 0
    cooldown: int = 0
    """Turns until it is ready."""
    count: int = 0
    """How many of a consumable are carried."""
    free: bool = False
    passive: bool = False
    sold: bool = False
    item: Item | None = None
    ending: Ending | None = None
    """Set if it ends the run."""
    is_sequel: bool = False
    """Set for a path on which an earlier choice's story goes on."""


def _option(run: Run, label: str, move: Input, art: str = "", text: str = "", **details: Any) -> Option:
    return Option(label, move, why_not(run, move), art, text, **details)


def options(run: Run, target: int = NEAREST) -> list[Option]:
    """The decision that the run is waiting for. Consumables, the bag and fleeing have lists of their own."""
    stage = run.state.stage
    return skill_options(run, target) if stage is Stage.FIGHT else _BY_STAGE[stage](run)


def skill_options(run: Run, target: int = NEAREST, *, told: bool = True) -> list[Option]:
    """The attack, then the class's skills. Outside a fight each has a reason.

    Unless `told`, they have no `text`, which is most of their cost.
    """
    teller = Teller(run.content, run, run.hero)
    plain = plain_move(run) if run.state.enemies else BASIC_ATTACK
    plain_text = "" if not told else _HOLD_TEXT if plain is HOLD else teller.deeds(plain.actions)
    return [_option(run, plain.name, inputs.attack(target), plain.art, plain_text)] + [
        _option(
            run,
            skill.name,
            inputs.use_skill(index, target),
            skill.art,
            skill_text(teller, skill) if told else "",
            mana=skill.mana,
            cooldown=run.hero.cooldowns.get(skill.id, 0),
            free=skill.free,
            passive=skill.passive is not None,
        )
        for index, skill in enumerate(skills_of(run, run.hero))
    ]


def _supply_text(run: Run, consumable: Consumable) -> str:
    text = Teller(run.content, run, run.hero).deeds(consumable.actions)
    return f"{text} {FREE}" if consumable.free else text


def supply_options(run: Run, target: int = NEAREST, *, told: bool = True) -> list[Option]:
    """Every kind of consumable, carried or not, always in the same order."""
    return [
        _option(
            run,
            row.name,
            inputs.use_supply(index, target),
            row.art,
            _supply_text(run, row) if told else "",
            count=run.hero.supplies.get(row.id, 0),
            free=row.free,
        )
        for index, row in enumerate(run.content.consumables)
    ]


def bag_options(run: Run, index: int) -> list[Option]:
    """Wearing the item at one place in the bag, once for each slot that it fits, and salvaging it."""
    item = run.hero.bag[index]
    swaps = [
        _option(run, _wear_label(run, slot), inputs.swap(index, slot), item=item)
        for slot in slots_for(run.content, item)
    ]
    return [*swaps, _option(run, _salvage_label(run, item), inputs.scrap(index), item=item)]


def flee_option(run: Run) -> Option:
    if run.is_duel:
        return _option(
            run, "Yield", inputs.flee(), text="Give up the duel. It counts as a loss.", ending=Ending.FLED
        )
    died = stake(run, Ending.DIED)
    text = f"The run ends here. Dying instead would bank {died.gold:,} gold ({percent(died.permille)})."
    unpaid = f"End the run here, on floor {run.state.floor}. Only a descent brings gold home."
    return _option(run, "Flee", inputs.flee(), text=text if run.pays else unpaid, ending=Ending.FLED)


def option_of(run: Run, move: Input) -> Option | None:
    """The one that stands for that input, in whichever list."""
    target = inputs.target_of(move)
    offered = options(run, target)
    if run.state.stage is not Stage.CLASS:
        in_bag = (option for index in range(len(run.hero.bag)) for option in bag_options(run, index))
        offered += [*supply_options(run, target), flee_option(run), *in_bag]
    return next((option for option in offered if option.move == move), None)


def _wear_label(run: Run, slot: int) -> str:
    worn = run.hero.worn[slot]
    return f"Replace {run.content.item[worn.base].name}" if worn else "Wear"


def _salvage_label(run: Run, item: Item) -> str:
    return f"Salvage for {salvage_value(run.content, item):,} gold"


def _classes(run: Run) -> list[Option]:
    return [
        _option(run, row.name, inputs.pick_class(index), row.portrait, row.role)
        for index, row in enumerate(run.content.classes)
    ]


def _paths(run: Run) -> list[Option]:
    paths = []
    for index, room in enumerate(run.paths):
        seen, is_sequel = glimpse(run, room), index == run.sequel_path
        text = f"{run.content.event[room.event].name}." if is_sequel else seen.text
        paths.append(_option(run, seen.label, inputs.take_path(index), seen.art, text, is_sequel=is_sequel))
    return paths


def _loot(run: Run) -> list[Option]:
    item = run.state.drops[0]
    return [
        *(
            _option(run, _wear_label(run, slot), inputs.wear(slot), item=item)
            for slot in slots_for(run.content, item)
        ),
        _option(run, "Stow in bag", inputs.stow(), item=item),
        _option(run, _salvage_label(run, item), inputs.salvage(), item=item),
    ]


def _choices(run: Run) -> list[Option]:
    teller = Teller(run.content, run, run.hero)
    own = [
        _option(
            run,
            choice.label,
            inputs.choose(index),
            text=teller.deeds(choice.deeds) or "Nothing happens.",
            price=rooms.choice_price(run, choice),
            item=rivals.prize(run) if any(isinstance(deed, Duel | Barter) for deed in choice.deeds) else None,
            ending=Ending.EXTRACTED if any(isinstance(deed, Extract) for deed in choice.deeds) else None,
        )
        for index, choice in enumerate(run.content.event[run.state.event].choices)
    ]
    return own if ascension.why_not_ascend(run) else [*own, _ascend(run)]


def _ascend(run: Run) -> Option:
    text = f"End the run and begin the climb again, for {counted(ascension.points(run), 'Prestige Point')}."
    return _option(run, "Ascend", inputs.ascend(), "delve/emblem/points", text, ending=Ending.ASCENDED)


def _ware(run: Run, index: int, ware: Ware) -> Option:
    move, price, goods = inputs.buy(index), shops.price_of(run, ware), ware.goods
    if isinstance(goods, Item):
        view = item_view(run.content, goods)
        text = " ".join(
            [*(f"{line}." for line in view.stats), view.power, *view.affixes, *view.abyss_affixes]
        )
        return _option(
            run, item_name(run.content, goods), move, view.art, text, price=price, sold=ware.sold, item=goods
        )
    row, count = run.content.consumable[goods], run.hero.supplies.get(goods, 0)
    return _option(
        run, row.name, move, row.art, _supply_text(run, row), price=price, sold=ware.sold, count=count
    )


def _shop(run: Run) -> list[Option]:
    wares = [_ware(run, index, ware) for index, ware in enumerate(run.state.wares)]
    return [*wares, _option(run, "Leave", inputs.leave())]


def _picks(run: Run) -> list[Option]:
    return [
        _option(run, row.name, inputs.pick(index), row.art)
        for index, row in enumerate(callings.on_offer(run))
    ]


def _vault(run: Run) -> list[Option]:
    carried = [(place, item) for place, item in enumerate(keepsakes.carried(run)) if item]
    banks = [
        _option(run, item_name(run.content, item), inputs.bank(place), item=item) for place, item in carried
    ]
    return [*banks, _option(run, "Leave", inputs.leave())]


_BY_STAGE: dict[Stage, Callable[[Run], list[Option]]] = {
    Stage.CLASS: _classes,
    Stage.PATHS: _paths,
    Stage.LOOT: _loot,
    Stage.EVENT: _choices,
    Stage.SHOP: _shop,
    Stage.PICK: _picks,
    Stage.VAULT: _vault,
    Stage.OVER: lambda run: [],
}
