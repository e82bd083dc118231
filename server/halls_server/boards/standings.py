"""Challenges as anyone may see them: their terms, and who stands where."""

from collections.abc import Sequence
from typing import TypeVar

from halls_protocol.community import Circle
from halls_protocol.errors import Code, Failure
from halls_protocol.messages import GetStandings, Standings
from halls_protocol.names import name_key
from halls_protocol.records import Challenge, Rung, Standing
from halls_server.community.circles import circle_of
from halls_server.content import HostedContent
from halls_server.store import accounts, challenges, entries, guilds, history, runs, seeds
from halls_server.store.challenges import Board
from halls_server.store.database import Transaction
from halls_shared.codes import tidy_challenge_code
from halls_shared.contract import Refused

Row = TypeVar("Row", Standing, Rung)


def slot(board: Board) -> str:
    """Where an account's attempt stands while it is open."""
    return f"challenge/{board.id}"


def is_open_to(tx: Transaction, board: Board, account_id: int | None) -> bool:
    if board.plan.guild_id is None:
        return True
    return (seat := guilds.seat_of(tx, account_id)) is not None and seat.guild_id == board.plan.guild_id


def find(tx: Transaction, text: str, account_id: int | None = None, *, as_host: bool = False) -> Board:
    """To anyone outside it, a guild's challenge is as if it did not exist."""
    code = tidy_challenge_code(text)
    board = None if code is None else challenges.by_code(tx, code)
    if board is None or not (as_host or is_open_to(tx, board, account_id)):
        raise Failure(Code.NOT_FOUND, f"No challenge here has the code {code or text.strip()[:20]!r}.")
    return board


def centred(rank: int, limit: int, total: int) -> int:
    """The offset of a full page with that rank as near its middle as can be."""
    return max(0, min(rank - 1 - limit // 2, total - limit))


def page_of(rows: Sequence[Row], around: str, offset: int, limit: int) -> tuple[Row, ...]:
    """Of a circle's rows, which are few enough to have been read whole."""
    for row in rows:
        if name_key(row.name) == name_key(around):
            offset = centred(row.rank, limit, len(rows))
    return tuple(rows[offset : offset + limit])


def page(tx: Transaction, content: HostedContent, account_id: int | None, request: GetStandings) -> Standings:
    board, offset = find(tx, request.code, account_id), request.offset
    own = entries.standing_of(tx, board.id, account_id)
    challenge = describe(tx, content, board, account_id, own)
    if request.among is not Circle.EVERYONE:
        rows = entries.among(tx, board.id, circle_of(tx, account_id, request.among))
        own = next((row for row in rows if own and row.run_id == own.run_id), None)
        return Standings(challenge, page_of(rows, request.around, offset, request.limit), own, len(rows))
    if request.around.strip():
        player = accounts.called(tx, request.around)
        middle = own if player.id == account_id else entries.standing_of(tx, board.id, player.id)
        if middle is None:
            raise Refused(f"{player.name} has no score in this challenge.")
        offset = centred(middle.rank, request.limit, challenge.entrants)
    return Standings(challenge, tuple(entries.page(tx, board.id, offset, request.limit)), own)


def describe(
    tx: Transaction, content: HostedContent, board: Board, account_id: int | None, own: Standing | None
) -> Challenge:
    plan = board.plan
    creator = None if plan.creator_id is None else accounts.get(tx, plan.creator_id)
    return Challenge(
        code=board.code,
        name=plan.name,
        game=plan.header.game,
        mode=plan.header.mode,
        opens_ms=plan.opens_ms,
        closes_ms=plan.closes_ms,
        attempts=plan.attempts,
        sealed=plan.sealed,
        entrants=entries.count(tx, board.id),
        attempts_used=len(history.attempts(tx, board.id, account_id)),
        modifiers=content.modifiers_of(tx, plan.header),
        creator=creator.name if creator else None,
        is_creator_bot=creator is not None and creator.is_bot,
        guild="" if plan.guild_id is None else guilds.get(tx, plan.guild_id).name,
        is_seed_chosen=plan.is_seed_chosen,
        leader=next(iter(entries.page(tx, board.id, 0, 1)), None),
        place=plan.header.place,
        own_rank=None if own is None else own.rank,
    )


def rank(tx: Transaction, board: Board, run: runs.Run) -> Standing | None:
    """Puts a finished run on its board, and returns its account's best. None if that is disqualified."""
    assert run.result is not None and run.finished_ms is not None
    account_id, plan = run.terms.account_id, board.plan
    if not entries.is_disqualified(tx, board.id, account_id):
        knew_seed = plan.closes_ms is not None and seeds.knew_before(tx, account_id, plan.header, board.id)
        entries.rank_run(
            tx, board.id, account_id, run.id, run.result.outcome, run.finished_ms, knew_seed=knew_seed
        )
    return entries.standing_of(tx, board.id, account_id)
