"""Keeps synthesised sound on disk as WAV files, each named after a checksum of its recipe.

Synthesis runs in a process of its own (this module, as a script): a thread would hold the interpreter's
lock and stall frames.
"""

import logging
import os
import subprocess
import sys
import wave
from pathlib import Path
from zlib import crc32

from halls_client.audio.sounds import SOUNDS
from halls_client.audio.synth import RATE, Recipe, render
from halls_client.audio.tunes import TUNES

VERSION = 1
"""Raise it when the synthesiser makes something else of the same recipe."""
RECIPES: dict[str, Recipe] = {
    **{f"sound-{name}": recipe for name, recipe in SOUNDS.items()},
    **{f"tune-{name}": recipe for name, recipe in TUNES.items()},
}

log = logging.getLogger(__name__)


class SoundCache:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._paths = {
            name: folder / f"{name}-{crc32(repr((VERSION, recipe)).encode()):08x}.wav"
            for name, recipe in RECIPES.items()
        }
        self._loaded: dict[str, bytes] = {}
        self._process: subprocess.Popen[bytes] | None = None

    def missing(self) -> list[str]:
        return [name for name, path in self._paths.items() if not path.exists()]

    def fill(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        for name in self.missing():
            draft = self._folder / f"{name}.{os.getpid()}.new"
            with wave.open(str(draft), "wb") as file:
                file.setparams((1, 2, RATE, 0, "NONE", ""))
                file.writeframes(render(RECIPES[name]))
            draft.replace(self._paths[name])

    def fill_in_background(self) -> None:
        if self.missing():
            self._process = subprocess.Popen([sys.executable, "-P", "-m", __name__, str(self._folder)])

    def samples(self, name: str) -> bytes | None:
        """None until the sound has been made. A damaged file is removed, to be made again next launch."""
        path = self._paths[name]
        if name not in self._loaded and path.exists():
            try:
                self._loaded[name] = _read(path)
            except (wave.Error, EOFError) as error:
                log.warning("Removing the damaged sound %s: %r", path, error)
                path.unlink()
        return self._loaded.get(name)

    def close(self) -> None:
        if self._process:
            self._process.terminate()
            self._process.wait()


def _read(path: Path) -> bytes:
    with wave.open(str(path), "rb") as file:
        samples = file.readframes(file.getnframes())
        if not samples or len(samples) != 2 * file.getnframes():
            raise EOFError("the file is cut short")
        return samples


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)  # The game and its server are starting, and come first.
    try:
        SoundCache(Path(sys.argv[1])).fill()
    except OSError as error:
        sys.exit(f"The game will be silent, because its sounds cannot be stored: {error}")
    except KeyboardInterrupt:
        sys.exit(1)
