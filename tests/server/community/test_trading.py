"""The trading post: whatever happens, each thing has one owner and the ledger balances."""

import random
from itertools import count

import pytest
from twisted.internet.defer import Deferred

from halls_protocol import messages as m
from halls_protocol.community import ListingOrder
from halls_shared.community.trading import LISTING_MS
from halls_shared.contract import Command
from halls_shared.delve.account import goods, stash
from tests.support.community import HELM, SWORD, players
from tests.support.delve import CONTENT
from tests.support.delve_accounts import loot
from tests.support.failing import fail_once

BLUEPRINT = goods.item_id(loot(3)[2], goods.BLUEPRINT)


@pytest.fixture
def traders(testbed):
    found = players(testbed, "Ada Bob Cy")
    for buyer in found[1:]:
        buyer.gets("gold", 1000)
    return found


def copies(testbed, everyone, holding):
    """Held by each, and then in escrow."""
    sql = (
        "SELECT coalesce(sum(amount), 0) FROM listings WHERE holding = ? AND status IN ('open', 'unclaimed')"
    )
    return [*(player.holds(holding) for player in everyone), int(testbed.rows(sql, holding)[0][0])]


def traded_gold(testbed):
    sql = (
        "SELECT name, sum(change) FROM ledger JOIN accounts ON accounts.id = account_id WHERE holding = "
        "'gold' AND reason IN ('bought', 'sold') GROUP BY name"
    )
    return dict(testbed.rows(sql))


def race(testbed, *asks):
    """All reach the server within one of its commits. Whether each was granted."""
    testbed.commit_s, ends = 0.2, {}
    for index, (player, request) in enumerate(asks):
        Deferred.fromCoroutine(player.session.ask(request)).addBoth(
            lambda end, index=index: ends.update({index: end})
        )
    testbed.until(lambda: len(ends) == len(asks))
    testbed.commit_s = 0
    return [isinstance(ends[index], m.Done) for index in range(len(asks))]


@pytest.mark.parametrize(("holding", "amount"), [(SWORD, 1), (BLUEPRINT, 1), ("materials", 30)])
def test_a_sale_to_one_who_is_offline_moves_the_goods_and_the_gold_less_the_fee(
    testbed, traders, holding, amount
):
    ada, bob, _ = traders
    listing = ada.lists(holding, amount, price=101)
    assert copies(testbed, traders, holding) == [0, 0, 0, amount]
    ada.leaves()
    testbed.restart_server()
    bob(m.BuyListing(listing))
    assert (copies(testbed, traders, holding), traded_gold(testbed)) == (
        [0, amount, 0, 0],
        {"Ada": 95, "Bob": -101},
    )
    assert bob.session.progress("delve").gold < 1000
    [notice] = testbed.player("Ada").persona.notices
    assert (notice.kind, notice.amount, testbed.faults()) == ("sold", 95, [])


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_buyers_who_race_one_gets_it_and_the_other_pays_nothing(testbed, traders, order):
    ada, *buyers = traders
    buy = m.BuyListing(ada.lists())
    granted = race(testbed, *((buyer, buy) for buyer in buyers[::order]))[::order]
    assert sorted(granted) == [False, True]
    assert copies(testbed, traders, SWORD) == [0, *granted, 0]
    assert (sum(traded_gold(testbed).values()), testbed.faults()) == (-5, [])


def test_a_cancel_that_races_a_sale_leaves_one_owner_whichever_wins(testbed, traders):
    ada, bob, cy = traders
    outcomes = set()
    for seller, buyer, holding, order in ((ada, bob, SWORD, 1), (cy, bob, HELM, -1)):
        listing = seller.lists(holding)
        asks = [(seller, m.CancelListing(listing)), (buyer, m.BuyListing(listing))]
        cancelled, sold = race(testbed, *asks[::order])[::order]
        assert copies(testbed, [seller, buyer], holding) == [cancelled, sold, 0] and cancelled != sold
        outcomes.add(sold)
    assert (outcomes, testbed.faults()) == ({True, False}, [])


@pytest.mark.parametrize(
    ("deed", "after", "least_writes"),
    [
        ("list", [0, 0, 1], 4),
        ("buy", [0, 1, 0], 10),
        ("cancel", [1, 0, 0], 4),
        ("expire", [1, 0, 0], 4),
        ("erase", [0, 0, 0], 4),
    ],
)
def test_a_failure_at_any_write_leaves_one_owner_and_the_deed_is_then_done_once(
    testbed, traders, deed, after, least_writes
):
    """The server hangs up after a failed write, and the client returns and asks again."""
    ada, bob, _ = traders
    for number in count(1):
        for player in (ada, bob):
            player.edit(lambda progress: progress.stash.clear())
        testbed.rows("DELETE FROM partners")
        listing = 0 if deed == "list" else ada.lists(price=10)
        ada.gets(SWORD, deed == "list")
        testbed.skip(LISTING_MS / 1000 if deed == "expire" else 60)
        with pytest.MonkeyPatch.context() as monkeypatch:
            failed = fail_once(monkeypatch, testbed.database, number - 1)
            {
                "list": lambda _: ada(m.ListGoods("delve", SWORD, 1, 10)),
                "buy": lambda listing: bob(m.BuyListing(listing)),
                "cancel": lambda listing: ada(m.CancelListing(listing)),
                "expire": lambda _: testbed.advance(11),
                "erase": lambda _: ada(m.Apply("delve", Command("start-afresh", "erase"))),
            }[deed](listing)
        testbed.advance(4)  # In which a node whose connection was lost joins again.
        assert (copies(testbed, [ada, bob], SWORD), testbed.faults()) == (after, [])
        if deed == "list":
            ada(m.CancelListing(ada(m.GetOwnListings("delve")).listings[0].id))
        if not failed:
            break
    assert number > least_writes
    assert traded_gold(testbed) == ({"Ada": 9 * number, "Bob": -10 * number} if deed == "buy" else {})


