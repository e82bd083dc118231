"""What the store asks of an engine: transactions that block until they are durable.

A transaction's function is written as if nothing else ran meanwhile, and the engine makes that so. It may be
called again after a conflict, so it changes nothing but the database.
"""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from halls_server.store.inputs import InputLog

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

ROW_LOCKING: set[Callable[..., Any]] = set()


class StoreError(Exception):
    """The database failed. The transaction is whole or absent: absent, unless its commit went unanswered."""


class DiskFull(StoreError):
    def __init__(self) -> None:
        super().__init__("the disk is full")


class GroupUndone(StoreError):
    """The failure of one step has taken those before it along."""

    def __init__(self, cause: StoreError) -> None:
        self.cause = cause


def locks_its_rows(work: F) -> F:
    """Marks a transaction that first locks each row that it relies on, and needs no more isolation."""
    ROW_LOCKING.add(work)
    return work


class Transaction(ABC):
    node: int
    """Of this process."""

    @abstractmethod
    def run(self, sql: str, *values: object) -> int:
        """Returns how many rows changed."""

    @abstractmethod
    def rows(self, sql: str, *values: object) -> list[Any]: ...

    def row(self, sql: str, *values: object) -> Any:
        """The first row, or None."""
        return next(iter(self.rows(sql, *values)), None)

    def value(self, sql: str, *values: object) -> Any:
        """The first row's first column, or None."""
        row = self.row(sql, *values)
        return None if row is None else row[0]

    @property
    @abstractmethod
    def inputs(self) -> "InputLog": ...

    @abstractmethod
    def is_gone(self, node: int) -> bool:
        """Of another node that has joined."""

    @abstractmethod
    def structural_faults(self) -> list[str]: ...


class Database(ABC):
    def __init__(self, name: str) -> None:
        self.name = name
        """For messages. It holds no password."""
        self.node = int(secrets.token_hex(7), 16)
        self.conflicts = 0
        """How many times a step has had to be tried again."""

    @abstractmethod
    def transaction(self, *, read_only: bool = False) -> AbstractContextManager[Transaction]:
        """A reader sees one moment and holds up nobody. A writer is alone: all others wait for it."""

    def joining(self) -> AbstractContextManager[Transaction]:
        """The transaction in which this process becomes a node."""
        return self.transaction()

    @abstractmethod
    def group(self) -> AbstractContextManager[object]:
        """Around some steps, which are durable once it ends."""

    @abstractmethod
    def step(self, work: Callable[[Transaction], T], *, locks_its_rows: bool = False) -> T:
        """Whole or not at all."""

    @abstractmethod
    def close(self) -> None: ...


class SharedDatabase(Database):
    """One that several nodes serve at once. From its joining until its connection ends, a node is there."""

    @abstractmethod
    def exchange(self, tx: Transaction, said: bytes) -> list[bytes]:
        """Tells the other nodes, unless it is empty, and returns what they have said since the last call."""
