"""The host, whose commands use a connection of their own beside the running server."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path

from halls_protocol.home import Home
from halls_protocol.reactor import now_ms
from halls_server.economy import Economy
from halls_server.keeping.backups import restore_backup, write_backup
from halls_server.passwords import hash_password
from halls_server.store import admission
from halls_server.store.database import Transaction
from halls_server.store.sqlite.database import SqliteDatabase
from halls_server.world import World
from havoc.audit import audit, spot_check
from havoc.players import Player
from havoc.record import Effect, Record
from havoc.server import Server
from havoc.story import Story
from tests.support.testbed import CHEAP_HASHER

GIFTS = (
    ("delve", "gold", 5000),
    ("delve", "materials", 40),
    ("arena", "essence", 2000),
    ("dungeons", "coins", 200),
)


@dataclass(frozen=True)
class _Backup:
    file: Path
    told: Record


class Host:
    def __init__(self, story: Story, server: Server, record: Record) -> None:
        self._story, self._server, self._record = story, server, record
        self.database = SqliteDatabase(server.world.database_file)
        self.database.connection.execute("PRAGMA synchronous = OFF")
        self._wiped: set[Effect] = set()
        self._backup: _Backup | None = None

    def give_gifts(self, player: Player) -> None:
        def give(tx: Transaction) -> None:
            economy, now = Economy(self._server.world.content()), now_ms(self._server.process)
            for game, holding, amount in GIFTS:
                with economy.editing(tx, player.account_id, game, now, "gift") as edit:
                    edit.rules.give(edit.progress, holding, amount)

        self._write(give)

    def ban(self, player: Player) -> None:
        def ban(tx: Transaction) -> None:
            admission.ban(tx, player.account_id, "Bad luck")
            said = (player.account_id, "lines of chat")
            self._wiped |= {one.effect for one in self._record.commands.values() if one.effect[:2] == said}
            self._story.after(self._story.luck.uniform(0, 8), lambda: self._write(unban))

        def unban(tx: Transaction) -> None:
            admission.unban(tx, player.account_id)

        self._write(ban)

    def reset_password(self, player: Player) -> None:
        def reset(tx: Transaction) -> None:
            player.password += "!"
            admission.reset_password(tx, player.account_id, hash_password(player.password, CHEAP_HASHER))

        self._write(reset)

    def back_up(self) -> None:
        """The last one is restored at the end, and must hold all that had been told by its time."""
        world = self._server.world
        self._backup = _Backup(world.home.root.with_name("backup.zip"), deepcopy(self._record))
        write_backup(world, self._backup.file, now_ms(self._server.process))

    def keep_checking(self) -> None:
        with self.database.transaction(read_only=True) as tx:
            spot_check(self._story, tx, self._record)
        self._story.after(self._story.luck.uniform(0, 3), self.keep_checking)

    def audit(self) -> None:
        world, wiped = self._server.world, frozenset(self._wiped)
        audit(self._story, world, self._record, wiped)
        if self._backup is not None:
            self._story.note("host", "restores the backup")
            self._story.played["backups restored"] += 1
            restored = World(Home(world.home.root.with_name("restored")), games=world.games)
            restore_backup(restored, self._backup.file, 0, replace=False)
            audit(self._story, restored, self._backup.told, wiped)

    def _write(self, work: Callable[[Transaction], None]) -> None:
        """It waits for the server's lock, as SQLite would have it."""
        if self._server.is_writing:
            self._story.after(0.05, lambda: self._write(work))
            return
        self._story.note("host", work.__name__)
        with self.database.transaction() as tx:
            work(tx)
