"""Moving a world from SQLite to PostgreSQL. The old one stays as it is."""

from collections.abc import Callable
from contextlib import AbstractContextManager

from halls_server.store import facts
from halls_server.store.facts import Fact
from halls_server.store.postgres import moving
from halls_server.store.postgres.database import PostgresDatabase
from halls_server.store.sqlite.database import SqliteDatabase
from halls_server.store.sqlite.lock import sole_server
from halls_server.world import World


def move_world(
    world: World,
    source: SqliteDatabase,
    target: PostgresDatabase,
    progress: Callable[[int], AbstractContextManager[Callable[[], None]]],
) -> int:
    """Whole or not at all, with the identity. Returns how many rows there are."""
    with (
        sole_server(world.database_file),
        # As a writer, so that no command of the host's changes what is being left behind.
        source.transaction() as old,
        target.transaction() as new,
        progress(len(moving.tables(old))) as advance,
    ):
        rows = moving.copy_world(old, new, advance)
        if world.identity_file.exists():
            facts.put(new, Fact.IDENTITY, world.identity_file.read_text("utf-8-sig"))
    return rows
