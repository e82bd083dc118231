"""`halls-server move`, and the other commands where PostgreSQL makes a difference."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from halls_protocol.home import Home
from halls_server.cli import main
from halls_server.identity import Identity
from halls_server.store.postgres import moving
from halls_server.store.sqlite.lock import sole_server
from halls_server.world import World
from halls_shared.contract import Skill
from halls_shared.registry import GAMES
from tests.support.postgres import programs
from tests.support.testbed import Testbed


def admin(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def error_of(*arguments):
    done = admin(*arguments)
    assert (done.exit_code, len(done.stderr.splitlines())) == (1, 1), done.stderr
    return done.stderr


@pytest.fixture
def old(tmp_path):
    """A stopped world on SQLite with a run under way."""
    testbed = Testbed(tmp_path, games=GAMES)
    testbed.fingerprint = Identity(testbed.world).fingerprint
    testbed.run = testbed.wait(testbed.player("Ada").start_run("delve", "descent"))
    testbed.play(testbed.run, Skill.EXPERT, 8)
    testbed.advance(1)
    testbed.rows("UPDATE accounts SET device = 'a' || char(0)")
    testbed.rows("UPDATE sqlite_sequence SET seq = 7 WHERE name = 'runs'")
    testbed.kill_server()
    return testbed


def test_a_world_moves_with_its_identity_and_its_players_go_on_where_they_were(old, postgres, tmp_path):
    url, root = postgres.empty_database(), old.world.home.root
    before = old.world.database_file.read_bytes()
    facts = json.loads(admin("move", "--to", url, "--data", root, "--json").stdout)
    assert (facts["ok"], facts["accounts"], facts["runs"], facts["rows"] > 10) == (True, 1, 1, True)
    assert old.world.database_file.read_bytes() == before
    old.world = World(Home(tmp_path / "elsewhere"), url, old.world.games)
    old.start_server()
    old.play(old.run, Skill.EXPERT, 8)
    old.wait(old.sessions[0].abandon(old.run))
    assert (old.run.result.steps, old.run.rollbacks, old.faults()) == (16, 0, [])
    assert old.wait(old.player("Bob").start_run("delve", "descent")).run_id == 8
    assert Identity(old.world).fingerprint == old.fingerprint
    old.kill_server()
    assert postgres.password not in admin("audit", "--database", url).stdout
    assert "has a world already" in error_of("move", "--to", url, "--data", root)


def test_a_move_that_is_refused_or_goes_wrong_leaves_nothing_and_can_be_tried_again(
    old, postgres, monkeypatch
):
    move = ("move", "--data", old.world.home.root, "--to", postgres.empty_database())
    with sole_server(old.world.database_file):
        assert "already runs" in error_of(*move)
    assert "has the form postgresql://" in error_of(*move[:-1], "sqlite:///other.db")
    with monkeypatch.context() as patch:
        tally = moving._tally
        sides = iter(range(1000))
        patch.setattr(moving, "_tally", lambda rows: tally([*rows, next(sides) == 13]))
        assert "differs" in error_of(*move)
    assert "All is in order" in admin(*move).stdout


def test_postgresqls_own_tools_make_a_backup_that_restores(old, postgres, tmp_path):
    url, restored, file = postgres.empty_database(), postgres.empty_database(), tmp_path / "halls.dump"
    admin("move", "--to", url, "--data", old.world.home.root)
    for command in ("backup", "restore"):
        assert "pg_dump and pg_restore" in error_of(command, file, "--database", url)
    subprocess.run([programs() / "pg_dump", "--format", "custom", "--file", file, url], check=True)
    subprocess.run(
        [programs() / "pg_restore", "--single-transaction", "--no-owner", "--dbname", restored, file],
        check=True,
    )
    assert json.loads(admin("check", "--database", restored, "--json").stdout)["runs"] == 1
    assert Identity(World(Home(tmp_path), restored)).fingerprint == old.fingerprint
    postgres.run("ALTER TABLE tokens DROP CONSTRAINT tokens_account_id_fkey", restored)
    assert "1 foreign keys are missing" in error_of("check", "--database", restored)


def test_a_wrong_url_gets_one_line_that_holds_no_password(postgres):
    url = postgres.empty_database()
    for wrong, cause in (
        (f" POSTGRES{url.removeprefix('postgresql')} ", "There is no world"),
        (f"{url}x", "does not exist"),
        (url.replace(postgres.password, f"{postgres.password}x"), "password authentication failed"),
        (f"{url}?colour=red", "has the form postgresql://"),
        (url.replace("@", "%zz@"), "has the form postgresql://"),
    ):
        said = error_of("check", "--database", wrong)
        assert cause in said and postgres.password not in said


def test_without_the_extra_the_error_names_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "halls_server.store.postgres.database", None)
    assert ".[postgres]" in error_of("check", "--database", "postgresql://127.0.0.1/halls")
