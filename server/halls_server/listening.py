"""Opening the game's port and the web's, and working out the addresses that lead to them."""

import errno
import logging
import socket
import sys
from functools import partial
from typing import Any

from twisted.internet.error import CannotListenError
from twisted.internet.protocol import Factory
from twisted.protocols.tls import TLSMemoryBIOFactory

from halls_protocol.address import Address, is_loopback
from halls_server.config import Network
from halls_server.connection import Connection
from halls_server.identity import Identity
from halls_server.services import Services
from halls_server.thrift import EagerSocket
from halls_shared.contract import Refused

log = logging.getLogger(__name__)

_LISTEN_BACKLOG = 2048
_OTHER_FILES = 1024
"""Beside the players' sockets: the web's, the database's, and those of connections that are being refused."""
_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def open_door(
    reactor: Any, services: Services, identity: Identity, network: Network
) -> tuple[Address, Address]:
    """Listens, and returns the server's address for this machine and for others."""
    interface = _interface(network.listen)
    is_private = is_loopback(interface) and (
        not network.advertise or is_loopback(Address.parse(network.advertise).host)
    )
    fingerprint = None if is_private and not network.tls else identity.fingerprint
    factory: Any = Factory.forProtocol(partial(Connection, services))
    if fingerprint is not None:
        factory = TLSMemoryBIOFactory(identity.tls_options(), False, factory)
    port = _listen(reactor, factory, interface, network.port, "--port")
    if network.advertise:
        advertised = Address.parse(network.advertise, port)
    else:
        advertised = Address(socket.gethostname().lower() if interface in _LOOPBACK_FOR else interface, port)
    local = Address(_LOOPBACK_FOR.get(interface, interface), port, fingerprint)
    return local, Address(advertised.host, advertised.port, fingerprint)


def open_web(reactor: Any, services: Services, network: Network, host: str) -> None:
    from halls_server import web  # A solo game has no web port, and starts sooner without it.

    wanted = network.port and (network.port + 1) % 65536 if network.web_port is None else network.web_port
    port = _listen(reactor, web.site(services), _interface(network.listen), wanted, "--web-port")
    facts = {"event": "web_opened", "port": port}
    log.info("The web port is %d: the pages are at http://%s/", port, Address(host, port).place, extra=facts)


def allow_connections(count: int) -> None:
    """The usual limit on open files is 1,024, which a process may raise by itself up to a hard one."""
    if sys.platform != "win32":
        import resource

        wanted = count + _OTHER_FILES
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))


def _interface(host: str) -> str:
    try:
        found = socket.getaddrinfo(host.strip().strip("[]"), None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError) as error:
        raise Refused(f"Cannot listen on {host!r}: it is not an address of this machine.") from error
    return str(min(found)[4][0])


def _listen(reactor: Any, factory: Any, interface: str, port: int, flag: str) -> int:
    try:
        listener = reactor.listenTCP(port, factory, _LISTEN_BACKLOG, interface)
    except CannotListenError as error:
        if error.socketError.errno == errno.EADDRINUSE:
            raise Refused(
                f"Port {port} is in use: stop what holds it, or choose another with {flag}."
            ) from error
        raise Refused(
            f"Cannot listen on port {port} of {interface}: {error.socketError.strerror}."
        ) from error
    listener.transport = EagerSocket
    return int(listener.getHost().port)
