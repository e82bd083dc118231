"""Today's code opens a copy of what each earlier version stored, and finds in it the facts recorded then."""

import json
import shutil
import sqlite3
from contextlib import closing, nullcontext
from functools import partial

import msgspec
import pytest
from click.testing import CliRunner

from halls_client.net.profile import Profile
from halls_client.settings import SettingsFile
from halls_protocol import messages as m
from halls_protocol.errors import Failure
from halls_protocol.home import Home
from halls_server.config import read_config
from halls_server.identity import Identity
from halls_server.keeping.backups import restore_backup
from halls_server.keeping.moving import move_world
from halls_server.world import World
from halls_shared.contract import Skill
from tests.support.freezing import VERSIONS, facts_of, thaw
from tests.support.freezing import __main__ as freezing
from tests.support.host import take_in
from tests.support.hurrying import hurry
from tests.support.testbed import ADDRESS, PASSWORD

pytestmark = pytest.mark.parametrize("frozen", VERSIONS, ids=lambda folder: folder.name)


def as_far_as(recorded, found):
    """What is found, without the fields that have been added since."""
    if isinstance(recorded, dict) and isinstance(found, dict):
        return {key: as_far_as(inner, found[key]) for key, inner in recorded.items() if key in found}
    if isinstance(recorded, list) and isinstance(found, list) and len(recorded) == len(found):
        return list(map(as_far_as, recorded, found))
    return found


def restore(frozen, root):
    restore_backup(World(Home(root)), frozen / "backup.zip", 0, replace=False)


def assert_holds(recorded, found):
    assert as_far_as(recorded, json.loads(msgspec.json.encode(found))) == recorded


def assert_runs_stand_at(recorded, session):
    runs = (run.simulation for run in session.open_runs)
    assert {run.game.name: {"steps": run.steps, "digest": run.digest().hex()} for run in runs} == recorded


def assert_ada_finds_everything(testbed, facts):
    ada = testbed.device("Ada").log_in(ADDRESS, "Ada", PASSWORD)
    testbed.wait(ada.ready())
    assert_holds(facts["progress"], {game: ada.progress(game) for game in ada.games})
    for kind, request, answer in facts["answers"]:
        reply = testbed.wait(ada.ask(msgspec.convert(request, getattr(m, kind))))
        assert_holds({key: value for key, value in answer.items() if key != "id"}, reply)
    assert_runs_stand_at(facts["saved_runs"], ada)
    return ada


def test_the_database_has_rows_in_every_table_and_of_every_kind(frozen, tmp_path):
    with closing(sqlite3.connect(shutil.copy(frozen / "server" / "halls.db", tmp_path))) as database:

        def values(sql):
            return {value for (value,) in database.execute(sql)}

        tables = values("SELECT name FROM sqlite_schema WHERE type = 'table'")
        assert [table for table in tables if not values(f"SELECT 1 FROM {table}")] == []
        assert values("SELECT status FROM listings") == {"open", "unclaimed", "sold", "returned", "lapsed"}
        for kind in ("is_owner", "is_bot", "house_skill IS NOT NULL", "ban IS NOT NULL", "is_deleted"):
            assert values(f"SELECT {kind} FROM accounts") == {0, 1}, kind
        assert values("SELECT game FROM runs WHERE result IS NOT NULL") == set(facts_of(frozen)["progress"])
        open_runs = values("SELECT id FROM runs WHERE result IS NULL")
        assert open_runs & values("SELECT run_id FROM run_chunks") & values("SELECT run_id FROM inputs")


@pytest.mark.sqlite_only
def test_the_newest_database_has_todays_schema_and_no_version_is_written_over(
    frozen, testbed, tmp_path, monkeypatch
):
    sql = "SELECT name, sql FROM sqlite_schema"
    with closing(sqlite3.connect(shutil.copy(VERSIONS[-1] / "server" / "halls.db", tmp_path))) as newest:
        assert dict(newest.execute(sql)) == dict(testbed.rows(sql)), (
            "see 'Change a stored format' in the docs"
        )
    facts = facts_of(frozen)
    monkeypatch.setattr(freezing, "freeze_replay", lambda game: None)
    assert ("is kept" in CliRunner().invoke(freezing.main).stderr, facts_of(frozen)) == (True, facts)


