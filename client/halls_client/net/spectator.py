"""Someone's run as an onlooker follows it, through reconnects. A session follows one at a time.

The server relays inputs, which are simulated again here and checked against its digests.
"""

from contextlib import suppress
from itertools import islice
from typing import Self

from twisted.internet.defer import Deferred

from halls_client.net.playback import Playback
from halls_client.net.session import News, Session
from halls_protocol import messages as m
from halls_protocol.inputs import Repeat, count_inputs, unpack_inputs
from halls_protocol.records import RunResult
from halls_shared.contract import Refused
from halls_shared.simulation import AnySimulation


class Spectator:
    def __init__(self, session: Session, sight: m.Spectating) -> None:
        self.run_id, self.player, self.is_bot = sight.run_id, sight.player, sight.is_bot
        self.opponent = sight.opponent
        self.playback = Playback(session.library.simulation(sight.header))
        """All that has come since the joining. Its cursor is the caller's to move."""
        self.playback.is_growing = True
        self.playback.look, self.playback.opponent_look = sight.look, sight.opponent_look
        self.result: RunResult | None = None
        self.refusal: str | None = None
        """Why the relay stopped before the run ended, if it did."""
        self._session = session
        self._is_following = True
        session.on_news.append(self._hear)
        session.on_reconnect.append(self._follow_again)
        self._take_in(sight)

    @classmethod
    async def join(cls, session: Session, run_id: int) -> Self:
        """A run that has finished comes whole, with its result."""
        return cls(session, await session.ask(m.Spectate(run_id)))

    @property
    def simulation(self) -> AnySimulation:
        return self.playback.simulation

    def close(self) -> None:
        async def stop() -> None:
            with suppress(Refused):
                await self._session.ask(m.StopSpectating())

        if self._is_following:
            self._let_go()
            Deferred.fromCoroutine(stop())

    def _let_go(self) -> None:
        self._is_following = self.playback.is_growing = False
        self._session.on_news.remove(self._hear)
        self._session.on_reconnect.remove(self._follow_again)

    def _take_in(self, sight: m.Spectating) -> None:
        if sight.steps > self.playback.last:
            self.playback.restart(sight.snapshot, sight.steps)
        self._add(sight.steps, sight.repeats)
        if sight.result is not None:
            self._end(sight.result)

    def _add(self, first: int, repeats: list[Repeat], digest: bytes = b"") -> None:
        known = self.playback.last - first
        if known <= count_inputs(repeats):
            self.playback.extend(islice(unpack_inputs(repeats), known, None), digest)

    def _end(self, result: RunResult) -> None:
        self.result = result
        self.playback.extend((), result.digest)
        self._let_go()

    def _hear(self, news: News) -> None:
        if not isinstance(news, m.Relayed | m.RelayEnded) or news.run_id != self.run_id:
            return
        last = self.playback.last
        if isinstance(news, m.Relayed) and news.first <= last:
            self._add(news.first, news.repeats, news.digest)
        elif isinstance(news, m.RelayEnded) and news.result is not None and news.result.steps == last:
            self._end(news.result)
        elif self.playback.fault is None:
            # Inputs are missing, or the relay has stopped. Asking again brings either them or the reason.
            self._follow_again()

    def _follow_again(self) -> None:
        async def follow() -> None:
            try:
                sight = await self._session.ask(m.Spectate(self.run_id))
            except Refused as refusal:
                if self._is_following:
                    self.refusal = str(refusal)
                    self._let_go()
            else:
                if self._is_following:
                    self._take_in(sight)

        Deferred.fromCoroutine(follow())
