"""A race's times and places, as its screens write them."""

from math import ceil

from halls_client.net.session import Session
from halls_protocol.records import Race
from halls_shared.amounts import clamp
from halls_shared.wording import counted

_SUFFIXES = {1: "st", 2: "nd", 3: "rd"}


def ordinal(rank: int) -> str:
    return f"{rank}{'th' if 10 < rank % 100 < 14 else _SUFFIXES.get(rank % 10, 'th')}"


def length_words(length_ms: int) -> str:
    return counted(round(length_ms / 60_000), "minute")


def seconds_left(session: Session, race: Race) -> int:
    """Of a race that has begun. The countdown is no part of it."""
    return ceil(clamp(race.closes_ms - session.server_now_ms, 0, race.length_ms) / 1000)
