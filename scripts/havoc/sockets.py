"""Connections in memory. Bytes keep their order, as in TCP, but may be late, in pieces, repeated or lost."""

from collections import deque
from collections.abc import Callable
from typing import Any

from twisted.internet.address import IPv4Address
from twisted.internet.protocol import Protocol, connectionDone

from halls_protocol import messages as m
from halls_protocol.frames import FrameReader
from havoc.story import Process, Story

LONGEST_HOLD_S = 12
_REPEATABLE = (m.Inputs, m.Request, m.Reply, m.Ack, m.RunEnded, m.ProgressChanged)


class End:
    """The transport that one protocol writes to, and the way from there to its peer."""

    peer: "End"

    def __init__(
        self,
        story: Story,
        name: str,
        process: Process,
        protocol: Protocol,
        frames: FrameReader[Any],
        overhear: Callable[[Any], None],
    ) -> None:
        self.name, self.is_open = name, True
        self.is_mute = False
        """What a mute end has sent, its close included, never arrives."""
        self._story, self._process, self._protocol = story, process, protocol
        self._frames, self._overhear = frames, overhear
        self._is_reading = True
        self._held_until_s = self._last_due_s = 0.0
        self._in_flight: deque[tuple[float, bytes]] = deque()
        """An empty piece is the close."""

    def hold(self) -> None:
        """For so long that the client may have come back on another connection before the rest arrives."""
        self._held_until_s = self._story.now_s + self._story.luck.uniform(1, LONGEST_HOLD_S)
        self._story.at(self._held_until_s, self._deliver)

    def write(self, data: bytes) -> None:
        if not (self.is_open and self._process.is_alive):
            return
        story = self._story
        self._frames.feed(data)
        message = self._frames.next_message()
        story.note(self.name, message, data)
        self._overhear(message)
        if isinstance(message, m.Request):
            if story.strikes("answer lost", 0.04, self.name):
                self.peer.is_mute = True
            elif story.strikes("request held up", 0.06, self.name):
                self.hold()
        if isinstance(message, _REPEATABLE) and story.strikes("message duplicated", 0.05):
            data *= 2
        while len(data) > 1 and story.strikes("frame split", 0.15):
            cut = story.luck.randrange(1, len(data))
            self._send(data[:cut])
            data = data[cut:]
        self._send(data)

    def loseConnection(self) -> None:
        if self.is_open:
            self.is_open = False
            is_late = self._story.strikes("late close", 0.5, self.name)
            self._send(b"", self._story.luck.uniform(1, LONGEST_HOLD_S) if is_late else 0)
            self._process.callLater(0, self._protocol.connectionLost, connectionDone)

    abortConnection = loseConnection

    def pauseProducing(self) -> None:
        self._is_reading = False
        self._story.played["pauses in reading"] += 1

    def resumeProducing(self) -> None:
        self._is_reading = True
        self._story.after(0, self.peer._deliver)

    def getPeer(self) -> IPv4Address:
        return IPv4Address("TCP", "127.0.0.1", 1)

    def registerProducer(self, producer: object, streaming: bool) -> None:
        """The buffer here never fills."""

    def unregisterProducer(self) -> None:
        """The buffer here never fills."""

    def setTcpNoDelay(self, enabled: bool) -> None:
        """Nothing here waits for more to send."""

    def _send(self, piece: bytes, delay_s: float = 0) -> None:
        story = self._story
        delay_s += story.luck.uniform(0, 0.6) if story.strikes("delay", 0.1) else story.luck.uniform(0, 0.02)
        self._last_due_s = max(self._last_due_s, story.now_s + delay_s)
        self._in_flight.append((self._last_due_s, piece))
        story.at(self._last_due_s, self._deliver)

    def _deliver(self) -> None:
        peer, now_s = self.peer, self._story.now_s
        while self._in_flight and max(self._in_flight[0][0], self._held_until_s) <= now_s:
            if self.is_mute or not (peer.is_open and peer._is_reading and peer._process.is_alive):
                return
            if piece := self._in_flight.popleft()[1]:
                peer._protocol.dataReceived(piece)
            else:
                peer.is_open = False
                peer._protocol.connectionLost(connectionDone)
