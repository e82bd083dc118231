"""The trading post. What changes hands is told by `ProgressChanged`, before the `Done`."""

from halls_protocol.community import Listing, ListingOrder
from halls_protocol.messages.base import Count, Done, Reply, Request, Text


class Listings(Reply, frozen=True):
    listings: tuple[Listing, ...]
    has_more: bool = False


class SearchListings(Request[Listings], frozen=True):
    game: Text
    words: Text = ""
    """Each must be found, in any case, in the goods' name or description."""
    kind: Text = ""
    order: ListingOrder = ListingOrder.NEWEST
    offset: Count = 0


class GetOwnListings(Request[Listings], frozen=True):
    """All that are in escrow, and then the latest of the rest."""

    game: Text


class ListGoods(Request[Done], frozen=True):
    game: Text
    holding: Text
    amount: Count
    price: Count


class BuyListing(Request[Done], frozen=True):
    listing: Count


class CancelListing(Request[Done], frozen=True):
    """Also claims one that has expired."""

    listing: Count
