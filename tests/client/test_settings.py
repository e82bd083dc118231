"""The settings file keeps what the player chose, and never loses a file silently."""

from pathlib import Path

import pytest

from halls_client.settings import Notation, Settings, SettingsFile


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


def test_a_first_launch_has_the_defaults_and_no_complaint(path):
    file = SettingsFile(path)
    assert (file.values, file.problem) == (Settings(), None)


def test_changes_outlast_a_restart(tmp_path):
    file = SettingsFile(tmp_path / "new" / "folder" / "settings.json")
    file.values.notation = Notation.SCIENTIFIC
    file.values.keys["delve.attack"] = "É"
    file.values.seen_cards.append("delve")
    file.save()
    assert SettingsFile(file.path).values == file.values != Settings()


def test_a_file_saved_by_notepad_is_read(path):
    path.write_bytes(b'\xef\xbb\xbf{\r\n  "version": 1,\r\n  "music_volume": 0.25\r\n}\r\n')
    file = SettingsFile(path)
    assert (file.values.music_volume, file.problem) == (0.25, None)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"version": 1, "fullscr', "truncated"),
        (b"", "truncated"),
        (b"\xff\xfe{\x00", "decode"),
        (b'{"music_volume": 7}', "music_volume"),
        (b'{"animation_speed": 0}', "animation_speed"),
        (b'{"version": 2}', "version 2"),
    ],
)
def test_a_damaged_file_is_kept_aside_and_its_fault_named(path, content, cause):
    path.write_bytes(content)
    file = SettingsFile(path)
    assert file.values == Settings()
    assert cause in file.problem
    assert "settings.json.damaged-1" in file.problem
    assert path.with_name("settings.json.damaged-1").read_bytes() == content


def test_a_second_damaged_file_does_not_replace_the_first(path):
    for content in ("first", "second"):
        path.write_text(content)
        SettingsFile(path)
    assert sorted(kept.read_text() for kept in path.parent.iterdir()) == ["first", "second"]


def test_a_file_that_cannot_be_opened_is_reported_and_left_alone(path):
    path.mkdir()
    file = SettingsFile(path)
    file.values.fullscreen = True
    file.save()
    assert str(path) in file.problem
    assert list(path.parent.iterdir()) == [path]


def test_a_save_that_fails_halfway_leaves_the_old_file_whole(path, monkeypatch):
    path.write_text('{"music_volume": 0.25}')
    file = SettingsFile(path)
    file.values.music_volume = 1

    def run_out_of_space(target, content):
        target.write_text("{")
        raise OSError("No space left on device")

    monkeypatch.setattr(Path, "write_bytes", run_out_of_space)
    with pytest.raises(OSError, match="No space"):
        file.save()
    assert SettingsFile(path).values.music_volume == 0.25
