"""The real server as a process that can be killed, and that a supervisor starts again."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection as SqliteConnection
from typing import Any, cast

from twisted.internet.defer import Deferred
from twisted.python.failure import Failure

from halls_protocol.home import Home
from halls_server.keeping.timetable import Timetable
from halls_server.passwords import Passwords
from halls_server.services import Services
from halls_server.store.database import StoreError
from halls_server.store.sqlite.database import SqliteDatabase
from halls_server.store.store import Store
from halls_server.world import World
from halls_shared.library import bundled_pack
from havoc.disk import Disk, Killed, ShakyConnection
from havoc.sockets import End
from havoc.story import Machine, Process, Story
from tests.support.games import ALL_GAMES
from tests.support.sprint import SPRINT
from tests.support.testbed import CHEAP_HASHER, NOON_S, empty_database

SPRINT_TICKS = 450
"""The host's own content, so that runs are played out and the house bots' are cheap."""


def new_world(folder: Path) -> World:
    world = World(Home(folder), games=ALL_GAMES)
    (content := folder / "content" / SPRINT.name).mkdir(parents=True)
    balance = json.loads(bundled_pack(SPRINT).data)["balance"]
    (content / "balance.json").write_text(json.dumps(balance | {"length_ticks": SPRINT_TICKS}))
    world.database_file.write_bytes(empty_database())
    world.config_file.write_text("backups.every_hours = 0")
    return world


class Server:
    def __init__(self, story: Story, world: World) -> None:
        self.world, self.machine, self.disk = world, Machine(NOON_S), Disk()
        self.services: Services | None = None
        """Set while it listens."""
        self.ends: list[End] = []
        self._story = story
        self._start()

    @property
    def is_writing(self) -> bool:
        return self._database.connection.in_transaction

    def kill(self) -> None:
        story = self._story
        if self.process.is_alive:
            self.process.is_alive, self.services = False, None
            self._database.close()
            is_power_cut = story.strikes("power cut", 0.3)
            while self.ends:
                end = self.ends.pop()
                end.is_mute |= is_power_cut
                end.loseConnection()
            story.after(story.luck.choice((0.1, 0.5, 3)), self._start)

    async def stop(self) -> None:
        if self.services is not None:
            await self.services.stop()
            self.process.callLater(0, self.kill)

    def _start(self) -> None:
        self._story.note("server", "starts")
        world, clock = self.world, Process(self._story, self.machine)
        self.process, self._database = clock, SqliteDatabase(world.database_file)
        database = self._database
        database.connection.execute("PRAGMA synchronous = OFF")
        shaky = ShakyConnection(self._story, self.disk, clock, database.connection, self.kill)
        database.connection = cast(SqliteConnection, shaky)

        def offload(work: Callable[[], Any]) -> Deferred[Any]:
            done: Deferred[Any] = Deferred()
            if clock.is_alive:
                clock.callLater(self._story.luck.uniform(0, 0.002), self._work, clock, work, done)
            return done

        services = Services(
            clock,
            Store(clock, database, offload),
            world.content(),
            Passwords(CHEAP_HASHER, offload),
            Timetable(clock, world, offload),
            config=world.config,
            fingerprint="chaos",
            owner_secret="",
            paced=True,
        )
        try:
            services.join()
        except (Killed, StoreError):
            if clock.is_alive:
                self.kill()
        else:
            self.services = services
            self._story.start(services.keep_up())

    def _work(self, clock: Process, work: Callable[[], Any], done: Deferred[Any]) -> None:
        """As on another thread: the reactor goes on, and hears of it a moment later."""
        with suppress(Killed):
            try:
                result = work()
            except Exception:
                result = Failure()
            report = done.errback if isinstance(result, Failure) else done.callback
            clock.callLater(self._story.luck.uniform(0, 0.01), report, result)
