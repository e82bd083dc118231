"""A run as a player holds it: predicted here, journaled to disk, and confirmed or corrected by the server."""

import logging
from collections.abc import Callable, Sequence

from halls_client.net.journal import Journals
from halls_client.net.predictor import Predictor
from halls_protocol.limits import BACKLOG_MS, MAX_BACKLOG_INPUTS
from halls_protocol.messages import Ack, Correction, Inputs, RunState
from halls_protocol.records import RunResult
from halls_shared.contract import Event, Input, Refused
from halls_shared.simulation import AnySimulation

log = logging.getLogger(__name__)


class LiveRun:
    def __init__(
        self,
        state: RunState,
        simulation: AnySimulation,
        journals: Journals,
        is_cut_off: Callable[[], bool],
    ) -> None:
        self.run_id = state.run_id
        self.challenge = state.challenge
        """The code of the board that the run is on, if any."""
        self.simulation = simulation
        """A rollback replaces `simulation.state`, so read it from here each time."""
        self.deadline_ms = state.deadline_ms
        """When, on the server's clock, the run is scored where it stands. Play moves a timed run's on."""
        self.is_timed = state.is_timed
        self.starts_ms = state.starts_ms
        """In a live race, when play may begin."""
        self.rival = state.rival
        """The ghost that the run races, is matched with or carries. Its mode says which."""
        self.is_rated = state.is_rated
        self.addressee = state.addressee
        """The name of the player whom a gauntlet is for."""
        self.result: RunResult | None = None
        self.fault: str | None = None
        """Why the server set the run aside, if it did."""
        self.rollbacks = 0
        """Rises when the state changes other than by `play`: a view should then draw it anew."""
        self.desyncs = 0
        self._predictor = Predictor(state.run_id, simulation)
        self._journals = journals
        self._is_cut_off = is_cut_off

    @property
    def is_open(self) -> bool:
        return self.result is None and self.fault is None

    @property
    def unconfirmed(self) -> int:
        """How many inputs the server has yet to acknowledge."""
        return len(self._predictor.pending)

    @property
    def is_paused(self) -> bool:
        """Whether play must wait for the server."""
        return (
            self._predictor.backlog_ms >= BACKLOG_MS
            or self.unconfirmed >= MAX_BACKLOG_INPUTS
            or self._is_cut_off()
        )

    def play(self, move: Input) -> Sequence[Event]:
        """Applies an input at once. Raises `Refused`, and changes nothing, if it cannot be played now."""
        if not self.is_open:
            raise Refused("The run is over.")
        if self.is_paused:
            raise Refused("Paused until the server answers.")
        events = self._predictor.play(move)
        self._journals.append(self.run_id, move)
        return events

    # The rest is for the session, which passes on what the server says.

    def take_batches(self) -> list[Inputs]:
        return self._predictor.take_batches()

    def acknowledge(self, ack: Ack) -> None:
        self.deadline_ms = ack.deadline_ms
        self._predictor.confirm(ack.steps)
        self._journals.append(self.run_id, ack.steps)

    def correct(self, correction: Correction) -> None:
        cause = correction.refusal or "the digests differ"
        log.warning("Run %d was rolled back at step %d: %a", self.run_id, correction.steps, cause)
        self.desyncs += 1
        self._predictor.generation += 1
        moves = [] if correction.refusal else self._predictor.unconfirmed_after(correction.steps)
        self._roll_back(correction.snapshot, correction.steps, moves)

    def resume(self, state: RunState, recovered: Sequence[Input] = ()) -> None:
        """Carries on from the server's state on a new connection, with any inputs from a journal."""
        self.deadline_ms = state.deadline_ms
        self._predictor.generation = 0
        if self._predictor.rejoin(state.snapshot, state.steps):
            self._journals.append(self.run_id, state.steps)
        else:
            moves = recovered or self._predictor.unconfirmed_after(state.steps)
            self._roll_back(state.snapshot, state.steps, moves)

    def end(self, result: RunResult) -> None:
        self.result = result
        self._predictor.confirm(self.simulation.steps)
        self._journals.discard(self.run_id)

    def _roll_back(self, snapshot: bytes, steps: int, moves: Sequence[Input]) -> None:
        shown = self.simulation.digest()
        self._predictor.roll_back(snapshot, steps, moves)
        self._journals.rewrite(self.run_id, self.simulation.header.seed, steps, self._predictor.pending)
        self.rollbacks += self.simulation.digest() != shown
