"""A game's ladder, by the page: this season's, or as an earlier one left it."""

from functools import partial

from halls_protocol.community import Circle
from halls_protocol.errors import Code, Failure
from halls_protocol.messages import GetLadder, Ladder
from halls_server.boards.standings import centred, page_of
from halls_server.community.circles import circle_of
from halls_server.store import accounts, ratings, seasons
from halls_server.store.database import Transaction
from halls_shared.contract import Refused


def page(tx: Transaction, account_id: int | None, request: GetLadder) -> Ladder:
    game, offset, season, present = request.game, request.offset, request.season, seasons.present(tx).number
    if season > present:
        raise Failure(Code.NOT_FOUND, f"This is season {present}, so there is no season {season} yet.")
    is_past = 0 < season < present
    rung_of = partial(seasons.rung_of, tx, season, game) if is_past else partial(ratings.rung_of, tx, game)
    own = rung_of(account_id)
    if request.among is not Circle.EVERYONE:
        circle = circle_of(tx, account_id, request.among)
        rows = seasons.ladder_among(tx, season, game, circle) if is_past else ratings.among(tx, game, circle)
        own = next((row for row in rows if own and row.name == own.name), None)
        return Ladder(game, len(rows), page_of(rows, request.around, offset, request.limit), own)
    players = seasons.ladder_size(tx, season, game) if is_past else ratings.count(tx, game)
    if request.around.strip():
        player = accounts.called(tx, request.around)
        if (middle := rung_of(player.id)) is None:
            raise Refused(f"{player.name} has played no rated match in this game this season.")
        offset = centred(middle.rank, request.limit, players)
    read = partial(seasons.ladder_page, tx, season) if is_past else partial(ratings.page, tx)
    return Ladder(game, players, tuple(read(game, offset, request.limit)), own)
