"""The game as a process of its own on the virtual screen, used through the X server's mouse and keyboard."""

import json
import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.support.processes import eventually


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True).stdout


def game_windows():
    return set(xdotool("search", "--onlyvisible", "--name", "Halls of Ruin").split())


class GameWindow:
    def __init__(self, processes, name, *arguments, left=0):
        self.data = processes.folder / name
        self._seen = processes.folder / f"{name}.json"
        self._seen.unlink(missing_ok=True)
        others = game_windows()
        self.process = processes.start(
            "tests.support.watched_window",
            *("--data", self.data, *arguments),
            HALLS_SEEN=str(self._seen),
            PYTHONPATH=os.pathsep.join([str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH", "")]),
        )
        eventually(self._seen.exists)
        [self._id] = eventually(lambda: game_windows() - others)
        xdotool("windowmove", "--sync", self._id, left, 0)

    def lines(self):
        assert self.process.poll() is None, self.process.stderr.read()
        return json.loads(self._seen.read_text())

    def texts(self):
        return [text for text, _ in self.lines()]

    def find(self, wanted):
        """Waits for a line that starts so, and returns where the shortest such line is."""
        try:
            found = eventually(lambda: [line for line in self.lines() if line[0].startswith(wanted)])
        except AssertionError as error:
            raise AssertionError(f"{wanted!r} never showed among {self.texts()}") from error
        return min(found, key=lambda line: len(line[0]))[1]

    def click(self, wanted, below=0):
        x, y = self.find(wanted)
        self._focused("mousemove", "--window", self._id, round(x), round(y + below), "click", 1)

    def press(self, *keys):
        self._focused("key", *keys)

    @contextmanager
    def holding(self, key):
        self._focused("keydown", key)
        try:
            yield
        finally:
            xdotool("keyup", key)

    def type(self, text):
        self._focused("type", text)

    def _focused(self, *command):
        xdotool("windowraise", self._id, "windowfocus", "--sync", self._id, *command)
