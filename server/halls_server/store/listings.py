"""The trading post. A listing that is open or unclaimed is the one owner of its goods."""

from dataclasses import dataclass, fields

import msgspec

from halls_protocol.community import ListingOrder, ListingStatus
from halls_protocol.names import name_key
from halls_server.store.database import Transaction
from halls_shared.contract import Goods

MAX_WORDS = 6


@dataclass(frozen=True)
class Lot:
    id: int
    seller_id: int
    game: str
    holding: str
    name: str
    amount: int
    price: int
    expires_ms: int
    status: ListingStatus
    buyer_id: int | None
    proceeds: int


_COLUMNS = [field.name for field in fields(Lot)]
_IN_ESCROW = "status IN ('open', 'unclaimed')"
_ORDERS = {ListingOrder.NEWEST: "id DESC", ListingOrder.CHEAPEST: "price * 1.0 / amount, id"}


def _select(tx: Transaction, clauses: str, *values: object) -> list[Lot]:
    rows = tx.rows(f"SELECT {', '.join(_COLUMNS)} FROM listings {clauses}", *values)
    return [msgspec.convert(dict(zip(_COLUMNS, row, strict=True)), Lot) for row in rows]


def get(tx: Transaction, listing_id: int) -> Lot | None:
    return next(iter(_select(tx, "WHERE id = ?", listing_id)), None)


def create(
    tx: Transaction,
    seller_id: int,
    game: str,
    holding: str,
    goods: Goods,
    amount: int,
    price: int,
    expires_ms: int,
) -> None:
    tx.run(
        "INSERT INTO listings (seller_id, game, holding, name, kind, words, "
        "amount, price, expires_ms, status) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 'open')",
        *(seller_id, game, holding, goods.name, goods.kind, name_key(f"{goods.name} {goods.words}")),
        *(amount, price, expires_ms),
    )


def search(
    tx: Transaction,
    game: str,
    words: str,
    kind: str,
    order: ListingOrder,
    now_ms: int,
    offset: int,
    limit: int,
) -> list[Lot]:
    wanted = name_key(words).split()[:MAX_WORDS]
    # Not LIKE, to which a player's % and _ would be more than text.
    matches = " AND replace(words, ?, '') != words" * len(wanted)
    return _select(
        tx,
        f"WHERE status = 'open' AND game = ? AND expires_ms > ? AND ? IN ('', kind){matches} "
        f"ORDER BY {_ORDERS[order]} LIMIT ? OFFSET ?",
        *(game, now_ms, kind, *wanted, limit, offset),
    )


def in_escrow(tx: Transaction, seller_id: int, game: str) -> list[Lot]:
    return _select(tx, f"WHERE seller_id = ? AND game = ? AND {_IN_ESCROW} ORDER BY id DESC", seller_id, game)


def closed(tx: Transaction, seller_id: int, game: str, limit: int) -> list[Lot]:
    clauses = f"WHERE seller_id = ? AND game = ? AND NOT {_IN_ESCROW} ORDER BY id DESC LIMIT ?"
    return _select(tx, clauses, seller_id, game, limit)


def expired(tx: Transaction, now_ms: int, limit: int) -> list[Lot]:
    return _select(tx, "WHERE status = 'open' AND expires_ms <= ? ORDER BY expires_ms LIMIT ?", now_ms, limit)


def every(tx: Transaction) -> list[Lot]:
    return _select(tx, "")


def set_status(tx: Transaction, listing_id: int, status: ListingStatus) -> None:
    tx.run("UPDATE listings SET status = ? WHERE id = ?", status, listing_id)


def mark_sold(tx: Transaction, listing_id: int, buyer_id: int, proceeds: int) -> None:
    sql = "UPDATE listings SET status = 'sold', buyer_id = ?, proceeds = ? WHERE id = ?"
    tx.run(sql, buyer_id, proceeds, listing_id)


def lapse(tx: Transaction, seller_id: int, game: str) -> int:
    """Returns how many."""
    sql = f"UPDATE listings SET status = 'lapsed' WHERE seller_id = ? AND game = ? AND {_IN_ESCROW}"
    return tx.run(sql, seller_id, game)


def era_at_last_trade(tx: Transaction, game: str, account_id: int, partner_id: int) -> int | None:
    sql = "SELECT era FROM partners WHERE account_id = ? AND partner_id = ? AND game = ?"
    era: int | None = tx.value(sql, account_id, partner_id, game)
    return era


def note_trade(tx: Transaction, game: str, account_id: int, partner_id: int, era: int) -> None:
    tx.run(
        "INSERT INTO partners VALUES (?, ?, ?, ?) "
        "ON CONFLICT (account_id, partner_id, game) DO UPDATE SET era = excluded.era",
        *(account_id, partner_id, game, era),
    )
