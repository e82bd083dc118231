"""`halls-server check`: is the database sound, does the ledger balance, and does every run play as stored?"""

import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import msgspec

from halls_protocol.inputs import unpack_inputs
from halls_protocol.replay import verify_replay
from halls_server.community import trading
from halls_server.content import HostedContent
from halls_server.economy import difference
from halls_server.runs.replays import replay_of
from halls_server.store import accounts, entries, guilds, progress, runs
from halls_server.store.database import Transaction
from halls_shared.contract import Refused


@dataclass(frozen=True)
class Findings:
    accounts: int
    runs: int
    faults: list[str]


def check_world(
    tx: Transaction, content: HostedContent, on_run: Callable[[], None] = lambda: None
) -> Findings:
    faults = [*tx.structural_faults(), *_ledger_faults(tx, content), *trading.faults(tx, content)]
    faults += [f"guild {guild_id}: it has not exactly one leader" for guild_id in guilds.misled(tx)]
    faults += [f"challenge {code}: its count of entrants is wrong" for code in entries.miscounted(tx)]
    run_ids, ranked = runs.all_ids(tx), entries.ranked_scores(tx)
    for run_id in run_ids:
        on_run()
        try:
            _check_run(tx, content, run_id, ranked.get(run_id))
        except Exception as error:
            is_expected = isinstance(error, Refused | msgspec.DecodeError | zlib.error)
            faults.append(f"run {run_id}: {error if is_expected else repr(error)}")
    return Findings(accounts.count(tx), len(run_ids), faults)


def _ledger_faults(tx: Transaction, content: HostedContent) -> Iterator[str]:
    for account_id, game in progress.all_keys(tx):
        try:
            rules = content.progress_rules[content.library.game(game).name]
            document = progress.get(tx, account_id, game)
            holdings = {} if document is None else rules.holdings(rules.load(document))
        except (Refused, msgspec.DecodeError) as error:
            yield f"account {account_id}, {game}: {error}"
            continue
        for holding, excess in difference(progress.ledger_sums(tx, account_id, game), holdings).items():
            yield f"account {account_id}, {game}: {holding} differs from the ledger by {excess:+,}"


def _check_run(tx: Transaction, content: HostedContent, run_id: int, ranked_score: int | None) -> None:
    run = runs.get(tx, run_id)
    assert run is not None
    if run.fault is not None:
        raise Refused(f"it was set aside after {run.fault}")
    if run.is_replay_gone:
        return
    if run.result is not None:
        verify_replay(replay_of(tx, content, run), content.library)
        if ranked_score not in (None, run.result.score):
            raise Refused(f"it is ranked with {ranked_score}, but scored {run.result.score}")
        return
    content.fetch(tx, run.terms.header)
    simulation, saved = content.library.simulation(run.terms.header), runs.saved(tx, run_id)
    for move in unpack_inputs([*saved.folded.repeats, *saved.tail]):
        simulation.step(move)
