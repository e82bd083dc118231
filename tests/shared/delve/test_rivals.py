"""The Rival Adventurer: who it is, each choice, and that a seed offers everyone the same."""

from itertools import count

import pytest

from halls_shared.contract import Refused
from halls_shared.delve import events, inputs
from halls_shared.delve.rules import rivals, spoils
from halls_shared.delve.rules.world import rooms_at
from halls_shared.delve.schema.balance import FloorKind
from halls_shared.delve.state import Ending, Item, Stage
from halls_shared.delve.views.fighters import hero_view
from halls_shared.delve.views.options import options
from halls_shared.delve.views.route import scene
from tests.support.delve import CONTENT, RIVAL, STURDY, Delve, champion, edited, rooms
from tests.support.events import only

FIGHT, TRADE, JOIN = map(inputs.choose, range(3))
HEIRLOOM = Item("staff", 40, 3, ("keen", "brutal", "blazing"))
GHOST = champion("mage", 50, 40, (HEIRLOOM, Item("orb", 40)), upgrades=(("might", 50),))
EARLY_SEED = next(seed for seed in count() if RIVAL in [room.event for room in rooms(seed, 3)])
either_rival = pytest.mark.parametrize("ghost", [GHOST, None], ids=["ghost", "wanderer"])


def meeting(ghost=None, seed=EARLY_SEED, **options):
    return Delve(seed=seed, ghost=ghost, upgrades=STURDY, **options).meet_rival()


def test_the_headers_ghost_is_met_at_the_strength_of_the_floor():
    delve = meeting(GHOST)
    floor, rival = delve.state.floor, rivals.rival_here(delve.run)
    assert scene(delve.run).art == "delve/hero/mage"
    assert (rival.level, rival.upgrades) == (floor, ())
    assert rival.worn[0] == rivals.prize(delve.run) == Item("staff", floor, 3, HEIRLOOM.affixes)


def test_without_a_ghost_the_seed_makes_the_rival_whoever_meets_it():
    met = [
        {rivals.rival_here(meeting(hero=hero, seed=seed).run) for hero in ("knight", "mage")}
        for seed in range(20)
    ]
    assert all(len(seen) == 1 for seen in met)
    assert {rival.kind for (rival,) in met} == set(CONTENT.hero_class)


@either_rival
def test_nobody_fights_until_the_hero_chooses_to_and_the_winner_takes_the_prize_shown(ghost):
    delve = meeting(ghost)
    prize = options(delve.run)[0].item
    assert (delve.state.enemies, prize.rarity >= CONTENT.rarity_rank("rare")) == ([], True)
    delve.step(FIGHT)
    assert delve.state.enemies[0].champion is not None
    happened = delve.fight_on()
    assert delve.state.drops == [prize]
    assert delve.state.gold > 0 and only(happened, events.XpGained)


@either_rival
def test_losing_to_a_rival_ends_the_descent(ghost):
    delve = meeting(ghost)
    delve.hero.health, delve.hero.supplies = 1, {}
    delve.step(FIGHT)
    while delve.state.stage is Stage.FIGHT:
        delve.step(inputs.attack())
    assert (delve.state.ending, delve.state.drops) == (Ending.DIED, [])


@either_rival
def test_a_trade_takes_the_dearest_thing_worn_for_the_prize(ghost):
    delve, kept = meeting(ghost), Item("sword", 1)
    delve.hero.worn[:2] = kept, Item("shield", 9, 2)
    prize = options(delve.run)[1].item
    delve.step(TRADE)
    assert (delve.hero.worn[:2], delve.state.drops, delve.state.enemies) == ([kept, None], [prize], [])


def test_a_hero_who_wears_nothing_cannot_trade():
    with pytest.raises(Refused, match="nothing to trade"):
        meeting().step(TRADE)


@pytest.mark.parametrize("kind", CONTENT.hero_class)
def test_an_ally_helps_in_its_own_way_takes_half_the_gold_and_leaves(kind):
    delve = meeting(champion(kind))
    whole, boon = spoils.found_gold(delve.run), CONTENT.boon[f"allied-{kind}"]
    delve.step(JOIN)
    assert hero_view(delve.run).ally.art == f"delve/hero/{kind}"
    assert spoils.found_gold(delve.run) == whole // 2
    happened = delve.fight("troll", "iron-golem", "troll").fight_on()
    assert boon.name in [trigger.name for trigger in only(happened, events.Triggered)]
    for _ in range(boon.floors):
        assert hero_view(delve.run).ally
        delve.state.enemies, delve.state.drops, delve.state.wares, delve.state.event = [], [], [], ""
        delve.step(inputs.take_path(0))
    assert hero_view(delve.run).ally is None


def test_a_rivals_gear_pays_the_hero_nothing():
    minting = edited(
        {"affixes.keen.effect": {"triggers": [{"on": "round", "actions": [{"do": "gold", "worth": 1000}]}]}}
    )
    delve = meeting(GHOST, content=minting)
    delve.step(FIGHT)
    delve.step(inputs.attack())
    assert (delve.state.stage, delve.state.gold) == (Stage.FIGHT, 0)


def test_a_rival_takes_one_path_at_most_between_bosses_and_never_a_shop():
    lonely, met = edited({"balance.rivals.chance": 0}), 0
    for seed in range(40):
        pairs = [
            pair
            for floor in range(1, 11)
            for pair in zip(rooms(seed, floor), rooms_at(lonely, seed, floor), strict=True)
        ]
        changed = [(room, plain) for room, plain in pairs if room != plain]
        assert len(changed) <= 1
        assert all(room.event == RIVAL and plain.kind is not FloorKind.SHOP for room, plain in changed)
        met += len(changed)
    assert 15 < met < 35


def test_neither_the_ghost_nor_the_choice_changes_what_the_seed_offers_later():
    def later(ghost, choice):
        delve = meeting(ghost)
        delve.step(choice)
        delve.fight_on()
        delve.state.drops, delve.hero.boons = [], []
        offered = delve.run.paths
        delve.step(inputs.take_path(0))
        return offered, delve.state.dice, [(enemy.kind, enemy.health) for enemy in delve.state.enemies]

    assert later(None, JOIN) == later(None, FIGHT) == later(GHOST, FIGHT)
