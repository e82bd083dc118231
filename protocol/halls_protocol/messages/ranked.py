"""Playing against ghosts: rated matches, the ladders, duels and the inbox."""

from typing import Annotated

from msgspec import Meta

from halls_protocol.community import Circle
from halls_protocol.limits import MAX_STANDINGS_PAGE
from halls_protocol.messages.base import Count, Done, Reply, Request, ServerMessage, Text
from halls_protocol.messages.playing import RunState
from halls_protocol.records import Letter, Rival, Rung


class PrepareMatch(Request[Done], frozen=True):
    """Has the house bots play what a match would wait for. It commits the player to nothing."""

    game: Text


class StartMatch(Request[RunState], frozen=True):
    """Answers with the game's ranked run under way, if there is one."""

    game: Text
    letter: Count | None = None
    """A letter to answer with a match against its sender, on a seed that is new to the player.

    If the sender has no such ghost, the run has no rival. It is a gauntlet, for the sender to take up.
    """


class Ladder(Reply, frozen=True):
    game: str
    players: int
    rows: tuple[Rung, ...]
    own: Rung | None


class GetLadder(Request[Ladder], frozen=True):
    game: Text
    offset: Count = 0
    limit: Annotated[int, Meta(ge=1, le=MAX_STANDINGS_PAGE)] = MAX_STANDINGS_PAGE
    around: Text = ""
    among: Circle = Circle.EVERYONE
    season: Count = 0
    """One that has ended, or zero for the present."""


class Rivals(Reply, frozen=True):
    rivals: tuple[Rival, ...]


class ListRivals(Request[Rivals], frozen=True):
    """Those who have left a ghost to duel, the latest first."""

    game: Text


class Inbox(Reply, frozen=True):
    letters: tuple[Letter, ...]
    has_more: bool


class GetInbox(Request[Inbox], frozen=True):
    """The newest first."""

    offset: Count = 0


class MarkRead(Request[Done], frozen=True):
    up_to_letter: Count


class Unread(ServerMessage, frozen=True):
    """Comes whenever the number of unread letters changes."""

    count: int
    arrived: Letter | None = None
