"""Finishing a run: storing it, paying it and ranking it, in one transaction."""

from dataclasses import dataclass

from msgspec.structs import replace

from halls_protocol.records import Closure, GameProgress, RunResult, Standing
from halls_server.economy import Economy
from halls_server.runs.active import ActiveRun
from halls_server.store import accounts, challenges, progress, runs
from halls_server.store.accounts import Player
from halls_server.store.database import Transaction
from halls_shared.contract import Refused


@dataclass(frozen=True)
class Finish:
    """A run's end, read from its simulation on the reactor's thread for the writer's thread to store."""

    run: runs.Run
    recent: runs.Record
    result: RunResult
    ghost: bytes

    @classmethod
    def of(cls, active: ActiveRun, closure: Closure) -> "Finish":
        run = active.simulation
        result = RunResult(closure, run.outcome, run.outcome.score, run.steps, run.digest())
        return cls(active.stored, active.recent, result, run.rules.ghost(run.state))


@dataclass(frozen=True)
class Scoring:
    result: RunResult
    progress: GameProgress | None
    standing: Standing | None


def score(tx: Transaction, economy: Economy, finish: Finish, player: Player | None, now_ms: int) -> Scoring:
    """`player` is None when it is the server that ends the run."""
    if player is not None:
        accounts.fence(tx, player)
    run, result = finish.run, finish.result
    account_id, game = run.terms.account_id, run.terms.header.game
    stored = standing = None
    if run.terms.pays:
        with economy.editing(tx, account_id, game, now_ms, "run", run.id) as edit:
            awards = tuple(edit.rules.reward(edit.progress, result.outcome))
        progress.grant(tx, account_id, game, awards)
        result, stored = replace(result, paid=edit.changes, awards=awards), edit.stored
    if (board_id := run.terms.challenge_id) is not None:
        challenges.rank_run(tx, board_id, account_id, run.id, result.outcome, now_ms)
        standing = challenges.standing_of(tx, board_id, account_id)
        result = replace(result, rank=None if standing is None else standing.rank)
    if not runs.finish(tx, run.id, finish.recent, result, finish.ghost, now_ms):
        raise Refused("That run has been scored already.")
    return Scoring(result, stored, standing)
