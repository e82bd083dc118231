"""Live races.

A `RaceState` is followed by that race's `RaceChanged` and `Positions`, in place of any other's. Once a race
has its `starts_ms`, every racer has a run, which `EnterChallenge` with the race's code fetches.
"""

from halls_protocol.messages.base import Count, Done, Ids, Reply, Request, ServerMessage, Text
from halls_protocol.records import Position, Race


class RaceState(Reply, frozen=True):
    race: Race


class OpenRace(Request[RaceState], frozen=True):
    """Makes a lobby, and joins it."""

    game: Text
    length_ms: Count
    modifiers: Ids = ()
    is_listed: bool = True


class GetRace(Request[RaceState], frozen=True):
    code: Text


class JoinRace(Request[RaceState], frozen=True):
    """Leaves any other lobby."""

    code: Text


class SetReady(Request[RaceState], frozen=True):
    """The countdown begins when two or more are in the lobby, and all are ready."""

    code: Text
    is_ready: bool = True


class StartRace(Request[RaceState], frozen=True):
    """The lobby's host begins the countdown without those who are not ready."""

    code: Text


class LeaveRace(Request[Done], frozen=True):
    """If the countdown has begun, perhaps while this was on its way, it abandons the player's run."""

    code: Text


class Races(Reply, frozen=True):
    races: tuple[Race, ...]


class ListRaces(Request[Races], frozen=True):
    """Those that are not over: the account's own first, and then the listed ones."""


class RaceChanged(ServerMessage, frozen=True):
    race: Race


class Positions(ServerMessage, frozen=True):
    """Of the racers who have moved since the last of these. At most two come a second."""

    code: str
    positions: tuple[Position, ...]
