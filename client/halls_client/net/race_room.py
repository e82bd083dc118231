"""One live race as a racer or an onlooker follows it, through reconnects. A session follows one at a time."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple, Self

from twisted.internet.defer import Deferred

from halls_client.net.live_run import LiveRun
from halls_client.net.session import News, Session, checked_code
from halls_protocol import messages as m
from halls_protocol.records import Position, Race, RacePhase, Racer
from halls_shared.amounts import clamp
from halls_shared.contract import Mark, Refused


class Place(NamedTuple):
    rank: int
    racer: Racer
    score: int
    headline: str
    """Empty until the racer has moved."""
    mark: Mark | None


class RaceRoom:
    def __init__(self, session: Session, race: Race) -> None:
        self.race = race
        self.changes = 0
        """Rises whenever the race or its places change."""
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
    def is_following(self) -> bool:
        return self._hear in self._session.on_news

    @property
    def own(self) -> Racer | None:
        return next((racer for racer in self.race.racers if racer.name == self._session.welcome.name), None)

    @property
    def is_racing(self) -> bool:
        """Whether the player has a run in it that is yet to be scored."""
        return self.race.phase is RacePhase.RUNNING and is_still_in(self.race, self._session.welcome.name)

    @property
    def phase(self) -> RacePhase:
        """The server does not say when a lobby has stood for too long."""
        has_lapsed = self.race.phase is RacePhase.LOBBY and self._session.server_now_ms >= self.race.closes_ms
        return RacePhase.CALLED_OFF if has_lapsed else self.race.phase

    @property
    def places(self) -> list[Place]:
        """The leader first. Ties go as they do in standings, to whoever has been scored first."""
        places = [self._place(racer) for racer in self.race.racers]
        places.sort(key=lambda place: (not place.headline, -place.score, place.rank))
        return [place._replace(rank=rank) for rank, place in enumerate(places, 1)]

    async def set_ready(self, is_ready: bool = True) -> None:
        await self._ask(m.SetReady(self.race.code, is_ready))

    async def start(self) -> None:
        await self._ask(m.StartRace(self.race.code))

    async def leave(self) -> None:
        self.close()
        await self._session.ask(m.LeaveRace(self.race.code))

    async def own_run(self) -> LiveRun:
        """Waits for the countdown to begin. The run may be played from its `starts_ms`."""
        await self._session.until(lambda: self.phase is not RacePhase.LOBBY)
        if self.race.starts_ms is None:
            raise Refused("This race has been called off.")
        if self.own is None:
            raise Refused("The race has begun without you.")
        return await self._session.enter_challenge(self.race.code)

    def _place(self, racer: Racer) -> Place:
        position = self._positions.get(racer.run_id or 0)
        rank = racer.standing.rank if racer.standing else len(self.race.racers) + 1
        latest = racer.standing or position
        if latest is None:
            return Place(rank, racer, 0, "", None)
        return Place(rank, racer, latest.score, latest.headline, position.mark if position else None)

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
        self.changes += 1


class RaceRooms:
    """Keeps the one room that a session can follow, so that screens hand it on with all that it has heard."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._room: RaceRoom | None = None

    async def open(self, request: m.OpenRace) -> RaceRoom:
        return self._keep(await RaceRoom.open(self._session, request))

    async def follow(self, code: str) -> RaceRoom:
        if self._room is not None and self._room.is_following and self._room.race.code == code:
            return self._room
        return self._keep(await RaceRoom.follow(self._session, code))

    async def enter(self, code: str) -> RaceRoom:
        """Joins the race if it is still a lobby, and else looks on."""
        room = await self.follow(code)
        if room.phase is RacePhase.LOBBY and room.own is None:
            return self._keep(await RaceRoom.join(self._session, code))
        return room

    async def unfinished(self) -> RaceRoom | None:
        """The race that the account is running in, or else the lobby that it is waiting in."""
        name = self._session.welcome.name
        races = (await self._session.ask(m.ListRaces())).races
        for race in sorted(races, key=lambda race: race.phase is RacePhase.LOBBY):
            if is_still_in(race, name):
                return await self.follow(race.code)
        return None

    def _keep(self, room: RaceRoom) -> RaceRoom:
        if self._room is not None:
            self._room.close()
        self._room = room
        return room


def is_still_in(race: Race, name: str) -> bool:
    return any(racer.name == name and not racer.is_done for racer in race.racers)


def neighbours(places: Sequence[Place], own: Place, most: int) -> list[Place]:
    """The leader, and then as many as fit around one's own place, which is always among them."""
    first = clamp(own.rank - most // 2, 1, max(1, len(places) - most + 1))
    return [places[0], *places[first : first + most - 1]]


def nearest_rival(places: Sequence[Place], own: Place) -> Place | None:
    """The one to catch, or else the closest pursuer, of those whose mark is known."""
    ahead, behind = places[: own.rank - 1], places[own.rank :]
    return next((place for place in (*reversed(ahead), *behind) if place.mark is not None), None)
