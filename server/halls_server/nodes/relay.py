"""Carries the bus's news between nodes, through the database.

It goes and comes by the store's own queue. So news that a transaction here did not see arrives after that
transaction's answer, and whoever subscribes on the answer misses nothing. It can still be older than what
was told here since. That is why news of a whole state, such as a race's, travels as a mere sign that it has
changed, and the node that has a listener reads the state for itself.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec

from halls_protocol import messages as m
from halls_protocol.reactor import Clock, now_ms, sleep
from halls_server import bus
from halls_server.boards.races import Races
from halls_server.bus import Bus, News, Post, account_of
from halls_server.community.acts import persona_of
from halls_server.economy import Economy
from halls_server.store.database import SharedDatabase, Transaction, locks_its_rows
from halls_server.store.store import Store

EXCHANGE_EVERY_S = 0.05

_KINDS = {
    name: kind
    for name, kind in (vars(m) | vars(bus)).items()
    if isinstance(kind, type) and issubclass(kind, msgspec.Struct)
}


class _Parcel(msgspec.Struct, array_like=True):
    topic: str
    kind: str
    body: msgspec.Raw
    """The news, or the subject of a state."""


class _State(NamedTuple):
    subject: Callable[[Any], str]
    read: Callable[[Transaction, str, str], News | None]
    """By its topic and subject."""


@locks_its_rows
def _exchange(tx: Transaction, database: SharedDatabase, said: bytes) -> list[bytes]:
    return database.exchange(tx, said)


class Relay:
    def __init__(
        self, clock: Clock, store: Store, database: SharedDatabase, bus: Bus, races: Races, economy: Economy
    ) -> None:
        self._clock, self._store, self._bus, self._races, self._economy = clock, store, bus, races, economy
        self._database = database
        self._outgoing: list[_Parcel] = []
        self._states = {
            m.RaceChanged.__name__: _State(lambda news: news.race.code, self._race),
            m.ProgressChanged.__name__: _State(lambda news: news.progress.game, self._progress),
            m.PersonaChanged.__name__: _State(lambda _: "", self._persona),
        }

    async def carry(self) -> None:
        """Until the store fails. News of any other time stays on this node, so races are told of anew."""
        self._bus.forward = self._forward
        try:
            self._bus.publish_all(await self._store.transact(self._races.all_news, now_ms(self._clock)))
            while True:
                await sleep(self._clock, EXCHANGE_EVERY_S)
                await self.flush()
        finally:
            self._bus.forward, self._outgoing = None, []

    async def flush(self) -> None:
        said, self._outgoing = msgspec.msgpack.encode(self._outgoing) if self._outgoing else b"", []
        heard = await self._store.transact(_exchange, self._database, said)
        parcels = [
            parcel
            for data in heard
            for parcel in msgspec.msgpack.decode(data, type=list[_Parcel])
            if self._bus.is_heard(parcel.topic) and parcel.kind in _KINDS
        ]
        for topic, news in await self._store.transact(self._unpack, parcels) if parcels else ():
            self._bus.deliver(topic, news)

    def _forward(self, topic: str, news: News) -> None:
        kind = type(news).__name__
        body = self._states[kind].subject(news) if kind in self._states else news
        self._outgoing.append(_Parcel(topic, kind, msgspec.Raw(msgspec.msgpack.encode(body))))

    def _unpack(self, tx: Transaction, parcels: list[_Parcel]) -> list[Post]:
        posts, states = [], {}
        for parcel in parcels:
            news: Any = msgspec.msgpack.decode(
                parcel.body, type=str if parcel.kind in self._states else _KINDS[parcel.kind]
            )
            if parcel.kind in self._states:
                if (key := (parcel.topic, parcel.kind, news)) not in states:
                    states[key] = self._states[parcel.kind].read(tx, parcel.topic, news)
                news = states[key]
            if news is not None:
                posts.append(Post(parcel.topic, news))
        return posts

    def _race(self, tx: Transaction, _topic: str, code: str) -> News:
        return m.RaceChanged(self._races.get(tx, code, now_ms(self._clock)))

    def _progress(self, tx: Transaction, topic: str, game: str) -> News | None:
        stored = self._economy.stored(tx, account_of(topic), game)
        return None if stored is None else m.ProgressChanged(stored)

    def _persona(self, tx: Transaction, topic: str, _subject: str) -> News:
        return m.PersonaChanged(persona_of(tx, account_of(topic)))
