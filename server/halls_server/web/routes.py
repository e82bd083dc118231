"""Which address is answered by what, and how each kind of refusal is told."""

import logging
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from http import HTTPStatus

from halls_protocol.address import is_loopback
from halls_protocol.errors import Code, Failure
from halls_protocol.reactor import now_ms, sleep
from halls_server.rates import Buckets, Rate
from halls_server.services import Services
from halls_server.store import deadlines
from halls_server.store.database import DiskFull, StoreError
from halls_server.web import api, assets, formats, pages, rendering
from halls_server.web.addresses import API, STATIC
from halls_server.web.metrics import Metrics
from halls_server.web.port import Asked
from halls_server.web.query import Query, unescaped
from halls_server.web.reading import Reader
from halls_server.web.replies import Problem, Reply, plain
from halls_server.web.turns import Turns
from halls_shared.contract import Refused

log = logging.getLogger(__name__)

REQUESTS_PER_ADDRESS = Rate(burst=100, per_second=5)
HOLD_S = 0.5
"""Whoever is refused for asking too much waits this long to hear it, or they would only ask faster."""
_TIDY_INTERVAL_S = 60

_PAGES: dict[str, Callable[..., Awaitable[Reply]]] = {
    "": pages.front,
    "/archive": pages.archive,
    "/boards": pages.fixed_boards,
    "/challenges": pages.find_challenge,
    "/challenges/([^/]+)": pages.challenge,
    "/guilds": pages.guilds,
    "/ladders": pages.first_ladder,
    "/ladders/([^/]+)": pages.ladder,
    "/players": pages.find_player,
    "/players/([^/]+)": pages.player,
    "/runs/([^/]+)/replay": pages.replay,
    "/seasons": pages.seasons,
}
_SHEETS: dict[str, Callable[..., Awaitable[formats.Sheet]]] = {
    "/games": api.games,
    "/challenges": api.challenges,
    "/archive": api.archive,
    "/boards": api.fixed_boards,
    "/challenges/([^/]+)": api.standings,
    "/challenges/([^/]+)/progress": api.progress,
    "/guilds": api.guilds,
    "/ladders/([^/]+)": api.ladder,
    "/players/([^/]+)": api.player,
    "/players/([^/]+)/runs": api.runs,
    "/seasons": api.seasons,
}
_ADVICE = {
    HTTPStatus.METHOD_NOT_ALLOWED: {"Allow": "GET, HEAD"},
    HTTPStatus.TOO_MANY_REQUESTS: {"Retry-After": "5"},
    HTTPStatus.SERVICE_UNAVAILABLE: {"Retry-After": "5"},
}


class Router:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._reader = Reader(services)
        self._metrics = Metrics(services)
        self._turns = Turns(services.clock)
        self._allowances = Buckets(REQUESTS_PER_ADDRESS)
        self._tidied_s = services.clock.seconds()
        # Before anyone plays, since each takes longer than a tick.
        assets.files()
        rendering.compile_templates()

    async def answer(self, asked: Asked) -> Reply:
        """Never raises."""
        try:
            self._count(asked.visitor)
            return await self._route(asked)
        except Exception as error:
            problem = _as_problem(error)
        if problem.status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
            await sleep(self._services.clock, HOLD_S)
        is_for_a_program = asked.target.lower().startswith(b"/api/")
        reply = formats.problem(problem) if is_for_a_program else pages.problem(problem)
        return replace(reply, headers=_ADVICE.get(problem.status, {}))

    def _count(self, visitor: str) -> None:
        now_s = self._services.clock.seconds()
        if abs(now_s - self._tidied_s) > _TIDY_INTERVAL_S:
            self._tidied_s = now_s
            self._allowances.forget_full(now_s)
        if self._services.paced and not self._allowances.take(visitor, now_s):
            cause = f"The limit is {REQUESTS_PER_ADDRESS.per_second:g} requests a second from one address."
            raise Problem(HTTPStatus.TOO_MANY_REQUESTS, cause)

    async def _route(self, asked: Asked) -> Reply:
        if asked.method not in (b"GET", b"HEAD"):
            raise Problem(HTTPStatus.METHOD_NOT_ALLOWED, "These pages can only be read, with GET or HEAD.")
        query = Query(asked.target)
        if query.path == "/healthz":
            return await self._health()
        if query.path == "/metrics":
            if self._services.config.network.metrics == "local" and not is_loopback(asked.visitor):
                raise Problem(HTTPStatus.FORBIDDEN, "Only the server's own machine may read its metrics.")
            return self._metrics.reply()
        if query.path.startswith(STATIC):
            return assets.reply(query.path.removeprefix(STATIC), asked.takes_gzip)
        if self._services.store.is_congested:
            raise Problem(HTTPStatus.SERVICE_UNAVAILABLE, "The server is busy saving play just now.")
        for pattern, page in _PAGES.items():
            if match := re.fullmatch(pattern, query.path, re.IGNORECASE):
                return await self._turns.take(
                    partial(page, self._reader, query, *map(unescaped, match.groups()))
                )
        for pattern, sheet in _SHEETS.items():
            if match := re.fullmatch(rf"{API}{pattern}\.(json|csv)", query.path, re.IGNORECASE):
                return await self._turns.take(
                    partial(self._write, sheet, query, *map(unescaped, match.groups()))
                )
        raise Problem(HTTPStatus.NOT_FOUND, "There is nothing at this address.")

    async def _write(
        self, sheet: Callable[..., Awaitable[formats.Sheet]], query: Query, *parts: str
    ) -> Reply:
        *names, suffix = parts
        return formats.WRITERS[suffix.lower()](await sheet(self._reader, query, *names))

    async def _health(self) -> Reply:
        store = self._services.store
        with suppress(StoreError):
            await store.transact(deadlines.note_alive, now_ms(self._services.clock))
        if store.trouble is not None:
            cause = "the disk is full" if isinstance(store.trouble, DiskFull) else "the database fails"
            return plain(cause, HTTPStatus.SERVICE_UNAVAILABLE)
        return plain("ok")


def _as_problem(error: Exception) -> Problem:
    match error:
        case Problem():
            return error
        case Failure(code=Code.NOT_FOUND):
            return Problem(HTTPStatus.NOT_FOUND, str(error))
        case Refused():
            return Problem(HTTPStatus.FORBIDDEN, str(error))
        case StoreError():
            return Problem(HTTPStatus.SERVICE_UNAVAILABLE, "The server cannot read its database just now.")
    log.error("A web page failed", exc_info=error)
    return Problem(HTTPStatus.INTERNAL_SERVER_ERROR, "The server failed on this page. Its log has the cause.")
