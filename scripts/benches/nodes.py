"""Two nodes and a real PostgreSQL with durable commits: what each player costs, and what 100,000 would need.

The nodes share the first core. PostgreSQL and the load share the others.
"""

import asyncio
import gc
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, ExitStack, closing
from math import ceil
from pathlib import Path
from typing import NamedTuple

from benches.figure import Figure
from load.players import Player, Tally, caught_up, playing
from load.process import CORES, Process, beside, family_cpu_s, start_server
from load.seating import Seat, seat_players
from tests.support.postgres import Postgres, programs

NODES = 2
LOADS: Mapping[str, tuple[Mapping[str, int], int | None]] = {
    "Delve players": ({"delve": 1000}, None),
    "Delve players on one board": ({"delve": 1000}, 1),
    "real-time players": ({"arena": 150, "dungeons": 150}, None),
}
"""By game, and on how many seeds if not the usual."""
ARRIVAL_S, SETTLE_S, MEASURE_S = 90, 10, 60
CROWD, BUSY_SHARE = 100_000, 0.5
"""The estimate leaves each core half idle."""
_COUNTS = """
    SELECT pg_current_wal_lsn() - '0/0', xact_rollback
    FROM pg_stat_database WHERE datname = current_database()
"""


class Used(NamedTuple):
    nodes_s: float
    database_s: float
    wal_bytes: float
    rollbacks: float


def _used(nodes: Sequence[Process], postgres: Postgres, url: str) -> Used:
    [counts] = postgres.run(_COUNTS, url)
    return Used(sum(node.cpu_s for node in nodes), family_cpu_s(postgres.process.pid), *map(float, counts))


async def _watch(
    nodes: Sequence[Process], postgres: Postgres, url: str, seats: Sequence[Seat]
) -> tuple[Tally, Used]:
    """What was used is for each second."""
    tally = Tally()
    players = [Player(seat, tally) for seat in seats]
    async with AsyncExitStack() as stack:
        for number, node in enumerate(nodes):
            await stack.enter_async_context(playing(node.address, players[number::NODES]))
        if not await caught_up(players, ARRIVAL_S):
            tally.faults.append(f"not all were in after {ARRIVAL_S} s")
        await asyncio.sleep(SETTLE_S)
        before = await asyncio.to_thread(_used, nodes, postgres, url)
        tally.start_afresh()
        await asyncio.sleep(MEASURE_S)
        seen = Tally(tally.waits_s.copy(), tally.inputs, tally.reconnects, faults=tally.faults.copy())
        after = await asyncio.to_thread(_used, nodes, postgres, url)
    return seen, Used(*((late - early) / MEASURE_S for early, late in zip(before, after, strict=True)))


def _passes(*command: object) -> bool:
    return not subprocess.call(
        [sys.executable, "-m", "halls_server", *map(str, command)], stdout=subprocess.DEVNULL
    )


def _measure(
    folder: Path, postgres: Postgres, counts: Mapping[str, int], seeds: int | None
) -> tuple[Tally, Used]:
    """The world is made on SQLite and moved, and it is checked at the end."""
    (world, seats), url = seat_players(folder, counts, seeds=seeds), postgres.empty_database()
    assert _passes("move", "--data", folder, "--to", url)
    gc.freeze()
    with ExitStack() as stack:
        nodes = [stack.enter_context(beside(start_server(world, "--database", url))) for _ in range(NODES)]
        tally, used = asyncio.run(_watch(nodes, postgres, url, seats))
    if not _passes("check", "--data", folder, "--database", url):
        tally.faults.append("the check failed")
    return tally, used


def figures(folder: Path) -> Iterator[Figure]:
    if programs() is None:
        sys.exit("This part needs PostgreSQL's server: on Debian, the package postgresql.")
    os.sched_setaffinity(0, CORES[1:] or CORES)
    with closing(Postgres(durable=True)) as postgres:
        os.sched_setaffinity(0, CORES)
        for name, (counts, seeds) in LOADS.items():
            tally, used = _measure(Path(tempfile.mkdtemp(dir=folder)), postgres, counts, seeds)
            players = sum(counts.values())
            title, node, database = f"{players:,} {name}", used.nodes_s / players, used.database_s / players
            trouble = f"{len(tally.faults)} faults {tally.faults[:1]}, {tally.reconnects} reconnects"
            yield Figure(
                f"{title}, on {NODES} nodes",
                "No fault or reconnect",
                f"{tally.waits}; {used.rollbacks:.2f} rollbacks a second; {trouble}",
                not (tally.faults or tally.reconnects),
            )
            yield Figure(
                f"{title}: each, a second",
                "",
                f"node {node * 1e3:.3f} ms of CPU; database {database * 1e3:.3f} ms, "
                f"{used.wal_bytes / players:,.0f} B of WAL",
                None,
            )
            nodes, cores = (ceil(CROWD * each / BUSY_SHARE) for each in (node, database))
            wal_mb = CROWD * used.wal_bytes / players / 1e6
            yield Figure(
                f"Estimate: {CROWD:,} {name}",
                "",
                f"{nodes} nodes, {cores} database cores, {wal_mb:.0f} MB/s of WAL",
                None,
            )