def test_a_player_finds_everything_after_a_move_to_postgresql(frozen, tmp_path, postgres):
    testbed = thaw(frozen, tmp_path, lay_out=partial(restore, frozen))
    testbed.kill_server()
    moved = World(testbed.world.home, postgres.new_world(), testbed.world.games)
    with testbed.world.file() as source, moved.postgres() as target:
        move_world(testbed.world, source, target, lambda _: nullcontext(lambda: None))
    testbed.world = moved
    testbed.start_server()
    assert_ada_finds_everything(testbed, facts_of(frozen))
    assert (Identity(moved).fingerprint, testbed.faults()) == (facts_of(frozen)["fingerprint"], [])
    testbed.kill_server()


def test_a_player_finds_everything_and_plays_the_open_runs_to_their_ends(frozen, tmp_path):
    testbed = thaw(frozen, tmp_path)
    ada = assert_ada_finds_everything(testbed, facts_of(frozen))
    assert (ada.persona.guild, ada.persona.look.title) == ("Lantern Bearers", "wayfarer")
    with pytest.raises(Failure, match="Spam in the hall"):
        testbed.player("Dee")
    for run in ada.open_runs:
        # In a dungeon the idle bot would stand about for hours.
        skill = Skill.EXPERT if run.simulation.game.name == "dungeons" else Skill.IDLE
        result = hurry(testbed, run, skill).result
        assert (result.closure, result.digest) == ("played_out", run.simulation.digest())
    assert testbed.faults() == []
    testbed.kill_server()


def test_the_backup_restores_to_the_same_world(frozen, tmp_path):
    testbed, facts = thaw(frozen, tmp_path, lay_out=partial(restore, frozen)), facts_of(frozen)
    assert assert_ada_finds_everything(testbed, facts).greeting.name == "The Frozen Keep"
    assert Identity(testbed.world).fingerprint == facts["fingerprint"]
    testbed.kill_server()


def test_the_export_moves_all_progress_to_another_server(frozen, testbed):
    facts = facts_of(frozen)
    testbed.skip(facts["now_ms"] / 1000 - testbed.clock.seconds() - 5)
    take_in(testbed, (frozen / "account.json").read_bytes(), "Ada")
    ada = testbed.player("Ada")
    found = {game: ada.progress(game) for game in facts["progress"]}
    from_escrow = found["delve"].stash.pop()
    assert_holds(facts["progress"], found)
    assert (from_escrow.floor, ada.persona.look.title, testbed.faults()) == (21, "wayfarer", [])


def test_the_client_logs_in_by_its_profile_and_plays_its_journals_on(frozen, tmp_path):
    testbed = thaw(frozen, tmp_path)
    device = testbed.device("Ada")
    shutil.copytree(frozen / "client", device.profile.folder, dirs_exist_ok=True)
    device.profile = Profile(device.home)
    [login] = device.profile.logins()
    testbed.wait((ada := device.resume(login)).ready())
    testbed.until(lambda: not any(run.unconfirmed for run in ada.open_runs))
    assert_runs_stand_at(facts_of(frozen)["journaled_runs"], ada)
    assert (login.address, device.profile.pinned(ADDRESS)) == (ADDRESS, "testbed")
    testbed.kill_server()


def test_the_settings_of_host_and_player_are_read_as_they_were_set(frozen, tmp_path):
    config = read_config(frozen / "server" / "halls.toml")
    assert (config.message_of_the_day, config.network.port, config.backups.keep) == (
        "Races at eight",
        7470,
        3,
    )
    settings = SettingsFile(tmp_path / "settings.json")
    shutil.copy(frozen / "client" / "settings.json", settings.path)
    assert_holds(facts_of(frozen)["settings"], SettingsFile(settings.path).values)
