"""Backups by hand and by schedule, restoring them, and how long replays are kept."""

import json
import os
import shutil
import zipfile
from collections import namedtuple

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from halls_protocol import messages as m
from halls_protocol.errors import Failure
from halls_protocol.home import Home
from halls_server.cli import main
from halls_server.identity import Identity
from halls_server.keeping.backups import restore_backup
from halls_server.store import accounts
from halls_server.store.sqlite.lock import sole_server
from halls_server.world import World
from halls_shared.contract import Skill
from tests.support.contests import attempt, leave_ghost, shorten
from tests.support.freezing import VERSIONS
from tests.support.fuzzing import scratch, spliced, splices, trying, unless_refused
from tests.support.host import Host
from tests.support.sprint import SPRINT
from tests.support.testbed import Testbed

DAY_S = 86_400

pytestmark = pytest.mark.sqlite_only


@pytest.fixture
def backup(testbed, monkeypatch, tmp_path):
    Identity(testbed.world)
    Host(testbed, monkeypatch, "backup").json(tmp_path / "world.zip")
    return tmp_path / "world.zip"


def restore(file, folder, *options):
    return CliRunner().invoke(
        main, ["restore", str(file), "--data", str(folder), *options], catch_exceptions=False
    )


def test_a_backup_taken_in_play_comes_back_with_its_run_identity_settings_and_content(
    testbed, monkeypatch, tmp_path
):
    testbed.world.config_file.write_text("name = 'The Keep'")
    shorten(testbed)
    fingerprint, run = (
        Identity(testbed.world).fingerprint,
        testbed.wait(testbed.player("Ada").start_run("sprint", "jog")),
    )
    testbed.play(run, Skill.EXPERT, 12)
    testbed.advance(1)
    Host(testbed, monkeypatch, "backup").json(file := tmp_path / "world.zip")
    assert file.stat().st_mode & 0o077 == 0
    assert restore(file, tmp_path / "elsewhere" / "server").exit_code == 0
    moved = Testbed(tmp_path / "elsewhere")
    [resumed] = moved.player("Ada").open_runs
    assert resumed.simulation.digest() == run.simulation.digest()
    assert (Identity(moved.world).fingerprint, moved.world.config.name) == (fingerprint, "The Keep")
    assert (moved.services.content.current, moved.faults()) == (testbed.services.content.current, [])
    moved.kill_server()


def test_a_restore_moves_a_world_aside_only_when_asked_and_never_under_a_server(testbed, backup):
    testbed.player("Latecomer")
    root = testbed.world.home.root
    with sole_server(testbed.world.identity_file):
        assert "already runs" in restore(backup, root, "--replace").stderr
    testbed.kill_server()
    assert "--replace" in restore(backup, root).stderr
    aside = json.loads(restore(backup, root, "--replace", "--json").stdout)["replaced"]
    for folder, names in ((root, []), (aside, ["Latecomer"])):
        listed = CliRunner().invoke(main, ["account", "list", "--json", "--data", str(folder)])
        assert [row["name"] for row in json.loads(listed.stdout)["accounts"]] == names


def rewritten(**members):
    def rewrite(file):
        with zipfile.ZipFile(file) as archive:
            whole = {name: archive.read(name) for name in archive.namelist()}
        with zipfile.ZipFile(file, "w") as archive:
            for name, data in (whole | members).items():
                archive.writestr(name, data)

    return rewrite


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda file: file.write_bytes(file.read_bytes()[:-200]), "damaged"),
        (
            lambda file: file.write_bytes(file.read_bytes()[:900] + bytes(9) + file.read_bytes()[909:]),
            "damaged",
        ),
        (lambda file: file.write_bytes(file.read_bytes()[:900] + file.read_bytes()[909:]), "damaged"),
        (rewritten(**{"manifest.json": '{"format": "halls-of-ruin-backup", "version": 2}'}), "later release"),
        (rewritten(**{"halls.db": "a letter " * 50}), "not a database"),
    ],
)
def test_a_bad_backup_is_refused_before_anything_is_moved(testbed, backup, damage, cause):
    testbed.kill_server()
    damage(backup)
    done = restore(backup, testbed.world.home.root, "--replace")
    assert (done.exit_code, cause in done.stderr) == (1, True), done.stderr
    assert testbed.world.database_file.exists() and not list(testbed.world.home.root.glob("*re*-*"))


