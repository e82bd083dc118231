"""The server's parts wired together, and the upkeep beside them. Time and threads are passed in."""

import logging
from collections import Counter

from halls_protocol.reactor import Clock, now_ms, sleep
from halls_server.boards import Schedule
from halls_server.bus import Bus
from halls_server.content import HostedContent
from halls_server.economy import Economy
from halls_server.logins import Logins, Passwords
from halls_server.runs.keeper import Keeper
from halls_server.runs.referee import Referee
from halls_server.runs.starting import Starter
from halls_server.store import runs
from halls_server.store.database import Transaction
from halls_server.store.store import Store

log = logging.getLogger(__name__)

UPKEEP_INTERVAL_S = 5


class Services:
    def __init__(
        self,
        clock: Clock,
        store: Store,
        content: HostedContent,
        passwords: Passwords,
        *,
        fingerprint: str,
        owner_secret: str,
        paced: bool,
    ) -> None:
        self.clock = clock
        self.store = store
        self.content = content
        self.fingerprint = fingerprint
        self.paced = paced
        self.bus = Bus()
        self.connections_by_address: Counter[str] = Counter()
        self.economy = Economy(content)
        self.schedule = Schedule(content)
        self.logins = Logins(clock, store, self.economy, passwords, owner_secret, paced)
        self.starter = Starter(content, self.economy, self.schedule)
        self._keeper = Keeper(clock, store, content, self.bus)
        self.referee = Referee(clock, store, self._keeper, self.economy, self.bus, paced)

    def prepare(self, tx: Transaction) -> None:
        """Runs once, before the first connection."""
        self.content.store_current(tx)
        runs.excuse_downtime(tx, now_ms(self.clock))

    async def keep_up(self) -> None:
        """Runs until the process ends."""
        while True:
            await sleep(self.clock, UPKEEP_INTERVAL_S)
            try:
                await self.store.transact(runs.note_alive, now_ms(self.clock))
                await self.referee.close_overdue()
                await self._keeper.put_resting_away()
                self.logins.tidy()
            except Exception:
                log.exception("Upkeep failed, and will be tried again")
