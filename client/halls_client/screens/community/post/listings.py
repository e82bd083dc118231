"""What the pages of everyone's listings and of one's own share: one is picked, and can be dealt with."""

from collections.abc import Callable
from functools import partial

from halls_client.screens.community.post.counter import ShopCounter
from halls_client.screens.feed import Feed
from halls_client.ui import Widget, format_duration
from halls_protocol.community import Listing
from halls_protocol.messages import Done, Listings, Request
from halls_shared.contract import Refused


class ListingsPage:
    def __init__(self, counter: ShopCounter, feed: Feed[Listings]) -> None:
        self._counter, self._screen, self.feed = counter, counter.screen, feed
        self._picked = 0

    def update(self) -> None:
        self.feed.update()

    @property
    def _listings(self) -> tuple[Listing, ...]:
        return self.feed.value.listings if self.feed.value else ()

    @property
    def _pick(self) -> Listing | None:
        """The first, unless the one that was chosen is on the page."""
        return max(self._listings, key=lambda listing: listing.id == self._picked, default=None)

    def _time_left(self, listing: Listing) -> str:
        return format_duration((listing.expires_ms - self._screen.session.server_now_ms) / 1000)

    def _row_with(self, listing: Listing, aside: Widget, *, is_dear: bool = False) -> Widget:
        pick = partial(setattr, self, "_picked", listing.id)
        return self._counter.row(listing, aside, pick, is_picked=listing is self._pick, is_dear=is_dear)

    def _deal(self, request: Request[Done], then: Callable[[], object]) -> None:
        """A refusal renews the page too, since it mostly means that the listing has gone."""

        def done(_: Done) -> None:
            then()
            self.feed.ask_anew()

        def refused(refusal: Refused) -> None:
            self._screen.stage.refuse(str(refusal))
            self.feed.ask_anew()

        self._screen.ask(self._screen.session.ask(request), done, refused)
