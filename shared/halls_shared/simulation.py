"""One run in motion: a game's rules and state, with the snapshot and digest that all games share."""

from collections.abc import Iterator, Sequence
from hashlib import blake2b
from typing import Any, Generic, TypeAlias

import msgspec

from halls_shared.contract import Content, Event, Game, Header, Input, Refused, Skill, State
from halls_shared.outcome import Outcome

MAX_STEPS = 500_000
"""A run ends here, scored and paid as it stands. That is over four hours at 30 ticks a second."""


def digest_of(snapshot: bytes) -> bytes:
    """Eight bytes that stand for the whole state."""
    return blake2b(snapshot, digest_size=8).digest()


class Simulation(Generic[Content, State]):
    def __init__(self, game: Game[Content, State, Any], header: Header, content: Content) -> None:
        self.game = game
        self.header = header
        self.content = content
        self.rules = game.run_rules(header, content)
        self.state = self.rules.start()
        self.steps = 0

    def step(self, move: Input) -> Sequence[Event]:
        """Raises `Refused`, and changes nothing, if the input is not legal."""
        if self.is_over:
            raise Refused("The run is over.")
        events = self.rules.step(self.state, move)
        self.steps += 1
        return events

    def play_bot(self, skill: Skill) -> Iterator[Input]:
        """Lets the bot play to the end, and yields each input once it is applied."""
        while not self.is_over:
            move = self.rules.bot(self.state, skill)
            self.step(move)
            yield move

    @property
    def is_over(self) -> bool:
        return self.steps >= MAX_STEPS or self.rules.is_over(self.state)

    @property
    def outcome(self) -> Outcome:
        return self.rules.outcome(self.state)

    @property
    def elapsed_ms(self) -> int:
        return self.rules.elapsed_ms(self.state)

    def snapshot(self) -> bytes:
        return msgspec.msgpack.encode(self.state)

    def restore(self, snapshot: bytes, steps: int) -> None:
        """Replaces `state` with a new object. Raises `msgspec.DecodeError` for another layout's snapshot."""
        self.state = msgspec.msgpack.decode(snapshot, type=self.game.state_type)
        self.steps = steps

    def digest(self) -> bytes:
        return digest_of(self.snapshot())


AnySimulation: TypeAlias = Simulation[Any, Any]
