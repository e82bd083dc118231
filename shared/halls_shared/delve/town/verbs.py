"""The town's commands: where each is given, how many numbers it takes, what forbids it and what it does."""

from collections.abc import Callable
from typing import NamedTuple

from halls_shared.contract import Command, refuse_for
from halls_shared.delve.schema.town import Site
from halls_shared.delve.town import barracks, buildings, forge, market, tavern, yard
from halls_shared.delve.town.estate import Estate, Request
from halls_shared.rng import Stream, stream


class Verb(NamedTuple):
    site: Site | None
    numbers: int
    why_not: Callable[[Estate, Request], str]
    act: Callable[[Estate, Request], None]


VERBS = {
    "town.extend": Verb(None, 0, buildings.why_not_extend, buildings.extend),
    "tavern.hire": Verb(Site.TAVERN, 1, tavern.why_not_hire, tavern.hire),
    "tavern.dismiss": Verb(Site.TAVERN, 0, tavern.why_not_dismiss, tavern.dismiss),
    "tavern.listen": Verb(Site.TAVERN, 0, tavern.why_not_listen, tavern.listen),
    "tavern.heed": Verb(Site.TAVERN, 0, tavern.why_not_heed, tavern.heed),
    "barracks.send": Verb(Site.BARRACKS, 0, barracks.why_not_send, barracks.send),
    "barracks.recall": Verb(Site.BARRACKS, 0, barracks.why_not_recall, barracks.recall),
    "barracks.unpack": Verb(Site.BARRACKS, 0, barracks.why_not_unpack, barracks.unpack),
    "barracks.take": Verb(Site.BARRACKS, 1, barracks.why_not_take, barracks.take),
    "barracks.take-all": Verb(Site.BARRACKS, 0, barracks.why_not_take_all, barracks.take_all),
    "barracks.salvage": Verb(Site.BARRACKS, 0, barracks.why_not_salvage, barracks.salvage),
    "forge.craft": Verb(Site.FORGE, 1, forge.why_not_craft, forge.craft),
    "forge.burn": Verb(Site.FORGE, 1, forge.why_no_blueprint, forge.burn),
    "forge.cancel": Verb(Site.FORGE, 1, forge.why_not_cancel, forge.cancel),
    "forge.hammer": Verb(Site.FORGE, 0, forge.why_not_hammer, forge.hammer),
    "forge.collect": Verb(Site.FORGE, 0, forge.why_not_collect, forge.collect),
    "yard.spar": Verb(Site.YARD, 0, yard.why_not_spar, yard.spar),
    "yard.answer": Verb(Site.YARD, 0, yard.why_not_answer, yard.answer),
    "market.buy": Verb(Site.MARKET, 2, market.why_not_buy, market.buy),
    "market.haggle": Verb(Site.MARKET, 2, market.why_not_haggle, market.haggle),
}


def _request(command: Command, dice: Stream) -> Request:
    numbers = tuple(option for option in command.options if isinstance(option, int) and option >= 0)
    return Request(command.target, numbers, dice)


def why_not(estate: Estate, command: Command) -> str:
    """The sentence with which a command would be refused. Empty if it would be done."""
    if not (verb := VERBS.get(command.verb)):
        return "The town has no such command."
    request = _request(command, Stream(0))
    if not len(command.options) == len(request.numbers) == verb.numbers:
        return f"The options of {command.verb} must be {verb.numbers} whole numbers, none below zero."
    return (buildings.why_closed(estate, verb.site) if verb.site else "") or verb.why_not(estate, request)


def perform(estate: Estate, command: Command, luck: int) -> None:
    refuse_for(why_not(estate, command))
    VERBS[command.verb].act(estate, _request(command, stream(luck, command.verb)))
