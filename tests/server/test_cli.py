"""The commands of `halls-server` that need no running server."""

import json
from datetime import UTC, datetime

import pytest
from click.testing import CliRunner

from halls_server.cli import main
from tests.support.processes import query

CREATE = ("challenge", "create", "--game", "delve")


def admin(*arguments):
    return CliRunner().invoke(main, list(arguments), catch_exceptions=False)


def test_a_challenge_is_by_default_open_now_for_a_week_with_one_attempt(tmp_path):
    code = json.loads(admin(*CREATE, "--json").stdout)["code"]
    sql = "SELECT opens_ms, closes_ms - opens_ms, attempts, sealed FROM challenges WHERE code = ?"
    [(opens_ms, *rest)] = query(tmp_path / "data", sql, code)
    assert rest == [7 * 86_400_000, 1, False]
    assert 0 <= datetime.now(UTC).timestamp() * 1000 - opens_ms < 600_000


@pytest.mark.parametrize("opens", ["2100-01-01", " 2100-01-01t00:00z ", "2100-01-01 02:00+02:00"])
def test_times_are_utc_unless_they_say_otherwise(tmp_path, opens):
    admin(*CREATE, "--opens", opens, "--closes", "2100-01-02")
    assert query(tmp_path / "data", "SELECT opens_ms, closes_ms FROM challenges") == [
        (4102444800000, 4102531200000)
    ]


@pytest.mark.parametrize(
    ("arguments", "status", "complaint"),
    [
        ((*CREATE, "--closes", "2001-01-01"), 1, "must close after it opens"),
        ((*CREATE, "--opens", "+2h", "--closes", "+1h"), 1, "must close after it opens"),
        ((*CREATE, "--opens", "teatime"), 2, "is not a time"),
        ((*CREATE, "--name", "x" * 41), 1, "1 to 40 characters"),
        ((*CREATE, "--database", "mysql://x"), 1, "sqlite:///PATH"),
        (("check",), 1, "There is no database"),
        (("invite",), 1, "halls-server run"),
    ],
)
def test_a_mistake_is_named(arguments, status, complaint):
    failed = admin(*arguments)
    assert (failed.exit_code, complaint in failed.stderr) == (status, True), failed.stderr


def test_a_hosts_bad_content_is_named_before_anything_is_made(tmp_path):
    folder = tmp_path / "data" / "content" / "delve"
    folder.mkdir(parents=True)
    (folder / "balance.json").write_text("{}")
    failed = admin(*CREATE)
    assert (failed.exit_code, "$.balance" in failed.stderr) == (1, True)
    assert not (tmp_path / "data" / "halls.db").exists()


def test_check_exits_1_and_still_prints_its_json_when_it_finds_a_fault(testbed, database_url):
    testbed.player("Ada")
    testbed.rows("DELETE FROM progress WHERE game = 'sprint'")
    data = ("--data", str(testbed.world.home.root), *(("--database", database_url) if database_url else ()))
    assert admin("check", *data).exit_code == 0
    testbed.rows("INSERT INTO ledger VALUES (99, 1, 'delve', 'gold', 5, 'forged', NULL, 0)")
    failed = admin("check", *data, "--json")
    assert (failed.exit_code, json.loads(failed.stdout)["ok"]) == (1, False)
