"""The running server: real sockets, threads and signals around `Services`."""

import errno
import gc
import logging
import os
import secrets
import socket
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from argon2 import PasswordHasher
from twisted.internet.defer import Deferred
from twisted.internet.error import CannotListenError
from twisted.internet.protocol import Factory
from twisted.internet.threads import deferToThreadPool
from twisted.protocols.tls import TLSMemoryBIOFactory
from twisted.python.threadpool import ThreadPool

from halls_protocol.address import Address, is_loopback
from halls_protocol.home import Beacon
from halls_server.connection import Connection
from halls_server.identity import Identity
from halls_server.logins import Passwords
from halls_server.services import Services
from halls_server.store.lock import sole_server
from halls_server.store.store import Offload, Store
from halls_server.world import World
from halls_shared.contract import Refused

log = logging.getLogger(__name__)

MAX_HASHES_AT_ONCE = 2
"""Each takes 64 MiB."""
_LISTEN_BACKLOG = 512
_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}


@dataclass(frozen=True)
class Options:
    listen: str
    port: int
    web_port: int | None
    advertise: str | None = None
    force_tls: bool = False
    paced: bool = True
    embedded: bool = False
    """Stop when standard input closes."""


class SystemClock:
    """Wall time for the game, and timers that setting the wall clock neither stalls nor hurries."""

    def __init__(self, reactor: Any) -> None:
        reactor.seconds = time.monotonic
        self.seconds = time.time
        self.callLater = reactor.callLater
        self.callFromThread = reactor.callFromThread


def serve(reactor: Any, world: World, options: Options, announce: Callable[[Beacon], None]) -> None:
    """Returns after SIGINT or SIGTERM."""
    content = world.content()
    world.home.create()
    with sole_server(world.identity_file), sole_server(world.database_file), world.database() as database:
        identity = Identity(world.identity_file)
        owner_secret = secrets.token_urlsafe(32)
        services = Services(
            SystemClock(reactor),
            Store(database, _threads(reactor, "writer", 1)),
            content,
            Passwords(PasswordHasher(), _threads(reactor, "passwords", MAX_HASHES_AT_ONCE)),
            fingerprint=identity.fingerprint,
            owner_secret=owner_secret,
            paced=options.paced,
        )
        with database.transaction() as tx:
            services.prepare(tx)
        local, public = _open_doors(reactor, services, identity, options)
        beacon = Beacon(local, public.invite, identity.fingerprint, owner_secret, options.embedded)
        world.home.write_beacon(beacon)
        reactor.callWhenRunning(announce, beacon)
        Deferred.fromCoroutine(services.keep_up())
        if options.embedded:
            threading.Thread(target=_stop_with_parent, args=(reactor,), daemon=True).start()
        # What start-up has made lives for ever, and play would wait while each full collection walked it.
        gc.freeze()
        reactor.run()


def _open_doors(
    reactor: Any, services: Services, identity: Identity, options: Options
) -> tuple[Address, Address]:
    """Listens, and returns the server's address for this machine and for others."""
    interface = _interface(options.listen)
    is_private = is_loopback(interface) and (
        options.advertise is None or is_loopback(Address.parse(options.advertise).host)
    )
    fingerprint = None if is_private and not options.force_tls else identity.fingerprint
    factory: Any = Factory.forProtocol(partial(Connection, services))
    if fingerprint is not None:
        factory = TLSMemoryBIOFactory(identity.tls_options(), False, factory)
    port = _listen(reactor, factory, interface, options.port, "--port")
    if options.advertise is not None:
        advertised = Address.parse(options.advertise, port)
    else:
        advertised = Address(socket.gethostname().lower() if interface in _LOOPBACK_FOR else interface, port)
    if options.web_port is not None:
        from halls_server import web  # A solo game has no web port, and starts sooner without it.

        web_port = _listen(reactor, web.site(services), interface, options.web_port, "--web-port")
        pages = Address(advertised.host, web_port).place
        log.info("The web port is %d: the pages are at http://%s/", web_port, pages)
    local = Address(_LOOPBACK_FOR.get(interface, interface), port, fingerprint)
    return local, Address(advertised.host, advertised.port, fingerprint)


def _interface(host: str) -> str:
    try:
        found = socket.getaddrinfo(host.strip().strip("[]"), None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError) as error:
        raise Refused(f"Cannot listen on {host!r}: it is not an address of this machine.") from error
    return str(min(found)[4][0])


def _listen(reactor: Any, factory: Any, interface: str, port: int, flag: str) -> int:
    try:
        return int(reactor.listenTCP(port, factory, _LISTEN_BACKLOG, interface).getHost().port)
    except CannotListenError as error:
        if error.socketError.errno == errno.EADDRINUSE:
            raise Refused(
                f"Port {port} is in use: stop what holds it, or choose another with {flag}."
            ) from error
        raise Refused(
            f"Cannot listen on port {port} of {interface}: {error.socketError.strerror}."
        ) from error


def _threads(reactor: Any, name: str, size: int) -> Offload:
    pool = ThreadPool(0, size, name)
    reactor.callWhenRunning(pool.start)
    reactor.addSystemEventTrigger("after", "shutdown", pool.stop)
    return partial(deferToThreadPool, reactor, pool)


def _stop_with_parent(reactor: Any) -> None:
    # Not `sys.stdin.read()`, whose lock this thread would still hold when the interpreter exits.
    while os.read(sys.stdin.fileno(), 1024):
        pass
    reactor.callFromThread(reactor.stop)