def test_a_restore_unpacks_only_what_a_backup_holds(backup, tmp_path):
    rewritten(**{"../stray.txt": "x", "content/../../stray.json": "x"})(backup)
    assert restore(backup, tmp_path / "new" / "world").exit_code == 0
    assert not list(tmp_path.rglob("stray*"))


def test_scheduled_backups_keep_their_rhythm_through_restarts_and_only_the_newest_stay(testbed):
    testbed.configure("[backups]\nevery_hours = 24\nkeep = 2")
    (folder := testbed.world.home.root / "backups").mkdir()
    (folder / "by-hand.zip").write_text("mine")
    for _ in range(7):
        testbed.clock.advance(61)
        testbed.skip(DAY_S / 2)
        testbed.restart_server()
    assert sorted(path.name[:18] for path in folder.iterdir()) == [
        "by-hand.zip",
        "scheduled-20270116",
        "scheduled-20270117",
    ]


def test_what_a_killed_backup_left_behind_goes_with_the_next_and_one_under_way_stays(testbed):
    folder = testbed.world.home.root / "backups"
    for name in (".backup-killed", ".backup-busy"):
        (folder / name).mkdir(parents=True)
        (folder / name / "draft").touch()
    os.utime(folder / ".backup-killed", (0, 0))
    testbed.configure("backups.every_hours = 1")
    testbed.advance(61)
    assert [path.name for path in folder.glob(".*")] == [".backup-busy"]


def test_a_backup_does_not_fill_the_disk_and_is_tried_again(testbed, monkeypatch, caplog):
    testbed.configure("")
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: namedtuple("Usage", "free")(1000))
        testbed.clock.advance(61)
    folder = testbed.world.home.root / "backups"
    assert ("There is no room" in caplog.text, list(folder.iterdir())) == (True, [])
    testbed.clock.advance(1000)
    assert len(list(folder.iterdir())) == 1


@pytest.mark.parametrize(("days", "is_kept"), [(0, True), (3, True), (1, False)])
def test_only_an_old_replay_that_nothing_needs_is_let_go(testbed, days, is_kept):
    testbed.world.config_file.write_text(f"retention.unranked_replay_days = {days}\nbackups.every_hours = 0")
    shorten(testbed)
    ada = testbed.player("Ada")
    practice = testbed.wait(ada.start_run("sprint", "practice"))
    testbed.wait(ada.abandon(practice))
    needed = [leave_ghost(testbed, ada), attempt(testbed, ada, testbed.create_challenge(SPRINT), 2)]
    testbed.skip(2 * DAY_S)
    testbed.advance(6)
    assert all(testbed.wait(ada.replay(run.run_id)) for run in needed)
    if is_kept:
        assert testbed.wait(ada.replay(practice.run_id))
    else:
        with pytest.raises(Failure, match="only for a time"):
            testbed.wait(ada.replay(practice.run_id))
    assert testbed.wait(ada.ask(m.ResumeRun(practice.run_id))).result == practice.result
    assert testbed.faults() == []


BACKUP = (VERSIONS[-1] / "backup.zip").read_bytes()
DIRECTORY = BACKUP.rindex(b"manifest.json") - 46
"""Where the zip file's list of members begins, which no checksum covers."""
with zipfile.ZipFile(VERSIONS[-1] / "backup.zip") as frozen:
    MEMBERS = {name: frozen.read(name) for name in frozen.namelist()}


@trying(15)
@given(st.sampled_from([*MEMBERS, "the directory", "the directory", "the zip file"]), st.data())
def test_a_fuzzed_backup_is_refused_or_restores_to_a_world_that_opens(part, data):
    with scratch() as folder:
        file, world = folder / "backup.zip", World(Home(folder / "server"))
        if part in MEMBERS:
            member = spliced(MEMBERS[part], data.draw(splices(len(MEMBERS[part]))))
            with zipfile.ZipFile(file, "w") as archive:
                for name, whole in (MEMBERS | {part: member}).items():
                    archive.writestr(name, whole)
        else:
            start = DIRECTORY if part == "the directory" else 0
            file.write_bytes(
                BACKUP[:start] + spliced(BACKUP[start:], data.draw(splices(len(BACKUP) - start)))
            )
        if unless_refused(lambda: restore_backup(world, file, 0, replace=False) is None):
            with world.existing_database() as database, database.transaction(read_only=True) as tx:
                assert accounts.count(tx) > 5
            # A host's slip in a file beside it must not make the only copy of a database unusable.
            assert unless_refused(Identity, world) or part in ("halls.toml", "identity.pem")
        else:
            assert not world.database_file.exists()
