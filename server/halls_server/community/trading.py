"""The trading post. Goods leave the seller when they are listed, and a sale is one transaction.

A prestige must leave nothing behind to come back to. So the account's listings lapse with it, a sale is paid
at once and never held for collection, and nobody can keep a partner's wealth for them meanwhile: two who have
traded cannot again while only one of them has had a prestige since.
"""

from collections import Counter
from collections.abc import Iterator

from halls_protocol import messages as m
from halls_protocol.community import Listing, ListingStatus, NoticeKind
from halls_protocol.errors import Code, Failure
from halls_protocol.limits import MAX_LISTED
from halls_server.community.acts import Act
from halls_server.content import HostedContent
from halls_server.economy import Edit
from halls_server.store import accounts, listings, progress
from halls_server.store.accounts import Account
from halls_server.store.database import Transaction
from halls_server.store.listings import Lot
from halls_shared.amounts import MAX_AMOUNT
from halls_shared.community.trading import LISTING_MS, MAX_LISTINGS, MAX_PRICE, fee
from halls_shared.contract import Refused

LISTED, RETURNED, BOUGHT, SOLD = REASONS = ("listed", "returned", "bought", "sold")
"""In the ledger."""
EXPIRED_AT_ONCE = 100


def _shown(tx: Transaction, lots: list[Lot]) -> tuple[Listing, ...]:
    return tuple(
        Listing(
            lot.id,
            lot.game,
            seller.name,
            seller.is_bot,
            lot.holding,
            lot.name,
            lot.amount,
            lot.price,
            lot.expires_ms,
            lot.status,
        )
        for lot, seller in ((lot, accounts.get(tx, lot.seller_id)) for lot in lots)
    )


def search(tx: Transaction, content: HostedContent, request: m.SearchListings, now_ms: int) -> m.Listings:
    game, kind, words = (
        content.trade(request.game)[0],
        request.kind.strip().lower(),
        request.words.lstrip("\ufeff"),
    )
    lots = listings.search(tx, game, words, kind, request.order, now_ms, request.offset, MAX_LISTED + 1)
    return m.Listings(_shown(tx, lots[:MAX_LISTED]), len(lots) > MAX_LISTED)


def own(tx: Transaction, content: HostedContent, account_id: int, request: m.GetOwnListings) -> m.Listings:
    game = content.trade(request.game)[0]
    return m.Listings(
        _shown(
            tx, listings.in_escrow(tx, account_id, game) + listings.closed(tx, account_id, game, MAX_LISTED)
        )
    )


def list_goods(act: Act, account: Account, request: m.ListGoods) -> None:
    game, trade = act.content.trade(request.game)
    if (goods := trade.describe(act.content.present(game), request.holding)) is None:
        raise Refused("That cannot be traded.")
    if not request.amount or not 0 < request.price <= MAX_PRICE:
        raise Refused(f"A listing is of one or more, at a price from 1 to {MAX_PRICE:,}.")
    if len(listings.in_escrow(act.tx, account.id, game)) >= MAX_LISTINGS:
        raise Refused(f"You have {MAX_LISTINGS} listings: take one back first.")
    with act.editing(account.id, game, LISTED) as edit:
        edit.rules.take(edit.progress, request.holding, request.amount)
    expires_ms = act.now_ms + LISTING_MS
    listings.create(
        act.tx, account.id, game, request.holding, goods, request.amount, request.price, expires_ms
    )


def buy(act: Act, account: Account, request: m.BuyListing) -> None:
    tx, lot = act.tx, listings.get(act.tx, request.listing)
    if lot is None or lot.status is not ListingStatus.OPEN or lot.expires_ms <= act.now_ms:
        is_sold = lot is not None and lot.status is ListingStatus.SOLD
        raise Failure(Code.NOT_FOUND, "That has been sold." if is_sold else "That is no longer for sale.")
    if lot.seller_id == account.id:
        raise Refused("That is your own listing.")
    trade = act.content.trade(lot.game)[1]
    with act.editing(account.id, lot.game, BOUGHT) as buyer:
        buyer.rules.take(buyer.progress, trade.currency, lot.price)
        _hand_over(buyer, lot)
    with act.editing(lot.seller_id, lot.game, SOLD) as seller:
        seller.rules.give(seller.progress, trade.currency, lot.price - fee(lot.price))
    _note_partners(tx, lot, account.id, trade.era(buyer.progress), trade.era(seller.progress))
    proceeds = seller.changes.get(trade.currency, 0)
    listings.mark_sold(tx, lot.id, account.id, proceeds)
    act.notify(lot.seller_id, NoticeKind.SOLD, None, _label(lot), proceeds)


