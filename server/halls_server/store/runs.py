"""Runs: open ones as chunks with a checkpoint, finished ones as one record with their result.

A run is open while it has a slot, and an account has at most one run in each slot.
"""

from dataclasses import dataclass

import msgspec
from msgspec import Struct

from halls_protocol.errors import Code, Failure
from halls_protocol.inputs import Repeat
from halls_protocol.records import Rival, RunResult, labelled
from halls_server.store import accounts, custody, ratings, seeds
from halls_server.store.accounts import Player
from halls_server.store.database import Transaction, locks_its_rows
from halls_server.store.records import Record, pack, unpack
from halls_shared.contract import Header


class Checkpoint(Struct, frozen=True):
    """The state at the end of the last chunk. A cache: another release ignores it."""

    release: str
    steps: int
    snapshot: bytes


@dataclass(frozen=True, slots=True)
class Terms:
    """What is settled when a run starts."""

    account_id: int
    header: Header
    starts_ms: int
    challenge_id: int | None = None
    pays: bool = False
    closes_ms: int | None = None
    """When the attempt is scored where it stands."""
    budget_ends_ms: int | None = None
    """In a timed run, when its pause budget would run out if nothing were played."""
    rival_run_id: int | None = None
    """The run whose ghost it races, is matched with or carries."""
    opponent_id: int | None = None
    """The account that is told how it went."""
    is_rated: bool = False


@dataclass(frozen=True, slots=True)
class Run:
    id: int
    terms: Terms
    challenge_code: str | None
    fault: str | None
    result: RunResult | None
    finished_ms: int | None
    rival: Rival | None
    addressee: str
    """The name of the player whom a gauntlet is for. Empty in any other run."""
    is_replay_gone: bool = False


@dataclass(frozen=True)
class Saved:
    """All that is stored of an open run's play."""

    checkpoint: Checkpoint | None
    folded: Record
    tail: list[Repeat]
    paced_ms: int


@dataclass(frozen=True)
class Stretch:
    """What has been played since the last checkpoint, and the new one."""

    first_step: int
    record: Record
    checkpoint: Checkpoint
    paced_ms: int


_TERMS = (
    "account_id, started_ms, challenge_id, pays, closes_ms, budget_ends_ms, "
    "rival_run_id, opponent_id, is_rated"
)


def create(tx: Transaction, terms: Terms, slot: str, due_ms: int | None) -> int:
    """From now on the account has seen the run's seed."""
    header = terms.header
    seeds.note_seen(tx, terms.account_id, header, terms.challenge_id)
    return int(
        tx.value(
            f"INSERT INTO runs ({_TERMS}, game, seed, header, slot, paced_ms, due_ms) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
            *(terms.account_id, terms.starts_ms, terms.challenge_id, terms.pays, terms.closes_ms),
            *(terms.budget_ends_ms, terms.rival_run_id, terms.opponent_id, terms.is_rated),
            *(header.game, header.seed, msgspec.msgpack.encode(header), slot, terms.starts_ms, due_ms),
        )
    )


def get(tx: Transaction, run_id: int) -> Run | None:
    code = "(SELECT code FROM challenges WHERE challenges.id = challenge_id)"
    row = tx.row(
        f"SELECT header, {code}, fault, result, finished_ms, {_TERMS}, record IS NULL FROM runs WHERE id = ?",
        run_id,
    )
    if row is None:
        return None
    header, code, fault, result, finished_ms, account_id, starts_ms, challenge_id, pays, *rest = row
    closes_ms, budget_ends_ms, rival_run_id, opponent_id, is_rated, lacks_record = rest
    terms = Terms(
        account_id,
        msgspec.msgpack.decode(header, type=Header),
        starts_ms,
        challenge_id,
        bool(pays),
        closes_ms,
        budget_ends_ms,
        rival_run_id,
        opponent_id,
        bool(is_rated),
    )
    result = result and msgspec.msgpack.decode(result, type=RunResult)
    rival = rival_run_id and as_rival(tx, rival_run_id)
    addressee = accounts.get(tx, opponent_id) if opponent_id and not rival else None
    name = labelled(addressee.name, addressee.is_bot) if addressee else ""
    return Run(run_id, terms, code, fault, result, finished_ms, rival, name, bool(result and lacks_record))


def found(tx: Transaction, run_id: int) -> Run:
    if (run := get(tx, run_id)) is None:
        raise Failure(Code.NOT_FOUND, f"There is no run numbered {run_id}.")
    return run


def as_rival(tx: Transaction, run_id: int) -> Rival:
    """Of a finished run."""
    account_id, game, name, is_bot, look, data = tx.row(
        "SELECT account_id, game, name, is_bot, look, result FROM runs "
        "JOIN accounts ON accounts.id = account_id WHERE runs.id = ?",
        run_id,
    )
    result, rating = msgspec.msgpack.decode(data, type=RunResult), ratings.get(tx, game, account_id)
    headline, points = result.outcome.headline, rating and rating.points
    return Rival(name, bool(is_bot), run_id, headline, result.score, points, accounts.read_look(look))


