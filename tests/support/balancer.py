"""A TCP load balancer on loopback. It deals connections out in turn, and passes over a node that refuses."""

import socket
from contextlib import suppress
from itertools import count
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread


class Balancer(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, ports):
        super().__init__(("127.0.0.1", 0), _Passage)
        self.port, self.ports, self.turns = self.server_address[1], ports, count()
        Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()


class _Passage(BaseRequestHandler):
    def handle(self):
        ports = self.server.ports
        for _ in ports:
            port = ports[next(self.server.turns) % len(ports)]
            with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)) as node:
                Thread(target=_pour, args=(node, self.request), daemon=True).start()
                _pour(self.request, node)
                break


def _pour(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)
