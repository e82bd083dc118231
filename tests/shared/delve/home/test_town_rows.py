"""Every row of `town.json` can be reached by a player's commands, and changes something."""

from itertools import pairwise

import pytest

from halls_shared.amounts import PERMILLE, scale
from halls_shared.delve.schema.town import Knack
from halls_shared.delve.town import buildings, forge, goods, market, tavern, yard
from halls_shared.delve.town.state import Deal, Mood
from tests.support.delve import CONTENT
from tests.support.delve_accounts import RULES, come_home, loot, order
from tests.support.delve_content import each
from tests.support.delve_home import TOWN, Outing, await_stall, copy, estate, hire, magnate, refused, stay

BLUEPRINT, LONGEST_TRIP = loot(5)[-1], max(TOWN.barracks.destinations, key=lambda row: row.materials)


def after_work(progress, minutes=1):
    """A copy that has had one party and one order, and nothing in hand, for so long."""
    progress = copy(progress)
    progress.blueprints, town = [BLUEPRINT], progress.town
    order(progress, "forge.craft", "", 0)
    order(progress, "barracks.send", LONGEST_TRIP.id)
    progress.gold = progress.materials = town.taxes_paid = town.gossip = town.drill = 0
    return stay(progress, minutes)


def ranks_at_the_door(progress):
    progress, total = copy(progress), 0
    for period in range(60):
        progress.town.seed = progress.town.clock_ms = period
        total += sum(worker.rank for worker in tavern.applicants(estate(progress)))
    return total


def takings(progress):
    """Of the house alone, since anyone hired adds their own."""
    return tavern.per_hour(at := estate(progress)) - sum(
        tavern.takings_of(at, one) for one in tavern.staff(at)
    )


GAUGES = {
    Knack.HEEDED: lambda progress: tavern.most_heeded(estate(progress)),
    Knack.ORDERS: lambda progress: forge.most_orders(estate(progress)),
    Knack.STALLS: lambda progress: len(market.stalls(estate(progress))),
    Knack.TAXES: lambda progress: after_work(progress, 60).town.taxes_paid,
    Knack.TAKINGS: takings,
    Knack.GOSSIP: lambda progress: after_work(progress).town.gossip,
    Knack.RENOWN: ranks_at_the_door,
    Knack.HAULS: lambda progress: after_work(progress, LONGEST_TRIP.minutes).materials,
    Knack.MARCHING: lambda progress: after_work(progress).town.parties[LONGEST_TRIP.id],
    Knack.FORGING: lambda progress: -after_work(progress).town.orders[0].work_left,
    Knack.THRIFT: lambda progress: -after_work(progress).town.orders[0].paid,
    Knack.DRILL: lambda progress: after_work(progress).town.drill,
    Knack.LESSONS: lambda progress: yard.xp(estate(after_work(progress, TOWN.yard.minutes))),
    Knack.HAGGLING: lambda progress: market.chance(estate(progress), TOWN.market.ploys[-1], Deal()),
}


@each(TOWN.buildings)
def test_each_building_opens_at_its_floor_or_with_its_perk(row):
    def is_open(floor=0, perks=()):
        progress = magnate(record=0, perks=list(perks))
        come_home(progress, floor=floor)
        return not buildings.why_closed(estate(progress), row.id)

    assert is_open() == (row.from_floor == 0)
    if row.from_floor:
        assert (is_open(row.from_floor - 1), is_open(row.from_floor)) == (False, True)
    if row.feature:
        assert is_open(perks=[perk.id for perk in CONTENT.perks if perk.unlocks is row.feature])


@each(TOWN.buildings)
def test_each_extension_can_be_built_and_improves_all_that_it_names(row):
    progress = magnate()
    for extension in row.extensions:
        before = copy(progress)
        order(progress, "town.extend", row.id)
        assert (before.gold - progress.gold, before.materials - progress.materials) == (
            extension.gold,
            extension.materials,
        )
        assert buildings.tier(estate(progress), row.id) == extension.tier
        for knack in extension.knacks:
            assert GAUGES[knack](progress) > GAUGES[knack](before), (extension.name, knack)
    refused(progress, "fully built", "town.extend", row.id)


@each(TOWN.tavern.roles)
def test_each_role_applies_earns_gold_and_has_its_knack_even_at_the_lowest_rank(row):
    progress = magnate()
    hire(progress, lambda worker: worker == (row, 0))
    order(without := copy(progress), "tavern.dismiss", row.id)
    assert RULES.gold_per_hour(progress) > RULES.gold_per_hour(without)
    assert GAUGES[row.knack](progress) > GAUGES[row.knack](without)


