"""Staff, rumours, expeditions and their crates."""

import pytest

from halls_shared.delve.rules.items import material_value
from halls_shared.delve.schema.town import Kind, Site
from halls_shared.delve.state import Item
from halls_shared.delve.town import barracks, tavern
from halls_shared.delve.town.state import Goods
from tests.support.delve import CONTENT
from tests.support.delve_accounts import come_home, loot, order, set_out
from tests.support.delve_home import (
    ACCOUNT,
    FORTUNE,
    TOWN,
    await_applicant,
    estate,
    fill_stash,
    hire,
    magnate,
    refused,
    stay,
)

NEAR, NEXT = TOWN.barracks.destinations[:2]
ITEM = loot(3)[-1]


def test_a_hire_costs_a_fee_and_a_bed_and_a_better_one_takes_over_the_bed():
    progress, (first, second, third) = magnate(), TOWN.tavern.roles[:3]
    worker = await_applicant(progress, lambda one: one == (first, 0))
    progress.gold = tavern.fee(estate(progress), worker) - 1
    refused(progress, "1 more gold", "tavern.hire", first.id, 0)
    progress.gold += 1
    order(progress, "tavern.hire", first.id, 0)
    assert progress.gold == 0
    refused(progress, "as good or better", "tavern.hire", first.id, 0)
    progress.gold = FORTUNE
    hire(progress, lambda one: one == (second, 0))
    hire(progress, lambda one: one == (first, 1))
    refused(
        progress,
        "Dismiss someone",
        "tavern.hire",
        third.id,
        await_applicant(progress, lambda one: one.role is third).rank,
    )
    order(progress, "tavern.dismiss", second.id)
    assert progress.town.staff == {first.id: 1}


def test_renown_never_lowers_an_applicant_and_nobody_applies_for_a_closed_building():
    plain, famous = magnate(), magnate()
    order(famous, "town.extend", Site.TAVERN)
    small = magnate(perks=["tavern"], record=0)
    for _ in range(40):
        doors = [
            tavern.applicants(estate(stay(one, TOWN.tavern.applicant_minutes)))
            for one in (plain, famous, small)
        ]
        assert all(a.role is b.role and a.rank <= b.rank for a, b in zip(*doors[:2], strict=True))
        assert {worker.role.site for worker in doors[2]} <= {Site.TAVERN, Site.TAX_OFFICE}


def test_rumours_wait_up_to_a_limit_and_only_a_descent_spends_those_heeded():
    progress = magnate()
    refused(progress, "anything to tell", "tavern.listen")
    assert tavern.whispers(estate(stay(progress, 10**4))) == TOWN.tavern.whispers
    for _ in range(TOWN.tavern.heeded):
        order(progress, "tavern.listen")
        refused(progress, "Choose among", "tavern.listen")
        order(progress, "tavern.heed", progress.town.offers[0])
    refused(progress, "no more in mind", "tavern.listen")
    assert tavern.whispers(estate(progress)) == TOWN.tavern.whispers - TOWN.tavern.heeded
    counts = [len(set(set_out(progress, mode).favours)) for mode in ("abyss", "descent", "descent")]
    assert counts == [0, TOWN.tavern.heeded, 0]


def test_a_party_goes_on_past_the_limit_of_crates_and_a_recall_loses_only_its_present_trip():
    progress, trips = magnate(materials=0), TOWN.barracks.crates + 3
    order(progress, "barracks.send", NEAR.id)
    refused(progress, "there already", "barracks.send", NEAR.id)
    refused(progress, "Every party is out", "barracks.send", NEXT.id)
    stay(progress, NEAR.minutes * (trips + 0.5))
    order(progress, "barracks.recall", NEAR.id)
    order(progress, "barracks.send", NEAR.id)
    stay(progress, NEAR.minutes * 0.75)
    assert progress.materials == trips * barracks.haul(estate(progress), NEAR)
    assert progress.town.crates == {NEAR.id: TOWN.barracks.crates}


def test_crates_are_opened_as_far_as_the_table_has_room():
    progress = magnate()
    progress.town.crates = {NEAR.id: barracks.MAX_FINDS + 2}
    order(progress, "barracks.unpack")
    assert (len(progress.town.finds), progress.town.crates) == (barracks.MAX_FINDS, {NEAR.id: 2})
    refused(progress, "table is full", "barracks.unpack")


@pytest.mark.parametrize(
    ("find", "words"),
    [
        (Goods(Kind.GEAR, item=ITEM), "stash is full"),
        (Goods(Kind.BLUEPRINT, item=loot(1)[0]), "that blueprint already"),
        (Goods(Kind.BLUEPRINT, item=Item(ITEM.base, 1)), "no room for another blueprint"),
        (Goods(Kind.SUPPLY, 2, consumable="potion"), f"only {ACCOUNT.supplies} of each"),
    ],
)
def test_a_find_with_no_room_stays_on_the_table_until_it_is_salvaged(find, words):
    supplies = {"potion": ACCOUNT.supplies - 1}
    progress = fill_stash(magnate(materials=0, blueprints=loot(ACCOUNT.blueprints), supplies=supplies))
    progress.town.finds = [find, Goods(Kind.KEYS), Goods(Kind.KEYS, 2)]
    refused(progress, words, "barracks.take", "", 0)
    order(progress, "barracks.take", "", 2)
    assert progress.keys == 2
    order(progress, "barracks.take-all")
    assert (progress.keys, progress.town.finds) == (3, [find])
    refused(progress, words, "barracks.take-all")
    order(progress, "barracks.salvage")
    assert progress.materials == (material_value(CONTENT, find.item) if find.item else find.amount)


def test_the_town_fills_the_room_that_a_keepsake_adds_and_a_homecoming_scraps_nothing_that_it_gave():
    progress = fill_stash(magnate(keepsakes=[row.id for row in ACCOUNT.keepsakes]), room=1)
    progress.town.finds = [
        Goods(Kind.GEAR, item=ITEM),
        *(Goods(Kind.BLUEPRINT, item=one) for one in loot(60)),
    ]
    order(progress, "barracks.take-all")
    known = list(progress.blueprints)
    come_home(progress)
    assert (progress.stash[-1], progress.blueprints) == (ITEM, known)
