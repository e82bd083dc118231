"""One connection to PostgreSQL, and how its transactions keep out of the other nodes' way.

Each step is a transaction of its own. It is SERIALIZABLE, so PostgreSQL undoes it if it and another could not
have run one after the other. After a few such conflicts it runs alone, as every write does on SQLite, so it
cannot starve.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import Any

import psycopg
from psycopg import errors
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import TransactionStatus
from psycopg.types.numeric import Int8Dumper

from halls_server.store.database import DiskFull, SharedDatabase, StoreError, T, Transaction
from halls_server.store.migrations import MIGRATIONS, Migration
from halls_server.store.postgres import notifying, schema
from halls_server.store.postgres.transaction import PostgresTransaction
from halls_shared.contract import Refused

TRIES_BESIDE_OTHERS = 3
# LOCK takes no snapshot, so a transaction that has waited at the gate sees all that it waited for.
_SERIALIZABLE = f"BEGIN ISOLATION LEVEL SERIALIZABLE; LOCK TABLE {schema.GATE} IN ROW SHARE MODE"
_ROW_LOCKING = f"BEGIN ISOLATION LEVEL READ COMMITTED; LOCK TABLE {schema.GATE} IN ROW SHARE MODE"
_ALONE = f"BEGIN ISOLATION LEVEL READ COMMITTED; LOCK TABLE {schema.GATE} IN EXCLUSIVE MODE"
_READING = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
_UNGATED = "BEGIN ISOLATION LEVEL READ COMMITTED"
_CONFLICTS = (errors.SerializationFailure, errors.DeadlockDetected, errors.UniqueViolation)

_DEFAULTS = {
    "application_name": "halls-server",
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "tcp_user_timeout": 10_000,
}
"""The URL may overrule them. With these, a database whose machine has vanished is given up in seconds."""
_NODE_SETTINGS = (
    # A node that hangs must not keep its locks.
    "SET idle_in_transaction_session_timeout = '5s'; SET idle_session_timeout = '20s';"
    # Reading a small table whole would conflict with every write to it. A plan that must, is not compiled.
    "SET enable_seqscan = off; SET jit = off"
)
_PREPARED_STATEMENTS = 1000


class Conflict(StoreError):
    pass


class PostgresDatabase(SharedDatabase):
    def __init__(
        self, url: str, migrations: Sequence[Migration] = MIGRATIONS, *, may_be_new: bool = True
    ) -> None:
        try:
            self._options: dict[str, Any] = _DEFAULTS | conninfo_to_dict(url) | {"client_encoding": "UTF8"}
        except psycopg.Error as error:  # Its message quotes the URL, password and all.
            raise Refused("A PostgreSQL URL has the form postgresql://USER@HOST:PORT/NAME.") from error
        super().__init__(_name_of(self._options))
        self._migrations = migrations
        try:
            self._connect()
        except StoreError as error:
            raise Refused(f"Cannot open the database {self.name}: {error}.") from error
        try:
            self._prepare(may_be_new)
        except BaseException:
            self.close()
            raise

    def _connect(self) -> None:
        with _as_store_errors():
            self.connection = psycopg.connect(
                autocommit=True, cursor_factory=psycopg.RawCursor, **self._options
            )
        # By default a number's size chooses its type, and each mix of types is prepared apart.
        self.connection.adapters.register_dumper(int, Int8Dumper)
        self.connection.prepared_max = _PREPARED_STATEMENTS
        self._tx = PostgresTransaction(self.connection.cursor(), self.node)

    def _prepare(self, may_be_new: bool) -> None:
        try:
            with self._transaction(_UNGATED) as tx:
                if due := schema.pending(tx, self.name, self._migrations):
                    if len(due) == len(self._migrations) and not may_be_new:
                        raise Refused(f"There is no world in the database {self.name}.")
                    schema.migrate(tx, self.name, self._migrations)
        except StoreError as error:
            raise Refused(f"Cannot open the database {self.name}: {error}.") from error

    def transaction(self, *, read_only: bool = False) -> AbstractContextManager[PostgresTransaction]:
        return self._transaction(_READING if read_only else _ALONE)

    def group(self) -> AbstractContextManager[object]:
        return nullcontext()

    def step(self, work: Callable[[Transaction], T], *, locks_its_rows: bool = False) -> T:
        for _ in range(TRIES_BESIDE_OTHERS):
            with (
                suppress(Conflict),
                self._transaction(_ROW_LOCKING if locks_its_rows else _SERIALIZABLE) as tx,
            ):
                return work(tx)
            self.conflicts += 1
        with self._transaction(_ALONE) as tx:
            return work(tx)

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[PostgresTransaction]:
        connection = self.connection
        try:
            with _as_store_errors():
                self._tx.cursor.execute(begin.encode(), prepare=False)
                yield self._tx
                if self._tx.cursor.execute("COMMIT", prepare=False).statusmessage != "COMMIT":
                    raise StoreError("a statement failed")
        finally:
            if connection.info.transaction_status in (TransactionStatus.INTRANS, TransactionStatus.INERROR):
                # Past the driver, which would forget every prepared statement at each refused request.
                connection.pgconn.exec_(b"ROLLBACK")

    @contextmanager
    def joining(self) -> Iterator[PostgresTransaction]:
        """On a new connection, which is closed again if this fails: a node that is refused does nothing."""
        self.close()
        self._connect()
        try:
            with _as_store_errors():
                self._listener = notifying.Listener(self.connection)
                self._tx.run(_NODE_SETTINGS)
                self._tx.rows("SELECT pg_advisory_lock_shared(?)", self.node)
            with self.transaction() as tx:
                if schema.pending(tx, self.name, self._migrations):
                    raise Refused(
                        f"The database {self.name} has gone back to an earlier schema: start again."
                    )
                yield tx
        except BaseException:
            self.close()
            raise

    def exchange(self, tx: Transaction, said: bytes) -> list[bytes]:
        notifying.notify(tx, said)
        return self._listener.take()

    def close(self) -> None:
        self.connection.close()


@contextmanager
def _as_store_errors() -> Iterator[None]:
    try:
        yield
    except errors.DiskFull as error:
        raise DiskFull from error
    except psycopg.Error as error:
        cause = str(error).partition("\n")[0].rstrip(".")
        raise (Conflict if isinstance(error, _CONFLICTS) else StoreError)(cause) from error


def _name_of(options: dict[str, Any]) -> str:
    port = f":{options['port']}" if "port" in options else ""
    return f"postgresql://{options.get('host', '')}{port}/{options.get('dbname', '')}"
