"""The trading post, through the window."""

import pytest

from halls_client.screens.community.post.figure_field import FigureField
from halls_client.screens.community.post.screen import PostScreen
from halls_client.screens.community.ways import show_post
from halls_protocol import messages as m
from halls_protocol.limits import MAX_LISTED
from halls_shared.community.trading import LISTING_MS, MAX_LISTINGS
from halls_shared.contract import Command
from halls_shared.delve.account import goods, stash
from halls_shared.delve.views.items import item_view
from tests.support.community import SWORD, Player, players
from tests.support.delve import CONTENT
from tests.support.delve_accounts import loot
from tests.support.pad import Pad
from tests.support.townsfolk import Townsfolk

pytestmark = pytest.mark.window

ITEM = goods.item_named(SWORD)
VIEW = item_view(CONTENT, ITEM)


@pytest.fixture
def window(testbed):
    window = Townsfolk(testbed)
    window.frame_seconds = 0.08
    return window


@pytest.fixture
def ada(testbed):
    return Player(testbed, "Ada")


def open_post(window, *tabs, **progress):
    if progress:
        window.write_progress("delve", **progress)
    show_post(window.app)
    window.advance(0.5)
    window.use(*tabs)


def fill(window, field, text):
    window.click(field)
    window.press("A", command=True)
    window.type(text)


def test_the_booth_in_town_sells_gear_once_the_buyer_confirms(testbed, window, ada):
    ada.lists(price=300)
    window.write_progress("delve", gold=1000)
    assert isinstance(window.visit("post"), PostScreen)
    window.wait_for(VIEW.stats[0])
    assert window.sees("Ada") and window.sees("If you ascend or start afresh, your listings lapse")
    window.use("buy", "Cancel")
    assert window.progress.stash == []
    window.use("buy", "Pay")
    assert (window.progress.stash, window.progress.gold) == ([ITEM], 700)
    assert window.sees("Nothing is for sale") and (ada.holds("gold"), testbed.faults()) == (285, [])


def test_buying_says_what_stands_in_the_way(testbed, window, ada):
    cheap, dear = ada.lists(price=10), ada.lists("materials", 5, 500)
    open_post(window, gold=100)
    window.use(("listing", dear))
    assert window.find("buy").disabled == "You need 400 more gold."
    window.write_progress("delve", stash=loot(stash.limit(CONTENT, window.progress)))
    window.use(("listing", cheap))
    assert window.find("buy").disabled == "There is no room for that."


def test_a_buyer_who_is_beaten_to_it_is_told_and_pays_nothing(testbed, window, ada):
    listing = ada.lists()
    open_post(window, gold=100)
    window.use("buy")
    Player(testbed, "Bob").gets("gold", 100)(m.BuyListing(listing))
    window.use("Pay")
    assert window.sees("That has been sold.") and window.progress.gold == 100
    assert window.offered("listing") == []


def test_search_narrows_by_words_and_kind_orders_by_price_and_turns_pages(testbed, window, ada):
    sword = ada.lists(price=9)
    lots = [
        seller.lists("materials", 10, 100 + number)
        for seller in players(testbed, "Bob Cy")
        for number in range(MAX_LISTINGS)
    ]
    open_post(window, "Next")
    assert window.offered("listing") == [("listing", sword)]
    fill(window, "words", " MATERIALS ")
    window.advance(0.8)
    assert len(window.offered("listing")) == MAX_LISTED and window.offered("listing")[0][1] == lots[-1]
    window.use("order")
    assert window.offered("listing")[0][1] == lots[0]
    window.use("kind")
    assert window.sees("Nothing for sale matches that.")
    fill(window, "words", VIEW.rarity_name)
    window.advance(0.8)
    assert window.offered("listing") == [("listing", sword)]


def test_selling_shows_the_fee_first_and_follows_the_sale(testbed, window, ada):
    open_post(window, "Sell goods", ("stock", "materials"), materials=50)
    fill(window, "amount", "51")
    assert window.find("list").disabled == "Amount: a whole number from 1 to 50."
    fill(window, "amount", "30")
    fill(window, "price", " 1,001 ")
    assert {"-51", "950"} <= set(window.texts())
    window.use("list", "My listings")
    assert window.progress.materials == 20 and window.sees("2d 23h left")
    [(_, listing)] = window.offered("listing")
    ada.gets("gold", 1001)(m.BuyListing(listing))
    window.wait_for("It sold, and you have been paid.", 3)
    assert (window.progress.gold, ada.holds("materials"), testbed.faults()) == (950, 30, [])


def test_the_post_warns_of_a_second_blueprint_and_of_selling_what_is_to_be_worn(testbed, window, ada):
    ada.lists(goods.item_id(ITEM, goods.BLUEPRINT))
    open_post(window, stash=[ITEM], blueprints=[ITEM])
    assert window.sees("You have this blueprint already")
    window.use("Sell goods", ("stock", SWORD))
    assert not window.sees("was to wear this")
    testbed.wait(window.session.apply("delve", Command("wear-best")))
    window.use(("stock", SWORD))
    assert window.sees("Your next hero was to wear this.")


def test_a_seller_with_all_the_listings_allowed_is_told_to_take_one_back(testbed, window):
    window.write_progress("delve", materials=50)
    for _ in range(MAX_LISTINGS):
        testbed.wait(window.session.ask(m.ListGoods("delve", "materials", 1, 5)))
    open_post(window)
    assert window.find("buy").disabled == "That is your own listing."
    window.use("Sell goods", ("stock", "materials"))
    assert window.find("list").disabled == "You have 10 listings: take one back first."


def test_a_gamepad_lists_gear_and_takes_it_back(window):
    open_post(window, stash=[ITEM])
    pad = Pad(window)
    for target in ("Sell goods", ("stock", SWORD), "price-up", "list", "My listings"):
        pad.choose(target)
        window.advance(0.3)
    assert window.progress.stash == [] and window.sees("190")
    pad.choose("take-back")
    window.wait_for("Returned")
    assert window.progress.stash == [ITEM]


def test_an_expired_listing_waits_for_room_and_is_then_claimed(window):
    open_post(window, "Sell goods", ("stock", SWORD), "list", "My listings", stash=[ITEM])
    window.write_progress("delve", stash=loot(stash.limit(CONTENT, window.progress), seed=3))
    window.stay(LISTING_MS / 1000)
    window.wait_for("Waits for you")
    assert window.find("Claim it").disabled == "There is no room for that."
    window.write_progress("delve", stash=[])
    window.use("Claim it")
    assert window.progress.stash == [ITEM]


@pytest.mark.parametrize(
    ("typed", "figure"),
    [("1 000", 1000), ("007", 7), ("0", None), ("-5", None), ("1.5", None), ("²", None), ("", None)],
)
def test_a_figure_is_a_whole_number_however_it_is_grouped(typed, figure):
    field = FigureField("Price", 5000, 1)
    field.build().children[2].text = typed
    assert field.figure == figure
