"""The running server: the real clock, threads and signals around `Services`."""

import os
import secrets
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
from twisted.internet.threads import deferToThreadPool
from twisted.python.threadpool import ThreadPool

from halls_protocol.home import Beacon, write_private
from halls_server.config import Config, template
from halls_server.garbage import collect_garbage
from halls_server.identity import Identity
from halls_server.keeping.timetable import Timetable
from halls_server.listening import allow_connections, open_door, open_web
from halls_server.passwords import MAX_HASHES_AT_ONCE, Passwords
from halls_server.services import Services
from halls_server.store import admission, facts
from halls_server.store.facts import Fact
from halls_server.store.sqlite.lock import sole_server
from halls_server.store.store import Offload, Store
from halls_server.thrift import poll_in_pulses, poll_without_log_context
from halls_server.world import World

_LOWLY = 10
_CROWD = 200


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
        allow_connections(config.limits.connections)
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
        local, public = open_door(reactor, services, identity, config.network)
        if not embedded or config.network.web_port is not None:
            open_web(reactor, services, config.network, public.host)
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
