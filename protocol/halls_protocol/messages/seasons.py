"""Seasons and cosmetics."""

from halls_protocol.community import Persona, Season, SeasonResult
from halls_protocol.messages.base import Count, Done, Reply, Request, ServerMessage, Text
from halls_shared.community.cosmetics import Slot


class SeasonPage(Reply, frozen=True):
    season: Season
    points: dict[str, int]
    """The asker's, by game."""
    points_today: dict[str, int]


class GetSeason(Request[SeasonPage], frozen=True):
    """It needs no account."""


class SeasonArchive(Reply, frozen=True):
    seasons: tuple[SeasonResult, ...]
    has_more: bool


class GetSeasonArchive(Request[SeasonArchive], frozen=True):
    """The latest first. It needs no account."""

    offset: Count = 0


class SeasonTurned(ServerMessage, frozen=True):
    """The ladders are new, and the account's persona may have changed."""

    season: Season


class PersonaPage(Reply, frozen=True):
    persona: Persona


class GetPersona(Request[PersonaPage], frozen=True):
    pass


class Wear(Request[Done], frozen=True):
    slot: Slot
    cosmetic: Text = ""
    """Empty to wear nothing there."""
