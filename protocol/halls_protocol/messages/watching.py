"""Other runs and other players: history, replays, profiles and spectating."""

from halls_protocol.inputs import Repeat
from halls_protocol.messages.base import Count, Done, Reply, Request, ServerMessage, Text
from halls_protocol.records import (
    PastRun,
    PlayerRecord,
    RunningRun,
    RunResult,
)
from halls_shared.community.cosmetics import Look
from halls_shared.contract import Header


class History(Reply, frozen=True):
    runs: tuple[PastRun, ...]
    has_more: bool


class GetHistory(Request[History], frozen=True):
    """Finished runs, the newest first."""

    player: Text = ""
    """Empty for the account's own."""
    game: Text = ""
    offset: Count = 0


class ReplayFile(Reply, frozen=True):
    data: bytes


class GetReplay(Request[ReplayFile], frozen=True):
    run_id: Count


class PlayerPage(Reply, frozen=True):
    player: PlayerRecord


class GetPlayer(Request[PlayerPage], frozen=True):
    name: Text


class Running(Reply, frozen=True):
    runs: tuple[RunningRun, ...]


class ListRunning(Request[Running], frozen=True):
    """The runs that others are playing now, but for those of players who have opted out."""


class SetWatchable(Request[Done], frozen=True):
    """Whether others may watch the account's runs live, and the replays of those that are on no board."""

    is_watchable: bool


class Spectating(Reply, frozen=True):
    run_id: int
    player: str
    is_bot: bool
    header: Header
    steps: int
    snapshot: bytes
    """The state after `steps` inputs. Empty stands for the start of the run."""
    repeats: list[Repeat]
    """All that has been played since."""
    opponent: str = ""
    result: RunResult | None = None
    look: Look = Look()
    opponent_look: Look = Look()


class Spectate(Request[Spectating], frozen=True):
    """Also asks for the run's `Relayed` and `RelayEnded`, in place of any other's."""

    run_id: Count


class StopSpectating(Request[Done], frozen=True):
    pass


class Relayed(ServerMessage, frozen=True):
    """Inputs that the server has committed. They may overlap those that `Spectating` held."""

    run_id: int
    first: int
    repeats: list[Repeat]
    digest: bytes


class RelayEnded(ServerMessage, frozen=True):
    run_id: int
    result: RunResult | None
    """None if the player has opted out, or the run was set aside."""
