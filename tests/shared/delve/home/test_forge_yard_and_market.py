"""Crafting, training and haggling."""

import pytest

from halls_shared.delve.account import goods
from halls_shared.delve.rules.items import material_value
from halls_shared.delve.town import forge, market, yard
from halls_shared.delve.town.estate import SECOND_MS
from halls_shared.delve.town.state import Mood
from tests.support.delve import CONTENT
from tests.support.delve_accounts import loot, order
from tests.support.delve_home import (
    TOWN,
    Outing,
    await_stall,
    copy,
    estate,
    fill_stash,
    magnate,
    refused,
    stay,
)

PARTNER, PLOY, ITEM = TOWN.yard.partners[0], TOWN.market.ploys[0], loot(3)[-1]


def test_the_forge_makes_one_order_at_a_time_and_keeps_the_blueprint():
    progress = fill_stash(magnate(blueprints=[ITEM]), room=1)
    for _ in range(TOWN.forge.orders):
        order(progress, "forge.craft", "", 0)
    refused(progress, "queue is full", "forge.craft", "", 0)
    minutes = TOWN.forge.minutes * CONTENT.rarities[ITEM.rarity].power / 1000
    refused(stay(progress, minutes - 0.1), "Nothing is finished", "forge.collect")
    assert len(forge.finished(estate(stay(progress, minutes + 0.2)))) == 2
    order(progress, "forge.collect")
    assert (progress.stash[-1], progress.blueprints, len(forge.finished(estate(progress)))) == (
        ITEM,
        [ITEM],
        1,
    )
    refused(progress, "stash is full", "forge.collect")
    refused(progress, "finished already", "forge.cancel", "", 0)


def test_cancelling_refunds_what_was_paid_and_burning_pays_as_salvage_does():
    cost = forge.cost_of(estate(magnate()), ITEM)
    progress = magnate(blueprints=[ITEM], materials=cost)
    order(progress, "forge.craft", "", 0)
    refused(progress, f"{cost} more materials", "forge.craft", "", 0)
    order(progress, "forge.cancel", "", 0)
    assert (progress.materials, progress.town.orders) == (cost, [])
    order(twin := copy(progress), "salvage-blueprint", goods.item_id(ITEM, goods.BLUEPRINT))
    order(progress, "forge.burn", "", 0)
    assert (progress.materials, progress.blueprints, progress) == (
        cost + material_value(CONTENT, ITEM),
        [],
        twin,
    )


def test_crafting_to_salvage_never_pays_at_any_thrift():
    progress = magnate()
    progress.town.extensions = {row.id: len(row.extensions) for row in TOWN.buildings}
    progress.town.staff = dict.fromkeys(TOWN.role, len(TOWN.tavern.ranks) - 1)
    for item in loot(12, floor=1) + loot(12, floor=300):
        assert forge.cost_of(estate(progress), item) >= material_value(CONTENT, item)


def test_hammering_does_work_at_once_and_the_blows_come_back_one_by_one():
    progress = magnate(blueprints=[ITEM])
    order(progress, "forge.craft", "", 0)
    waited = stay(copy(progress), TOWN.forge.blows * TOWN.forge.blow_work_seconds / 60)
    for _ in range(TOWN.forge.blows):
        order(progress, "forge.hammer")
    assert progress.town.orders[0].work_left == pytest.approx(waited.town.orders[0].work_left, abs=SECOND_MS)
    refused(progress, "rest", "forge.hammer")
    assert forge.arm(estate(stay(progress, 1.5 * TOWN.forge.blow_rest_seconds / 60))).left == 1


def test_the_drill_fills_once_and_the_next_descent_spends_it_on_levels():
    progress = magnate()
    half, full, later = (yard.xp(estate(stay(progress, TOWN.yard.minutes / 2))) for _ in range(3))
    assert 0 < half == full // 2 and later == full
    promised = yard.level_with(estate(progress), full)
    assert [Outing(progress).hero.level for _ in range(2)] == [promised, 1] != [1, 1]


