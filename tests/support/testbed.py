"""The real server and real client sessions, over fake time and an in-memory network."""

import json
import re
from functools import cache, lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from argon2 import PasswordHasher
from msgspec.structs import replace
from twisted.internet.defer import Deferred, execute
from twisted.internet.protocol import Factory, Protocol
from twisted.python.failure import Failure

from halls_client.net.doorway import Doorway
from halls_client.net.profile import Profile
from halls_client.net.session import Session
from halls_protocol.address import Address
from halls_protocol.frames import encode_frame, server_frames
from halls_protocol.home import Home
from halls_protocol.messages import PROTOCOL_VERSION, Hello, Login, OwnerLogin, Resume
from halls_protocol.reactor import now_ms
from halls_server.checking import check_world
from halls_server.connection import Connection
from halls_server.keeping.timetable import Timetable
from halls_server.passwords import Passwords
from halls_server.services import Services
from halls_server.store import challenges
from halls_server.store.migrations import MIGRATIONS
from halls_server.store.postgres.database import PostgresDatabase
from halls_server.store.postgres.transaction import PostgresTransaction
from halls_server.store.sqlite.database import SqliteDatabase
from halls_server.store.store import Store
from halls_server.world import World
from halls_shared.codes import seed_from_text
from halls_shared.library import Library, bundled_pack
from halls_shared.packs import Pack
from tests.support.child import MemoryChild
from tests.support.games import ALL_GAMES
from tests.support.network import FakeClock, Network, ProcessClock

NOON_S = 1_799_928_000
"""A Thursday's, in UTC."""
ADDRESS = Address("halls.example")
PASSWORD = "correct horse"
FRAME_S = 1 / 30
_OWNER_SECRET = "the folder's secret"
CHEAP_HASHER = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1)

# Each server and session checks its packs anew, which is most of its start. What they are read as is frozen.
Pack.read = lru_cache(maxsize=16)(Pack.read)


@cache
def empty_database():
    """Migrated once, and copied for each testbed."""
    with TemporaryDirectory() as folder:
        path = Path(folder) / "empty.db"
        SqliteDatabase(path).close()
        return path.read_bytes()


class MemoryRoute:
    label = ADDRESS.place

    def __init__(self, network, credentials):
        self._network, self._credentials = network, credentials

    async def endpoints(self):
        yield self._network

    def identify(self, certificate, claimed):
        return claimed

    def credentials(self):
        return self._credentials


class Device:
    """One installation of the game. Like `Client`, its methods return sessions that are yet to be ready."""

    def __init__(self, testbed, folder):
        self.home = Home(folder)
        self.profile = Profile(self.home)
        self.network = Network(testbed.clock, testbed.accept)
        self.child = MemoryChild(testbed)
        self.doorway = Doorway(testbed.clock, self.child, "127.0.0.1")
        self._testbed = testbed

    def solo(self):
        return self._open(OwnerLogin(_OWNER_SECRET, self.profile.device))

    def log_in(self, address, name, password, *, sign_up=False, is_bot=False):
        return self._open(Login(name, password, self.profile.device, sign_up, is_bot, address.key or ""))

    def resume(self, login):
        return self._open(Resume(login.token))

    def visit(self, address):
        return self._open(None)

    def _open(self, credentials):
        route = MemoryRoute(self.network, credentials)
        session = Session(self._testbed.clock, route, self.profile, Library(self._testbed.client_games))
        self._testbed.sessions.append(session)
        return session


class RawClient(Protocol):
    """Sends whatever a test likes, and keeps what comes back."""

    def __init__(self):
        self.received, self.is_closed = [], False
        self._frames = server_frames()

    def send(self, *messages):
        for message in messages:
            self.transport.write(message if isinstance(message, bytes) else encode_frame(message))

    def all(self, kind):
        return [message for message in self.received if isinstance(message, kind)]

    def last(self, kind):
        return self.all(kind)[-1]

    def dataReceived(self, data):
        self._frames.feed(data)
        self.received += iter(self._frames.next_message, None)

    def connectionLost(self, reason):
        self.is_closed = True


