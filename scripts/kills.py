#!/usr/bin/env python3
"""Kills a real server again and again under load, and exits 1 if anything that it acknowledged is lost.

Halfway, a backup is taken under that load. At the end it is restored, and both worlds must pass `check`.
With --small-disk, the world lives there, and the disk is also filled for a while.
"""

import asyncio
import random
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import click

from halls_protocol import messages as m
from halls_protocol.tables import print_table
from halls_server.community.acts import Act
from halls_server.community.guilds import found
from halls_server.economy import Economy
from halls_server.store import accounts, guilds, runs
from halls_server.world import World
from load.players import Player, Tally, caught_up, playing
from load.process import start_server
from load.seating import Seat, seat_players

PLAYERS = {"delve": 160, "arena": 20, "dungeons": 20}
UP_S = (0.3, 4.0)
FULL_S = 8
GIFT_EVERY_S = 1.5
LARGEST_SMALL_DISK = 256 * 2**20


class Donor(Player):
    """Also gives one coin after another to a guild of its own, and asks again after an outage."""

    def __init__(self, seat: Seat, tally: Tally) -> None:
        super().__init__(seat, tally)
        self.given, self.last_words = 0, ""
        self.gift: m.Request[m.Done] | None = None

    def give(self) -> None:
        if self.is_online and self.gift is None:
            self.gift = self.ask(m.Donate(1))

    def hear(self, message: m.ServerMessage) -> None:
        if isinstance(message, m.Welcome) and self.gift:
            self.send(self.gift)
        if isinstance(message, m.Reply) and self.gift and message.id == self.gift.id:
            self.given, self.gift = self.given + isinstance(message, m.Done), None
        elif isinstance(message, m.Error) and not message.id:
            self.last_words = message.message
        else:
            super().hear(message)


def admin(folder: Path, *arguments: object) -> str:
    """What went wrong, or nothing."""
    command = [sys.executable, "-m", "halls_server", *map(str, arguments), "--data", str(folder)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    return done.stderr.strip() if done.returncode else ""


def endow(world: World, seats: Sequence[Seat]) -> None:
    content = world.content()
    with world.database() as database, database.transaction() as tx:
        act = Act(tx, content, Economy(content), int(time.time() * 1000))
        for seat in seats:
            found(act, accounts.get(tx, seat.account_id), m.FoundGuild(f"Guild {seat.account_id}"))
            with act.editing(seat.account_id, "delve", "gift") as edit:
                edit.rules.give(edit.progress, "gold", 100_000)


async def keep_giving(donors: Sequence[Donor]) -> None:
    while True:
        for donor in donors:
            donor.give()
            await asyncio.sleep(GIFT_EVERY_S / len(donors))


async def fill_disk(world: World, donors: Sequence[Donor]) -> None:
    ballast = world.home.root / "ballast"
    with suppress(OSError), ballast.open("wb", buffering=0) as file:
        while True:
            file.write(bytes(4096))
    try:
        async with asyncio.timeout(120):
            while not any("disk is full" in donor.last_words for donor in donors):
                await asyncio.sleep(0.1)
        await asyncio.sleep(FULL_S)
    finally:
        ballast.unlink()


async def ordeal(
    world: World, donors: Sequence[Donor], kills: int, scratch: Path, is_disk_small: bool
) -> None:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    tally, log = donors[0].tally, scratch / "server.log"
    server = start_server(world, port=port, log=log)
    try:
        async with playing(server.address, donors):
            assert await caught_up(donors)
            giving = asyncio.create_task(keep_giving(donors))
            for number in range(kills):
                await asyncio.sleep(random.uniform(*UP_S))
                if number == kills // 2:
                    assert await caught_up(donors)
                    tally.faults += filter(
                        None,
                        [await asyncio.to_thread(admin, world.home.root, "backup", scratch / "world.zip")],
                    )
                    if is_disk_small:
                        await fill_disk(world, donors)
                        assert await caught_up(donors)
                server.kill()
                server = await asyncio.to_thread(start_server, world, port=port, log=log)
            assert await caught_up(donors)
            giving.cancel()
            async with asyncio.timeout(60):
                while any(donor.gift for donor in donors):
                    await asyncio.sleep(0.1)
    finally:
        server.kill()
    tally.faults += [
        line for line in log.read_text().splitlines() if '"error"' in line and "disk is full" not in line
    ]


def losses(world: World, donors: Sequence[Donor]) -> Iterator[str]:
    """By what the clients were told. Each has already compared its open run at every reconnection."""
    with world.database() as database, database.transaction(read_only=True) as tx:
        for run_id, digest in donors[0].tally.results.items():
            if (result := runs.found(tx, run_id).result) is None or result.digest != digest:
                yield f"run {run_id} has lost its result"
        for donor in donors:
            guild = guilds.of(tx, donor.seat.account_id)
            if guild is None or guild.treasury != donor.given:
                yield f"{guild} was given {donor.given}"


async def trial(folder: Path, scratch: Path, kills: int, is_disk_small: bool) -> bool:
    world, seats = seat_players(folder, PLAYERS)
    endow(world, seats)
    tally = Tally()
    donors = [Donor(seat, tally) for seat in seats]
    await ordeal(world, donors, kills, scratch, is_disk_small)
    restored = scratch / "restored"
    checks = (
        admin(folder, "check"),
        admin(restored, "restore", scratch / "world.zip"),
        admin(restored, "check"),
    )
    faults = [*tally.faults, *losses(world, donors), *filter(None, checks)]
    rows = {
        "Kills": kills,
        "Reconnections tried": tally.reconnects,
        "Inputs acknowledged": tally.inputs,
        "Results": len(tally.results),
        "Donations": sum(donor.given for donor in donors),
        "Players told of a full disk": sum("disk is full" in donor.last_words for donor in donors),
        "Faults": len(faults),
    }
    print_table(
        "Under load",
        ("", ""),
        [*((name, f"{count:,}") for name, count in rows.items()), *(("", fault) for fault in faults[:20])],
    )
    return not faults


@click.command(help=__doc__)
@click.option("--kills", type=click.IntRange(1, 1000), default=50, show_default=True)
@click.option(
    "--small-disk",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder on a file system of at most 256 MiB, such as a tmpfs, that nothing else uses.",
)
def main(kills: int, small_disk: Path | None) -> None:
    if small_disk and shutil.disk_usage(small_disk).total > LARGEST_SMALL_DISK:
        raise click.BadParameter("that disk is too large to be filled", param_hint="--small-disk")
    with tempfile.TemporaryDirectory(dir=small_disk) as folder, tempfile.TemporaryDirectory() as scratch:
        sys.exit(not asyncio.run(trial(Path(folder), Path(scratch), kills, small_disk is not None)))


if __name__ == "__main__":
    main()
