"""Every message of the protocol. A message's tag on the wire is its class name.

A client says `Hello`, may log in, and then sends requests and batches of inputs. Each request has an id, and
gets one reply or one `Error` with that id. An `Error` with no id ends the connection. Fields that a reader
does not know are ignored, so a later release may add fields with defaults, and new messages, but no more.
"""

from typing import Annotated, Generic, TypeAlias, TypeVar

from msgspec import Meta, Struct

from halls_protocol.inputs import Repeat, count_inputs
from halls_protocol.limits import MAX_BATCH_INPUTS, MAX_STANDINGS_PAGE
from halls_protocol.records import Challenge, GameProgress, RunResult, Standing
from halls_shared.contract import Command, Header

PROTOCOL_VERSION = 1

Text: TypeAlias = Annotated[str, Meta(max_length=256)]
Count: TypeAlias = Annotated[int, Meta(ge=0, lt=2**53)]


class ClientMessage(Struct, frozen=True):
    pass


class ServerMessage(Struct, frozen=True):
    pass


class Reply(ServerMessage, frozen=True, kw_only=True):
    id: int = 0


R = TypeVar("R", bound=Reply)


class Request(ClientMessage, Generic[R], frozen=True, kw_only=True):
    """A question whose answer is an `R`. A client has one under way at a time, and its ids rise."""

    id: Count = 0


# Connecting


class Hello(ClientMessage, frozen=True):
    protocol: int
    rules: Annotated[dict[Text, Count], Meta(max_length=64)] = {}
    """The newest rules version that the client has of each game."""
    packs: Annotated[tuple[Text, ...], Meta(max_length=64)] = ()
    """The hashes of packs that need not be sent."""


class Greeting(ServerMessage, frozen=True):
    protocol: int
    release: str
    fingerprint: str
    unpaced: bool


class Ping(ClientMessage, frozen=True):
    pass


class Pong(ServerMessage, frozen=True):
    now_ms: int


class Error(Reply, frozen=True):
    code: str
    message: str


class PackData(ServerMessage, frozen=True):
    """Comes before the first message that names a pack which the client lacks."""

    data: bytes


# Logging in. `device` is a random name that one installation keeps.


class Login(ClientMessage, frozen=True):
    name: Text
    password: Text
    device: Text
    sign_up: bool = False
    """Makes the account if the name is free. Sending it twice does no harm."""
    is_bot: bool = False


class OwnerLogin(ClientMessage, frozen=True):
    """The solo player's login, by the secret in the server's data folder."""

    secret: Text
    device: Text


class Resume(ClientMessage, frozen=True):
    token: Text
    epoch: Count | None = None
    """A reconnecting client names its epoch and takes nothing over. Without one, this is a new login."""


Credentials: TypeAlias = Login | OwnerLogin | Resume


class Welcome(ServerMessage, frozen=True):
    account_id: int
    name: str
    token: str
    epoch: int
    device_epoch: int
    """The epoch since which this device has held the account. Inputs from before it are void."""
    now_ms: int
    away_ms: int
    progress: tuple[GameProgress, ...]
    earned: dict[str, dict[str, int]]
    """What the time away paid, by game and holding."""
    open_runs: tuple[int, ...]


# Progress


class Done(Reply, frozen=True):
    pass


class Apply(Request[Done], frozen=True):
    game: Text
    command: Command


class ProgressChanged(ServerMessage, frozen=True):
    progress: GameProgress


# Runs


class RunState(Reply, frozen=True):
    run_id: int
    header: Header
    steps: int
    snapshot: bytes
    challenge: str | None = None
    deadline_ms: int | None = None
    result: RunResult | None = None
    """Set, in place of a snapshot, if the run has been scored."""


class StartRun(Request[RunState], frozen=True):
    """Answers with the open run of that kind, if there is one."""

    game: Text
    mode: Text
    seed: Text = ""
    place: Text = ""
    choices: Annotated[dict[Text, Text], Meta(max_length=32)] = {}


class EnterChallenge(Request[RunState], frozen=True):
    code: Text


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


class ReplayFile(Reply, frozen=True):
    data: bytes


class GetReplay(Request[ReplayFile], frozen=True):
    run_id: Count


# Challenges. Reading them needs no account.


class Challenges(Reply, frozen=True):
    challenges: tuple[Challenge, ...]


class ListChallenges(Request[Challenges], frozen=True):
    pass


class Standings(Reply, frozen=True):
    challenge: Challenge
    rows: tuple[Standing, ...]
    own: Standing | None


class GetStandings(Request[Standings], frozen=True):
    """Also asks for a `Scored` whenever a run of this challenge is ranked."""

    code: Text
    offset: Count = 0
    limit: Annotated[int, Meta(ge=1, le=MAX_STANDINGS_PAGE)] = MAX_STANDINGS_PAGE


class Scored(ServerMessage, frozen=True):
    code: str
    standing: Standing
    """The best of the account whose run has just been ranked."""
