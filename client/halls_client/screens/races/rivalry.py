"""Whom a run is played against, as its screen needs to know it. A game supplies only its view of a mark."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from halls_client.net.ghost import Ghost
from halls_client.ui import Painter, Rect
from halls_shared.community.cosmetics import PLAIN, Look
from halls_shared.contract import Mark

if TYPE_CHECKING:
    from halls_client.screens.run import RunScreen


class Sighting(NamedTuple):
    """The rival whom the game is to draw."""

    name: str
    is_bot: bool
    mark: Mark
    goal: Mark
    """The furthest that they are known to get."""
    has_ended: bool
    look: Look = PLAIN

    def fell_since(self, before: Sighting | None) -> bool:
        was_standing = before is not None and before.name == self.name and before.mark.health_permille > 0
        return was_standing and self.mark.health_permille <= 0


class Lead(NamedTuple):
    amount: int
    """Negative for one who is behind."""
    words: str
    """Its size, such as `3 kills`."""


class Rivalry:
    """That of a run which has no rival."""

    card_height: float = 0
    closes_ms: int | None = None
    seconds_left: int | None = None
    """Both are a live race's."""

    def __init__(self, screen: RunScreen) -> None:
        self._screen = screen
        self.sighting: Sighting | None = None
        self.ghost: Ghost | None = None
        """The whole track of a rival who has finished, once it has come."""

    @property
    def stakes(self) -> list[str]:
        """What the pause menu says of it."""
        return []

    @property
    def warning(self) -> str:
        """What the pause menu says of leaving."""
        return ""

    @property
    def forfeit(self) -> str:
        """What abandoning the run costs."""
        return "The attempt stays spent." if self._screen.run.challenge else ""

    def keep_up(self) -> None:
        """Called each tick."""

    def draw_card(self, painter: Painter, rect: Rect) -> None:
        """How the run stands against it."""

    def show_ending(self) -> None:
        """Called each tick once the run has its result, until the screen has gone."""
        self._screen.app.show_result(self._screen.run)
