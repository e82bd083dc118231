"""One live race as a racer or an onlooker follows it, through reconnects. A session follows one at a time."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, Self

from twisted.internet.defer import Deferred

from halls_client.net.live_run import LiveRun
from halls_client.net.session import News, Session, checked_code
from halls_protocol import messages as m
from halls_protocol.records import Position, Race, RacePhase, Racer
from halls_shared.contract import Mark, Refused


class Place(NamedTuple):
    racer: Racer
    score: int
    headline: str
    """Empty until the racer has moved."""
    mark: Mark | None


class RaceRoom:
    def __init__(self, session: Session, race: Race) -> None:
        self.race = race
        self.on_change: list[Callable[[], None]] = []
        self._session = session
        self._positions: dict[int, Position] = {}
        session.on_news.append(self._hear)
        session.on_reconnect.append(self._follow_again)

    @classmethod
    async def open(cls, session: Session, request: m.OpenRace) -> Self:
        return cls(session, (await session.ask(request)).race)

    @classmethod
    async def join(cls, session: Session, code: str) -> Self:
        return cls(session, (await session.ask(m.JoinRace(checked_code(code)))).race)

    @classmethod
    async def follow(cls, session: Session, code: str) -> Self:
        return cls(session, (await session.ask(m.GetRace(checked_code(code)))).race)

    def close(self) -> None:
        """Stops following. It leaves neither the lobby nor the race."""
        with suppress(ValueError):
            self._session.on_news.remove(self._hear)
            self._session.on_reconnect.remove(self._follow_again)

    @property
    def own(self) -> Racer | None:
        return next((racer for racer in self.race.racers if racer.name == self._session.welcome.name), None)

    @property
    def places(self) -> list[Place]:
        """The leader first. Ties go as they do in standings, to whoever has been scored first."""
        places = [self._place(racer) for racer in self.race.racers]
        last = len(places) + 1
        return sorted(
            places, key=lambda one: (-one.score, one.racer.standing.rank if one.racer.standing else last)
        )

    async def set_ready(self, is_ready: bool = True) -> None:
        await self._ask(m.SetReady(self.race.code, is_ready))

    async def start(self) -> None:
        await self._ask(m.StartRace(self.race.code))

    async def leave(self) -> None:
        await self._session.ask(m.LeaveRace(self.race.code))
        self.close()

    async def own_run(self) -> LiveRun:
        """Waits for the countdown to begin. The run may be played from its `starts_ms`."""
        await self._session.until(lambda: self.race.phase is not RacePhase.LOBBY or self._has_lapsed())
        if self.race.starts_ms is None:
            raise Refused("This race has been called off.")
        if self.own is None:
            raise Refused("The race has begun without you.")
        return await self._session.enter_challenge(self.race.code)

    def _has_lapsed(self) -> bool:
        return self._session.server_now_ms >= self.race.closes_ms

    def _place(self, racer: Racer) -> Place:
        position = self._positions.get(racer.run_id or 0)
        latest = racer.standing or position
        if latest is None:
            return Place(racer, 0, "", None)
        return Place(racer, latest.score, latest.headline, position.mark if position else None)

    async def _ask(self, request: m.Request[m.RaceState]) -> None:
        self._hear(m.RaceChanged((await self._session.ask(request)).race))

    def _follow_again(self) -> None:
        async def follow() -> None:
            with suppress(Refused):
                await self._ask(m.GetRace(self.race.code))

        Deferred.fromCoroutine(follow())

    def _hear(self, news: News) -> None:
        if isinstance(news, m.RaceChanged) and news.race.code == self.race.code:
            self.race = news.race
        elif isinstance(news, m.Positions) and news.code == self.race.code:
            self._positions.update((position.run_id, position) for position in news.positions)
        else:
            return
        for listener in list(self.on_change):
            listener()
