"""The tour of the trading post, the season, profiles and one's own account."""

from typing import ClassVar

from halls_client.screens.community import ways
from halls_protocol import messages as m
from halls_shared.community.cosmetics import Slot
from halls_shared.community.seasons import SEASON_MS
from halls_shared.community.trading import MAX_PRICE
from halls_shared.delve.account import goods
from tests.support.community import Player, guild_of
from tests.support.delve import CONTENT
from tests.support.delve_accounts import loot, mid_account
from tests.support.seasons import earn_points, grant, place
from tests.support.townsfolk import Townsfolk, old_hand
from tests.support.walk import BOTS, Walk

TROPHIES = {
    "delve": [boss.id for boss in CONTENT.bosses[:3]],
    "arena": ["transcendence"],
    "lexicon": ["lich", "full-rack"],
    "dungeons": ["first-boss", "ten-dungeons"],
}


class MarketTour(Walk):
    driver = Townsfolk
    SHORTCUTS: ClassVar = {
        "trading": ("post-sell",),
        "season": ("season",),
        "account": ("account-delete",),
    }

    def __init__(self, testbed, size, *, extreme, brief):
        super().__init__(testbed, size, extreme=extreme, brief=brief)
        self._name = "W" * 18 + "MP" if extreme else "Pedlar"
        self._seller = None

    def legs(self):
        return self._nothing_yet, self._trading, self._season, self._profiles, self._account

    def shortcut(self, leg):
        self.sign_up(self._name)
        return getattr(self, f"_{leg}")()

    def _show(self, way, *arguments):
        self.window.app.go_to_hub()
        way(self.window.app, *arguments)
        self.window.advance(0.8)

    def _nothing_yet(self):
        self.sign_up(self._name)
        self._show(ways.show_post)
        yield "post-empty"
        self.click("Sell goods")
        yield "post-sell-nothing"
        self.click("tab-season")
        yield "season-new"
        self.click("tab-profile")
        yield "profile-new"

    def _trading(self):
        window, extreme = self.window, self.extreme
        self._seller = seller = Player(
            self.testbed, "W" * 18 + "MT" if extreme else f"Old {BOTS[2]}", is_bot=True
        )
        for number, item in enumerate(loot(2 if self.brief else 6, 90 if extreme else 30, seed=5)):
            kind = goods.BLUEPRINT if number == 2 else goods.ITEM
            seller.lists(
                goods.item_id(item, kind), price=MAX_PRICE if extreme and number == 3 else 450 + 700 * number
            )
        seller.lists("materials", *((10**15, MAX_PRICE) if extreme else (40, 900)))
        progress = old_hand() if extreme else mid_account()
        del progress.stash[-1]
        progress.gold = 10**15 if extreme else progress.gold
        window.become(progress)
        window.visit()
        yield "post-town"
        self.click("post")
        listings = seller(m.GetOwnListings("delve")).listings
        window.use(("listing", listings[1].id))
        yield "post-buy"
        self.click("buy")
        yield "post-confirm"
        self.escape()
        window.use("Sell goods", ("stock", "materials"), "amount-up", "price")
        window.press("A", command=True)
        window.type(str(MAX_PRICE if extreme else 60))
        yield "post-sell"
        self.click("list")
        for key in window.offered("stock")[1:3]:
            window.use(key)
            self.click("list")
        self.click("My listings")
        seller.gets("gold", MAX_PRICE)(m.BuyListing(window.offered("listing")[1][1]))
        window.advance(7)
        yield "post-own"

    def _season(self):
        testbed, window = self.testbed, self.window
        if not self.brief:
            seller = self._seller
            guild_of(seller, name="W" * 22 + "MT" if self.extreme else "Candle Makers")
            earn_points(testbed, seller.session, "delve")
            place(testbed, "delve", seller.session, window.session)
            place(testbed, "lexicon", window.session, seller.session)
            window.stay(SEASON_MS / 1000)
            window.advance(6)
        for game in ("delve", "delve", "arena", "arena", "lexicon", "dungeons"):
            earn_points(testbed, window.session, game, 600_000 if game != "dungeons" else 100_000)
        self._show(ways.show_season)
        window.advance(0 if self.brief else 6)
        yield "season"
        self.click("Past seasons")
        yield "season-past"
        window.use(window.offered("ladder")[0])
        yield "season-past-ladder"

    def _profiles(self):
        testbed, session = self.testbed, self.window.session
        for game, names in TROPHIES.items():
            grant(testbed, session, game, "trophy", *names)
        feats = CONTENT.account.achievements[: None if self.extreme else 4]
        grant(testbed, session, "delve", "achievement", *(feat.id for feat in feats))
        place(testbed, "arena", session)
        for slot, cosmetic in ((Slot.TITLE, "champion"), (Slot.SKIN, "royal")):
            testbed.wait(session.ask(m.Wear(slot, cosmetic)))
        self.window.app.go_to_hub()
        self.window.advance(7)
        self.click("profile")
        yield "profile"
        self.click("Honours")
        yield "profile-honours"
        self._show(ways.show_profile, self._seller.name)
        yield "profile-other"
        self._seller.leaves()

    def _account(self):
        self._show(ways.show_profile)
        self.click("My account", "password")
        yield "account"
        self.click("export")
        yield "account-exported"
        self.escape()
        self.click("delete")
        yield "account-delete"
        self.escape()
