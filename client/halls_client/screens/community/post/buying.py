"""The post's first page: everyone's listings, a search among them, and the one that is picked."""

from functools import partial
from math import inf

from halls_client.screens.community.post.counter import ShopCounter, patter, slip
from halls_client.screens.community.post.listings import ListingsPage
from halls_client.screens.paging import Pages
from halls_client.screens.parts import Name
from halls_client.ui import (
    RIGHT,
    Button,
    Column,
    Label,
    Look,
    Picker,
    Row,
    ScrollList,
    TextField,
    Tone,
    Widget,
    confirm,
    theme,
)
from halls_protocol.community import Listing, ListingOrder
from halls_protocol.messages import BuyListing, SearchListings
from halls_protocol.records import labelled

TYPING_SECONDS = 0.35
"""A search waits for this long a rest in the typing."""
ORDERS = {ListingOrder.NEWEST: "Newest", ListingOrder.CHEAPEST: "Cheapest"}
OWN = "That is your own listing."
PATTER = "Players sell to players here, whether they are online or not. The buyer pays no fee."


class BuyingPage(ListingsPage):
    def __init__(self, counter: ShopCounter) -> None:
        self._words = TextField(
            placeholder="Name, rarity, slot or affix",
            max_length=60,
            on_change=self._typed,
            on_submit=self._search,
            grow=1,
            key="words",
        )
        self._kind, self._order, self._search_at = "", ListingOrder.NEWEST, inf
        self._pages = Pages(
            counter.screen,
            lambda offset: counter.screen.session.ask(
                SearchListings(counter.game, self._words.text, self._kind, self._order, offset)
            ),
        )
        super().__init__(counter, self._pages)

    def update(self) -> None:
        if self._screen.stage.time >= self._search_at:
            self._search()
        super().update()

    def shelves(self) -> list[Widget | None]:
        feed, kinds = self._pages, {"": "All goods", **self._counter.market.kinds}
        is_narrowed = self._words.text.strip() or self._kind or feed.offset
        rows = feed.scroll_list(
            [self._row(listing) for listing in self._listings],
            gap=4,
            empty="Nothing for sale matches that."
            if is_narrowed
            else "Nothing is for sale. List the first thing.",
            grow=1,
            key=("for sale", feed.offset),
        )
        search = Row(
            self._words,
            Picker(kinds, self._kind, partial(self._narrow, "_kind"), key="kind"),
            Picker(ORDERS, self._order, partial(self._narrow, "_order"), key="order"),
            gap=6,
        )
        return [search, rows, feed.pager("Previous", "Next")]

    def desk(self) -> list[Widget | None]:
        counter, listing = self._counter, self._pick
        if listing is None:
            return patter(PATTER)
        ware = counter.ware(listing.holding)
        reason = OWN if self._is_own(listing) else counter.why_not_take(listing, listing.price)
        buy = Button(
            "Buy",
            partial(self._offer, listing),
            look=Look.PRIMARY,
            disabled=reason or self._screen.busy,
            key="buy",
        )
        return [
            ScrollList([ware.sheet(), *ware.appraisal()], grow=1, key=("sheet", listing.id)),
            slip(
                counter.sum_line(
                    f"For all {listing.amount:,}" if listing.amount > 1 else "Price", listing.price
                )
            ),
            Label(reason, theme.SMALL, color=theme.WARNING) if reason else None,
            buy,
        ]

    def _is_own(self, listing: Listing) -> bool:
        return listing.seller == self._screen.session.welcome.name

    def _row(self, listing: Listing) -> Widget:
        is_own = self._is_own(listing)
        seller = "You" if is_own else labelled(listing.seller, listing.is_seller_bot)
        aside = Column(
            Name(seller, theme.SMALL, color=theme.GOLD if is_own else theme.IRON, anchor=RIGHT),
            Label(f"{self._time_left(listing)} left", theme.CAPTION, anchor=RIGHT),
            gap=1,
            width=170,
        )
        return self._row_with(listing, aside, is_dear=not is_own and listing.price > self._counter.money)

    def _typed(self, _: str) -> None:
        self._search_at = self._screen.stage.time + TYPING_SECONDS

    def _narrow(self, setting: str, value: str) -> None:
        setattr(self, setting, value)
        self._search()

    def _search(self) -> None:
        self._search_at = inf
        self._pages.restart()
        self._screen.refresh()

    def _offer(self, listing: Listing) -> None:
        counter = self._counter
        name, seller = counter.lot_name(listing.holding, listing.amount), listing.seller
        question = f"Buy {name} from {labelled(seller, listing.is_seller_bot)}? A sale is final."
        sums = slip(
            counter.sum_line("You pay", listing.price),
            counter.sum_line("You keep", counter.money - listing.price, theme.TEXT),
        )
        details = Column(counter.ware(listing.holding).sheet(), sums, gap=12)
        buy = partial(self._buy, listing, name)
        confirm(self._screen.stage, "Buy this?", question, "Pay", buy, danger=False, details=details)

    def _buy(self, listing: Listing, name: str) -> None:
        stage = self._screen.stage

        def bought() -> None:
            art, paid = self._counter.ware(listing.holding).art, self._counter.money_words(listing.price)
            stage.audio.play("purchase")
            stage.toast(f"Bought: {name}", f"You paid {paid}.", tone=Tone.REWARD, icon=art)

        self._deal(BuyListing(listing.id), bought)
