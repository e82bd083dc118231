"""Runs: open ones as chunks with a checkpoint, finished ones as one record with their result.

A run is open while it has a slot, and an account has at most one run in each slot.
"""

import zlib
from dataclasses import dataclass

import msgspec
from msgspec import Struct

from halls_protocol.inputs import Repeat
from halls_protocol.records import RunResult
from halls_server.store import inputs
from halls_server.store.database import Transaction
from halls_shared.contract import Header, Mark


class TrackPoint(Struct, frozen=True, array_like=True):
    step: int
    elapsed_ms: int
    mark: Mark


class Record(Struct):
    """A stretch of a run, or all of it."""

    repeats: list[Repeat] = []
    track: list[TrackPoint] = []

    def extend(self, later: "Record") -> None:
        self.repeats += later.repeats
        self.track += later.track


class Checkpoint(Struct, frozen=True):
    """The state at the end of the last chunk. A cache: another release ignores it."""

    release: str
    steps: int
    snapshot: bytes


@dataclass(frozen=True)
class Terms:
    """What is settled when a run starts."""

    account_id: int
    header: Header
    challenge_id: int | None
    pays: bool
    closes_ms: int | None
    """When the attempt is scored where it stands."""
    budget_ends_ms: int | None
    """In a timed run, when its pause budget would run out if nothing were played."""


@dataclass(frozen=True)
class Run:
    id: int
    terms: Terms
    challenge_code: str | None
    fault: str | None
    result: RunResult | None


@dataclass(frozen=True)
class Saved:
    """All that is stored of an open run's play."""

    checkpoint: Checkpoint | None
    folded: Record
    tail: list[Repeat]
    paced_ms: int


def _pack(record: Record) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(record))


def _unpack(data: bytes) -> Record:
    return msgspec.msgpack.decode(zlib.decompress(data), type=Record)


def create(tx: Transaction, terms: Terms, slot: str, now_ms: int, due_ms: int | None) -> int:
    return int(
        tx.value(
            "INSERT INTO runs (account_id, slot, challenge_id, header, pays, started_ms, paced_ms, "
            "closes_ms, budget_ends_ms, due_ms) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
            *(terms.account_id, slot, terms.challenge_id, msgspec.msgpack.encode(terms.header), terms.pays),
            *(now_ms, now_ms, terms.closes_ms, terms.budget_ends_ms, due_ms),
        )
    )


def get(tx: Transaction, run_id: int) -> Run | None:
    row = tx.row(
        "SELECT account_id, runs.header, challenge_id, pays, runs.closes_ms, budget_ends_ms, code, fault, "
        "result FROM runs LEFT JOIN challenges ON challenges.id = challenge_id WHERE runs.id = ?",
        run_id,
    )
    if row is None:
        return None
    account_id, header, challenge_id, pays, closes_ms, budget_ends_ms, code, fault, result = row
    header = msgspec.msgpack.decode(header, type=Header)
    terms = Terms(account_id, header, challenge_id, bool(pays), closes_ms, budget_ends_ms)
    return Run(run_id, terms, code, fault, result and msgspec.msgpack.decode(result, type=RunResult))


def all_ids(tx: Transaction) -> list[int]:
    return [run_id for (run_id,) in tx.rows("SELECT id FROM runs ORDER BY id")]


def open_slots(tx: Transaction, account_id: int) -> dict[str, int]:
    return dict(tx.rows("SELECT slot, id FROM runs WHERE account_id = ? AND slot IS NOT NULL", account_id))


def saved(tx: Transaction, run_id: int) -> Saved:
    checkpoint, paced_ms = tx.row("SELECT checkpoint, paced_ms FROM runs WHERE id = ?", run_id)
    tail, tail_paced_ms = inputs.of_run(tx, run_id)
    checkpoint = checkpoint and msgspec.msgpack.decode(checkpoint, type=Checkpoint)
    return Saved(checkpoint, _chunks(tx, run_id), tail, tail_paced_ms or paced_ms)


def _chunks(tx: Transaction, run_id: int) -> Record:
    whole = Record()
    for (data,) in tx.rows("SELECT record FROM run_chunks WHERE run_id = ? ORDER BY first_step", run_id):
        whole.extend(_unpack(data))
    return whole


def fold(
    tx: Transaction, run_id: int, first_step: int, recent: Record, checkpoint: Checkpoint, paced_ms: int
) -> None:
    """Replaces the run's rows of inputs with one chunk."""
    tx.run("INSERT INTO run_chunks VALUES (?, ?, ?)", run_id, first_step, _pack(recent))
    sql = "UPDATE runs SET checkpoint = ?, paced_ms = ? WHERE id = ?"
    tx.run(sql, msgspec.msgpack.encode(checkpoint), paced_ms, run_id)
    inputs.delete(tx, run_id)


def finish(
    tx: Transaction, run_id: int, recent: Record, result: RunResult, ghost: bytes, now_ms: int
) -> bool:
    """False if the run was not open."""
    whole = _chunks(tx, run_id)
    whole.extend(recent)
    was_open = tx.run(
        "UPDATE runs SET slot = NULL, due_ms = NULL, checkpoint = NULL, finished_ms = ?, result = ?, "
        "record = ?, ghost = ? WHERE id = ? AND slot IS NOT NULL",
        *(now_ms, msgspec.msgpack.encode(result), _pack(whole), ghost, run_id),
    )
    tx.run("DELETE FROM run_chunks WHERE run_id = ?", run_id)
    inputs.delete(tx, run_id)
    return bool(was_open)


def record(tx: Transaction, run_id: int) -> Record:
    """Of a finished run."""
    return _unpack(tx.value("SELECT record FROM runs WHERE id = ?", run_id))


def set_aside(tx: Transaction, run_id: int, fault: str) -> None:
    """Frees the run's slot, and leaves its data as it is."""
    sql = "UPDATE runs SET slot = NULL, due_ms = NULL, fault = ? WHERE id = ? AND slot IS NOT NULL"
    tx.run(sql, fault, run_id)


def due(tx: Transaction, now_ms: int) -> list[int]:
    """Open runs whose deadline may have passed."""
    return [run_id for (run_id,) in tx.rows("SELECT id FROM runs WHERE due_ms <= ? ORDER BY id", now_ms)]


def postpone(tx: Transaction, run_id: int, due_ms: int) -> None:
    tx.run("UPDATE runs SET due_ms = ? WHERE id = ?", due_ms, run_id)


def note_alive(tx: Transaction, now_ms: int) -> None:
    tx.run("UPDATE heartbeat SET alive_ms = ?", now_ms)


def excuse_downtime(tx: Transaction, now_ms: int) -> None:
    """Gives every timed run back the time since the server was last known to be up."""
    downtime_ms = max(0, now_ms - tx.value("SELECT alive_ms FROM heartbeat"))
    tx.run("UPDATE runs SET budget_ends_ms = budget_ends_ms + ? WHERE due_ms IS NOT NULL", downtime_ms)
    note_alive(tx, now_ms)
