"""The post's third page: the account's own listings, and what became of the earlier ones."""

from functools import partial

from halls_client.screens.community.post.counter import ShopCounter, patter, slip
from halls_client.screens.feed import Feed
from halls_client.ui import RIGHT, Button, Fit, Label, Look, ScrollList, Tone, Widget, format_duration, theme
from halls_protocol.community import Listing, ListingStatus
from halls_protocol.messages import CancelListing, GetOwnListings
from halls_shared.community.trading import MAX_LISTINGS, fee
from halls_shared.contract import Refused

VERBS = {ListingStatus.OPEN: "Take it back", ListingStatus.UNCLAIMED: "Claim it"}
"""For those whose goods the post still holds."""
FATES = {
    ListingStatus.OPEN: ("{left} left", theme.TEXT, "It is for sale. Taking it back costs nothing."),
    ListingStatus.UNCLAIMED: ("Waits for you", theme.WARNING, "It expired while you had no room for it."),
    ListingStatus.SOLD: ("Sold", theme.SUCCESS, "It sold, and you have been paid."),
    ListingStatus.RETURNED: ("Returned", theme.SECONDARY, "It did not sell, and you had it back."),
    ListingStatus.LAPSED: ("Lapsed", theme.DANGER, "It lapsed with the rest of your wealth."),
}


class OwnPage:
    def __init__(self, counter: ShopCounter) -> None:
        self._counter, self._screen = counter, counter.screen
        self._picked = 0
        self.feed = Feed(self._screen, lambda: self._screen.session.ask(GetOwnListings(counter.game)))

    @property
    def in_escrow(self) -> int:
        return sum(listing.status in VERBS for listing in self._listings)

    def why_full(self) -> str | None:
        is_full = self.in_escrow >= MAX_LISTINGS
        return f"You have {MAX_LISTINGS} listings: take one back first." if is_full else None

    def update(self) -> None:
        self.feed.update()

    def shelves(self) -> list[Widget | None]:
        feed = self.feed
        rows = ScrollList(
            [self._row(listing) for listing in self._listings],
            gap=4,
            empty="You have listed nothing yet.",
            loading=feed.is_loading,
            error=feed.error,
            on_retry=feed.renew,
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

    @property
    def _listings(self) -> tuple[Listing, ...]:
        return self.feed.value.listings if self.feed.value else ()

    @property
    def _pick(self) -> Listing | None:
        return max(self._listings, key=lambda listing: listing.id == self._picked, default=None)

    def _row(self, listing: Listing) -> Widget:
        words, color, _ = FATES[listing.status]
        left = format_duration((listing.expires_ms - self._screen.session.server_now_ms) / 1000)
        fate = Label(words.format(left=left), theme.STRONG.sized(15), color=color, anchor=RIGHT, width=130)
        pick = partial(setattr, self, "_picked", listing.id)
        return self._counter.row(listing, fate, pick, is_picked=listing is self._pick, is_dear=False)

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

        def taken(_: object) -> None:
            name, art = counter.lot_name(listing.holding, listing.amount), counter.ware(listing.holding).art
            stage.toast(f"Yours again: {name}", tone=Tone.SUCCESS, icon=art)
            self.feed.ask_anew()

        def refused(refusal: Refused) -> None:
            stage.refuse(str(refusal))
            self.feed.ask_anew()

        # It stays picked, or a second click would take back the next one.
        self._picked = listing.id
        self._screen.ask(self._screen.session.ask(CancelListing(listing.id)), taken, refused)
