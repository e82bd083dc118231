"""Challenges and their standings. Reading them needs no account."""

from typing import Annotated

from msgspec import Meta

from halls_protocol.community import Circle
from halls_protocol.limits import MAX_ATTEMPTS, MAX_STANDINGS_PAGE
from halls_protocol.messages.base import Count, Ids, Reply, Request, ServerMessage, Text
from halls_protocol.records import Challenge, Standing, Streak


class Challenges(Reply, frozen=True):
    challenges: tuple[Challenge, ...]
    has_more: bool = False
    streaks: tuple[Streak, ...] = ()


class ListChallenges(Request[Challenges], frozen=True):
    """Those that are listed, and those that the account has made or entered.

    Dailies and weeklies come first, then the newest. The archive has the one that closed last first.
    """

    game: Text = ""
    """Empty for every game."""
    archive: bool = False
    """Whether to list those that have closed, in place of those that have not."""
    offset: Count = 0
    is_guild_only: bool = False


class Standings(Reply, frozen=True):
    challenge: Challenge
    rows: tuple[Standing, ...]
    own: Standing | None
    circle_size: int | None = None
    """How many rows there are in all, if they are not everyone's."""


class GetStandings(Request[Standings], frozen=True):
    """Also asks for a `Scored` or a `Revised` whenever these standings change."""

    code: Text
    offset: Count = 0
    limit: Annotated[int, Meta(ge=1, le=MAX_STANDINGS_PAGE)] = MAX_STANDINGS_PAGE
    around: Text = ""
    """A player's name, whose row is then in the middle, whatever the offset."""
    among: Circle = Circle.EVERYONE


class FindBoard(Request[Standings], frozen=True):
    """As `GetStandings`, for the board of one of a mode's fixed places. Asking makes it if need be."""

    game: Text
    mode: Text
    place: Text
    limit: Annotated[int, Meta(ge=1, le=MAX_STANDINGS_PAGE)] = MAX_STANDINGS_PAGE


class FixedBoards(Reply, frozen=True):
    boards: tuple[Standings, ...]
    """Each has its leader and the asker's own standing, and no rows."""


class ListFixedBoards(Request[FixedBoards], frozen=True):
    """The boards of fixed places on which anyone has a score, in the order of the places."""

    game: Text = ""
    """Empty for every game."""


class MakeChallenge(Request[Standings], frozen=True):
    """It opens at once. With neither `seed` nor `from_run`, it has a seed that nobody knows."""

    game: Text
    length_ms: Count
    name: Text = ""
    seed: Text = ""
    from_run: Count | None = None
    """A finished run, whose seed and loadout everyone then plays."""
    attempts: Annotated[int, Meta(ge=1, le=MAX_ATTEMPTS)] | None = 1
    modifiers: Ids = ()
    is_listed: bool = True
    """If not, only those who have its code find it."""
    is_for_guild: bool = False
    """Only the members of the maker's guild can find it, enter it or watch its runs."""


class Scored(ServerMessage, frozen=True):
    code: str
    standing: Standing
    """The best of the account whose run has just been ranked."""


class Revised(ServerMessage, frozen=True):
    """The host has changed the challenge or its standings."""

    code: str