def test_each_rank_applies_and_outdoes_the_one_below():
    progress, role, figures = magnate(), TOWN.tavern.roles[0], []
    for rank in range(len(TOWN.tavern.ranks)):
        hire(progress, lambda worker, rank=rank: worker == (role, rank))
        figures.append((RULES.gold_per_hour(progress), GAUGES[role.knack](progress)))
    assert all(low[0] < high[0] and low[1] < high[1] for low, high in pairwise(figures))


@each(TOWN.tavern.rumours)
def test_each_rumour_is_told_and_changes_the_next_hero_alone(row):
    waiting = stay(magnate(record=0), TOWN.tavern.whisper_minutes)
    for luck in range(200):
        order(progress := copy(waiting), "tavern.listen", luck=luck)
        if row.id in progress.town.offers:
            break
    order(progress, "tavern.heed", row.id)
    first, second = Outing(progress), Outing(progress)
    for boost in row.boosts:
        assert first.stat(boost.stat) != second.stat(boost.stat), boost.stat


def could_be(lot, found, progress):
    if found.item:
        return found.kind is lot.kind and found.item.rarity == CONTENT.rarity_rank(lot.at_least)
    amount = {"gold": estate(progress).gold, "materials": estate(progress).materials}.get(lot.kind, int)
    return (found.kind, found.amount) == (lot.kind, amount(lot.amount))


@each(TOWN.barracks.destinations)
def test_each_destination_opens_pays_materials_and_yields_each_of_its_lots(row):
    if row.from_floor:
        refused(magnate(record=row.from_floor - 1), f"Reach floor {row.from_floor}", "barracks.send", row.id)
    progress, found = magnate(record=row.from_floor, materials=0), []
    order(progress, "barracks.send", row.id)
    assert stay(progress, row.minutes).materials == estate(progress).materials(row.materials) > 0
    for luck in range(40):
        order(stay(progress, row.minutes * TOWN.barracks.crates), "barracks.unpack", luck=luck)
        found += progress.town.finds
        order(progress, "barracks.salvage")
    assert [lot for lot in row.lots if not any(could_be(lot, one, progress) for one in found)] == []


@each(TOWN.yard.partners)
def test_each_partner_spars_and_teaches_most_to_one_who_reads_their_habit(row):
    def taught(steps):
        total = 0
        for bout in range(100):
            order(progress := magnate(record=row.from_floor + opens), "yard.spar", row.id, luck=bout)
            while shown := progress.town.bout.shown:
                luck = bout * 100 + len(progress.town.bout.exchanges)
                order(progress, "yard.answer", yard.turned(shown, steps), luck=luck)
            total += progress.town.sparred
        return total

    opens = max(0, TOWN.building["yard"].from_floor - row.from_floor)
    assert max(range(3), key=taught) == (row.habits.index(max(row.habits)) + 1) % 3


@pytest.mark.parametrize("row", TOWN.market.offers, ids=lambda row: f"{row.kind}-{row.price}")
def test_each_offer_comes_on_sale_and_is_delivered(row):
    def is_it(stall):
        power = CONTENT.rarities[stall.goods.item.rarity].power if stall.goods.item else PERMILLE
        return could_be(row, stall.goods, progress) and stall.price == estate(progress).gold(row.price, power)

    stall, numbers = await_stall(progress := magnate(), is_it)
    expected = copy(progress)
    goods.receive(estate(expected), stall.goods)
    assert RULES.holdings(expected) != RULES.holdings(progress)
    order(progress, "market.buy", "", *numbers)
    assert RULES.holdings(progress) == RULES.holdings(expected) | {"gold": expected.gold - stall.price}


@each(TOWN.market.ploys)
def test_each_ploy_can_win_its_discount_and_can_fail(row):
    stall, numbers = await_stall(waiting := magnate())
    results = set()
    for luck in range(60):
        order(progress := copy(waiting), "market.haggle", row.id, *numbers, luck=luck)
        after = market.stall(estate(progress), numbers[0])
        results.add((after.price, after.deal.mood))
    failure = (scale(stall.price, PERMILLE + row.markup), Mood.OFFENDED if row.markup else Mood.WITHDRAWN)
    assert results == {(scale(stall.price, PERMILLE - row.discount), Mood.WILLING), failure}
