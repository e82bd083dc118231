"""Making an account from an export. Progress, awards and looks move; runs, ratings and friends do not."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from halls_protocol.community import ListingStatus
from halls_protocol.messages import Text
from halls_protocol.names import tidy_name
from halls_server.community import trading
from halls_server.community.acts import Act
from halls_server.community.departure import EXPORT_FORMAT, EXPORT_VERSION
from halls_server.economy import difference
from halls_server.store import accounts, listings, progress
from halls_shared.community.bonuses import TROPHY
from halls_shared.community.cosmetics import ACHIEVEMENT, COSMETIC, HONOURS, Look, owned
from halls_shared.community.trading import MAX_LISTINGS, MAX_PRICE
from halls_shared.contract import Award, ProgressRules, Refused
from halls_shared.packs import json_fault

MAX_BYTES = 64 * 1024 * 1024
MAX_HONOURS = 1000
"""Each login is sent them all."""
REASON = "import"


class _Kind(Struct):
    format: str
    version: int


class _Award(Struct):
    game: Text
    kind: Text
    name: Text
    amount: Annotated[int, Meta(ge=0, le=10**9)]


class _Listing(Struct):
    game: Text
    holding: Text
    amount: Annotated[int, Meta(ge=1, lt=2**53)]
    price: Annotated[int, Meta(ge=1, le=MAX_PRICE)]
    status: str


class Export(Struct):
    name: Text
    progress: dict[str, msgspec.Raw]
    is_bot: bool = False
    is_watchable: bool = True
    look: Look = Look()
    awards: list[_Award] = []
    listings: list[_Listing] = []


def read_export(data: bytes) -> Export:
    if len(data) > MAX_BYTES:
        raise Refused(f"An export has at most {MAX_BYTES >> 20} MiB.")
    try:
        text = data.decode("utf-8-sig")
        kind = msgspec.json.decode(text, type=_Kind)
        if kind.format != EXPORT_FORMAT:
            raise Refused("That is not the export of an account.")
        if kind.version > EXPORT_VERSION:
            raise Refused("That export is from a later release: update Halls of Ruin.")
        return msgspec.json.decode(text, type=Export)
    except UnicodeDecodeError as error:
        raise Refused("That is not UTF-8 text, as an export is: save it as UTF-8.") from error
    except (msgspec.DecodeError, RecursionError) as error:
        cause = json_fault(data, error)
        raise Refused(f"That is not the export of an account, or it is damaged: {cause}.") from error


def import_account(act: Act, export: Export, name: str, password_hash: str) -> int:
    tx, name = act.tx, tidy_name(name)
    if accounts.named(tx, name) is not None:
        raise Refused(f"The name {name} is taken here: give another with --name.")
    account_id = accounts.create(tx, name, password_hash, export.is_bot, act.now_ms)
    for game, document in export.progress.items():
        if game not in act.content.progress_rules:
            raise Refused(f"The export has progress in {game[:20]!r}, which is no game here.")
        try:
            _take_in(act, account_id, game, bytes(document))
        except (Refused, msgspec.DecodeError, RecursionError) as error:
            cause = json_fault(bytes(document), error)
            raise Refused(f"Its progress in {game} does not fit this server: {cause}") from error
    _grant(act, account_id, export.awards)
    _bring_home(act, account_id, export.listings)
    earned = {(cosmetic.slot.value, cosmetic.id) for cosmetic in owned(progress.honours(tx, account_id))}
    accounts.set_look(tx, account_id, Look(**dict(earned & msgspec.structs.asdict(export.look).items())))
    accounts.set_watchable(tx, account_id, export.is_watchable)
    return account_id


def _grant(act: Act, account_id: int, rows: list[_Award]) -> None:
    if sum(row.kind in HONOURS for row in rows) > MAX_HONOURS:
        raise Refused(f"The export has more than {MAX_HONOURS:,} honours.")
    for row in rows:
        award, game = Award(row.kind, row.name, row.amount), act.content.library.games.get(row.game)
        if game is None and (row.game or row.kind != COSMETIC):
            raise Refused(f"The export has an award of {row.game[:20]!r}, which is no game here.")
        is_named = row.kind in (TROPHY, ACHIEVEMENT)
        if game and is_named and not game.honour_name(act.content.present(row.game), award):
            raise Refused(f"The export has the {row.kind} {row.name[:40]!r}, which is unknown here.")
        progress.grant(act.tx, account_id, row.game, [award])


def _take_in(act: Act, account_id: int, game: str, document: bytes) -> None:
    rules: ProgressRules[Any] = act.content.progress_rules[game]
    state = rules.load(document)
    rules.vet(state, act.now_ms)
    progress.put(act.tx, account_id, game, msgspec.json.encode(state))
    progress.record(act.tx, account_id, game, difference({}, rules.holdings(state)), REASON, None, act.now_ms)


def _bring_home(act: Act, account_id: int, rows: list[_Listing]) -> None:
    """Goods in escrow come as listings that have just expired, so those with no room wait at the post."""
    in_escrow = [row for row in rows if row.status in (ListingStatus.OPEN, ListingStatus.UNCLAIMED)]
    if len(in_escrow) > MAX_LISTINGS:
        raise Refused(f"The export has more than {MAX_LISTINGS} listings.")
    for row in in_escrow:
        game, trade = act.content.trade(row.game)
        if (goods := trade.describe(act.content.present(game), row.holding)) is None:
            raise Refused(f"The export lists {row.holding[:40]!r}, which cannot be traded here.")
        for reason, change in ((REASON, row.amount), (trading.LISTED, -row.amount)):
            progress.record(act.tx, account_id, game, {row.holding: change}, reason, None, act.now_ms)
        listings.create(act.tx, account_id, game, row.holding, goods, row.amount, row.price, act.now_ms)
    for game in act.content.current:
        for lot in listings.in_escrow(act.tx, account_id, game):
            trading.send_home(act, lot)