class Testbed:
    __test__ = False

    def __init__(self, folder, *, games=ALL_GAMES, paced=True, database_url=None, clock=None):
        self.clock = clock or FakeClock(NOON_S)
        self.world = World(Home(folder / "server"), database_url, games)
        self.client_games = ALL_GAMES
        self.sessions = []
        self.commit_s = 0.0
        """How long each of the server's commits waits for the disk."""
        self._folder, self._paced = folder, paced
        self._devices = {}
        self.world.home.root.mkdir(parents=True, exist_ok=True)
        if not self.world.is_shared and self.world.is_new:
            self.world.database_file.write_bytes(empty_database())
            self.world.config_file.write_text("backups.every_hours = 0")
        self.start_server()

    # The server

    def start_server(self, **settings):
        clock = self._server_clock = ProcessClock(self.clock)
        self.world = World(self.world.home, self.world.database_url, self.world.games)
        if self.world.is_shared:
            self.database = PostgresDatabase(self.world.database_url)
        else:
            self.database = SqliteDatabase(self.world.database_file)
            # No test here pulls the power, so the wait for a real disk would buy nothing.
            self.database.connection.execute("PRAGMA synchronous = OFF")

        def offload(work):
            done = Deferred()
            clock.callLater(self.commit_s, lambda: execute(work).chainDeferred(done))
            return done

        self.services = Services(
            clock,
            Store(clock, self.database, offload),
            self.world.content(),
            Passwords(CHEAP_HASHER, offload),
            Timetable(clock, self.world, offload),
            config=replace(self.world.config, **settings),
            fingerprint="testbed",
            owner_secret=_OWNER_SECRET,
            paced=self._paced,
        )
        self.services.join()
        if self.world.is_shared:
            # Fake time is not the database's, and a test may think for as long as it likes.
            self.rows("SET idle_session_timeout = 0")
        Deferred.fromCoroutine(self.services.keep_up())

    def kill_server(self):
        """At once, as SIGKILL does: whatever is not committed is gone."""
        self._server_clock.is_alive = False
        for line in list(self.services.door.lines):
            line.transport.loseConnection()
        if self.world.is_shared and not self.database.connection.closed:
            self.rows("SELECT pg_advisory_unlock_all()")  # A closed session would keep them a moment longer.
        self.database.close()

    def restart_server(self, after_s=0):
        self.kill_server()
        self.advance(after_s)
        self.start_server()

    def fill_disk(self):
        """The database cannot grow, and SQLite fails as it does on a full disk."""
        self.rows("PRAGMA max_page_count = 1")

    def free_disk(self):
        self.rows(f"PRAGMA max_page_count = {2**30}")

    def configure(self, text):
        self.world.config_file.write_text(text)
        self.restart_server()

    def host_content(self, game, edit):
        """Restarts the server on the game's content, as `edit(document)` has changed it."""
        document, folder = json.loads(bundled_pack(game).data), self.world.home.root / "content" / game.name
        edit(document)
        folder.mkdir(parents=True, exist_ok=True)
        for name, part in document.items():
            (folder / f"{name}.json").write_text(json.dumps(part))
        self.restart_server()

    def accept(self):
        return Connection(self.services) if self._server_clock.is_alive else None

    def create_challenge(
        self, game, seed="testbed", *, name="Test of nerve", hours=24, attempts=1, sealed=False, modifiers=()
    ):
        header = self.services.content.standard_header(game, game.challenge_mode.name, seed_from_text(seed))
        header, opens_ms = replace(header, modifiers=modifiers), now_ms(self.clock)
        plan = challenges.Plan(name, header, opens_ms, opens_ms + int(hours * 3_600_000), attempts, sealed)
        with self.database.transaction() as tx:
            return challenges.create(tx, plan).code

    def give(self, session, game, holding, amount):
        """Through the ledger. The session sees it at its next login or command."""
        account_id, economy = session.welcome.account_id, self.services.economy
        with (
            self.database.transaction() as tx,
            economy.editing(tx, account_id, game, now_ms(self.clock), "gift") as edit,
        ):
            edit.rules.give(edit.progress, holding, amount)

    def rows(self, sql, *values):
        if self.world.is_shared:
            tx = PostgresTransaction(self.database.connection.cursor(), self.database.node)
            tx.run(sql, *values)
            return tx.cursor.fetchall() if tx.cursor.description else []
        return self.database.connection.execute(sql, values).fetchall()

    def everything(self):
        """Every row of the database, as text."""
        tables = re.findall(r"CREATE TABLE (\w+)", "".join(migration.script for migration in MIGRATIONS))
        return repr([self.rows(f"SELECT * FROM {table}") for table in tables])

    def faults(self):
        with self.database.transaction(read_only=True) as tx:
            return check_world(tx, self.services.content).faults

    # Clients

    def device(self, name):
        if name not in self._devices:
            self._devices[name] = Device(self, self._folder / f"device-{len(self._devices)}")
        return self._devices[name]

    def player(self, name, *, device=None, is_bot=False):
        """A ready session of that account, which is made if need be, by default on a device of that name."""
        session = self.device(device or name).log_in(ADDRESS, name, PASSWORD, sign_up=True, is_bot=is_bot)
        self.wait(session.ready())
        return session

    def raw(self, name=None, *, greet=True):
        client = self.device("raw").network.connect(Factory.forProtocol(RawClient)).result
        if greet:
            client.send(Hello(PROTOCOL_VERSION))
        if name is not None:
            client.send(Login(name, PASSWORD, "raw", sign_up=True))
        self.advance(FRAME_S)
        return client

    # Time

    def advance(self, seconds):
        """Ticks every session each frame."""
        for _ in range(max(1, round(seconds / FRAME_S))):
            self.clock.advance(FRAME_S)
            for session in self.sessions:
                session.tick()

    def skip(self, seconds):
        """Sets the wall clock on, or back, at one stroke."""
        self.clock.wall_offset_s += seconds

    def until(self, condition, limit_s=600):
        for _ in range(round(limit_s / FRAME_S)):
            if condition():
                return
            self.advance(FRAME_S)
        raise AssertionError(f"still waiting after {limit_s} s of fake time")

    def wait(self, coroutine, limit_s=600):
        """The coroutine's result, or its exception."""
        ends = []
        Deferred.fromCoroutine(coroutine).addBoth(ends.append)
        self.until(lambda: ends, limit_s)
        if isinstance(ends[0], Failure):
            ends[0].raiseException()
        return ends[0]

    def play(self, run, skill, steps):
        """Lets the bot play that many inputs, each taking the time that it should."""
        simulation = run.simulation
        for _ in range(steps):
            before_ms = simulation.elapsed_ms
            run.play(simulation.rules.bot(simulation.state, skill))
            self.advance((simulation.elapsed_ms - before_ms) / 1000)
