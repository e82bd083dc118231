"""The commands of `halls` that need no server."""

import json
import sys

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from halls_client.cli import main
from halls_protocol.replay import read_replay, write_replay


def halls(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def replay(tmp_path):
    path = tmp_path / "new folder" / "run.replay"
    report = json.loads(
        halls("sim", " Delve", "--seed", "moss", "--skill", "IDLE", "--out", path, "--json").stdout
    )
    return path, report


def test_verify_gives_the_result_of_sim_and_says_that_the_content_is_the_bundled(replay):
    path, report = replay
    assert list(report) == ["game", "seed", "score", "steps", "digest"]
    verified = json.loads(halls("verify", path, "--json").stdout)
    assert verified == report | {"bundled_pack": True, "standard_loadout": True}
    assert report["digest"] in halls("verify", path).stdout


@pytest.mark.parametrize("command", [("verify", "--json"), ("watch",)])
def test_an_edited_cut_or_missing_replay_exits_1_with_one_line(replay, command):
    path, _ = replay
    original = read_replay(path.read_bytes())
    boastful = write_replay(replace(original, claim=replace(original.claim, score=2**52)))
    for data, complaint in [
        (boastful, "claims a score"),
        (boastful[:-9], "cut short"),
        (None, "No such file"),
    ]:
        path.write_bytes(data) if data else path.unlink()
        failed = halls(*command, path)
        assert (failed.exit_code, failed.stdout, failed.stderr.count("\n")) == (1, "", 1)
        assert complaint in failed.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a screen")
def test_watch_says_that_it_needs_a_screen(replay, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    failed = halls("watch", replay[0])
    assert (failed.exit_code, failed.stderr.count("\n")) == (1, 1)
    assert "no screen" in failed.stderr


def test_the_catalog_is_a_table_or_one_json_object():
    catalog = json.loads(halls("catalog", "delve", "--seed", "k7f2 01xm", "--json").stdout)
    assert (catalog["seed"], len(catalog["rows"]) > 10) == ("K7F2-01XM", True)
    assert "The Delve, seed K7F2-01XM" in halls("catalog", "delve", "--seed", "K7F2-01XM").stdout


@pytest.mark.parametrize(
    "arguments", [("sim", "chess", "--seed", "x"), ("sim", "delve"), ("demo", "--players", 0)]
)
def test_wrong_usage_exits_2(arguments):
    assert halls(*arguments).exit_code == 2
