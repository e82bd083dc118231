"""Plays samples through pyglet, which picks the sound driver and is silent where there is no device."""

from pyglet.media import Player, StreamingSource
from pyglet.media.codecs import AudioData, AudioFormat

from halls_client.audio.synth import RATE


class _Samples(StreamingSource):
    """Loops by wrapping round as it is read, since a Player's own looping leaves a gap."""

    def __init__(self, samples: bytes, loop: bool) -> None:
        self.audio_format = AudioFormat(1, 16, RATE)  # type: ignore[assignment]
        self._samples, self._loop = samples, loop
        self._position = 0

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0) -> AudioData | None:
        chunk = self._samples[self._position : self._position + int(num_bytes) // 2 * 2]
        self._position += len(chunk)
        if self._loop:
            self._position %= len(self._samples)
        return AudioData(chunk, len(chunk)) if chunk else None


class DeviceVoice(Player):
    def __init__(self, samples: bytes, volume: float, loop: bool) -> None:
        super().__init__()
        self.volume = volume
        self.queue(_Samples(samples, loop))
        self.play()

    def on_eos(self) -> None:
        """Left to Speakers: here, in pyglet's event loop, a failing device would end the game."""
