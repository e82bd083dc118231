"""A finished run as a replay."""

from halls_protocol.errors import Code, Failure
from halls_protocol.replay import Claim, Replay, write_replay
from halls_server import boards
from halls_server.store import accounts, packs, runs
from halls_server.store.database import Transaction


def replay_of(tx: Transaction, run: runs.Run) -> Replay:
    header, result = run.terms.header, run.result
    pack = packs.get(tx, header.pack)
    if result is None or pack is None:
        raise Failure(Code.NOT_FOUND, f"Run {run.id} has no replay: it is unfinished, or its pack is gone.")
    claim = Claim(result.score, result.steps, result.digest)
    player = accounts.get(tx, run.terms.account_id).name
    return Replay(header, pack.data, runs.record(tx, run.id).repeats, claim, player)


def replay_file(tx: Transaction, account_id: int, run_id: int, now_ms: int) -> bytes:
    if (run := runs.get(tx, run_id)) is None:
        raise Failure(Code.NOT_FOUND, f"There is no run numbered {run_id}.")
    boards.check_may_watch(tx, account_id, run, now_ms)
    return write_replay(replay_of(tx, run))
