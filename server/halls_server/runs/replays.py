"""A finished run as a replay."""

from halls_protocol.errors import Code, Failure
from halls_protocol.records import labelled, opponent_name
from halls_protocol.replay import Claim, Replay, write_replay
from halls_server import watching
from halls_server.content import HostedContent
from halls_server.store import accounts, packs, records, runs
from halls_server.store.database import Transaction


def replay_of(tx: Transaction, content: HostedContent, run: runs.Run) -> Replay:
    header, result = run.terms.header, run.result
    pack = packs.get(tx, header.pack)
    if result is None or pack is None:
        raise Failure(Code.NOT_FOUND, f"Run {run.id} has no replay: it is unfinished, or its pack is gone.")
    claim = Claim(result.score, result.steps, result.digest)
    player = accounts.get(tx, run.terms.account_id)
    opponent = opponent_name(content.mode_of(header), run.rival)
    repeats = records.whole(tx, run.id).repeats
    return Replay(header, pack.data, repeats, claim, labelled(player.name, player.is_bot), opponent)


def replay_file(
    tx: Transaction, content: HostedContent, account_id: int | None, run_id: int, now_ms: int
) -> bytes:
    run = runs.found(tx, run_id)
    watching.admit(tx, account_id, run, now_ms)
    return write_replay(replay_of(tx, content, run))
