"""Clients that misbehave, or come all at once, beside others who only want to play."""

import asyncio
import gc
import socket
import tempfile
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from benches.figure import Figure
from benches.server import MEMORY_MB, P99_MS
from halls_protocol import messages as m
from halls_protocol.address import Address
from halls_protocol.frames import encode_frame
from halls_protocol.limits import BACKLOG_MS
from load.lines import HELLO, Line
from load.players import Player, Tally, caught_up, playing
from load.process import Process, beside, start_server
from load.seating import Seat, seat_players

BYSTANDERS = {"delve": 200, "arena": 25, "dungeons": 25}
RETURNERS = {"delve": 900, "arena": 50, "dungeons": 50}
FLOODERS, DEAF, SHOUTERS = 500, 10, 4
STORM_S = 80
STALL_MS = 1000
"""The longest that any bystander may wait."""
GROWTH_MB = 20
"""In a storm's second half."""

Storm = Callable[[Address, Sequence[Seat]], Awaitable[str]]


async def returners(address: Address, seats: Sequence[Seat]) -> str:
    """Each with a minute of play to send. They play on to the end of the storm."""
    loop, tally = asyncio.get_running_loop(), Tally()
    began_s = loop.time()
    async with playing(address, players := [Player(seat, tally, BACKLOG_MS / 1000) for seat in seats]):
        who = "all" if await caught_up(players, STORM_S) else "NOT all"
        took_s, inputs = loop.time() - began_s, tally.inputs
        await asyncio.sleep(STORM_S - took_s)
    assert not tally.faults, tally.faults
    return f"{who} caught up in {took_s:.0f} s, with {inputs:,} inputs and {tally.reconnects} retries"


async def _again_and_again(
    address: Address, lines: Sequence[Line], act: Callable[[Line], Awaitable[None]]
) -> int:
    """Each line connects and acts, anew whenever it is hung up on. Returns how many connections that made."""
    connections = 0

    async def persist(line: Line) -> None:
        nonlocal connections
        while True:
            with suppress(OSError):
                await line.connect(address)
                connections += 1
                try:
                    await act(line)
                finally:
                    line.transport.abort()

    with suppress(TimeoutError):
        async with asyncio.timeout(STORM_S):
            await asyncio.gather(*map(persist, lines))
    return connections


async def logins(address: Address, _: Sequence[Seat]) -> str:
    """Sign-ups from many addresses, each trying again a second after a refusal."""
    names = count()

    async def sign_up(line: Line) -> None:
        line.send(HELLO, m.Login(f"Flood {next(names)}", "a password", "flood", sign_up=True, is_bot=True))
        with suppress(TimeoutError):
            await asyncio.wait_for(line.until_closed(), 20)
        await asyncio.sleep(1)

    lines = [Line(20_000 + number) for number in range(FLOODERS)]
    return f"{await _again_and_again(address, lines, sign_up):,} sign-ups tried"


async def deafness(address: Address, seats: Sequence[Seat]) -> str:
    """They ask for the list of challenges nearly as often as is allowed, and read nothing."""
    tokens = {Line(seat.account_id): seat.token for seat in seats[:DEAF]}

    async def ask(line: Line) -> None:
        line.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        line.transport.pause_reading()
        line.send(HELLO, m.Resume(tokens[line]))
        for number in count(1):
            await asyncio.sleep(1 / 40)
            if line.transport.is_closing():
                return
            line.send(m.ListChallenges(id=number))

    return f"{await _again_and_again(address, list(tokens), ask)} connections"


async def shouting(address: Address, _: Sequence[Seat]) -> str:
    """Pings and requests, as fast as the socket takes them."""
    noise = b"".join(encode_frame(message) for message in (m.Ping(), m.ListChallenges(id=1))) * 1000

    async def shout(line: Line) -> None:
        line.send(HELLO)
        while not line.transport.is_closing():
            if not line.transport.get_write_buffer_size():
                line.transport.write(noise)
            await asyncio.sleep(0.001)

    lines = [Line(20_000 + number) for number in range(SHOUTERS)]
    return f"{await _again_and_again(address, lines, shout):,} connections"


async def _weather(
    name: str, storm: Storm, server: Process, calm: Sequence[Seat], wild: Sequence[Seat]
) -> Figure:
    tally = Tally()
    async with playing(server.address, players := [Player(seat, tally) for seat in calm]):
        assert await caught_up(players)
        await asyncio.sleep(3)
        tally.start_afresh()
        raging = asyncio.ensure_future(storm(server.address, wild))
        await asyncio.sleep(STORM_S / 2)
        halfway_mb = server.peak_memory_mb
        account = await raging
        peak_mb, is_unharmed = server.peak_memory_mb, not (tally.faults or tally.reconnects)
        holds = is_unharmed and max(tally.waits_s) * 1000 < STALL_MS and tally.p99_ms < 2.5 * P99_MS
        holds = holds and peak_mb < MEMORY_MB and peak_mb - halfway_mb < GROWTH_MB
        measured = (
            f"{account}; others {tally.waits}; peak {halfway_mb:.0f} MB halfway, {peak_mb:.0f} MB at the end"
        )
        return Figure(
            name, f"others p99 {2.5 * P99_MS:.0f} ms, most {STALL_MS} ms; +{GROWTH_MB} MB", measured, holds
        )


STORMS: dict[str, Storm] = {
    "1,000 return at once with backlogs": returners,
    "A flood of logins": logins,
    "Clients that never read": deafness,
    "Clients that send at full speed": shouting,
}


def figures(folder: Path) -> Iterator[Figure]:
    counts = {game: BYSTANDERS[game] + RETURNERS[game] for game in BYSTANDERS}
    for name, storm in STORMS.items():
        with tempfile.TemporaryDirectory(dir=folder) as own:
            world, seats = seat_players(Path(own), counts, room_s=BACKLOG_MS / 1000)
            by_game = {game: [seat for seat in seats if seat.tape.header.game == game] for game in counts}
            calm = [seat for game, size in BYSTANDERS.items() for seat in by_game[game][:size]]
            wild = [seat for game, size in BYSTANDERS.items() for seat in by_game[game][size:]]
            gc.freeze()
            with beside(start_server(world)) as server:
                yield asyncio.run(_weather(name, storm, server, calm, wild))
