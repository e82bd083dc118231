"""A world whose players are each in the middle of a run, as on a server that has been up a while."""

import random
import time
from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from halls_protocol.home import Home
from halls_protocol.limits import BACKLOG_MS, MAX_ATTEMPTS
from halls_protocol.messages import EnterChallenge
from halls_server.boards.schedule import Schedule
from halls_server.economy import Economy
from halls_server.runs.starting import Starter
from halls_server.store import accounts, challenges, runs
from halls_server.store.database import Transaction
from halls_server.store.records import Record
from halls_server.world import World
from halls_shared import __version__
from load.tapes import LIBRARY, SNAPSHOT_EVERY, TAPES_A_GAME, Tape, tape

DAY_MS = 86_400_000
CONFIG = "backups.every_hours = 0\nlimits.connections = 20000\n"


@dataclass(frozen=True)
class Seat:
    account_id: int
    token: str
    tape: Tape
    code: str
    """Of the challenge that the tape plays."""


def seat_players(
    folder: Path, counts: Mapping[str, int], *, room_s: float = 0, seeds: int | None = None
) -> tuple[World, list[Seat]]:
    """So many of each game, in that order. Each run has `room_s` or more to go, if its tape is that long."""
    world, dice, now_ms = World(Home(folder)), random.Random(1), int(time.time() * 1000)
    content, seats = world.content(), []
    starter = Starter(content, Economy(content), Schedule(content))
    with world.database() as database, database.transaction() as tx:
        content.store_current(tx)
        for game, count in counts.items():
            tapes = [tape(game, number) for number in range(min(count, seeds or TAPES_A_GAME[game]))]
            plans = (
                challenges.Plan("Load", each.header, now_ms - DAY_MS, now_ms + DAY_MS, MAX_ATTEMPTS, False)
                for each in tapes
            )
            codes = [challenges.create(tx, plan).code for plan in plans]
            for number in range(count):
                account_id = accounts.create(tx, f"{game} bot {number}", None, True, now_ms)
                seat = Seat(
                    account_id, f"token {account_id}", tapes[number % len(tapes)], codes[number % len(tapes)]
                )
                player = accounts.take_over(tx, account_id, "load", sha256(seat.token.encode()).hexdigest())
                run_id = starter.enter(tx, player, EnterChallenge(seat.code), {}, now_ms).run_id
                last = len(seat.tape.batches) - int(room_s / seat.tape.period_s)
                played = dice.randrange(0, max(1, last), SNAPSHOT_EVERY)
                _wind(tx, run_id, seat.tape, played, now_ms)
                seats.append(seat)
    world.config_file.write_text(CONFIG)
    return world, seats


def _wind(tx: Transaction, run_id: int, tape: Tape, played: int, now_ms: int) -> None:
    """With a minute in hand, as after an outage."""
    batches = tape.batches[:played]
    snapshot = batches[-1].snapshot if played else LIBRARY.simulation(tape.header).snapshot()
    checkpoint = runs.Checkpoint(__version__, tape.steps_after(played), snapshot)
    record = Record([each for batch in batches for each in batch.repeats])
    runs.take_up(tx, run_id, None)
    runs.fold(tx, run_id, runs.Stretch(0, record, checkpoint, now_ms - BACKLOG_MS), expects_more=False)
