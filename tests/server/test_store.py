"""The store: whole transactions, group commits, and migrations."""

import sqlite3
from contextlib import closing
from itertools import count

import pytest
from sqlite_utils import Migrations

from halls_server.store import accounts, inputs
from halls_server.store.accounts import Displaced, Player
from halls_server.store.database import Database, Transaction
from halls_server.store.schema import m001_accounts_runs_and_challenges, m002_community, m003_operations
from halls_shared.contract import Command, Refused, Skill
from tests.support.testbed import Testbed


def fail_once(monkeypatch, statement_number):
    """Makes that write fail, as a disk does. The returned list says whether it was reached."""
    run, writes, failed = Transaction.run, count(), []

    def failing(tx, sql, *values):
        if not sql.startswith(("ROLLBACK", "RELEASE")) and next(writes) == statement_number:
            failed.append(sql)
            if statement_number % 2:
                run(tx, "ROLLBACK")
            raise sqlite3.OperationalError("disk I/O error")
        return run(tx, sql, *values)

    monkeypatch.setattr(Transaction, "run", failing)
    return failed


def test_a_failure_at_any_write_of_a_purchase_a_start_or_a_reward_loses_and_doubles_nothing(tmp_path):
    for number in count():
        testbed = Testbed(tmp_path / str(number))
        ada = testbed.player("Ada")
        testbed.give(ada, "sprint", "coins", 30)
        with pytest.MonkeyPatch.context() as patch:
            failed = fail_once(patch, number)
            testbed.wait(ada.apply("sprint", Command("buy", "boots")))
            run = testbed.wait(ada.start_run("sprint", "weekly"))
            testbed.play(run, Skill.EXPERT, 15)
            testbed.wait(ada.abandon(run))
        ledger = testbed.rows("SELECT reason, holding, change FROM ledger WHERE reason != 'idle'")
        assert ledger == [
            ("gift", "coins", 30),
            ("command", "coins", -10),
            ("command", "boots", 1),
            ("departure", "boots", -1),
            ("run", "coins", 1),
        ], failed
        assert testbed.rows("SELECT amount, headline FROM awards, entries") == [(1, "1 rocks")], failed
        assert (run.simulation.state.lives, testbed.faults()) == (4, []), failed
        testbed.kill_server()
        if not failed:
            break
    assert number > 20


def test_jobs_that_wait_share_one_commit_and_a_failing_one_spoils_no_other(testbed):
    def sign_up(tx, name):
        accounts.create(tx, name, "hash", False, 0)
        if name == "Cy":
            raise Refused("Not this one.")

    statements, ends = [], []
    testbed.database.connection.set_trace_callback(statements.append)
    for name in ("Ada", "Bob", "Cy", "Di"):
        testbed.services.store.transact(sign_up, name).addCallbacks(
            ends.append, lambda f: ends.append(f.type)
        )
    testbed.advance(0.1)
    assert ends == [None, None, Refused, None]
    assert statements.count("COMMIT") == 1
    assert testbed.rows("SELECT name FROM accounts ORDER BY id") == [("Ada",), ("Bob",), ("Di",)]


def test_inputs_from_an_older_epoch_are_fenced_out_of_a_shared_insert(testbed):
    testbed.player("Ada")
    testbed.player("Ada")
    batches = [inputs.Batch(Player(1, epoch), epoch, 0, [(1, (0,))]) for epoch in (1, 2)]
    with testbed.database.transaction() as tx:
        assert [type(refusal) for refusal in inputs.append(tx, batches)] == [Displaced, type(None)]
    assert testbed.rows("SELECT run_id FROM inputs") == [(2,)]


def test_the_database_is_durable_and_checks_its_keys(tmp_path):
    with closing(Database(tmp_path / "halls.db")) as database, database.transaction() as tx:
        settings = [tx.value(f"PRAGMA {name}") for name in ("journal_mode", "synchronous", "foreign_keys")]
    assert settings == ["wal", 2, 1]


def later_release(second_migration):
    migrations = Migrations("halls")
    for applied in (m001_accounts_runs_and_challenges, m002_community, m003_operations):
        migrations()(applied)
    migrations(name="m999_from_the_future")(second_migration)
    return migrations


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


def test_an_interrupted_migration_rolls_back(tmp_path):
    def interrupted(db):
        db.execute("DROP TABLE packs")
        raise KeyboardInterrupt

    path = tmp_path / "halls.db"
    Database(path).close()
    before = dump(path)
    with pytest.raises(KeyboardInterrupt):
        Database(path, later_release(interrupted))
    assert dump(path) == before


def test_a_later_releases_database_is_refused_untouched(tmp_path):
    path = tmp_path / "halls.db"
    Database(path, later_release(lambda db: db.execute("CREATE TABLE dragons (id)"))).close()
    before = path.read_bytes()
    with pytest.raises(Refused, match="from a later release"):
        Database(path)
    assert path.read_bytes() == before


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    path = tmp_path / "halls.db"
    path.write_text("a letter to the host " * 20)
    with pytest.raises(Refused, match="not a database"):
        Database(path)
    assert path.read_text().startswith("a letter")


def test_another_programs_database_is_refused_untouched(tmp_path):
    path = tmp_path / "recipes.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE soups (name)")
    before = path.read_bytes()
    with pytest.raises(Refused, match="another program's database"):
        Database(path)
    assert path.read_bytes() == before
