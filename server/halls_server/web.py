"""The web port. `/healthz` answers once a transaction has gone through the store."""

from typing import Any

from twisted.web.resource import Resource
from twisted.web.server import NOT_DONE_YET, Site

from halls_server.services import Services
from halls_server.store import accounts

_IDLE_LIMIT_S = 30


class _Health(Resource):
    isLeaf = True

    def __init__(self, services: Services) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._store = services.store

    def render_GET(self, request: Any) -> int:
        def answer(status: int, body: bytes) -> None:
            if not gone.called:
                request.setResponseCode(status)
                request.setHeader("content-type", "text/plain")
                request.write(body)
                request.finish()

        gone = request.notifyFinish().addErrback(lambda _: None)
        self._store.transact(accounts.count).addCallbacks(
            lambda _: answer(200, b"ok\n"), lambda _: answer(503, b"the database fails\n")
        )
        return NOT_DONE_YET


def site(services: Services) -> Site:
    root = Resource()
    root.putChild(b"healthz", _Health(services))  # type: ignore[arg-type]
    return Site(root, timeout=_IDLE_LIMIT_S)
