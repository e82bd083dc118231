"""Sound follows the settings, and no trouble with it reaches the game."""

import subprocess
from contextlib import closing
from unittest.mock import Mock

import pytest

from halls_client.audio import cache
from halls_client.audio.cache import SoundCache
from halls_client.audio.speakers import MOST_SOUNDS, RETRY_SECONDS, Speakers, device_voice
from halls_client.audio.synth import Recipe, Tone
from halls_client.settings import Settings


class Device:
    def __init__(self):
        self.voices = []
        self.broken = False

    def start(self, samples, volume, loop):
        self.check()
        self.voices.append(FakeVoice(self, volume))
        return self.voices[-1]

    def check(self):
        if self.broken:
            raise RuntimeError("The device was unplugged")

    def volumes(self):
        return [voice.volume for voice in self.voices]


class FakeVoice:
    def __init__(self, device, volume):
        vars(self).update(device=device, volume=volume)

    def __setattr__(self, name, value):
        self.device.check()
        super().__setattr__(name, value)

    def delete(self):
        self.device.voices.remove(self)
        self.device.check()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A full cache of short beeps."""
    names = ("sound-hit", "tune-hub", "tune-boss")
    monkeypatch.setattr(cache, "RECIPES", dict.fromkeys(names, Recipe((Tone(69, 1),), room=0)))
    SoundCache(tmp_path).fill()
    return tmp_path


@pytest.fixture
def device():
    return Device()


@pytest.fixture
def settings():
    return Settings(master_volume=0.5, effects_volume=0.5, music_volume=1)


@pytest.fixture
def speakers(folder, settings, device):
    with closing(Speakers(folder, settings, device.start)) as speakers:
        yield speakers


def test_a_sound_plays_once_at_the_set_volume_and_is_then_released(speakers, device):
    speakers.play("hit")
    speakers.play("hit")
    assert device.volumes() == [0.25]
    speakers.update(2)
    assert device.voices == []


def test_a_flood_of_sounds_is_bounded(speakers, device):
    for _ in range(2 * MOST_SOUNDS):
        speakers.play("hit")
        speakers.update(0.06)
    assert len(device.voices) == MOST_SOUNDS


def test_music_cross_fades_and_follows_the_volume(speakers, device, settings):
    speakers.music("hub")
    speakers.update(2)
    speakers.music("boss")
    speakers.update(0.6)
    assert device.volumes() == pytest.approx([0.25, 0.25])
    settings.music_volume = 0.2
    speakers.update(2)
    assert device.volumes() == [0.1]


def test_a_device_that_fails_mid_sound_is_dropped_and_later_tried_again(speakers, device, caplog):
    speakers.music("hub")
    speakers.update(0.1)
    speakers.play("hit")
    device.broken = True
    for _ in range(3):
        speakers.update(RETRY_SECONDS)
        speakers.play("hit")
    assert device.voices == []
    assert caplog.text.count("unplugged") == 1
    device.broken = False
    speakers.update(RETRY_SECONDS)
    assert device.volumes() == [0.5]


@pytest.mark.window
def test_pyglet_plays_and_loops_even_with_no_device(driver, folder, caplog):
    voices = []

    def start(*arguments):
        voices.append(device_voice(*arguments))
        return voices[-1]

    with closing(Speakers(folder, Settings(master_volume=0.001), start)) as speakers:
        speakers.music("hub")
        speakers.play("hit")
        speakers.update(0.1)
        assert [voice.playing for voice in voices] == [True, True]
        sound, tune = ([voice.source.get_audio_data(50_000) for _ in range(5)] for voice in voices)
    assert sound[-1] is None
    assert None not in tune
    assert caplog.text == ""


def test_missing_sounds_are_made_by_another_process_and_skipped_meanwhile(folder, device, monkeypatch):
    next(folder.glob("sound-hit-*")).unlink()
    monkeypatch.setattr(subprocess, "Popen", spawn := Mock())
    with closing(Speakers(folder, Settings(), device.start)) as speakers:
        speakers.play("hit")
        assert device.voices == []
        SoundCache(folder).fill()
        speakers.play("hit")
        assert len(device.voices) == 1
    assert spawn.call_args.args[0][-2:] == ["halls_client.audio.cache", str(folder)]
    spawn.return_value.terminate.assert_called_once()


@pytest.mark.parametrize("kept_bytes", [0, 20, 1000])
def test_a_cut_file_is_skipped_and_marked_to_be_made_again(speakers, folder, device, kept_bytes):
    path = next(folder.glob("sound-hit-*"))
    path.write_bytes(path.read_bytes()[:kept_bytes])
    speakers.play("hit")
    assert device.voices == []
    assert SoundCache(folder).missing() == ["sound-hit"]


def test_a_changed_recipe_is_made_again(folder):
    cache.RECIPES["sound-hit"] = Recipe((Tone(70, 1),))
    assert SoundCache(folder).missing() == ["sound-hit"]
