"""The web port: pages, the same data as JSON and CSV, and replay downloads.

It has no accounts, and sees only what the server would tell a client that has not logged in. A request
passes `port`'s limits, is matched in `routes`, and waits for one of the `turns`. Then `pages` or `api`
answers it with what `reading` fetches.
"""

from twisted.web.server import Site

from halls_server.services import Services
from halls_server.web.port import Port
from halls_server.web.routes import Router


def site(services: Services) -> Site:
    return Port(services.clock, Router(services).answer)
