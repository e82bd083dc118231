"""A world: its database, and the data folder with its identity, its settings and the host's content."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from halls_protocol.home import Home
from halls_server.config import Config, read_config
from halls_server.content import HostedContent
from halls_server.store.database import Database, StoreError
from halls_server.store.sqlite.database import SqliteDatabase
from halls_shared.contract import AnyGame, Refused
from halls_shared.registry import GAMES

if TYPE_CHECKING:
    from halls_server.store.postgres.database import PostgresDatabase

D = TypeVar("D", bound=Database)

_SQLITE_URL = "sqlite:///"
_POSTGRES_URLS = ("postgresql://", "postgres://")


@dataclass(frozen=True)
class World:
    home: Home
    database_url: str | None = None
    games: Sequence[AnyGame] = GAMES

    @property
    def _url(self) -> str:
        return (self.database_url or "").strip()

    @property
    def is_shared(self) -> bool:
        """Whether it is on PostgreSQL, where several nodes can serve it."""
        return self._url.lower().startswith(_POSTGRES_URLS)

    @property
    def database_file(self) -> Path:
        if self.database_url is None:
            return self.home.root / "halls.db"
        if self.is_shared:
            raise Refused("That is for a world on SQLite. On PostgreSQL, use its own pg_dump and pg_restore.")
        if not self._url.lower().startswith(_SQLITE_URL):
            raise Refused(
                f"A database URL has the form {_SQLITE_URL}PATH or postgresql://USER@HOST:PORT/NAME."
            )
        return Path(self._url[len(_SQLITE_URL) :])

    @property
    def identity_file(self) -> Path:
        return self.home.root / "identity.pem"

    @property
    def config_file(self) -> Path:
        return self.home.root / "halls.toml"

    @cached_property
    def config(self) -> Config:
        return read_config(self.config_file)

    def beside_config(self, path: str) -> Path:
        return self.home.root / path

    @property
    def content_folder(self) -> Path:
        return self.beside_config(self.config.content)

    def content(self) -> HostedContent:
        if self.config.content != Config().content and not self.content_folder.is_dir():
            raise Refused(
                f"In {self.config_file}: `content` names {self.content_folder}, which is no folder."
            )
        return HostedContent(self.games, self.content_folder)

    @property
    def is_new(self) -> bool:
        """Of a world on SQLite."""
        return not (self.database_file.exists() and self.database_file.stat().st_size)

    def database(self) -> AbstractContextManager[Database]:
        """Makes the world if there is none."""
        return self.postgres() if self.is_shared else self.file()

    def existing_database(self) -> AbstractContextManager[Database]:
        return self.postgres(may_be_new=False) if self.is_shared else self.existing_file()

    def file(self) -> AbstractContextManager[SqliteDatabase]:
        self.home.create()
        return _in_use(SqliteDatabase(self.database_file))

    def existing_file(self) -> AbstractContextManager[SqliteDatabase]:
        if self.is_new:
            raise Refused(f"There is no database at {self.database_file}, or it is empty.")
        return self.file()

    def postgres(self, *, may_be_new: bool = True) -> "AbstractContextManager[PostgresDatabase]":
        if not self.is_shared:
            raise Refused("A PostgreSQL URL has the form postgresql://USER@HOST:PORT/NAME.")
        try:
            from halls_server.store.postgres.database import PostgresDatabase
        except ImportError as error:
            raise Refused('PostgreSQL needs an extra: run `pip install ".[postgres]"` in a clone.') from error
        return _in_use(
            PostgresDatabase(f"postgresql://{self._url.partition('://')[2]}", may_be_new=may_be_new)
        )


@contextmanager
def _in_use(database: D) -> Iterator[D]:
    with closing(database):
        try:
            yield database
        except StoreError as error:
            raise Refused(f"The database {database.name} failed: {error}.") from error
