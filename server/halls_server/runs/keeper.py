"""Keeps open runs in memory, hands each to one task at a time, and contains their failures.

Memory is only a cache of the store. Whenever a task fails, its run is dropped and later loaded again, so
nothing that was not committed lives on. Loading a run takes it into this node's custody.
"""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from halls_protocol.errors import Code, Failure
from halls_protocol.messages import RelayEnded, RunSetAside
from halls_protocol.reactor import Clock, now_ms
from halls_server.boards.races import Races
from halls_server.bus import Bus, Post, account_topic, run_topic
from halls_server.content import HostedContent
from halls_server.runs.active import ActiveRun
from halls_server.runs.place import Place
from halls_server.runs.slices import Slices
from halls_server.store import custody, runs
from halls_server.store.accounts import Player
from halls_server.store.database import StoreError, Transaction
from halls_server.store.store import Store
from halls_shared.contract import Refused

log = logging.getLogger(__name__)

RESTING_AFTER_S = 120
STRAGGLERS_AT_ONCE = 200
NEAR_CLOSE_MS = 5000
"""From then on a run's terms are read for each task, so that a host's late extension is never missed."""


class SetAside(Refused):
    def __init__(self) -> None:
        super().__init__("The server failed in this run and has set it aside. Its host still has its data.")


class Keeper:
    def __init__(
        self, clock: Clock, store: Store, content: HostedContent, races: Races, bus: Bus, slices: Slices
    ) -> None:
        self._slices = slices
        self._clock = clock
        self._store = store
        self._content = content
        self._races = races
        self._bus = bus
        self._places: dict[int, Place] = {}

    @asynccontextmanager
    async def holding(self, run_id: int, player: Player | None) -> AsyncIterator[ActiveRun | runs.Run]:
        """The open run, or the stored one if it is finished. Tasks get their turns in the order they ask.

        With no player it is for the server's own purposes, and raises `Moved` if another node has the run.
        """
        place = self._places.setdefault(run_id, Place(self._clock))
        async with place:
            place.used_s = self._clock.seconds()
            stored = await self._stored(place, run_id)
            if stored is None or (player is not None and player.account_id != stored.terms.account_id):
                raise Failure(Code.NOT_FOUND, f"You have no run numbered {run_id}.")
            if stored.fault is not None:
                raise SetAside
            if stored.result is not None:
                yield stored
                return
            active, place.active = place.active, None
            try:
                active = active or await self._load(stored, player)
                yield active
            except (Refused, StoreError):
                raise
            except Exception as error:
                await self._set_aside(stored, error)
                raise SetAside from error
            place.active = None if active.is_finished else active

    def at_hand(self, run_id: int) -> Place | None:
        """Its place, if the run is in memory as the store has it, and nobody has it."""
        place = self._places.get(run_id)
        return None if place is None or place.is_taken or place.is_revised else place

    def note_revised(self, run_id: int) -> None:
        """Its terms or its custody may have changed in the store, and are read again before its next task."""
        if run_id in self._places:
            self._places[run_id].is_revised = True

    def is_busy(self, run_id: int) -> bool:
        return run_id in self._places and self._places[run_id].is_taken

    @property
    def held(self) -> int:
        return len(self._places)

    async def fold(self, active: ActiveRun, *, expects_more: bool = True) -> None:
        await self._store.transact(runs.fold, active.stored.id, active.stretch(), expects_more=expects_more)
        active.note_folded()

    async def tidy(self) -> None:
        """Puts resting runs away, and keeps the log of inputs short."""
        for run_id, place in list(self._places.items()):
            if not place.is_taken and abs(self._clock.seconds() - place.used_s) >= RESTING_AFTER_S:
                await self._put_away(run_id, place)
        for run_id in await self._store.transact(lambda tx: tx.inputs.stragglers(STRAGGLERS_AT_ONCE)):
            with suppress(Refused):
                async with self.holding(run_id, None):
                    place = self._places[run_id]
                await self._put_away(run_id, place)
        while await self._store.transact_at_leisure(lambda tx: tx.inputs.cut()):
            pass

    async def _put_away(self, run_id: int, place: Place) -> None:
        async with place:
            active, place.active = place.active, None
            if active is not None:
                await self.fold(active, expects_more=False)
        if not place.is_taken and place.active is None:
            self._places.pop(run_id, None)

    async def _stored(self, place: Place, run_id: int) -> runs.Run | None:
        active = place.active
        if active is not None and not place.is_revised:
            closes_ms = active.stored.terms.closes_ms
            if closes_ms is None or now_ms(self._clock) < closes_ms - NEAR_CLOSE_MS:
                return active.stored
        place.active, place.is_revised = None, False
        stored, is_here = await self._store.transact(self._find, run_id)
        if active is not None and stored is not None and is_here:
            place.active, active.stored = active, stored
        return stored

    def _find(self, tx: Transaction, run_id: int) -> tuple[runs.Run | None, bool]:
        if (run := runs.get(tx, run_id)) is not None:
            self._content.fetch(tx, run.terms.header)
        return run, custody.is_here(tx, run_id)

    async def _load(self, stored: runs.Run, player: Player | None) -> ActiveRun:
        active = ActiveRun(self._slices, stored, self._content.library.simulation(stored.terms.header))
        await active.catch_up(await self._store.transact(runs.take_up, stored.id, player))
        return active

    async def _set_aside(self, stored: runs.Run, error: Exception) -> None:
        log.error("Run %d failed, and is set aside", stored.id, exc_info=error, extra={"event": "set_aside"})

        def set_aside(tx: Transaction) -> list[Post]:
            runs.set_aside(tx, stored.id, repr(error))
            return self._races.after_run(tx, stored, now_ms(self._clock))

        posts = await self._store.transact(set_aside)
        self._bus.publish(account_topic(stored.terms.account_id), RunSetAside(stored.id, str(SetAside())))
        self._bus.publish(run_topic(stored.id), RelayEnded(stored.id, None))
        self._bus.publish_all(posts)
