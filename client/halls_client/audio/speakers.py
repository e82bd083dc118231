"""Plays sounds and music at the player's volumes. Whatever the device does, the game goes on."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from halls_client.audio.cache import SoundCache
from halls_client.audio.names import Sound, Tune
from halls_client.audio.synth import RATE
from halls_client.settings import Settings

MOST_SOUNDS = 10
SAME_SOUND_GAP_SECONDS = 0.05
LATENCY_SECONDS = 0.4
"""How long a finished sound is kept, so that the device can play out what it has buffered."""
FADE_SECONDS = 1.2
RETRY_SECONDS = 5

log = logging.getLogger(__name__)


class Voice(Protocol):
    volume: float

    def delete(self) -> None: ...


def device_voice(samples: bytes, volume: float, loop: bool) -> Voice:
    # Importing this opens the device, which may fail or be slow, and needs the window's pyglet options.
    from halls_client.audio.device import DeviceVoice

    return DeviceVoice(samples, volume, loop)


@dataclass(slots=True, eq=False)
class _Playing:
    name: Sound
    voice: Voice
    started: float
    ends: float


@dataclass(slots=True)
class _Loop:
    voice: Voice
    level: float = 0


class Speakers:
    def __init__(
        self,
        cache_folder: Path,
        settings: Settings,
        start_voice: Callable[[bytes, float, bool], Voice] = device_voice,
    ) -> None:
        self._settings, self._start_voice = settings, start_voice
        self._cache = SoundCache(cache_folder)
        self._sounds: list[_Playing] = []
        self._loops: dict[Tune, _Loop] = {}
        self._tune: Tune | None = None
        self._now = self._silent_until = 0.0
        with self._surviving():
            self._cache.fill_in_background()

    def play(self, name: Sound) -> None:
        volume = self._settings.master_volume * self._settings.effects_volume
        doubled = any(s.name == name and self._now - s.started < SAME_SOUND_GAP_SECONDS for s in self._sounds)
        if not volume or doubled or self._now < self._silent_until:
            return
        with self._surviving():
            if samples := self._cache.samples(f"sound-{name}"):
                if len(self._sounds) == MOST_SOUNDS:
                    self._stop(min(self._sounds, key=lambda sound: sound.ends))
                ends = self._now + len(samples) / 2 / RATE + LATENCY_SECONDS
                self._sounds.append(
                    _Playing(name, self._start_voice(samples, volume, False), self._now, ends)
                )

    def music(self, name: Tune | None) -> None:
        self._tune = name

    def update(self, dt: float) -> None:
        self._now += dt
        if self._now >= self._silent_until:
            with self._surviving():
                for sound in [sound for sound in self._sounds if sound.ends <= self._now]:
                    self._stop(sound)
                self._fade_loops(dt)

    def close(self) -> None:
        self._drop_voices()
        self._cache.close()

    def _fade_loops(self, dt: float) -> None:
        volume = self._settings.master_volume * self._settings.music_volume
        wanted = self._tune if volume else None
        if wanted and wanted not in self._loops and (samples := self._cache.samples(f"tune-{wanted}")):
            self._loops[wanted] = _Loop(self._start_voice(samples, 0, True))
        for name, loop in list(self._loops.items()):
            loop.level = min(1, loop.level + (dt if name == wanted else -dt) / FADE_SECONDS)
            if loop.level < 0:
                self._loops.pop(name).voice.delete()
            elif loop.voice.volume != loop.level * volume:
                loop.voice.volume = loop.level * volume

    def _stop(self, sound: _Playing) -> None:
        self._sounds.remove(sound)
        sound.voice.delete()

    @contextmanager
    def _surviving(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # Each sound driver raises exceptions of its own.
            if not self._silent_until:
                log.warning("Sound failed, and is tried again every %d seconds: %r", RETRY_SECONDS, error)
            self._silent_until = self._now + RETRY_SECONDS
            self._drop_voices()

    def _drop_voices(self) -> None:
        voices = [sound.voice for sound in self._sounds] + [loop.voice for loop in self._loops.values()]
        self._sounds, self._loops = [], {}
        for voice in voices:
            with suppress(Exception):
                voice.delete()
