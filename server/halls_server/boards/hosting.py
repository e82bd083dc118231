"""What a host does to a challenge. Each works from another process, and the server's upkeep takes note."""

from dataclasses import replace

from halls_protocol.messages import Revised
from halls_server.boards import standings
from halls_server.boards.races import Races
from halls_server.bus import Post, challenge_topic
from halls_server.store import accounts, challenges, deadlines, entries, history, races, runs
from halls_server.store.challenges import Board, Plan
from halls_server.store.database import Transaction
from halls_shared.contract import Refused


def seal(tx: Transaction, code: str, now_ms: int, *, sealed: bool = True) -> Board:
    board = _unclosed(tx, code, now_ms)
    return _revise(tx, board, replace(board.plan, sealed=sealed), now_ms)


def extend(tx: Transaction, code: str, closes_ms: int, now_ms: int) -> Board:
    board = _unclosed(tx, code, now_ms)
    if races.get(tx, board.id) is not None:
        raise Refused("A live race cannot be extended.")
    if board.plan.closes_ms is None or closes_ms <= board.plan.closes_ms:
        raise Refused(f"{board.code} closes no sooner than that already.")
    return _revise(tx, board, replace(board.plan, closes_ms=closes_ms), now_ms)


def close(tx: Transaction, code: str, now_ms: int) -> Board:
    """Unfinished attempts are then due, to be scored where they stand."""
    board = _unclosed(tx, code, now_ms)
    plan = replace(board.plan, opens_ms=min(board.plan.opens_ms, now_ms), closes_ms=now_ms, grace_ms=0)
    return _revise(tx, board, plan, now_ms)


def disqualify(tx: Transaction, code: str, name: str) -> Board:
    """Also after the close. The player's runs are kept, so that it can be undone."""
    board = standings.find(tx, code, as_host=True)
    entries.disqualify(tx, board.id, accounts.called(tx, name).id)
    challenges.mark_revised(tx, board.id)
    return board


def reinstate(tx: Transaction, code: str, name: str) -> Board:
    board, player = standings.find(tx, code, as_host=True), accounts.called(tx, name)
    if not entries.is_disqualified(tx, board.id, player.id):
        raise Refused(f"{player.name} is not disqualified from {board.code}.")
    entries.pardon(tx, board.id, player.id)
    for run_id in history.attempts(tx, board.id, player.id):
        if (run := runs.found(tx, run_id)).result is not None:
            standings.rank(tx, board, run)
    challenges.mark_revised(tx, board.id)
    return board


def take_revised(tx: Transaction, live_races: Races, now_ms: int) -> list[Post]:
    """The news of the challenges that have been changed since the last call."""
    posts = []
    for board in challenges.take_revised(tx):
        posts.append(Post(challenge_topic(board.code), Revised(board.code)))
        posts += live_races.news(tx, board.id, now_ms)
    return posts


def _unclosed(tx: Transaction, code: str, now_ms: int) -> Board:
    board = standings.find(tx, code, as_host=True)
    if board.plan.closes_ms is None:
        raise Refused(f"{board.code} is a board that never closes.")
    if board.plan.has_closed(now_ms):
        raise Refused(f"{board.code} has closed, and its standings are final.")
    return board


def _revise(tx: Transaction, board: Board, plan: Plan, now_ms: int) -> Board:
    assert plan.ends_ms is not None
    challenges.update(tx, board.id, plan)
    deadlines.move_close(tx, board.id, plan.ends_ms, now_ms)
    challenges.mark_revised(tx, board.id)
    return replace(board, plan=plan)
