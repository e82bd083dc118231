"""What one player can look up of another: their record, their past runs, and their run under way."""

from itertools import islice

from halls_protocol.inputs import pack_inputs, unpack_inputs
from halls_protocol.limits import BACKLOG_MS, MAX_LISTED
from halls_protocol.messages import GetHistory, History, Spectating
from halls_protocol.records import PastRun, PlayerRecord, RunningRun, opponent_look, opponent_name
from halls_server import watching
from halls_server.boards.schedule import Schedule
from halls_server.boards.standings import is_open_to
from halls_server.content import HostedContent
from halls_server.store import (
    accounts,
    challenges,
    custody,
    guilds,
    history,
    progress,
    ratings,
    records,
    runs,
    seasons,
)
from halls_server.store.database import Transaction
from halls_shared import __version__
from halls_shared.contract import Refused

MAX_RUNNING = 100
RUNNING_FOR_MS = BACKLOG_MS + 60_000
"""A slow player's pace trails by the backlog, so this is at least a minute since their last input."""


class Gallery:
    def __init__(self, content: HostedContent, schedule: Schedule) -> None:
        self._content = content
        self._schedule = schedule

    def player(self, tx: Transaction, name: str, now_ms: int) -> PlayerRecord:
        account = accounts.called(tx, name)
        rungs = {game: ratings.rung_of(tx, game, account.id) for game in self._content.library.games}
        return PlayerRecord(
            account.name,
            account.is_bot,
            account.created_ms,
            history.finished_by_game(tx, account.id),
            {game: rung for game, rung in rungs.items() if rung is not None},
            tuple(self._schedule.streaks(tx, account.id, now_ms)),
            account.look,
            guild.name if (guild := guilds.of(tx, account.id)) else "",
            progress.honours(tx, account.id),
            {
                game: tuple(self._content.library.game(game).records(rules.load(document)))
                for game, rules in self._content.progress_rules.items()
                if (document := progress.get(tx, account.id, game))
            },
            sum(seasons.points(tx, seasons.present(tx).number, account.id).values()),
        )

    def history(self, tx: Transaction, viewer_id: int | None, request: GetHistory, now_ms: int) -> History:
        player_id = (
            viewer_id if viewer_id and not request.player.strip() else accounts.called(tx, request.player).id
        )
        game = self._content.game_filter(request.game)
        run_ids = history.finished(tx, player_id, game, request.offset, MAX_LISTED + 1)
        rows = (_past(tx, viewer_id, runs.found(tx, run_id), now_ms) for run_id in run_ids[:MAX_LISTED])
        return History(tuple(rows), len(run_ids) > MAX_LISTED)

    def running(self, tx: Transaction, viewer_id: int, now_ms: int) -> tuple[RunningRun, ...]:
        run_ids = history.running(tx, viewer_id, now_ms - RUNNING_FOR_MS, MAX_RUNNING)
        return tuple(_running(tx, viewer_id, runs.found(tx, run_id), now_ms) for run_id in run_ids)

    def spectate(self, tx: Transaction, viewer_id: int, run_id: int, now_ms: int) -> Spectating:
        """Read from the store, so that it holds exactly what has been committed, wherever the run is held."""
        run = runs.found(tx, run_id)
        if run.fault is not None:
            raise Refused("That run has been set aside.")
        watching.admit(tx, viewer_id, run, now_ms)
        header, player = run.terms.header, accounts.get(tx, run.terms.account_id)
        self._content.fetch(tx, header)
        steps, snapshot = 0, b""
        if run.result is not None:
            repeats = records.whole(tx, run_id).repeats
        else:
            custody.note_watched(tx, run_id)
            saved = runs.saved(tx, run_id)
            if saved.checkpoint is not None and saved.checkpoint.release == __version__:
                steps, snapshot = saved.checkpoint.steps, saved.checkpoint.snapshot
            repeats = pack_inputs(islice(unpack_inputs(saved.folded.repeats), steps, None)) + saved.tail
        opponent = opponent_name(self._content.mode_of(header), run.rival)
        result = run.result and run.result.public()
        return Spectating(
            run_id,
            player.name,
            player.is_bot,
            header,
            steps,
            snapshot,
            repeats,
            opponent,
            result,
            player.look,
            opponent_look(self._content.mode_of(header), run.rival),
        )


def _board(tx: Transaction, viewer_id: int | None, run: runs.Run) -> challenges.Board | None:
    """An unlisted challenge's code is a key, so it stays between those who have it."""
    if run.terms.challenge_id is None:
        return None
    board = challenges.get(tx, run.terms.challenge_id)
    is_known = board.plan.is_listed or board.plan.guild_id or history.attempts(tx, board.id, viewer_id)
    return board if is_known and is_open_to(tx, board, viewer_id) else None


def _past(tx: Transaction, viewer_id: int | None, run: runs.Run, now_ms: int) -> PastRun:
    header, result, board = run.terms.header, run.result, _board(tx, viewer_id, run)
    assert result is not None and run.finished_ms is not None
    return PastRun(
        run_id=run.id,
        game=header.game,
        mode=header.mode,
        finished_ms=run.finished_ms,
        closure=result.closure,
        ending=result.outcome.ending,
        headline=result.outcome.headline,
        score=result.score,
        challenge=board.code if board else None,
        challenge_name=board.plan.name if board else None,
        verdict=result.match.verdict if result.match else None,
        refusal=watching.refusal(tx, viewer_id, run, now_ms),
        place=header.place,
    )


def _running(tx: Transaction, viewer_id: int, run: runs.Run, now_ms: int) -> RunningRun:
    terms, board = run.terms, _board(tx, viewer_id, run)
    player = accounts.get(tx, terms.account_id)
    return RunningRun(
        run_id=run.id,
        player=player.name,
        is_bot=player.is_bot,
        game=terms.header.game,
        mode=terms.header.mode,
        started_ms=terms.starts_ms,
        challenge_name=board.plan.name if board else None,
        refusal=watching.refusal(tx, viewer_id, run, now_ms),
        place=terms.header.place,
    )
