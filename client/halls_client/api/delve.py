"""What a bot sees of the Delve. Every decision there is one of the options."""

from collections.abc import Iterator
from dataclasses import dataclass

from halls_client.api.records import Fighter, Option
from halls_shared.delve.inputs import NEAREST, Verb, target_of
from halls_shared.delve.rules.run import Run
from halls_shared.delve.state import Stage
from halls_shared.delve.views import options as offers
from halls_shared.delve.views.enemies import enemy_views
from halls_shared.delve.views.fighters import hero_view
from halls_shared.delve.views.names import item_name

_KINDS: dict[int, str] = {
    Verb.CLASS: "class",
    Verb.PATH: "path",
    Verb.ATTACK: "attack",
    Verb.SKILL: "skill",
    Verb.USE: "use",
    Verb.CHOOSE: "choose",
    Verb.BUY: "buy",
    Verb.LEAVE: "leave",
    Verb.WEAR: "wear",
    Verb.STOW: "stow",
    Verb.SALVAGE: "salvage",
    Verb.SWAP: "swap",
    Verb.SCRAP: "scrap",
    Verb.FLEE: "flee",
    Verb.PICK: "pick",
    Verb.BANK: "bank",
    Verb.ASCEND: "ascend",
}


@dataclass(frozen=True)
class DelveView:
    floor: int
    gold: int
    hero: Fighter | None
    enemies: tuple[Fighter, ...]
    options: tuple[Option, ...]


def view_of(run: Run) -> DelveView:
    hero = hero_view(run, told=False)
    enemies = (
        Fighter(one.id, one.name, one.health, one.max_health, one.intent.amount * one.intent.hits)
        for one in enemy_views(run, told=False)
    )
    return DelveView(
        run.state.floor,
        run.state.gold,
        Fighter(hero.id, hero.name, hero.health, hero.max_health) if hero else None,
        tuple(enemies),
        tuple(_option(run, offer) for offer in _offers(run) if not offer.reason),
    )


def _offers(run: Run) -> Iterator[offers.Option]:
    stage, targets = run.state.stage, [enemy.id for enemy in run.state.enemies] or [NEAREST]
    if stage is Stage.FIGHT:
        for target in targets:
            yield from offers.skill_options(run, target, told=False)
    else:
        yield from offers.options(run)
    if stage not in (Stage.CLASS, Stage.OVER):
        for target in targets:
            yield from offers.supply_options(run, target, told=False)
        for index in range(len(run.hero.bag)):
            yield from offers.bag_options(run, index)
        yield offers.flee_option(run)


def _option(run: Run, offer: offers.Option) -> Option:
    kind = _KINDS[offer.move[0]]
    name = item_name(run.content, offer.item) if offer.item and kind != "choose" else offer.label
    return Option(kind, name, offer.move, target_of(offer.move) or None, offer.price)
