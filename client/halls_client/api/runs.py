"""A run as a bot plays it, and the kind that needs no server."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any, TypeAlias

from halls_client.api import arena, delve, dungeons, lexicon
from halls_client.api.records import Move, Result, result_of
from halls_protocol.replay import Replay, write_replay
from halls_shared.codes import seed_from_text
from halls_shared.contract import Refused, Skill
from halls_shared.library import Library
from halls_shared.registry import GAMES
from halls_shared.simulation import AnySimulation

View: TypeAlias = delve.DelveView | arena.ArenaView | lexicon.LexiconView | dungeons.DungeonsView

_VIEWS: dict[str, Callable[[Any], View]] = {
    "delve": delve.view_of,
    "arena": arena.view_of,
    "lexicon": lexicon.view_of,
    "dungeons": dungeons.view_of,
}
OVER = "The run is over."


class Run(ABC):
    """It changes only within `play` and `finish`, so a move that was made from its view is still legal."""

    def __init__(self, simulation: AnySimulation) -> None:
        self._simulation = simulation

    @property
    def game(self) -> str:
        return self._simulation.game.name

    @property
    def steps(self) -> int:
        return self._simulation.steps

    @property
    def is_over(self) -> bool:
        return self._simulation.is_over or self._is_closed

    def view(self) -> View:
        """What a player sees now. It is a copy, which later moves leave alone."""
        rules: Any = self._simulation.rules
        view = _VIEWS[self.game](rules.bind(self._simulation.state))
        return replace(view, options=()) if self.is_over else view

    def suggest(self, skill: str = "casual") -> Move:
        """What the game's own bot would do."""
        if (name := skill.strip().lower()) not in tuple(Skill):
            raise Refused(f"There is no skill named {skill!r}. There are: {', '.join(Skill)}.")
        if self.is_over:
            raise Refused(OVER)
        return self._simulation.rules.bot(self._simulation.state, Skill(name))

    def play(self, move: Move) -> None:
        """Raises `Refused`, and changes nothing, if the move is not legal now."""
        if not (isinstance(move, tuple) and all(type(number) is int for number in move)):
            raise TypeError(f"A move comes from a view, an option's `move` or `suggest`. This is {move!r}.")
        if self.is_over:
            raise Refused(OVER)
        self._play(move)

    @abstractmethod
    def finish(self) -> Result:
        """Ends the run where it stands, unless it is over already."""

    @abstractmethod
    def replay(self) -> bytes:
        """Finishes the run, and gives its replay file."""

    @property
    @abstractmethod
    def _is_closed(self) -> bool:
        """Whether something other than its rules has ended it."""

    @abstractmethod
    def _play(self, move: Move) -> None: ...


class LocalRun(Run):
    def __init__(self, simulation: AnySimulation, library: Library) -> None:
        super().__init__(simulation)
        self._library = library
        self._moves: list[Move] = []
        self._is_finished = False

    def finish(self) -> Result:
        self._is_finished = True
        return result_of(self._simulation.header, self._simulation.outcome, self.steps)

    def replay(self) -> bytes:
        self.finish()
        return write_replay(Replay.of(self._simulation, self._moves, self._library))

    @property
    def _is_closed(self) -> bool:
        return self._is_finished

    def _play(self, move: Move) -> None:
        self._simulation.step(move)
        self._moves.append(move)


def simulate(game: str, seed: str) -> Run:
    """A run with no server, on the terms of a challenge with no modifiers."""
    library = _bundled()
    header = library.challenge_header(library.game(game.strip().lower()), seed_from_text(seed))
    return LocalRun(library.simulation(header), library)


@cache
def _bundled() -> Library:
    return Library(GAMES)