def _hand_over(edit: Edit, lot: Lot) -> None:
    if edit.rules.holdings(edit.progress).get(lot.holding, 0) + lot.amount > MAX_AMOUNT:
        raise Refused("There is no room for that.")
    edit.rules.give(edit.progress, lot.holding, lot.amount)


def _note_partners(tx: Transaction, lot: Lot, buyer_id: int, buyer_era: int, seller_era: int) -> None:
    sides = ((buyer_id, lot.seller_id, buyer_era), (lot.seller_id, buyer_id, seller_era))
    is_renewed = [
        listings.era_at_last_trade(tx, lot.game, one, other) not in (None, era) for one, other, era in sides
    ]
    if is_renewed[0] != is_renewed[1]:
        who = "they have" if is_renewed[0] else "you have"
        raise Refused(f"You two last traded before a prestige. You can again once {who} had one too.")
    for one, other, era in sides:
        listings.note_trade(tx, lot.game, one, other, era)


def _label(lot: Lot) -> str:
    return f"{lot.name} × {lot.amount:,}" if lot.amount > 1 else lot.name


def cancel(act: Act, account: Account, request: m.CancelListing) -> None:
    lot = listings.get(act.tx, request.listing)
    if lot is None or lot.seller_id != account.id:
        raise Failure(Code.NOT_FOUND, f"You have no listing numbered {request.listing}.")
    if lot.status not in (ListingStatus.OPEN, ListingStatus.UNCLAIMED):
        raise Refused(
            "That has been sold." if lot.status is ListingStatus.SOLD else "That is no longer listed."
        )
    _give_back(act, lot)


def _give_back(act: Act, lot: Lot) -> None:
    with act.editing(lot.seller_id, lot.game, RETURNED) as edit:
        _hand_over(edit, lot)
    listings.set_status(act.tx, lot.id, ListingStatus.RETURNED)


def expire(act: Act) -> None:
    for lot in listings.expired(act.tx, act.now_ms, EXPIRED_AT_ONCE):
        send_home(act, lot)


def send_home(act: Act, lot: Lot) -> None:
    """A refusal comes before anything is written, so the transaction can go on."""
    try:
        _give_back(act, lot)
    except Refused:
        listings.set_status(act.tx, lot.id, ListingStatus.UNCLAIMED)
        act.notify(lot.seller_id, NoticeKind.UNCLAIMED, subject=_label(lot))
    else:
        act.notify(lot.seller_id, NoticeKind.EXPIRED, subject=_label(lot))


def faults(tx: Transaction, content: HostedContent) -> Iterator[str]:
    """Wherever the listings and the ledger tell different stories."""
    expected: Counter[tuple[int, str, str, str]] = Counter()
    for lot in listings.every(tx):
        currency = content.trade(lot.game)[1].currency
        expected[lot.seller_id, lot.game, LISTED, lot.holding] -= lot.amount
        if lot.status is ListingStatus.RETURNED:
            expected[lot.seller_id, lot.game, RETURNED, lot.holding] += lot.amount
        elif lot.buyer_id is not None:
            expected[lot.seller_id, lot.game, SOLD, currency] += lot.proceeds
            expected[lot.buyer_id, lot.game, BOUGHT, currency] -= lot.price
            expected[lot.buyer_id, lot.game, BOUGHT, lot.holding] += lot.amount
    expected.subtract(progress.ledger_sums_for(tx, REASONS))
    for (account_id, game, reason, holding), excess in expected.items():
        if excess and not accounts.get(tx, account_id).is_deleted:
            yield f"account {account_id}, {game}: {holding} {reason} is off the listings by {-excess:+,}"
