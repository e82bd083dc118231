"""A world on disk: the database, the identity, the settings and the host's content, in one data folder."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from halls_protocol.home import Home
from halls_server.config import Config, read_config
from halls_server.content import HostedContent
from halls_server.store.database import Database, StoreError
from halls_shared.contract import AnyGame, Refused
from halls_shared.registry import GAMES

_SQLITE_URL = "sqlite:///"


@dataclass(frozen=True)
class World:
    home: Home
    database_url: str | None = None
    games: Sequence[AnyGame] = GAMES

    @property
    def database_file(self) -> Path:
        if self.database_url is None:
            return self.home.root / "halls.db"
        if not self.database_url.startswith(_SQLITE_URL):
            raise Refused(f"A database URL has the form {_SQLITE_URL}PATH.")
        return Path(self.database_url.removeprefix(_SQLITE_URL))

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

    def existing_database(self) -> AbstractContextManager[Database]:
        if not (self.database_file.exists() and self.database_file.stat().st_size):
            raise Refused(f"There is no database at {self.database_file}, or it is empty.")
        return self.database()

    @contextmanager
    def database(self) -> Iterator[Database]:
        """Makes the world if there is none."""
        self.home.create()
        with closing(Database(self.database_file)) as database:
            try:
                yield database
            except StoreError as error:
                raise Refused(f"The database {self.database_file} failed: {error}.") from error
