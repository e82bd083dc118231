"""The player's preferences, and the JSON file that keeps them between launches."""

from enum import StrEnum
from itertools import count
from pathlib import Path
from typing import Annotated

import msgspec

from halls_protocol.address import DEFAULT_PORT

VERSION = 1
SLOWEST_ANIMATION = 0.5
FASTEST_ANIMATION = 2.0

Volume = Annotated[float, msgspec.Meta(ge=0, le=1)]
Speed = Annotated[float, msgspec.Meta(ge=SLOWEST_ANIMATION, le=FASTEST_ANIMATION)]


class Notation(StrEnum):
    STANDARD = "standard"
    COMPACT = "compact"
    SCIENTIFIC = "scientific"


class Quality(StrEnum):
    HIGH = "high"
    LOW = "low"


class Settings(msgspec.Struct, kw_only=True):
    version: int = VERSION
    master_volume: Volume = 0.8
    effects_volume: Volume = 0.8
    music_volume: Volume = 0.6
    fullscreen: bool = False
    notation: Notation = Notation.STANDARD
    effects_quality: Quality = Quality.HIGH
    animation_speed: Speed = 1.0
    reduced_motion: bool = False
    keys: dict[str, str] = {}
    """Key names by action id, for the actions that the player has rebound."""
    seen_cards: list[str] = []
    """The how-to-play cards already shown."""
    last_game: str = ""
    """The one whose hall was entered last."""
    hosting_address: str = ""
    hosting_port: int = DEFAULT_PORT
    """Where friends last found this world, so that its invite stays the same."""


class SettingsFile:
    """Change `values` freely; `save` writes them when they differ from what is on disk."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problem: str | None = None
        """Why the defaults are in use, in words for the player."""
        self._may_overwrite = True
        self.values = self._load()
        self._saved = msgspec.json.encode(self.values)

    def save(self) -> None:
        """Raises OSError once for each change that cannot be written."""
        encoded = msgspec.json.encode(self.values)
        if encoded == self._saved or not self._may_overwrite:
            return
        self._saved = encoded
        self.path.parent.mkdir(parents=True, exist_ok=True)
        draft = self.path.with_name(f"{self.path.name}.new")
        draft.write_bytes(msgspec.json.format(encoded) + b"\n")
        draft.replace(self.path)

    def _load(self) -> Settings:
        try:
            return self._read_or_set_aside()
        except FileNotFoundError:
            return Settings()
        except OSError as error:
            self._may_overwrite = False
            self.problem = f"Cannot use {self.path} ({error.strerror}), so changes last until you quit."
            return Settings()

    def _read_or_set_aside(self) -> Settings:
        try:
            return _decode(self.path.read_bytes())
        except ValueError as error:
            names = (self.path.with_name(f"{self.path.name}.damaged-{number}") for number in count(1))
            kept = self.path.replace(next(name for name in names if not name.exists()))
            self.problem = f"Your settings could not be read ({error}). The file is kept as {kept.name}."
            return Settings()


def _decode(content: bytes) -> Settings:
    settings = msgspec.json.decode(content.decode("utf-8-sig"), type=Settings)
    if settings.version != VERSION:
        raise ValueError(f"it is version {settings.version}, and this game reads version {VERSION}")
    return settings
