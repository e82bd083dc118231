"""Making an account from an export. Progress, awards and looks move; runs, ratings and friends do not."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeAlias

import msgspec
from msgspec import Meta, Struct

from halls_protocol.community import ListingStatus
from halls_protocol.messages import Text
from halls_protocol.names import tidy_name
from halls_server.community.acts import Act
from halls_server.community.departure import EXPORT_FORMAT, EXPORT_VERSION
from halls_server.store import accounts, progress
from halls_shared.amounts import MAX_AMOUNT
from halls_shared.community.cosmetics import Look, owned
from halls_shared.contract import Award, ProgressRules, Refused

MAX_BYTES = 64 * 1024 * 1024
REASON = "import"

_Amount: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_AMOUNT)]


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
    amount: _Amount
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
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refused(f"That is not the export of an account, or it is damaged: {error}.") from error


def import_account(act: Act, export: Export, name: str, password_hash: str) -> int:
    tx, name = act.tx, tidy_name(name)
    if accounts.named(tx, name) is not None:
        raise Refused(f"The name {name} is taken here: give another with --name.")
    account_id = accounts.create(tx, name, password_hash, export.is_bot, act.now_ms)
    for game, document in export.progress.items():
        if game not in act.content.progress_rules:
            raise Refused(f"The export has progress in {game[:20]!r}, which is no game here.")
        try:
            _take_in(act, account_id, game, bytes(document), export.listings)
        except (Refused, ValueError, LookupError, ArithmeticError, RecursionError) as error:
            raise Refused(f"Its progress in {game} does not fit this server's content: {error}") from error
    for award in export.awards:
        progress.grant(tx, account_id, award.game, [Award(award.kind, award.name, award.amount)])
    earned = {(cosmetic.slot.value, cosmetic.id) for cosmetic in owned(progress.honours(tx, account_id))}
    accounts.set_look(tx, account_id, Look(**dict(earned & msgspec.structs.asdict(export.look).items())))
    accounts.set_watchable(tx, account_id, export.is_watchable)
    return account_id


def _take_in(act: Act, account_id: int, game: str, document: bytes, listings: list[_Listing]) -> None:
    """Goods that were in escrow come home."""
    rules: ProgressRules[Any] = act.content.progress_rules[game]
    state = rules.load(document)
    for listing in listings:
        if listing.game == game and listing.status in (ListingStatus.OPEN, ListingStatus.UNCLAIMED):
            rules.give(state, listing.holding, listing.amount)
    progress.put(act.tx, account_id, game, msgspec.json.encode(state))
    progress.record(act.tx, account_id, game, _held(rules.holdings(state)), REASON, None, act.now_ms)
    act.economy.settle(act.tx, account_id, game, act.now_ms)


def _held(holdings: Mapping[str, int]) -> dict[str, int]:
    for holding, amount in holdings.items():
        if not 0 <= amount <= MAX_AMOUNT:
            raise Refused(f"the amount of {holding[:40]} is out of range.")
    return {holding: amount for holding, amount in holdings.items() if amount}
