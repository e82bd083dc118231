"""A node that loses its database misses news, so it sends its players away until it has joined again."""

import logging
from collections.abc import Callable

from halls_protocol.errors import Code, Failure
from halls_protocol.reactor import Clock, sleep
from halls_server.door import Door
from halls_server.nodes.relay import Relay
from halls_server.store.database import StoreError
from halls_server.store.store import Store
from halls_shared.contract import Refused

log = logging.getLogger(__name__)

RETRY_S = 1


async def keep_in_touch(
    clock: Clock, store: Store, relay: Relay, door: Door, join: Callable[[], None]
) -> None:
    """Runs until the process ends. `join` blocks."""
    while True:
        try:
            await relay.carry()
        except Exception as error:
            is_expected = isinstance(error, StoreError)
            log.error(
                "Lost the database: %s", error, exc_info=not is_expected, extra={"event": "database_lost"}
            )
        closure = Failure(
            Code.SERVER_FAULT, "The server cannot reach its database just now. Nothing is lost."
        )
        door.close(closure)
        await _join_again(clock, store, join)
        door.reopen(closure)
        log.info("The database is back", extra={"event": "database_back"})


async def _join_again(clock: Clock, store: Store, join: Callable[[], None]) -> None:
    told = ""
    while True:
        await sleep(clock, RETRY_S)
        try:
            return await store.between_groups(join)
        except (StoreError, Refused) as error:
            if str(error) != told:
                log.error("Cannot join again yet: %s", told := str(error), extra={"event": "join_failed"})
