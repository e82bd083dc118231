"""A game's ladder, by the page."""

from halls_protocol.messages import GetLadder, Ladder
from halls_server.boards.standings import centred
from halls_server.store import accounts, ratings
from halls_server.store.database import Transaction
from halls_shared.contract import Refused


def page(tx: Transaction, account_id: int | None, request: GetLadder) -> Ladder:
    game, offset = request.game, request.offset
    players = ratings.count(tx, game)
    if request.around.strip():
        player = accounts.called(tx, request.around)
        if (middle := ratings.rung_of(tx, game, player.id)) is None:
            raise Refused(f"{player.name} has played no rated match in this game.")
        offset = centred(middle.rank, request.limit, players)
    rows = ratings.page(tx, game, offset, request.limit)
    return Ladder(game, players, tuple(rows), ratings.rung_of(tx, game, account_id))