def set_rival(tx: Transaction, run_id: int, rival_run_id: int) -> None:
    tx.run("UPDATE runs SET rival_run_id = ? WHERE id = ?", rival_run_id, run_id)


def all_ids(tx: Transaction) -> list[int]:
    return [run_id for (run_id,) in tx.rows("SELECT id FROM runs ORDER BY id")]


def open_slots(tx: Transaction, account_id: int) -> dict[str, int]:
    return dict(
        tx.rows(
            "SELECT slot, id FROM runs WHERE account_id = ? AND slot IS NOT NULL ORDER BY slot", account_id
        )
    )


def saved(tx: Transaction, run_id: int) -> Saved:
    checkpoint, paced_ms = tx.row("SELECT checkpoint, paced_ms FROM runs WHERE id = ?", run_id)
    tail, tail_paced_ms = tx.inputs.of_run(run_id)
    checkpoint = checkpoint and msgspec.msgpack.decode(checkpoint, type=Checkpoint)
    return Saved(checkpoint, _chunks(tx, run_id), tail, tail_paced_ms or paced_ms)


def _chunks(tx: Transaction, run_id: int) -> Record:
    whole = Record()
    for (data,) in tx.rows("SELECT record FROM run_chunks WHERE run_id = ? ORDER BY first_step", run_id):
        whole.extend(unpack(data, Record))
    return whole


@locks_its_rows
def take_up(tx: Transaction, run_id: int, player: Player | None) -> Saved:
    """For play to go on, on this node."""
    custody.take(tx, run_id, player)
    tx.inputs.expect(run_id)
    return saved(tx, run_id)


@locks_its_rows
def fold(tx: Transaction, run_id: int, stretch: Stretch, *, expects_more: bool) -> None:
    """Replaces the run's rows of inputs with one chunk. It may have moved, or been deleted, meanwhile."""
    sql = "UPDATE runs SET checkpoint = ?, paced_ms = ?, node = ? WHERE id = ? AND node = ?"
    checkpoint, next_node = msgspec.msgpack.encode(stretch.checkpoint), tx.node if expects_more else None
    if tx.run(sql, checkpoint, stretch.paced_ms, next_node, run_id, tx.node):
        _add_chunk(tx, run_id, stretch.first_step, stretch.record)
        tx.inputs.pass_over(run_id, expects_more=expects_more)


def _add_chunk(tx: Transaction, run_id: int, first_step: int, record: Record) -> None:
    if record.repeats:
        tx.run("INSERT INTO run_chunks VALUES (?, ?, ?)", run_id, first_step, pack(record))


def finish(
    tx: Transaction, run_id: int, recent: Record, result: RunResult, ghost: bytes, now_ms: int
) -> bool:
    """False if the run was not open."""
    whole = _chunks(tx, run_id)
    whole.extend(recent)
    was_open = tx.run(
        "UPDATE runs SET slot = NULL, node = NULL, due_ms = NULL, checkpoint = NULL, finished_ms = ?, "
        "result = ?, record = ?, ghost = ? WHERE id = ? AND slot IS NOT NULL",
        *(now_ms, msgspec.msgpack.encode(result), pack(whole), ghost, run_id),
    )
    tx.run(
        "INSERT INTO run_counts SELECT account_id, game, ? FROM runs WHERE id = ? "
        "ON CONFLICT (account_id, game) DO UPDATE SET finished = run_counts.finished + excluded.finished",
        *(was_open, run_id),
    )
    tx.run("DELETE FROM run_chunks WHERE run_id = ?", run_id)
    tx.inputs.pass_over(run_id, expects_more=False)
    return bool(was_open)


def ghost_record(tx: Transaction, run_id: int) -> bytes:
    return bytes(tx.value("SELECT ghost FROM runs WHERE id = ?", run_id))


def set_aside(tx: Transaction, run_id: int, fault: str) -> None:
    """Frees the run's slot, and keeps all its inputs."""
    last = tx.value("SELECT coalesce(max(first_step), -1) FROM run_chunks WHERE run_id = ?", run_id)
    # Its steps are not known without playing it, and chunks need only be in order.
    _add_chunk(tx, run_id, last + 1, Record(tx.inputs.of_run(run_id)[0]))
    tx.inputs.pass_over(run_id, expects_more=False)
    sql = (
        "UPDATE runs SET slot = NULL, node = NULL, due_ms = NULL, fault = ? WHERE id = ? AND slot IS NOT NULL"
    )
    tx.run(sql, fault, run_id)
