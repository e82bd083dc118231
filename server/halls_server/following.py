"""What one connection has asked to hear of: some challenges, one race, one run and the hall's chat."""

from collections import deque
from collections.abc import Callable

from halls_protocol.messages import Positions, RelayEnded, ServerMessage
from halls_protocol.reactor import Clock
from halls_protocol.records import Position
from halls_server.bus import Bus, News, Spoken

MAX_CHALLENGES = 8
POSITIONS_INTERVAL_S = 0.5
"""A race's positions are gathered for this long. Sent singly, 64 racers would make 20,000 frames a second."""


class Topics:
    """Up to `limit` subscriptions. The one that was asked for longest ago gives way."""

    def __init__(self, bus: Bus, limit: int, listener: Callable[[News], None]) -> None:
        self._bus, self._limit, self._listener = bus, limit, listener
        self._topics: deque[str] = deque()

    def follow(self, topic: str) -> None:
        if topic in self._topics:
            self._topics.remove(topic)
        else:
            self._bus.subscribe(topic, self._listener)
        self._topics.append(topic)
        self._trim(self._limit)

    def clear(self) -> None:
        self._trim(0)

    def close(self) -> None:
        """For good: a request that is still being answered follows nothing."""
        self._limit = 0
        self.clear()

    def _trim(self, limit: int) -> None:
        while len(self._topics) > limit:
            self._bus.unsubscribe(self._topics.popleft(), self._listener)


class Following:
    def __init__(
        self,
        clock: Clock,
        bus: Bus,
        send: Callable[[ServerMessage], None],
        account_id: Callable[[], int | None],
    ) -> None:
        self._clock, self._send, self._account_id = clock, send, account_id
        self.challenges = Topics(bus, MAX_CHALLENGES, self.hear)
        self.race = Topics(bus, 1, self.hear)
        self.run = Topics(bus, 1, self.hear)
        self.hall = Topics(bus, 1, self.hear)
        self.everyone = Topics(bus, 1, self.hear)
        self._positions: dict[str, dict[int, Position]] = {}

    def close(self) -> None:
        for topics in (self.challenges, self.race, self.run, self.hall, self.everyone):
            topics.close()

    def hear(self, news: News) -> None:
        if isinstance(news, Positions):
            if not self._positions:
                self._clock.callLater(POSITIONS_INTERVAL_S, self._send_positions)
            self._positions.setdefault(news.code, {}).update((one.run_id, one) for one in news.positions)
        elif isinstance(news, Spoken):
            if self._account_id() not in news.deaf:
                self._send(news.said)
        elif isinstance(news, ServerMessage):
            self._send(news)
            if isinstance(news, RelayEnded):
                self.run.clear()

    def _send_positions(self) -> None:
        gathered, self._positions = self._positions, {}
        for code, positions in gathered.items():
            self._send(Positions(code, tuple(positions.values())))