def bout(progress):
    order(progress, "yard.spar", PARTNER.id)
    refused(progress, "Finish this bout", "yard.spar", PARTNER.id)
    refused(progress, "no such move", "yard.answer", "kick")
    for luck in range(TOWN.yard.exchanges):
        order(progress, "yard.answer", yard.turned(progress.town.bout.shown, 1), luck=luck)
    refused(progress, "No bout", "yard.answer", "lunge")


def test_sparring_adds_xp_and_is_limited_by_breath_and_by_a_cap():
    progress, last = magnate(), TOWN.yard.partners[-1]
    refused(magnate(record=last.from_floor - 1), f"Reach floor {last.from_floor}", "yard.spar", last.id)
    for _ in range(TOWN.yard.bouts):
        bout(progress)
    assert yard.xp(estate(progress)) > 0
    refused(progress, "out of breath", "yard.spar", PARTNER.id)
    progress.town.sparred = TOWN.yard.sparring_cap - 1
    bout(stay(progress, TOWN.yard.bout_minutes))
    assert progress.town.sparred == TOWN.yard.sparring_cap
    refused(stay(progress, TOWN.yard.bout_minutes), "learned all", "yard.spar", PARTNER.id)


def test_a_stall_sells_once_and_a_late_click_buys_nothing_from_the_new_stock():
    stall, numbers = await_stall(progress := magnate())
    progress.gold = stall.price - 1
    refused(progress, "1 more gold", "market.buy", "", *numbers)
    progress.gold += 1
    order(progress, "market.buy", "", *numbers)
    refused(progress, "That is sold", "market.buy", "", *numbers)
    refused(stay(progress, TOWN.market.minutes), "just changed", "market.buy", "", *numbers)
    assert not any(one.is_gone for one in market.stalls(estate(progress)))


def haggled(progress, ploy, numbers, *moods):
    for luck in range(200):
        order(tried := copy(progress), "market.haggle", ploy.id, *numbers, luck=luck)
        if tried.town.deals[numbers[0]].mood in moods:
            return tried
    raise AssertionError(f"{ploy.id} never ends in {moods}")


def test_ploys_add_up_until_the_dealer_tires_and_a_failure_undoes_them():
    stall, numbers = await_stall(progress := magnate())
    prices = [stall.price]
    for _ in range(TOWN.market.patience):
        offended = haggled(progress, PLOY, numbers, Mood.OFFENDED)
        assert market.stall(estate(offended), numbers[0]).price > stall.price
        progress = haggled(progress, PLOY, numbers, Mood.WILLING, Mood.FIRM)
        prices.append(market.stall(estate(progress), numbers[0]).price)
    assert prices == sorted(set(prices), reverse=True)
    refused(offended, "hear no more", "market.haggle", PLOY.id, *numbers)
    refused(progress, "last word", "market.haggle", PLOY.id, *numbers)
    gold = progress.gold
    order(progress, "market.buy", "", *numbers)
    assert progress.gold == gold - prices[-1]


def test_goods_that_are_withdrawn_cannot_be_bought():
    _, numbers = await_stall(progress := magnate())
    bluff = next(ploy for ploy in TOWN.market.ploys if not ploy.markup)
    refused(haggled(progress, bluff, numbers, Mood.WITHDRAWN), "put that away", "market.buy", "", *numbers)


def test_the_towns_gear_follows_the_perks_for_sets():
    def is_ever_a_set_piece(perks):
        progress = magnate(perks=["black-market", *perks])
        stock = [one for _ in range(30) for one in market.stalls(estate(stay(progress, TOWN.market.minutes)))]
        return any(one.goods.item.base in CONTENT.set_of for one in stock if one.goods.item)

    assert (is_ever_a_set_piece([]), is_ever_a_set_piece(["set-items"])) == (False, True)
