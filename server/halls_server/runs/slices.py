"""Long work, such as a backlog, shares one slice of each turn of the reactor, however much of it there is."""

from collections import deque

from twisted.internet.defer import Deferred

from halls_protocol.reactor import Clock

SLICE_S = 0.003


class Slices:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._waiting: deque[Deferred[None]] = deque()
        self._is_due = False
        self._began_s = 0.0

    @property
    def is_spent(self) -> bool:
        """Of the slice under way."""
        return abs(self._clock.seconds() - self._began_s) >= SLICE_S

    def take(self) -> Deferred[None]:
        """Fires at the start of the asker's slice. Those who ask take turns."""
        turn: Deferred[None] = Deferred()
        self._waiting.append(turn)
        self._plan()
        return turn

    def _plan(self) -> None:
        if self._waiting and not self._is_due:
            self._is_due = True
            self._clock.callLater(0, self._hand_out)

    def _hand_out(self) -> None:
        self._is_due, self._began_s = False, self._clock.seconds()
        self._waiting.popleft().callback(None)
        self._plan()
