"""The open connections: how many there may be, and sending them all away."""

from collections import Counter
from typing import Protocol

from halls_protocol import messages as m
from halls_protocol.errors import Code, Failure
from halls_protocol.reactor import Clock
from halls_server.config import Limits
from halls_server.rates import Buckets, Rate

REFILL_S = 30
"""An address may open its whole share of connections at once, and as many again in this time."""


class Line(Protocol):
    address: str

    def send(self, message: m.ServerMessage) -> None: ...

    def hang_up(self, failure: Failure) -> None: ...


class Door:
    def __init__(self, clock: Clock, limits: Limits, paced: bool) -> None:
        self.lines: dict[Line, None] = {}
        self.hang_ups: Counter[str] = Counter()
        """By the code of their cause."""
        self._clock, self._limits, self._paced = clock, limits, paced
        self._by_address: Counter[str] = Counter()
        share = limits.connections_per_address
        self._arrivals = Buckets(Rate(share, share / REFILL_S))
        self._closures: list[Failure] = []

    def enter(self, line: Line) -> Failure | None:
        """Why it may not stay. It is counted until it leaves, either way."""
        self.lines[line] = None
        self._by_address[line.address] += 1
        if self._closures:
            return self._closures[-1]
        if len(self.lines) > self._limits.connections:
            return Failure(Code.BUSY, "The server is full: try again later.")
        if self._paced and (
            self._by_address[line.address] > self._limits.connections_per_address
            or not self._arrivals.take(line.address, self._clock.seconds())
        ):
            return Failure(Code.TOO_FAST, "Too many connections come from your address.")
        return None

    def leave(self, line: Line) -> None:
        del self.lines[line]
        self._by_address[line.address] -= 1
        if not self._by_address[line.address]:
            del self._by_address[line.address]

    def close(self, cause: Failure) -> None:
        self._closures.append(cause)
        for line in list(self.lines):
            line.hang_up(cause)

    def reopen(self, cause: Failure) -> None:
        """Unless it is closed for another cause too."""
        self._closures.remove(cause)

    def tidy(self) -> None:
        self._arrivals.forget_full(self._clock.seconds())
