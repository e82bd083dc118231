"""What each of the account's commands does, and when it is refused."""

import pytest

from halls_shared.contract import Refused
from halls_shared.delve.account import keepsakes, keys, plan, stash, upgrades, wallet
from halls_shared.delve.account.goods import BLUEPRINT, item_id, supply_id
from halls_shared.delve.rules.items import material_value, slots_for
from halls_shared.delve.state import Item
from tests.support.delve import CONTENT
from tests.support.delve_accounts import RULES, WEEKLY_BOSSES, come_home, loot, order, set_out
from tests.support.delve_home import ACCOUNT, copy, fill_stash, magnate, refused, stay

RING = next(item for row in CONTENT.items if len(slots_for(CONTENT, item := Item(row.id, 10))) == 2)
FINE_RING = Item(RING.base, 40, 1)
LEFT, RIGHT = slots_for(CONTENT, RING)
DAY_MINUTES = 24 * 60


@pytest.mark.parametrize(
    ("verb", "words"),
    {
        "buy": "no such upgrade",
        "buy-all": "no steward",
        "salvage": "not in your stash",
        "salvage-all": "no such rarity",
        "salvage-blueprint": "not among your blueprints",
        "wear": "not in your stash",
        "unwear": "not among the gear",
        "pack": "no such consumable",
        "trial": "no such Ascension Challenge",
        "mutator": "no such mutator",
        "buy-perk": "no such perk",
        "enhance": "no such Legacy",
        "buy-keepsake": "no such keepsake",
        "carve": "do not own",
        "mount": "that you have slain",
        "juggle": "no such command",
    }.items(),
)
def test_a_command_for_what_is_not_there_says_so(verb, words):
    for target in ("nothing", item_id(RING), "item:" + "9" * 500):
        refused(magnate(), words, verb, target)


def test_several_levels_cost_what_they_would_one_by_one():
    together, singly = magnate(), magnate()
    order(together, "buy", "might", 7)
    for _ in range(7):
        order(singly, "buy", "might")
    assert together == singly
    refused(together, "takes one number", "buy", "might", 0)
    refused(together, "more to buy", "buy", "insurance", CONTENT.upgrade["insurance"].max_level + 1)


def test_nothing_is_sold_that_would_do_nothing():
    for name in ("salvager", "bellows", "guest-rooms"):
        refused(magnate(perks=[]), "perk of the Spire", "buy", name)
    refused(magnate(keepsakes=["eternal-flame"]), "does this already", "buy", "night-watch")


def test_the_steward_spends_within_a_category_until_nothing_there_is_affordable():
    progress = magnate(gold=5000, keepsakes=["steward"])
    order(progress, "buy-all", "Combat")
    assert {CONTENT.upgrade[name].category for name in progress.upgrades} == {"Combat"}
    paid = sum(
        upgrades.price(CONTENT, magnate(), CONTENT.upgrade[name], n) for name, n in progress.upgrades.items()
    )
    assert progress.gold == 5000 - paid
    refused(progress, "nothing here that you can afford", "buy-all", "Combat")


def test_one_ring_is_worn_on_one_hand_and_twins_on_both():
    progress = magnate(stash=[RING])
    order(progress, "wear", item_id(RING))
    order(progress, "wear", item_id(RING), RIGHT)
    assert (progress.plan.gear[LEFT], progress.plan.gear[RIGHT]) == (None, RING)
    refused(progress, "does not fit", "wear", item_id(RING), 0)
    progress.stash.append(RING)
    order(progress, "wear", item_id(RING))
    assert set_out(copy(progress)).gear == (RING, RING)
    order(progress, "unwear", item_id(RING))
    assert set_out(copy(progress)).gear == (RING,)
    order(progress, "unwear-all")
    assert set_out(progress).gear == ()


def test_the_best_gear_is_worn_and_salvaging_in_bulk_spares_it_and_the_rarer():
    progress = magnate(stash=[RING, RING, FINE_RING, RING], materials=0)
    order(progress, "wear-best")
    assert (progress.plan.gear[LEFT], progress.plan.gear[RIGHT]) == (FINE_RING, RING)
    order(progress, "unwear", item_id(FINE_RING))
    order(progress, "salvage-all", CONTENT.rarities[0].id)
    assert (progress.stash, progress.materials) == ([RING, FINE_RING], 2 * material_value(CONTENT, RING))
    refused(progress, "nothing so plain", "salvage-all", CONTENT.rarities[0].id)


