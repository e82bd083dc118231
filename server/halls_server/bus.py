"""Topics: the only way by which one connection's doings reach another."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from halls_protocol.messages import Said, ServerMessage


class TakenOver(Struct, frozen=True):
    """On an account's topic: logins of an earlier epoch are void."""

    epoch: int
    code: str
    cause: str


class Reconnected(Struct, frozen=True):
    """On an account's topic: this login has given up its earlier connections."""

    epoch: int


class Spoken(Struct, frozen=True):
    """A line of the hall's chat, with the accounts that have muted its speaker."""

    said: Said
    deaf: frozenset[int]


class RollCall(Struct, frozen=True):
    """On the nodes' topic: whichever has these runs of a race is to tell where they are."""

    code: str
    run_ids: tuple[int, ...]


NODES_TOPIC = "nodes"
HALL_TOPIC = "hall"
EVERYONE_TOPIC = "everyone"
"""Each login follows it."""

News: TypeAlias = ServerMessage | TakenOver | Reconnected | Spoken | RollCall
Listener: TypeAlias = Callable[[News], None]


class Post(NamedTuple):
    """News that a transaction leaves to be published once it is committed."""

    topic: str
    news: News


def account_topic(account_id: int) -> str:
    return f"account/{account_id}"


def account_of(topic: str) -> int:
    return int(topic.removeprefix("account/"))


def challenge_topic(code: str) -> str:
    return f"challenge/{code}"


def race_topic(code: str) -> str:
    return f"race/{code}"


def run_topic(run_id: int) -> str:
    return f"run/{run_id}"


class Bus:
    def __init__(self) -> None:
        self._listeners: defaultdict[str, dict[Listener, None]] = defaultdict(dict)
        self.forward: Callable[[str, News], None] | None = None
        """To the other nodes, if there can be any."""

    def subscribe(self, topic: str, listener: Listener) -> None:
        self._listeners[topic][listener] = None

    def unsubscribe(self, topic: str, listener: Listener) -> None:
        del self._listeners[topic][listener]
        if not self._listeners[topic]:
            del self._listeners[topic]

    def is_heard(self, topic: str) -> bool:
        """On this node."""
        return topic in self._listeners

    def publish(self, topic: str, news: News) -> None:
        if self.forward is not None:
            self.forward(topic, news)
        self.deliver(topic, news)

    def deliver(self, topic: str, news: News) -> None:
        """On this node alone."""
        for listener in list(self._listeners.get(topic, ())):
            listener(news)

    def publish_all(self, posts: Iterable[Post]) -> None:
        for topic, news in posts:
            self.publish(topic, news)
