"""Fake time and an in-memory network with delay, jitter and outages."""

import heapq
from collections import deque
from itertools import count
from random import Random

from twisted.internet.address import IPv4Address
from twisted.internet.defer import fail, succeed
from twisted.internet.error import ConnectionRefusedError
from twisted.internet.protocol import connectionDone


class Timer:
    def __init__(self, call, args):
        self.call, self.args, self.is_cancelled = call, args, False

    def cancel(self):
        self.is_cancelled = True


class FakeClock:
    """Calls run in order of time, then of asking. The wall clock can be set without moving any timer."""

    def __init__(self, start_s):
        self.wall_offset_s = start_s
        self._now_s = 0.0
        self._timers = []
        self._order = count()

    def seconds(self):
        return self.wall_offset_s + self._now_s

    def callLater(self, delay, call, *args):
        timer = Timer(call, args)
        heapq.heappush(self._timers, (self._now_s + delay, next(self._order), timer))
        return timer

    def callFromThread(self, call, *args):
        self.callLater(0, call, *args)

    def advance(self, seconds):
        end_s = self._now_s + seconds
        while self._timers and self._timers[0][0] <= end_s:
            self._now_s, _, timer = heapq.heappop(self._timers)
            if not timer.is_cancelled:
                timer.call(*timer.args)
        self._now_s = end_s


class ProcessClock:
    """One process's view of the clock. Once the process is killed, none of its timers fires."""

    def __init__(self, clock):
        self._clock = clock
        self.is_alive = True
        self.seconds = clock.seconds

    def callLater(self, delay, call, *args):
        return self._clock.callLater(delay, lambda: self.is_alive and call(*args))

    def callFromThread(self, call, *args):
        self.callLater(0, call, *args)


class End:
    """One end of a connection: the transport that its protocol writes to."""

    def __init__(self, network, protocol):
        self.network, self.protocol = network, protocol
        self.peer = self.producer = None
        self.is_open, self.is_reading = True, True
        self.is_mute = False
        """What a mute end sends, its close included, never arrives."""
        self._unread = []
        self._in_flight = deque()

    def write(self, data):
        if self.is_open:
            self._to_peer(self.peer._arrive, data)

    def loseConnection(self):
        if self.is_open:
            self.is_open = False
            self._to_peer(self.peer.lose)
            self.network.clock.callLater(0, self.protocol.connectionLost, connectionDone)

    abortConnection = loseConnection

    def lose(self):
        if self.is_open:
            self.is_open = False
            self.protocol.connectionLost(connectionDone)

    def pauseProducing(self):
        self.is_reading = False

    def resumeProducing(self):
        self.is_reading = True
        self.network.clock.callLater(0, self._drain)

    def registerProducer(self, producer, streaming):
        self.producer = producer

    def unregisterProducer(self):
        self.producer = None

    def setTcpNoDelay(self, enabled):
        self.no_delay = enabled

    def getPeer(self):
        return IPv4Address("TCP", "127.0.0.1", 1)

    def _to_peer(self, call, *args):
        if not self.is_mute:
            # Each timer delivers the oldest in flight, since TCP keeps order whatever the jitter.
            self._in_flight.append(lambda: call(*args))
            self.network.clock.callLater(self.network.next_delay_s(), lambda: self._in_flight.popleft()())

    def _arrive(self, data):
        self._unread.append(data)
        self._drain()

    def _drain(self):
        while self._unread and self.is_open and self.is_reading:
            self.protocol.dataReceived(self._unread.pop(0))


class Network:
    """One device's way to the server. It is a Twisted client endpoint."""

    def __init__(self, clock, accept):
        self.clock = clock
        self.delay_s = 0.0
        """One way."""
        self.jitter_s = 0.0
        """The most that is added to the delay, by chance."""
        self.connections = []
        """Pairs of the client's end and the server's."""
        self.accept = accept
        self._is_up = True
        self._chance = Random(0)

    def next_delay_s(self):
        return self.delay_s + self._chance.uniform(0, self.jitter_s)

    def connect(self, factory):
        server = self.accept() if self._is_up else None
        if server is None:
            return fail(ConnectionRefusedError())
        client = factory.buildProtocol(None)
        near, far = End(self, client), End(self, server)
        near.peer, far.peer = far, near
        self.connections.append((near, far))
        server.makeConnection(far)
        client.makeConnection(near)
        return succeed(client)

    def go_down(self):
        """Silently: neither end is told."""
        self._is_up = False
        for near, far in self.connections:
            near.is_mute = far.is_mute = True

    def come_back(self):
        self._is_up = True