def test_what_waits_in_the_overflow_cannot_be_worn_until_there_is_room():
    progress = fill_stash(magnate())
    come_home(progress, items=(FINE_RING,))
    refused(progress, "overflow", "wear", item_id(FINE_RING))
    order(progress, "salvage", item_id(progress.stash[0]))
    order(progress, "wear", item_id(FINE_RING))
    assert FINE_RING in plan.gear(CONTENT, progress)


def test_packing_is_held_to_the_stock_and_to_what_a_hero_can_carry():
    most = CONTENT.balance.heroes.max_supply
    refused(magnate(supplies={"potion": 2}), "only 2", "pack", "potion", 3)
    refused(magnate(supplies={"potion": most}), "You can pack only", "pack", "potion", most)
    order(progress := magnate(supplies={"potion": 3}), "pack", "potion", 2)
    assert [set_out(progress).supplies for _ in range(3)] == [(("potion", 2),), (("potion", 1),), ()]


def test_challenges_are_for_the_halls_and_mutators_have_a_limit():
    progress, trial = magnate(keys=9), CONTENT.trials[0].id
    refused(magnate(perks=[]), "perk of the Spire", "trial", trial, 1)
    order(progress, "trial", trial, 1)
    assert (set_out(progress).trials, set_out(progress, dungeon="boss-rush").trials) == ((trial,), ())
    *allowed, extra = list(CONTENT.modifier)[: ACCOUNT.mutators + 1]
    for name in allowed:
        order(progress, "mutator", name, 1)
    refused(progress, "at most", "mutator", extra, 1)
    order(progress, "mutator", allowed[0], 0)
    assert plan.mutators(CONTENT, progress) == tuple(allowed[1:])


def test_there_is_one_key_a_day_and_those_missed_are_lost():
    refused(RULES.new(0), f"Reach floor {ACCOUNT.keys_from_floor}", "claim-key")
    order(progress := magnate(0), "claim-key")
    refused(stay(progress, DAY_MINUTES - 1), "today's key", "claim-key")
    assert keys.waiting(CONTENT, stay(progress, 1)) == 1
    order(stay(progress, 5 * DAY_MINUTES), "claim-key")
    assert progress.keys == 2


def test_the_abyss_is_on_sale_from_its_floor_at_any_prestige():
    progress = magnate(perks=[], points=CONTENT.perk["abyss"].cost)
    progress.records.deepest_floor = 0
    come_home(progress, floor=ACCOUNT.abyss_floor - 1)
    refused(progress, f"or on floor {ACCOUNT.abyss_floor}", "buy-perk", "abyss")
    come_home(progress, floor=ACCOUNT.abyss_floor)
    order(progress, "buy-perk", "abyss")
    assert set_out(progress, "abyss").perks == ("abyss",)


def test_stones_and_trophies_can_be_changed_and_taken_down():
    stone = next(row for row in ACCOUNT.keepsakes if row.stone)
    progress = magnate(keepsakes=[stone.id])
    come_home(progress, bosses=WEEKLY_BOSSES[:2])
    assert keepsakes.mounted(CONTENT, progress).id == WEEKLY_BOSSES[0]
    order(progress, "carve", stone.id)
    order(progress, "mount", WEEKLY_BOSSES[1])
    assert (keepsakes.stone(CONTENT, progress), progress.trophy) == (stone.stone, WEEKLY_BOSSES[1])
    order(progress, "carve")
    order(progress, "mount")
    assert (keepsakes.stone(CONTENT, progress), keepsakes.mounted(CONTENT, progress)) == (
        ACCOUNT.graves.stone,
        None,
    )


@pytest.mark.parametrize(
    "holding", [*wallet.NOUNS, item_id(RING), item_id(RING, BLUEPRINT), supply_id("potion")]
)
def test_what_is_given_shows_in_the_holdings_and_no_more_can_be_taken(holding):
    RULES.give(progress := RULES.new(0), holding, 1)
    assert RULES.holdings(progress)[holding] == 1
    with pytest.raises(Refused, match="You"):
        RULES.take(progress, holding, 2)
    RULES.take(progress, holding, 1)
    assert progress == RULES.new(0)


def test_an_item_that_a_host_has_removed_is_kept_but_takes_no_room():
    progress = magnate(stash=[Item("retired", 1), *loot(2)])
    order(progress, "wear-best")
    assert stash.room(CONTENT, progress) == stash.limit(CONTENT, progress) - 2
    assert Item("retired", 1) not in set_out(progress).gear
    assert Item("retired", 1) in progress.stash