def test_what_cannot_be_listed_or_bought_is_refused_and_nothing_moves(testbed, traders):
    ada, bob, cy = traders
    for holding, amount, price, cause in (
        ("gold", 1, 1, "cannot be traded"),
        ("points", 1, 1, "cannot be traded"),
        ("item:spoon:1:1", 1, 1, "cannot be traded"),
        (SWORD, 1, 1, "none of those"),
        ("materials", 0, 1, "one or more"),
        ("materials", 1, 0, "price from 1"),
    ):
        bob.is_refused(m.ListGoods("delve", holding, amount, price), cause)
    bob.is_refused(m.ListGoods("arena", "essence", 1, 1), "Nothing of that game")
    dear, cheap = ada.lists(price=5000), ada.lists(HELM)
    bob.is_refused(m.BuyListing(dear), "more gold")
    ada.is_refused(m.BuyListing(cheap), "your own")
    bob.is_refused(m.CancelListing(cheap), "You have no listing")
    cy.edit(lambda progress: progress.stash.extend(loot(stash.room(CONTENT, progress), seed=2)))
    cy.is_refused(m.BuyListing(cheap), "no room")
    for _ in range(8):
        ada.lists("materials")
    ada.gets("materials").is_refused(m.ListGoods("delve", "materials", 1, 1), "10 listings")
    assert (traded_gold(testbed), testbed.faults()) == ({}, [])


def test_search_goes_by_words_and_kind_and_orders_by_the_price_of_one(testbed, traders):
    ada, bob, _ = traders
    sword, _, blueprint = ada.lists(), ada.lists(HELM), ada.lists(BLUEPRINT)
    few, many = ada.lists("materials", 2, 10), ada.lists("materials", 100, 200)

    def found(*arguments, **options):
        return [each.id for each in bob(m.SearchListings("Delve", *arguments, **options)).listings]

    name = next(each.name for each in bob(m.SearchListings("delve")).listings if each.id == sword)
    assert found(f" {name.upper()}  common ", "equipment") == [sword]
    assert (found("bluePRINT"), found("%"), found("_")) == ([blueprint], [], [])
    assert found(kind=" Materials", order=ListingOrder.CHEAPEST) == [many, few]


def test_an_expired_listing_comes_back_or_waits_for_room(testbed, traders):
    ada, bob, cy = traders
    first, second = ada.lists(), cy.lists(HELM)
    cy.edit(lambda progress: progress.stash.extend(loot(stash.room(CONTENT, progress), seed=2)))
    testbed.skip(LISTING_MS / 1000)
    bob.is_refused(m.BuyListing(first), "no longer for sale")
    testbed.advance(6)
    assert (ada.holds(SWORD), ada.notices[0][0], cy.holds(HELM), cy.notices[0][0]) == (
        1,
        "expired",
        0,
        "unclaimed",
    )
    cy.is_refused(m.CancelListing(second), "no room")
    cy.edit(lambda progress: progress.stash.clear())
    cy(m.CancelListing(second))
    assert (cy.holds(HELM), testbed.faults()) == (1, [])


def test_listings_lapse_with_a_prestige(testbed, traders):
    ada, bob, _ = traders
    listing = ada.lists("materials", 500)
    ada.ascends()
    bob.is_refused(m.BuyListing(listing), "no longer for sale")
    ada.is_refused(m.CancelListing(listing), "no longer listed")
    testbed.skip(LISTING_MS / 1000)
    testbed.advance(6)
    assert (ada.holds("materials"), ada(m.GetPersona()).persona.notices[0].kind, testbed.faults()) == (
        0,
        "lapsed",
        [],
    )


def test_a_partner_cannot_hand_wealth_back_after_a_prestige_until_they_have_lost_it_too(testbed, traders):
    ada, bob, cy = traders
    bob(m.BuyListing(ada.lists("materials", 1, 1000)))
    bob.ascends()
    junk = bob.lists("materials", 1, 900)
    ada.is_refused(m.BuyListing(junk), "once you have had one too")
    bob.gets("gold", 1).is_refused(m.BuyListing(ada.lists(price=1)), "once they have had one too")
    cy(m.BuyListing(junk))
    ada.ascends()
    bob(m.BuyListing(ada.lists(price=1)))
    assert testbed.faults() == []


@pytest.mark.parametrize("seed", range(3))
def test_random_trading_makes_and_loses_nothing_but_fees(testbed, traders, seed):
    dice = random.Random(seed)
    for player in traders:
        player.gets("materials", 100)
    for _ in range(80):
        listing = dice.randrange(1, 20)
        requests = (
            m.ListGoods("delve", "materials", dice.randrange(30), dice.randrange(300)),
            m.BuyListing(listing),
            m.CancelListing(listing),
        )
        race(testbed, *((player, dice.choice(requests)) for player in dice.sample(traders, 2)))
    [(sales, fees)] = testbed.rows(
        "SELECT count(*), sum(price - proceeds) FROM listings WHERE status = 'sold'"
    )
    assert sales >= 3
    assert (
        sum(copies(testbed, traders, "materials")),
        sum(traded_gold(testbed).values()),
        testbed.faults(),
    ) == (300, -fees, [])


def test_the_check_finds_a_listing_that_the_ledger_does_not_explain(testbed, traders):
    traders[0].lists("materials", 5)
    testbed.rows("UPDATE listings SET amount = 6")
    assert testbed.faults() == ["account 1, delve: materials listed is off the listings by +1"]
