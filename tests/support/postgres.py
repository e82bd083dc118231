"""A throwaway PostgreSQL on loopback, from the programs of the system's package."""

import os
import secrets
import shutil
import signal
import subprocess
from contextlib import closing
from functools import cache
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

import psycopg

from halls_server.store.postgres.database import PostgresDatabase
from tests.support.processes import eventually, free_port

_CARELESS = ("fsync=off", "full_page_writes=off", "shared_buffers=32MB")


@cache
def programs():
    """Their folder, or None. Debian keeps them off the PATH."""
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")) or [shutil.which("initdb")]
    return found[-1] and Path(found[-1]).resolve().parent


class Postgres:
    def __init__(self, *, durable=False):
        self.password, self._port, self._numbers = secrets.token_hex(8), free_port(), count()
        self._settings = () if durable else _CARELESS
        self._folder = Path(mkdtemp(prefix="halls-postgres-"))
        (secret := self._folder / "password").write_text(self.password)
        # It refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
            shutil.chown(secret, self._user)
        options = "--no-sync --encoding=UTF8 --locale=C --username=halls --auth=md5 --pwfile=password data"
        assert self._launch("initdb", *options.split()).wait() == 0, self._log
        self.start()

    @property
    def _log(self):
        return (self._folder / "log").read_text()

    def _launch(self, program, *arguments):
        with (self._folder / "log").open("a") as log:
            command = [programs() / program, *arguments]
            return subprocess.Popen(command, cwd=self._folder, user=self._user, stdout=log, stderr=log)

    def start(self):
        places = (f"port={self._port}", "listen_addresses=127.0.0.1", "unix_socket_directories=")
        self.process = self._launch(
            "postgres", "-D", "data", *(f"--{one}" for one in places + self._settings)
        )
        eventually(self._is_ready)

    def _is_ready(self):
        assert self.process.poll() is None, self._log
        try:
            return self.run("SELECT 1")
        except psycopg.OperationalError:
            return False

    def stop(self):
        """With no checkpoint and no goodbye, so the next start recovers as from a crash."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def close(self):
        self.stop()
        shutil.rmtree(self._folder)

    def url(self, name):
        return f"postgresql://halls:{self.password}@127.0.0.1:{self._port}/{name}"

    def run(self, sql, url=None):
        with psycopg.connect(url or self.url("postgres"), autocommit=True) as connection:
            cursor = connection.execute(sql)
            return cursor.fetchall() if cursor.description else None

    def empty_database(self, options=""):
        """Its URL."""
        self.run(f"CREATE DATABASE {(name := f'world_{next(self._numbers)}')} {options}")
        return self.url(name)

    @cache  # noqa: B019
    def _reused(self):
        url = self.empty_database()
        PostgresDatabase(url).close()
        return url

    def new_world(self):
        """The URL of a migrated database with nothing in it. It is the last one, emptied, which is quick."""
        with closing(PostgresDatabase(self._reused())) as database, database.transaction() as tx:
            tx.rows(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
                "WHERE datname = current_database() AND pid != pg_backend_pid() AND usename = user"
            )
            tables = tx.rows("SELECT tablename FROM pg_tables WHERE schemaname = current_schema")
            kept = ("halls_migrations", "heartbeat")
            tx.run("SET LOCAL session_replication_role = replica")
            tx.run(";".join(f"DELETE FROM {table}" for (table,) in tables if table not in kept))
            tx.run("UPDATE heartbeat SET alive_ms = 0")
            tx.rows("SELECT setval(oid, 1, FALSE) FROM pg_class WHERE relkind = 'S'")
        return self._reused()
