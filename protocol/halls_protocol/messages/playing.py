"""An account's progress, and its runs from their start to their score."""

from typing import Annotated

from msgspec import Meta

from halls_protocol.inputs import Repeat, count_inputs
from halls_protocol.limits import MAX_BATCH_INPUTS
from halls_protocol.messages.base import ClientMessage, Count, Done, Reply, Request, ServerMessage, Text
from halls_protocol.records import GameProgress, Rival, RunResult, TrackPoint
from halls_shared.contract import Command, Header


class Apply(Request[Done], frozen=True):
    game: Text
    command: Command


class ProgressChanged(ServerMessage, frozen=True):
    progress: GameProgress


class RunState(Reply, frozen=True):
    run_id: int
    header: Header
    steps: int
    snapshot: bytes
    challenge: str | None = None
    deadline_ms: int | None = None
    result: RunResult | None = None
    """Set, in place of a snapshot, if the run has been scored."""
    starts_ms: int | None = None
    """In a live race, when play may begin."""
    rival: Rival | None = None
    """The ghost that the run races, is matched with or carries. Its mode says which."""
    is_rated: bool = False
    is_timed: bool = False
    """Whether pauses come out of a budget."""
    addressee: str = ""
    """The name of the player whom a gauntlet is for, labelled if a bot's. Empty in any other run."""


class StartRun(Request[RunState], frozen=True):
    """Answers with the open run of that kind, if there is one."""

    game: Text
    mode: Text
    seed: Text = ""
    place: Text = ""
    choices: Annotated[dict[Text, Text], Meta(max_length=32)] = {}
    opponent: Text = ""
    """In a duel, the name of the player who is called out."""


class EnterChallenge(Request[RunState], frozen=True):
    """Answers with the attempt under way, if there is one."""

    code: Text
    ghost: Count | None = None
    """A finished run of this challenge to race. It replaces any that the attempt was racing."""


class ResumeRun(Request[RunState], frozen=True):
    run_id: Count


class AbandonRun(Request[Done], frozen=True):
    run_id: Count


class Inputs(ClientMessage, frozen=True):
    run_id: Count
    first: Count
    """How many inputs of the run come before these."""
    repeats: Annotated[list[Repeat], Meta(max_length=MAX_BATCH_INPUTS)]
    digest: bytes = b""
    """The client's, after the last of these. Empty asks for no comparison."""
    generation: Count = 0
    """How many corrections of this run the client has had on this connection."""

    def __post_init__(self) -> None:
        if count_inputs(self.repeats) > MAX_BATCH_INPUTS:
            raise ValueError(f"a batch holds at most {MAX_BATCH_INPUTS} inputs")


class Ack(ServerMessage, frozen=True):
    """The first `steps` inputs are on disk."""

    run_id: int
    steps: int
    digest: bytes
    deadline_ms: int | None = None


class Correction(ServerMessage, frozen=True):
    """An `Ack` with the true state. Batches that were already under way are ignored."""

    run_id: int
    steps: int
    snapshot: bytes
    refusal: str | None = None
    """Why the next input was not legal. None if only the digests differed."""


class RunEnded(ServerMessage, frozen=True):
    run_id: int
    result: RunResult


class RunSetAside(ServerMessage, frozen=True):
    """The server failed inside this run, and keeps its data for the host."""

    run_id: int
    message: str


class Track(Reply, frozen=True):
    points: list[TrackPoint]


class GetTrack(Request[Track], frozen=True):
    """The track of the ghost that one of the player's own runs races."""

    run_id: Count
