"""Saves a run's replay, or another keepsake, as a file, and tells the player where it went."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from halls_client.screens.base import AppScreen
from halls_client.screens.parts import copy, trouble
from halls_client.ui import CENTER, Button, Dialog, Fit, Label, Look, Panel, Row, Stage, Widget, theme
from halls_protocol.replay import read_replay
from halls_shared.codes import seed_code
from halls_shared.contract import Refused

LONGEST_NAME_PART = 32


class Keepsake(NamedTuple):
    noun: str
    use: str


REPLAY = Keepsake(
    "replay", "Anyone who has the game can open it with “halls watch FILE”. It needs no server."
)


def export(screen: AppScreen, run_id: int) -> None:
    folder, stage = screen.app.sessions.profile.folder / "replays", screen.stage

    def save(data: bytes) -> None:
        try:
            stage.push(Exported(stage, save_replay(folder, run_id, data)))
        except Refused as refusal:
            stage.push(Exported(stage, refusal))

    screen.ask(screen.session.replay(run_id), save)


def save_replay(folder: Path, run_id: int, data: bytes) -> Path:
    replay = read_replay(data)
    words = (replay.header.game, replay.player, seed_code(replay.header.seed), f"run {run_id}")
    return save_file(folder, words, ".replay", data)


def save_file(folder: Path, words: Iterable[str], suffix: str, data: bytes) -> Path:
    """A failure leaves no part of a file behind, and any earlier export as it was."""
    path = folder / f"{'-'.join(filter(None, map(_plain, words)))}{suffix}"
    draft = path.with_suffix(".part")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(data)
        return draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise Refused(f"Nothing can be saved in {folder}: {error.strerror or error}.") from error


def _plain(text: str) -> str:
    """Only what every file system and every shell takes as it is."""
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall("[a-z0-9]+", letters[:LONGEST_NAME_PART]))


class Exported(Dialog):
    def __init__(self, stage: Stage, outcome: Path | Refused, keepsake: Keepsake = REPLAY) -> None:
        noun = keepsake.noun
        title = f"{noun.capitalize()} saved" if isinstance(outcome, Path) else f"The {noun} was not saved"
        super().__init__(stage, title, width=640)
        self.outcome, self._use = outcome, keepsake.use

    def content(self) -> list[Widget]:
        close = Button("Close", self.back, look=Look.PRIMARY, sound=None, grow=1, autofocus=True)
        if isinstance(self.outcome, Refused):
            return [trouble(str(self.outcome)), close]
        place = str(self.outcome)
        name = Label(self.outcome.name, theme.STRONG, color=theme.GOLD, anchor=CENTER, fit=Fit.WRAP)
        folder = Label(f"in {self.outcome.parent}", theme.SMALL, anchor=CENTER, fit=Fit.WRAP)
        return [
            Panel(name, folder, skin="ui/inset", gap=2),
            Label(self._use, theme.SMALL, color=theme.IRON, anchor=CENTER, fit=Fit.WRAP),
            Row(Button("Copy the path", partial(copy, self.stage, "Path", place), grow=1), close, gap=16),
        ]
