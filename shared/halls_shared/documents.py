"""What every game's progress rules do alike: reading a stored document, and checking a transfer."""

from collections.abc import Container

import msgspec

from halls_shared.contract import Progress, Refused
from halls_shared.records import Versioned


def read_progress(document: bytes, kind: type[Progress], version: int, game: str) -> Progress:
    if msgspec.json.decode(document, type=Versioned).version > version:
        raise Refused(f"This {game} progress is from a later release: update Halls of Ruin.")
    return msgspec.json.decode(document, type=kind)


def check_holding(holdings: Container[str], holding: str, amount: int) -> None:
    if holding not in holdings:
        raise Refused(f"This game has no holding named {holding!r}.")
    if amount < 0:
        raise Refused("An amount cannot be below zero.")
