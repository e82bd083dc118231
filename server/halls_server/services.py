"""The server's parts wired together, and the upkeep beside them. Time and threads are passed in."""

import logging
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from twisted.internet.defer import Deferred

from halls_protocol.errors import Code, Failure
from halls_protocol.reactor import Clock, now_ms, sleep
from halls_server.boards import hosting
from halls_server.boards.races import Races
from halls_server.boards.schedule import Schedule
from halls_server.bus import Bus, Post, TakenOver, account_topic
from halls_server.community import seasons, trading
from halls_server.community.acts import Act
from halls_server.config import Config
from halls_server.content import HostedContent
from halls_server.door import Door
from halls_server.economy import Economy
from halls_server.gallery import Gallery
from halls_server.keeping.timetable import Timetable
from halls_server.logins import Logins
from halls_server.nodes.contact import keep_in_touch
from halls_server.nodes.membership import Membership
from halls_server.nodes.relay import Relay
from halls_server.passwords import Passwords
from halls_server.ranked.house import House
from halls_server.ranked.matching import Matchmaker
from halls_server.rates import Buckets, Pace
from halls_server.runs.express import Express
from halls_server.runs.keeper import Keeper
from halls_server.runs.positions import RacePositions
from halls_server.runs.referee import Referee
from halls_server.runs.scoring import Scorer
from halls_server.runs.slices import Slices
from halls_server.runs.starting import Starter
from halls_server.store import accounts, admission, deadlines, retention
from halls_server.store.database import SharedDatabase, StoreError, Transaction
from halls_server.store.store import Store

log = logging.getLogger(__name__)

UPKEEP_INTERVAL_S = 5
STOP_LIMIT_S = 8


class Services:
    def __init__(
        self,
        clock: Clock,
        store: Store,
        content: HostedContent,
        passwords: Passwords,
        timetable: Timetable,
        *,
        config: Config,
        fingerprint: str,
        owner_secret: str,
        paced: bool,
    ) -> None:
        self.clock = clock
        self.store = store
        self.content = content
        self.fingerprint = fingerprint
        self.paced = paced
        self.passwords = passwords
        self.bus = Bus()
        self.config = config
        self.timetable = timetable
        self.door = Door(clock, config.limits, paced)
        self.economy = Economy(content)
        self.schedule = Schedule(content)
        self.logins = Logins(clock, store, self.economy, passwords, owner_secret, config, paced)
        self.starter = Starter(content, self.economy, self.schedule)
        self.paces = {pace: Buckets(pace.value[0]) for pace in Pace}
        self.races = Races(content)
        slices = Slices(clock)
        self.house = House(clock, store, content, slices)
        self.matchmaker = Matchmaker(clock, store, content, self.house)
        self.gallery = Gallery(content, self.schedule)
        self.keeper = Keeper(clock, store, content, self.races, self.bus, slices)
        scorer = Scorer(content, self.economy, self.races)
        self.referee = Referee(clock, store, self.keeper, scorer, self.bus, paced)
        self.express = Express(clock, store, self.keeper, self.referee, paced)
        self.positions = RacePositions(store, self.keeper, self.bus, self.errand)
        self._membership = Membership(content, self.races, fingerprint)
        self._relay: Relay | None = None
        if isinstance(store.database, SharedDatabase):
            self._relay = Relay(clock, store, store.database, self.bus, self.races, self.economy)
        self._swept_run_id = 0

    def join(self) -> None:
        """Comes before the first connection, and blocks."""
        with self.store.database.joining() as tx:
            self._membership.join(tx, now_ms(self.clock))
            self.content.store_current(tx)
            seasons.turn_if_due(self.act(tx, now_ms(self.clock)))

    def act(self, tx: Transaction, now_ms: int) -> Act:
        return Act(tx, self.content, self.economy, now_ms)

    def errand(self, work: Coroutine[Any, Any, None]) -> None:
        """Work that nobody waits for."""
        Deferred.fromCoroutine(work).addErrback(
            lambda error: log.error("An errand failed", exc_info=error.value)
        )

    async def keep_up(self) -> None:
        """Runs until the process ends."""
        if self._relay is None:
            self.errand(self.timetable.keep_up())
        else:
            self.errand(keep_in_touch(self.clock, self.store, self._relay, self.door, self.join))
        while True:
            await sleep(self.clock, UPKEEP_INTERVAL_S)
            self.logins.tidy()
            self.door.tidy()
            for buckets in self.paces.values():
                buckets.forget_full(self.clock.seconds())
            try:
                await self.store.transact(deadlines.note_alive, now_ms(self.clock))
                self.bus.publish_all(await self.store.transact(self._membership.tidy, now_ms(self.clock)))
                self.bus.publish_all(await self.store.transact(self._hosts_changes, now_ms(self.clock)))
                await self.referee.close_overdue()
                self.bus.publish_all(await self.store.transact(self._tend_community, now_ms(self.clock)))
                await self.keeper.tidy()
                await self._drop_old_replays()
            except StoreError:
                pass  # The store has said so.
            except Exception:
                log.exception("Upkeep failed, and will be tried again")

    async def stop(self) -> None:
        """Tells every client, and waits a while for what is under way. Clients send the rest again."""
        log.info("Stopping", extra={"event": "stopping"})
        self.door.close(Failure(Code.STOPPING, "The server is stopping. Your game is saved."))
        for _ in range(STOP_LIMIT_S * 20):
            if not self.door.lines and self.store.is_idle:
                break
            await sleep(self.clock, 1 / 20)
        with suppress(StoreError):
            await self.store.transact(deadlines.note_alive, now_ms(self.clock))
            if self._relay is not None:
                await self._relay.flush()

    async def _drop_old_replays(self) -> None:
        if days := self.config.retention.unranked_replay_days:
            before_ms = now_ms(self.clock) - days * 86_400_000
            self._swept_run_id = await self.store.transact_at_leisure(
                retention.drop_replays, self._swept_run_id, before_ms
            )

    def _tend_community(self, tx: Transaction, now_ms: int) -> list[Post]:
        act = self.act(tx, now_ms)
        seasons.turn_if_due(act)
        trading.expire(act)
        return act.posts()

    def _hosts_changes(self, tx: Transaction, now_ms: int) -> list[Post]:
        """The host's commands run in another process, and leave their changes in the store."""
        posts = []
        for account_id, epoch in admission.take_evicted(tx):
            cause = accounts.dismissal(tx, account_id)
            posts.append(Post(account_topic(account_id), TakenOver(epoch, cause.code, str(cause))))
        return posts + hosting.take_revised(tx, self.races, now_ms)
