"""A real server on one core, with durable commits, under load from this process over loopback."""

import asyncio
import gc
import random
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from benches.figure import Figure
from halls_protocol import messages as m
from halls_protocol.frames import encode_frame
from halls_server.world import World
from load import echo
from load.lines import Line
from load.players import Player, Tally, caught_up, playing
from load.process import Process, beside, start_server
from load.seating import Seat, seat_players
from load.tapes import ROUND_MS, tape

DELVERS = {"delve": 2000}
REAL_TIME = {"arena": 200, "dungeons": 200}
P99_MS, MEMORY_MB, TIMES_THE_ECHO = 100, 500, 4
ARRIVAL_S, SETTLE_S, MEASURE_S, ECHO_S = 30, 10, 60, 30


@dataclass(frozen=True)
class Reading:
    tally: Tally
    players: int
    cpu_share: float
    input_us: float
    memory_mb: float
    stored_bytes_an_hour: float

    @property
    def holds(self) -> bool:
        tally = self.tally
        return tally.p99_ms < P99_MS and self.memory_mb < MEMORY_MB and not (tally.faults or tally.reconnects)

    def __str__(self) -> str:
        tally = self.tally
        trouble = f"; {len(tally.faults)} faults {tally.faults[:1]}, {tally.reconnects} reconnects" * bool(
            tally.faults or tally.reconnects
        )
        cpu = f"{self.cpu_share:.0%} of the core, {self.input_us:.0f} µs an input"
        return f"{tally.waits}; {cpu}; {self.memory_mb:.0f} MB{trouble}"


def measure(parent: Path, counts: Mapping[str, int], *options: str, seconds: float = MEASURE_S) -> Reading:
    with tempfile.TemporaryDirectory(dir=parent) as folder:
        world, seats = seat_players(Path(folder), counts)
        gc.freeze()
        with beside(start_server(world, *options)) as server:
            return asyncio.run(_watch(server, world, seats, seconds))


async def _watch(server: Process, world: World, seats: Sequence[Seat], seconds: float) -> Reading:
    tally = Tally()
    async with playing(server.address, players := [Player(seat, tally) for seat in seats]):
        if not await caught_up(players, ARRIVAL_S):
            tally.faults.append(f"not all were in after {ARRIVAL_S} s")
        stored = await asyncio.to_thread(_stored_bytes, world)
        await asyncio.sleep(SETTLE_S)
        tally.start_afresh()
        cpu_s = server.cpu_s
        await asyncio.sleep(seconds)
        cpu_s, inputs, waits_s = server.cpu_s - cpu_s, tally.inputs, tally.waits_s.copy()
        stored = await asyncio.to_thread(_stored_bytes, world) - stored
        seen = Tally(waits_s, inputs, tally.reconnects, faults=tally.faults.copy())
    an_hour = stored / len(seats) * 3600 / (SETTLE_S + seconds)
    return Reading(seen, len(seats), cpu_s / seconds, cpu_s / inputs * 1e6, server.peak_memory_mb, an_hour)


def _stored_bytes(world: World) -> int:
    """The pages of all that is kept: not those of the log of inputs, which is cut as it grows."""
    with world.database() as database, database.transaction(read_only=True) as tx:
        return int(tx.value("SELECT sum(pgsize) FROM dbstat WHERE name != 'inputs'"))


class _Caller(Line):
    echoes = 0

    def data_received(self, data: bytes) -> None:
        self.echoes += 1

    def call(self, frame: bytes, due_s: float) -> None:
        self.transport.write(frame)
        asyncio.get_running_loop().call_at(due_s, self.call, frame, due_s + ROUND_MS / 1000)


async def _echo_us(server: Process) -> float:
    """With as many connections as the Delve has, each sending one of its frames as often."""
    batch, loop = tape("delve", 0).batches[0], asyncio.get_running_loop()
    frame = encode_frame(m.Inputs(1, 0, batch.repeats, batch.digest))
    callers = [_Caller(number) for number in range(DELVERS["delve"])]
    for caller in callers:
        await caller.connect(server.address)
        caller.call(frame, loop.time() + random.uniform(0, ROUND_MS / 1000))
    await asyncio.sleep(2)
    cpu_s, echoes = server.cpu_s, sum(caller.echoes for caller in callers)
    await asyncio.sleep(ECHO_S)
    cost_us = (server.cpu_s - cpu_s) / (sum(caller.echoes for caller in callers) - echoes) * 1e6
    for caller in callers:
        caller.transport.abort()
    return cost_us


def _yardstick_us(folder: Path) -> float:
    with beside(Process(folder / "echo.log", echo.__file__)) as server:
        return asyncio.run(_echo_us(server))


def _against_the_echo(input_us: float, echoes_us: Sequence[float]) -> Figure:
    times = input_us / fmean(echoes_us)
    echoes = " and ".join(f"{cost_us:.0f}" for cost_us in echoes_us)
    measured = f"{input_us:.0f} µs, against {echoes} µs before and after: {times:.1f} times"
    return Figure(
        "A Delve input's CPU", f"{TIMES_THE_ECHO} times the echo's", measured, times <= TIMES_THE_ECHO
    )


def figures(folder: Path) -> Iterator[Figure]:
    for number in range(DELVERS["delve"]):
        tape("delve", number)  # Now, so that minutes do not pass between the echo and the Delve.
    echo_us = _yardstick_us(folder)
    target = f"p99 {P99_MS} ms, {MEMORY_MB} MB"
    for name, counts in (("Delve players", DELVERS), ("real-time players", REAL_TIME)):
        plain = measure(folder, counts)
        title = f"{plain.players:,} {name}"
        yield Figure(title, target, str(plain), plain.holds)
        if counts is DELVERS:
            yield _against_the_echo(plain.input_us, (echo_us, _yardstick_us(folder)))
        yield Figure(
            f"{title}: stored", "", f"{plain.stored_bytes_an_hour / 1000:,.0f} kB a player-hour", None
        )
