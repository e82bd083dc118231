"""The post's third page: the account's own listings, and what became of the earlier ones."""

from functools import partial

from halls_client.screens.community.post.counter import ShopCounter, patter, slip
from halls_client.screens.community.post.listings import ListingsPage
from halls_client.screens.feed import Feed
from halls_client.ui import RIGHT, Button, Fit, Label, Look, ScrollList, Tone, Widget, theme
from halls_protocol.community import Listing, ListingStatus
from halls_protocol.messages import CancelListing, GetOwnListings
from halls_shared.community.trading import MAX_LISTINGS, fee

VERBS = {ListingStatus.OPEN: "Take it back", ListingStatus.UNCLAIMED: "Claim it"}
"""For those whose goods the post still holds."""
FATES = {
    ListingStatus.OPEN: ("{left} left", theme.TEXT, "It is for sale. Taking it back costs nothing."),
    ListingStatus.UNCLAIMED: ("Waits for you", theme.WARNING, "It expired while you had no room for it."),
    ListingStatus.SOLD: ("Sold", theme.SUCCESS, "It sold, and you have been paid."),
    ListingStatus.RETURNED: ("Returned", theme.SECONDARY, "It did not sell, and you had it back."),
    ListingStatus.LAPSED: ("Lapsed", theme.DANGER, "It lapsed with the rest of your wealth."),
}


class OwnPage(ListingsPage):
    def __init__(self, counter: ShopCounter) -> None:
        feed = Feed(counter.screen, lambda: counter.screen.session.ask(GetOwnListings(counter.game)))
        super().__init__(counter, feed)

    @property
    def in_escrow(self) -> int:
        return sum(listing.status in VERBS for listing in self._listings)

    def why_full(self) -> str | None:
        is_full = self.in_escrow >= MAX_LISTINGS
        return f"You have {MAX_LISTINGS} listings: take one back first." if is_full else None

    def shelves(self) -> list[Widget | None]:
        feed = self.feed
        rows = feed.scroll_list(
            [self._row(listing) for listing in self._listings],
            gap=4,
            empty="You have listed nothing yet.",
            grow=1,
            key="own",
        )
        return [rows]

    def desk(self) -> list[Widget | None]:
        counter, listing = self._counter, self._pick
        if listing is None:
            return patter(
                f"You can have {MAX_LISTINGS} listings at a time. They sell while you are away, too."
            )
        pay = {ListingStatus.OPEN: "You get, if it sells", ListingStatus.SOLD: "You got"}.get(listing.status)
        return [
            ScrollList([counter.ware(listing.holding).sheet()], grow=1, key=("sheet", listing.id)),
            Label(FATES[listing.status][2], theme.SMALL, color=theme.IRON, fit=Fit.WRAP),
            slip(
                counter.sum_line("Price", listing.price, theme.TEXT),
                counter.sum_line(pay, listing.price - fee(listing.price)) if pay else None,
            ),
            *(self._way_back(listing) if listing.status in VERBS else ()),
        ]

    def _row(self, listing: Listing) -> Widget:
        words, color, _ = FATES[listing.status]
        fate = Label(
            words.format(left=self._time_left(listing)),
            theme.STRONG.sized(15),
            color=color,
            anchor=RIGHT,
            width=130,
        )
        return self._row_with(listing, fate)

    def _way_back(self, listing: Listing) -> list[Widget | None]:
        reason = self._counter.why_not_take(listing, 0)
        button = Button(
            VERBS[listing.status],
            partial(self._take_back, listing),
            look=Look.PLAIN if listing.status is ListingStatus.OPEN else Look.PRIMARY,
            disabled=reason or self._screen.busy,
            key="take-back",
        )
        return [Label(reason, theme.SMALL, color=theme.WARNING) if reason else None, button]

    def _take_back(self, listing: Listing) -> None:
        counter, stage = self._counter, self._screen.stage

        def taken() -> None:
            name, art = counter.lot_name(listing.holding, listing.amount), counter.ware(listing.holding).art
            stage.toast(f"Yours again: {name}", tone=Tone.SUCCESS, icon=art)

        # It stays picked, or a second click would take back the next one.
        self._picked = listing.id
        self._deal(CancelListing(listing.id), taken)
