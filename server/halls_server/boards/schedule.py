"""The boards that the server keeps by itself, the listing that they lead, and streaks.

Each daily and weekly board is made on first use under a key that names its period, so making it twice does
nothing. Streaks are read from the standings and never stored, so none can be counted twice.
"""

import secrets
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import groupby

from halls_protocol.limits import MAX_LISTED
from halls_protocol.messages import Challenges, ListChallenges
from halls_protocol.records import Streak
from halls_server.boards import fixed
from halls_server.boards.standings import describe
from halls_server.content import HostedContent
from halls_server.store import challenges, entries
from halls_server.store.challenges import Board, Plan
from halls_server.store.database import Transaction
from halls_shared.codes import SEED_BITS
from halls_shared.contract import AnyGame, Refused
from halls_shared.modes import Loadout, Mode, SeedSource

DAY_MS = 86_400_000
PERIOD_MS = {SeedSource.DAILY: DAY_MS, SeedSource.WEEKLY: 7 * DAY_MS}
ROLLOVER_GRACE_MS = 3_600_000
"""A run begun just before midnight has this long to finish for its own day."""
_A_MONDAY_MS = 4 * DAY_MS


def period_start_ms(now_ms: int, length_ms: int) -> int:
    """Of a day or a week, in UTC. Weeks begin on Monday."""
    return now_ms - (now_ms - _A_MONDAY_MS) % length_ms


class Schedule:
    def __init__(self, content: HostedContent) -> None:
        self._content = content

    def listing(
        self, tx: Transaction, account_id: int | None, request: ListChallenges, now_ms: int
    ) -> Challenges:
        # The newest is listed first, so the first game's daily is made last.
        for game, mode in reversed(self._recurring()):
            self.board(tx, game, mode, "", now_ms)
        boards = challenges.listed(
            tx,
            account_id,
            self._content.game_filter(request.game),
            now_ms,
            archive=request.archive,
            guild_only=request.is_guild_only,
            offset=request.offset,
            limit=MAX_LISTED + 1,
        )
        rows = (
            describe(tx, self._content, board, account_id, entries.standing_of(tx, board.id, account_id))
            for board in boards[:MAX_LISTED]
        )
        streaks = () if account_id is None else tuple(self.streaks(tx, account_id, now_ms))
        return Challenges(tuple(rows), len(boards) > MAX_LISTED, streaks)

    def board(self, tx: Transaction, game: AnyGame, mode: Mode, place: str, now_ms: int) -> Board:
        """The board that a run of this mode, begun now, is on."""
        if mode.seed is SeedSource.FIXED:
            return fixed.board(tx, self._content, game, mode, place)
        if mode.seed not in PERIOD_MS:
            raise Refused("Enter a challenge or a race by its code.")
        opens_ms = period_start_ms(now_ms, PERIOD_MS[mode.seed])
        period = datetime.fromtimestamp(opens_ms // 1000, UTC).date().isoformat()
        header = self._content.billed_header(
            game, mode, secrets.randbits(SEED_BITS), opens_ms // PERIOD_MS[mode.seed]
        )
        closes_ms = opens_ms + PERIOD_MS[mode.seed]
        name = f"{mode.title}, {period}"
        plan = Plan(name, header, opens_ms, closes_ms, mode.attempts, grace_ms=ROLLOVER_GRACE_MS)
        key = f"{game.name}/{mode.name}/{period}"
        return challenges.by_schedule(tx, key) or challenges.create(tx, plan, key)

    def streaks(self, tx: Transaction, account_id: int, now_ms: int) -> Iterator[Streak]:
        periods_ms = {(game.name, mode.name): PERIOD_MS[mode.seed] for game, mode in self._recurring()}
        for series, rows in groupby(entries.scheduled(tx, account_id), key=lambda row: row[:2]):
            if series not in periods_ms:
                continue
            game, mode = series
            current = best = next_opens_ms = 0
            for *_, opens_ms in rows:
                current = current + 1 if opens_ms == next_opens_ms else 1
                best, next_opens_ms = max(best, current), opens_ms + periods_ms[series]
            is_broken = now_ms >= next_opens_ms + periods_ms[series]
            yield Streak(game, mode, 0 if is_broken else current, best)

    def _recurring(self) -> list[tuple[AnyGame, Mode]]:
        """Those that are open to everyone on equal terms come first."""
        games = self._content.library.games.values()
        pairs = [(game, mode) for game in games for mode in game.modes if mode.seed in PERIOD_MS]
        return sorted(pairs, key=lambda pair: pair[1].loadout is Loadout.OWN)
