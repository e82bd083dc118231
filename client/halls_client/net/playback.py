"""A run's inputs with a cursor that moves both ways.

The rules only run forward, so a seek restores the last keyframe before its goal and steps on from there. A
second simulation, the scout, goes ahead to make the keyframes and to check the inputs. It works only in the
slices of time that `prepare` is given, so nothing here takes longer than a stretch between two keyframes.
"""

from collections.abc import Callable, Iterable, Sequence
from time import perf_counter

from halls_shared.amounts import clamp
from halls_shared.community.cosmetics import PLAIN
from halls_shared.contract import Event, Input, Refused
from halls_shared.simulation import AnySimulation, Simulation

KEYFRAME_STEPS = 120
MAX_KEYFRAME_BYTES = 32 * 1024 * 1024
"""Past this, every other keyframe is dropped."""


class Playback:
    def __init__(
        self,
        simulation: AnySimulation,
        moves: Iterable[Input] = (),
        *,
        timer: Callable[[], float] = perf_counter,
    ) -> None:
        """`moves` follow from the simulation as it stands, which need not be at the start of its run."""
        self.simulation = simulation
        """At the cursor. A seek replaces `simulation.state`, so read it from here each time."""
        self.is_growing = False
        """Whether more inputs may come."""
        self.fault: str | None = None
        """Why the inputs were cut short, if they were."""
        self.jumps = 0
        """Rises when the state changes other than by `step`: a view should then draw it anew."""
        self.look = self.opponent_look = PLAIN
        """What its player and their opponent wear, which only a server can tell."""
        self._timer = timer
        self._scout = Simulation(simulation.game, simulation.header, simulation.content)
        self.restart(simulation.snapshot(), simulation.steps)
        self.extend(moves)

    @property
    def last(self) -> int:
        return self.first + len(self._moves)

    @property
    def position(self) -> int:
        """Where the cursor is, or where a seek is about to put it."""
        return self.simulation.steps if self._goal is None else self._goal

    @property
    def prepared(self) -> int:
        """A seek up to this step is done at once."""
        return self._scout.steps

    @property
    def is_seeking(self) -> bool:
        return self._goal is not None

    @property
    def keyframe_bytes(self) -> int:
        return sum(map(len, self._keyframes))

    def move_at(self, step: int) -> Input | None:
        """The input that is played after that many others, if it is at hand."""
        return self._moves[step - self.first] if self.first <= step < self.last else None

    def restart(self, snapshot: bytes, steps: int) -> None:
        """Drops all that it holds, and stands at that state."""
        for simulation in (self.simulation, self._scout):
            simulation.restore(snapshot, steps)
        self.first = steps
        self.jumps += 1
        self._moves: list[Input] = []
        self._digests: dict[int, bytes] = {}
        self._keyframes, self._spacing = [snapshot], KEYFRAME_STEPS
        self._goal: int | None = None

    def extend(self, moves: Iterable[Input], digest: bytes = b"") -> None:
        """`digest` is what the state must be once they have been played."""
        if self.fault is None:
            self._moves += moves
            if digest:
                self._digests[self.last] = digest
                self._check_digest()

    def step(self) -> Sequence[Event] | None:
        """Plays one input and gives its events. None if there is none to play, or a seek is under way."""
        steps = self.simulation.steps
        if self.is_seeking:
            return None
        if steps == self.prepared < self.last:
            self._scout_step()
        return self.simulation.step(self._moves[steps - self.first]) if steps < self.prepared else None

    def seek(self, step: int) -> None:
        """Beyond `prepared` it only sets the goal, which later calls of `prepare` reach."""
        self._goal = step = clamp(step, self.first, self.last)
        if step > self.prepared:
            return
        simulation, self._goal = self.simulation, None
        self.jumps += step != simulation.steps
        index = (step - self.first) // self._spacing
        keyframe_step = self.first + index * self._spacing
        if not keyframe_step <= simulation.steps <= step:
            simulation.restore(self._keyframes[index], keyframe_step)
        for move in self._moves[simulation.steps - self.first : step - self.first]:
            simulation.step(move)

    def prepare(self, seconds: float = float("inf")) -> None:
        """Makes keyframes for about that long, and ends a seek that was waiting for them."""
        deadline = self._timer() + seconds
        while self.prepared < self.last and self._timer() < deadline:
            self._scout_step()
        if self._goal is not None:
            self.seek(self._goal)

    def _scout_step(self) -> None:
        scout = self._scout
        try:
            scout.step(self._moves[scout.steps - self.first])
        except Refused as refusal:
            self._cut_short(f"Input {scout.steps + 1:,} is not legal here: {refusal}")
            return
        if (scout.steps - self.first) % self._spacing == 0:
            self._keyframes.append(scout.snapshot())
            if self.keyframe_bytes > MAX_KEYFRAME_BYTES:
                self._keyframes, self._spacing = self._keyframes[::2], 2 * self._spacing
        self._check_digest()

    def _check_digest(self) -> None:
        digest = self._digests.pop(self.prepared, None)
        if digest is not None and digest != self._scout.digest():
            self._cut_short(f"At step {self.prepared:,} the run plays differently on this computer.")

    def _cut_short(self, fault: str) -> None:
        self.fault, self.is_growing = fault, False
        del self._moves[self.prepared - self.first :]
