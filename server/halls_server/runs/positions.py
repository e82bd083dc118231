"""Where the racers stand, for someone who has just begun to follow their race."""

from collections.abc import Callable, Coroutine, Iterable, Sequence
from contextlib import suppress
from itertools import filterfalse
from typing import Any

from halls_protocol.messages import Positions
from halls_protocol.records import Position
from halls_server.bus import NODES_TOPIC, Bus, News, RollCall, race_topic
from halls_server.runs.active import ActiveRun
from halls_server.runs.keeper import Keeper
from halls_server.store import custody
from halls_server.store.database import StoreError
from halls_server.store.store import Store
from halls_shared.contract import Refused


class RacePositions:
    def __init__(
        self, store: Store, keeper: Keeper, bus: Bus, errand: Callable[[Coroutine[Any, Any, None]], None]
    ) -> None:
        self._store, self._keeper, self._bus, self._errand = store, keeper, bus, errand
        bus.subscribe(NODES_TOPIC, self._hear)

    async def gather(self, code: str, run_ids: Sequence[int]) -> tuple[Position, ...]:
        """Those that other nodes have will follow as news of the race."""
        elsewhere = await self._store.transact(custody.elsewhere, run_ids)
        if elsewhere and self._bus.forward is not None:
            self._bus.forward(NODES_TOPIC, RollCall(code, tuple(elsewhere)))
        return await self._at_rest(filterfalse(elsewhere.__contains__, run_ids))

    def _hear(self, news: News) -> None:
        if isinstance(news, RollCall):
            self._errand(self._answer(news))

    async def _answer(self, call: RollCall) -> None:
        with suppress(StoreError):
            elsewhere = await self._store.transact(custody.elsewhere, call.run_ids)
            if positions := await self._at_rest(filterfalse(elsewhere.__contains__, call.run_ids)):
                self._bus.publish(race_topic(call.code), Positions(call.code, positions))

    async def _at_rest(self, run_ids: Iterable[int]) -> tuple[Position, ...]:
        """Of those that have moved. One that is being played will tell of itself."""
        found = []
        for run_id in filterfalse(self._keeper.is_busy, run_ids):
            with suppress(Refused):
                async with self._keeper.holding(run_id, None) as run:
                    if isinstance(run, ActiveRun) and run.simulation.steps:
                        found.append(position_of(run))
        return tuple(found)


def position_of(run: ActiveRun) -> Position:
    rules, state, outcome = run.simulation.rules, run.simulation.state, run.simulation.outcome
    return Position(run.stored.id, outcome.score, outcome.headline, rules.mark(state))
