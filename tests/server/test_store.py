"""The store, on both engines: whole transactions, groups, and migrations."""

import sqlite3
from contextlib import closing
from itertools import count

import pytest

from halls_server.store import accounts
from halls_server.store.accounts import Displaced, Player
from halls_server.store.database import StoreError
from halls_server.store.inputs import Batch, Stored
from halls_server.store.migrations import MIGRATIONS, Migration
from halls_server.store.postgres.database import PostgresDatabase
from halls_server.store.sqlite.database import SqliteDatabase
from halls_shared.contract import Command, Refused, Skill
from tests.support.failing import fail_once
from tests.support.testbed import Testbed


def test_a_failure_at_any_write_of_a_purchase_a_start_or_a_reward_loses_and_doubles_nothing(
    tmp_path, database_url, request
):
    for number in count():
        url = database_url and request.getfixturevalue("postgres").new_world()
        testbed = Testbed(tmp_path / str(number), database_url=url)
        ada = testbed.player("Ada")
        testbed.give(ada, "sprint", "coins", 30)
        with pytest.MonkeyPatch.context() as patch:
            failed = fail_once(patch, testbed.database, number)
            testbed.wait(ada.apply("sprint", Command("buy", "boots")))
            run = testbed.wait(ada.start_run("sprint", "weekly"))
            testbed.play(run, Skill.EXPERT, 15)
            testbed.wait(ada.abandon(run))
        ledger = testbed.rows("SELECT reason, holding, change FROM ledger WHERE reason != 'idle' ORDER BY id")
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


def test_jobs_that_wait_share_one_group_and_a_failing_one_spoils_no_other(testbed):
    def sign_up(tx, name):
        accounts.create(tx, name, "hash", False, 0)
        if name == "Cy":
            raise Refused("Not this one.")

    groups, ends = [], []
    testbed.services.store.on_commit = groups.append
    for name in ("Ada", "Bob", "Cy", "Di"):
        testbed.services.store.transact(sign_up, name).addCallbacks(
            ends.append, lambda f: ends.append(f.type)
        )
    testbed.advance(0.1)
    assert ends == [None, None, Refused, None]
    assert len(groups) == 1
    assert testbed.rows("SELECT name FROM accounts ORDER BY id") == [("Ada",), ("Bob",), ("Di",)]


def test_inputs_from_an_older_epoch_are_fenced_out_of_a_shared_insert(testbed):
    testbed.player("Ada")
    run = testbed.wait(testbed.player("Ada").start_run("sprint", "weekly"))
    batches = [Batch(Player(1, epoch), run.run_id, epoch, [(1, (0,))]) for epoch in (1, 2)]
    with testbed.database.transaction() as tx:
        assert [type(receipt) for receipt in tx.inputs.append(batches)] == [Displaced, Stored]
    assert testbed.rows("SELECT paced_ms FROM inputs") == [(2,)]


def test_a_file_is_durable_and_checks_its_keys(tmp_path):
    with closing(SqliteDatabase(tmp_path / "halls.db")) as database, database.transaction() as tx:
        settings = [tx.value(f"PRAGMA {name}") for name in ("journal_mode", "synchronous", "foreign_keys")]
    assert settings == ["wal", 2, 1]


@pytest.fixture
def opening(database_url, tmp_path, request):
    """Opens one new database, as a release with these migrations beside today's would."""
    url = database_url and request.getfixturevalue("postgres").empty_database()

    def open_with(*scripts):
        migrations = [
            *MIGRATIONS,
            *(Migration(f"9{number}", script) for number, script in enumerate(scripts)),
        ]
        return closing(
            PostgresDatabase(url, migrations) if url else SqliteDatabase(tmp_path / "db", migrations)
        )

    with open_with() as database, database.transaction() as tx:
        accounts.create(tx, "Ada", "hash", False, 0)
    return open_with


def test_a_migration_keeps_what_is_there_and_an_earlier_release_then_refuses_it(opening):
    script = "ALTER TABLE accounts ADD COLUMN pet TEXT DEFAULT 'newt'"
    with opening(script):
        pass
    with pytest.raises(Refused, match="from a later release"), opening():
        pass
    with opening(script) as database, database.transaction() as tx:
        assert tx.rows("SELECT name, pet FROM accounts") == [("Ada", "newt")]


def test_a_migration_that_fails_takes_those_before_it_back(opening):
    with pytest.raises(Refused, match="dragons"), opening("DELETE FROM accounts", "DELETE FROM dragons"):
        pass
    with opening() as database, database.transaction() as tx:
        assert accounts.count(tx) == 1


def test_a_row_cannot_refer_to_an_account_that_there_is_not(opening):
    with (
        opening() as database,
        pytest.raises(StoreError, match=r"(?i)foreign key"),
        database.transaction() as tx,
    ):
        tx.run("INSERT INTO friends VALUES (1, 2)")


def test_the_largest_numbers_and_any_text_or_bytes_come_back_as_they_went(opening):
    row = ("?$1 %s ' \\ \U0001f409", 10**18, bytes(range(256)))
    with opening("CREATE TABLE things (words TEXT, amount BIGINT, data BLOB)") as database:
        with database.transaction() as tx:
            tx.run("INSERT INTO things VALUES (?, ?, ?)", *row)
        with database.transaction(read_only=True) as tx:
            assert tx.rows("SELECT * FROM things") == [row]
            assert accounts.named(tx, "A\0da") is None


def test_a_postgres_database_of_another_program_or_encoding_is_refused_untouched(postgres):
    postgres.run("CREATE TABLE soups (name TEXT)", url := postgres.empty_database())
    with pytest.raises(Refused, match="another program's database"):
        PostgresDatabase(url)
    assert postgres.run("SELECT tablename FROM pg_tables WHERE schemaname = 'public'", url) == [("soups",)]
    with pytest.raises(Refused, match="not in UTF-8"):
        PostgresDatabase(postgres.empty_database("ENCODING LATIN1 TEMPLATE template0"))


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    path = tmp_path / "halls.db"
    path.write_text("a letter to the host " * 20)
    with pytest.raises(Refused, match="not a database"):
        SqliteDatabase(path)
    assert path.read_text().startswith("a letter")


def test_another_programs_database_is_refused_untouched(tmp_path):
    path = tmp_path / "recipes.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE soups (name)")
    before = path.read_bytes()
    with pytest.raises(Refused, match="another program's database"):
        SqliteDatabase(path)
    assert path.read_bytes() == before
