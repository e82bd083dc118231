"""A run against the server's clock: it may not get ahead, and some may not fall too far behind.

A run's pace is one number, the moment up to which its play has used real time. Play moves that moment on.
While nothing is played it is dragged along behind the present, so that unused time banks only up to the
backlog of one outage.
"""

from halls_protocol.limits import BACKLOG_MS
from halls_server.store.runs import Terms
from halls_shared.amounts import clamp

SLACK_MS = 1000
"""How far ahead a run may be, for jitter and for clocks that run at slightly different rates."""


def spend(paced_ms: int, played_ms: int, now_ms: int) -> int:
    """The pace after more play. The upper bound keeps a clock that was set back from stalling the run."""
    return clamp(paced_ms, now_ms - BACKLOG_MS, now_ms + SLACK_MS) + played_ms


def room_ms(paced_ms: int, closes_ms: int, now_ms: int) -> int:
    """How much more play fits before the close."""
    return closes_ms + SLACK_MS - spend(paced_ms, 0, now_ms)


def wait_ms(paced_ms: int, now_ms: int) -> int:
    """How long the server holds play back before it commits it."""
    return max(0, paced_ms - now_ms - SLACK_MS)


def deadline_ms(terms: Terms, elapsed_ms: int) -> int | None:
    """When the run is scored where it stands, if no more is played."""
    if terms.budget_ends_ms is None:
        return terms.closes_ms
    budget_ends_ms = terms.budget_ends_ms + elapsed_ms
    return budget_ends_ms if terms.closes_ms is None else min(terms.closes_ms, budget_ends_ms)
