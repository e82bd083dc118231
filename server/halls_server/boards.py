"""Challenges as players see them: which exist, who stands where, and who may see a replay.

Daily, weekly and fixed boards are challenges too. Each is made on first use under a key that names its
period or place, so making it twice does nothing.
"""

import secrets
from datetime import UTC, datetime

from halls_protocol.errors import Code, Failure
from halls_protocol.messages import Challenges, GetStandings, Standings
from halls_protocol.records import Challenge
from halls_server.content import HostedContent
from halls_server.store import challenges, runs
from halls_server.store.challenges import Board, Plan
from halls_server.store.database import Transaction
from halls_shared.codes import SEED_BITS, seed_from_text, tidy_challenge_code
from halls_shared.contract import AnyGame, Refused
from halls_shared.modes import Mode, SeedSource

DAY_MS = 86_400_000
PERIOD_MS = {SeedSource.DAILY: DAY_MS, SeedSource.WEEKLY: 7 * DAY_MS}
ROLLOVER_GRACE_MS = 3_600_000
"""A run begun just before midnight has this long to finish for its own day."""
LISTED_AFTER_CLOSE_MS = 3 * DAY_MS
_A_MONDAY_MS = 4 * DAY_MS


def fixed_seed(game: AnyGame, mode: Mode, place: str) -> int:
    if place not in mode.places:
        raise Refused(f"{mode.title} has no place named {place!r}.")
    return seed_from_text(f"{game.name}/{place}")


def challenge_slot(board: Board) -> str:
    return f"challenge/{board.id}"


def find(tx: Transaction, text: str) -> Board:
    code = tidy_challenge_code(text)
    board = None if code is None else challenges.by_code(tx, code)
    if board is None:
        raise Failure(Code.NOT_FOUND, f"No challenge here has the code {code or text.strip()[:20]!r}.")
    return board


def standings(tx: Transaction, account_id: int | None, request: GetStandings) -> Standings:
    board = find(tx, request.code)
    rows = challenges.page(tx, board.id, request.offset, request.limit)
    own = challenges.standing_of(tx, board.id, account_id)
    return Standings(_describe(tx, board, account_id), tuple(rows), own)


def check_may_watch(tx: Transaction, account_id: int, run: runs.Run, now_ms: int) -> None:
    """A replay gives away the seed, and a good way through it, to anyone who could still play that seed."""
    if run.terms.account_id == account_id:
        return
    if run.challenge_code is None:
        raise Refused("That run is private to its player.")
    board = find(tx, run.challenge_code)
    plan = board.plan
    if plan.ends_ms is None or now_ms >= plan.ends_ms:
        return
    if plan.sealed:
        raise Refused("This challenge is sealed: its replays open when it closes.")
    is_spent = (
        plan.attempts is not None and challenges.attempts_used(tx, board.id, account_id) >= plan.attempts
    )
    if not is_spent or challenge_slot(board) in runs.open_slots(tx, account_id):
        raise Refused("Others' replays open once you have finished all your attempts.")


class Schedule:
    def __init__(self, content: HostedContent) -> None:
        self._content = content

    def listing(self, tx: Transaction, account_id: int | None, now_ms: int) -> Challenges:
        for game in self._content.library.games.values():
            for mode in game.modes:
                if mode.seed in PERIOD_MS:
                    self.board(tx, game, mode, "", now_ms)
        boards = challenges.closing_after(tx, now_ms - LISTED_AFTER_CLOSE_MS)
        return Challenges(tuple(_describe(tx, board, account_id) for board in boards))

    def board(self, tx: Transaction, game: AnyGame, mode: Mode, place: str, now_ms: int) -> Board:
        """The board that a run of this mode, begun now, is on."""
        if mode.seed is SeedSource.FIXED:
            header = self._content.standard_header(game, mode.name, fixed_seed(game, mode, place), place)
            plan = Plan(f"{mode.title}: {place}", header, 0, None, mode.attempts)
            period = f"{place}/{header.rules}/{header.pack}"
        elif mode.seed in PERIOD_MS:
            opens_ms = now_ms - (now_ms - _A_MONDAY_MS) % PERIOD_MS[mode.seed]
            period = datetime.fromtimestamp(opens_ms // 1000, UTC).date().isoformat()
            header = self._content.standard_header(game, mode.name, secrets.randbits(SEED_BITS))
            closes_ms = opens_ms + PERIOD_MS[mode.seed]
            name = f"{mode.title}, {period}"
            plan = Plan(name, header, opens_ms, closes_ms, mode.attempts, grace_ms=ROLLOVER_GRACE_MS)
        else:
            raise Refused("Enter a challenge by its code.")
        key = f"{game.name}/{mode.name}/{period}"
        return challenges.by_schedule(tx, key) or challenges.create(tx, plan, key)


def _describe(tx: Transaction, board: Board, account_id: int | None) -> Challenge:
    plan = board.plan
    return Challenge(
        code=board.code,
        name=plan.name,
        game=plan.header.game,
        mode=plan.header.mode,
        opens_ms=plan.opens_ms,
        closes_ms=plan.closes_ms,
        attempts=plan.attempts,
        sealed=plan.sealed,
        entrants=challenges.entrants(tx, board.id),
        attempts_used=challenges.attempts_used(tx, board.id, account_id),
    )
