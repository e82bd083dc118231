"""Moments and spans as pages and commands write them: always in UTC, since the reader's zone is unknown."""

from datetime import datetime, timedelta
from enum import StrEnum

from halls_protocol.records import Challenge
from halls_server.store.challenges import Plan

_EPOCH = datetime(1970, 1, 1)


class Status(StrEnum):
    UPCOMING = "upcoming"
    OPEN = "open"
    CLOSED = "closed"


def status(challenge: Challenge | Plan, now_ms: int) -> Status:
    if challenge.closes_ms is not None and now_ms >= challenge.closes_ms:
        return Status.CLOSED
    return Status.UPCOMING if now_ms < challenge.opens_ms else Status.OPEN


def timing(challenge: Challenge, now_ms: int) -> str:
    if challenge.closes_ms is None:
        return "Always open"
    # A lobby has no length until its race begins, and nor has a challenge that was closed before it opened.
    is_unplayed = challenge.opens_ms == challenge.closes_ms
    match status(challenge, now_ms):
        case Status.UPCOMING:
            return "Waiting for racers" if is_unplayed else f"Opens in {span(challenge.opens_ms - now_ms)}"
        case Status.OPEN:
            return f"{span(challenge.closes_ms - now_ms)} left"
        case Status.CLOSED:
            return "Called off" if is_unplayed else f"Closed {day(challenge.closes_ms)}"


def span(length_ms: int) -> str:
    hours, minutes = divmod(-(-length_ms // 60_000), 60)
    days, hours = divmod(hours, 24)
    return f"{days:,}d {hours}h" if days else f"{hours}h {minutes}m" if hours else f"{minutes}m"


def iso(moment_ms: int) -> str:
    return f"{_moment(moment_ms).isoformat(timespec='seconds')}Z"


def stamp(moment_ms: int) -> str:
    """For the name of a file."""
    return f"{_moment(moment_ms):%Y%m%dT%H%M%SZ}"


def from_stamp(text: str) -> int:
    return int(datetime.fromisoformat(text).timestamp() * 1000)


def day(moment_ms: int) -> str:
    moment = _moment(moment_ms)
    return f"{moment.day} {moment:%b %Y}"


def minute(moment_ms: int) -> str:
    return f"{day(moment_ms)}, {_moment(moment_ms):%H:%M}"


def _moment(moment_ms: int) -> datetime:
    return _EPOCH + timedelta(milliseconds=moment_ms)
