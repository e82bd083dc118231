"""The newest inputs of open runs, which are yet to be folded into chunks. Each engine has its own log."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, TypeAlias

import msgspec

from halls_protocol.inputs import Repeat
from halls_server.store.accounts import Displaced, Player
from halls_server.store.database import Transaction


class Batch(msgspec.Struct, frozen=True, gc=False):
    player: Player
    run_id: int
    paced_ms: int
    repeats: list[Repeat]


class Stored(Enum):
    UNSEEN = auto()
    WATCHED = auto()
    """The run may have a spectator on another node."""


Receipt: TypeAlias = Stored | Displaced


class InputLog(ABC):
    def __init__(self, tx: Transaction) -> None:
        self._tx = tx

    @abstractmethod
    def append(self, batches: Sequence[Batch]) -> list[Receipt]:
        """Stores each batch whose login still holds its account, and whose node its run."""

    @abstractmethod
    def expect(self, run_id: int) -> None:
        """Comes before any batch of a run that has been at rest."""

    @abstractmethod
    def pass_over(self, run_id: int, *, expects_more: bool) -> None:
        """All of the run's rows are now kept elsewhere."""

    @abstractmethod
    def stragglers(self, limit: int) -> list[int]:
        """Runs that should be folded for the log's sake, whether or not anyone plays them."""

    @abstractmethod
    def cut(self) -> bool:
        """Deletes some rows that have been passed over. True if there are more."""

    @abstractmethod
    def _rows_of(self, run_id: int) -> list[Any]:
        """`paced_ms` and `repeats`, in order."""

    def of_run(self, run_id: int) -> tuple[list[Repeat], int | None]:
        """The run's unfolded inputs, and where the last of them left its pace."""
        rows = self._rows_of(run_id)
        repeats = [repeat for _, data in rows for repeat in msgspec.msgpack.decode(data, type=list[Repeat])]
        return repeats, rows[-1][0] if rows else None
