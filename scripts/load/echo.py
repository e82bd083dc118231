"""The yardstick: a bare Twisted server that decodes each msgpack frame and sends it back."""

from typing import Any

import msgspec
from twisted.internet import reactor
from twisted.internet.protocol import Factory
from twisted.protocols.basic import Int32StringReceiver


class Echo(Int32StringReceiver):
    transport: Any

    def connectionMade(self) -> None:
        self.transport.setTcpNoDelay(True)

    def stringReceived(self, string: bytes) -> None:
        self.sendString(msgspec.msgpack.encode(msgspec.msgpack.decode(string)))  # type: ignore[no-untyped-call]


if __name__ == "__main__":
    loop: Any = reactor
    port = loop.listenTCP(0, Factory.forProtocol(Echo), 2048, "127.0.0.1")
    print(f"127.0.0.1:{port.getHost().port}", flush=True)
    loop.run()
