"""A visitor to the testbed's web port: real HTTP, in memory."""

import csv
import io
import json
from html.parser import HTMLParser
from http.client import HTTPResponse
from types import SimpleNamespace

from twisted.internet.address import IPv4Address
from twisted.internet.protocol import connectionDone
from twisted.internet.task import Clock
from twisted.internet.testing import StringTransport

from halls_server import web

FAR_AWAY = "192.0.2.1"


class Page(HTMLParser):
    """An answer. If it is HTML, also its elements, its words and the words of each row of its tables."""

    def __init__(self, received, method):
        super().__init__()
        response = HTTPResponse(SimpleNamespace(makefile=lambda _: io.BytesIO(received)), method=method)
        response.begin()
        self.status, self.headers, self.body = response.status, response.headers, response.read()
        self.elements, self._words, self._rows, self._is_in_row = [], [], [], False
        if self.headers.get_content_type() == "text/html":
            self.feed(self.body.decode())

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))
        if tag == "tr":
            self._rows.append([])
        self._is_in_row |= tag == "td"

    def handle_endtag(self, tag):
        self._is_in_row &= tag != "tr"

    def handle_data(self, data):
        self._words += data.split()
        if self._is_in_row:
            self._rows[-1] += data.split()

    @property
    def text(self):
        return " ".join(self._words)

    @property
    def rows(self):
        return [" ".join(words) for words in self._rows if words]

    @property
    def links(self):
        return [found["href"] for found in self.all("a") if "href" in found]

    def all(self, wanted):
        return [attributes for tag, attributes in self.elements if tag == wanted]

    def json(self):
        return json.loads(self.body)

    def csv(self):
        return list(csv.DictReader(io.StringIO(self.body.decode(), newline="")))


class Browser:
    def __init__(self, testbed):
        self._testbed = testbed
        self.site = web.site(testbed.services)
        # Twisted's idle timers need more of a clock than the testbed's has.
        self.idle_clock = self.site.reactor = Clock()

    def connect(self, host=FAR_AWAY):
        """The server's transport, whose `value()` is all that it has sent. None if it would not listen."""
        peer = IPv4Address("TCP", host, 1)
        if (protocol := self.site.buildProtocol(peer)) is None:
            return None
        line = StringTransport(peerAddress=peer)
        line.protocol = protocol
        protocol.makeConnection(line)
        return line

    def send(self, address, *, method="GET", host=FAR_AWAY, headers=()):
        line, head = self.connect(host), [f"{method} {address.partition('#')[0]} HTTP/1.1", "Host: halls"]
        line.protocol.dataReceived("\r\n".join([*head, *headers, "", ""]).encode())
        return line

    def receive(self, line, method="GET"):
        self._testbed.until(line.value)
        self.hang_up(line)
        return Page(line.value(), method)

    def hang_up(self, line):
        line.protocol.connectionLost(connectionDone)

    def get(self, address, *, method="GET", **options):
        return self.receive(self.send(address, method=method, **options), method)
