"""The running server: real sockets, threads and signals around `Services`."""

import errno
import logging
import os
import secrets
import socket
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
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
from halls_protocol.home import Beacon, write_private
from halls_server.config import Config, Network, template
from halls_server.connection import Connection
from halls_server.garbage import collect_garbage
from halls_server.identity import Identity
from halls_server.keeping.timetable import Timetable
from halls_server.passwords import MAX_HASHES_AT_ONCE, Passwords
from halls_server.services import Services
from halls_server.store import admission, facts
from halls_server.store.facts import Fact
from halls_server.store.sqlite.lock import sole_server
from halls_server.store.store import Offload, Store
from halls_server.thrift import EagerSocket, poll_in_pulses, poll_without_log_context
from halls_server.world import World
from halls_shared.contract import Refused

log = logging.getLogger(__name__)

_LISTEN_BACKLOG = 2048
_OTHER_FILES = 1024
"""Beside the players' sockets: the web's, the database's, and those of connections that are being refused."""
_LOWLY = 10
_CROWD = 200
_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}


class SystemClock:
    """Wall time for the game, and timers that setting the wall clock neither stalls nor hurries."""

    def __init__(self, reactor: Any) -> None:
        reactor.seconds = time.monotonic
        self.seconds = time.time
        self.callLater = reactor.callLater
        self.callFromThread = reactor.callFromThread


def serve(
    reactor: Any,
    world: World,
    config: Config,
    announce: Callable[[Beacon], None],
    *,
    paced: bool = True,
    embedded: bool = False,
) -> None:
    """Returns after SIGINT or SIGTERM. An embedded server has no web port, and stops with its parent."""
    content, clock = world.content(), SystemClock(reactor)
    world.home.create()
    with _in_charge_of(world), world.database() as database:
        if not (embedded or world.config_file.exists()):
            write_private(world.config_file, template())
        _allow_files(config.limits.connections + _OTHER_FILES)
        identity = Identity(world)
        owner_secret = secrets.token_urlsafe(32)
        services = Services(
            clock,
            Store(clock, database, _threads(reactor, "writer", 1)),
            content,
            Passwords(PasswordHasher(), _lowly(_threads(reactor, "passwords", MAX_HASHES_AT_ONCE))),
            Timetable(clock, world, _lowly(_threads(reactor, "backups", 1))),
            config=config,
            fingerprint=identity.fingerprint,
            owner_secret=owner_secret,
            paced=paced,
        )
        services.join()
        local, public = _open_door(reactor, services, identity, config.network)
        if not embedded or config.network.web_port is not None:
            _open_web(reactor, services, config.network, public.host)
        with database.transaction() as tx:
            key = admission.sign_up_key(tx) if config.sign_up == "invite-only" else None
            invite = facts.put(tx, Fact.INVITE, replace(public, key=key).invite)
        beacon = Beacon(local, invite, identity.fingerprint, owner_secret, embedded)
        world.home.write_beacon(beacon)
        reactor.callWhenRunning(announce, beacon)
        reactor.addSystemEventTrigger("before", "shutdown", lambda: Deferred.fromCoroutine(services.stop()))
        Deferred.fromCoroutine(services.keep_up())
        if embedded:
            threading.Thread(target=_stop_with_parent, args=(reactor,), daemon=True).start()
        Deferred.fromCoroutine(collect_garbage(clock, lambda: services.keeper.held))
        poll_in_pulses(reactor, lambda: len(services.door.lines) >= _CROWD)
        poll_without_log_context()
        reactor.run()


@contextmanager
def _in_charge_of(world: World) -> Iterator[None]:
    """Nodes on PostgreSQL only read their folder's settings and content, so they can share one."""
    with ExitStack() as locks:
        for guarded in () if world.is_shared else (world.identity_file, world.database_file):
            locks.enter_context(sole_server(guarded))
        yield


def _open_door(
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


def _open_web(reactor: Any, services: Services, network: Network, host: str) -> None:
    from halls_server import web  # A solo game has no web port, and starts sooner without it.

    wanted = network.port and (network.port + 1) % 65536 if network.web_port is None else network.web_port
    port = _listen(reactor, web.site(services), _interface(network.listen), wanted, "--web-port")
    facts = {"event": "web_opened", "port": port}
    log.info("The web port is %d: the pages are at http://%s/", port, Address(host, port).place, extra=facts)


def _allow_files(wanted: int) -> None:
    """The usual limit is 1,024, which a process may raise by itself up to a hard one."""
    if sys.platform != "win32":
        import resource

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


def _threads(reactor: Any, name: str, size: int) -> Offload:
    pool = ThreadPool(0, size, name)
    reactor.callWhenRunning(pool.start)
    reactor.addSystemEventTrigger("after", "shutdown", pool.stop)
    return partial(deferToThreadPool, reactor, pool)


def _lowly(offload: Offload) -> Offload:
    """Its work gives way to play. Only Linux gives a thread a priority of its own."""

    def give_way(work: Callable[[], Any]) -> Any:
        if sys.platform == "linux":
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), _LOWLY)
        return work()

    return lambda work: offload(partial(give_way, work))


def _stop_with_parent(reactor: Any) -> None:
    # Not `sys.stdin.read()`, whose lock this thread would still hold when the interpreter exits.
    while os.read(sys.stdin.fileno(), 1024):
        pass
    reactor.callFromThread(reactor.stop)
