"""The terms on which a player opens a lobby."""

from collections.abc import Callable
from functools import partial

from halls_client.net.race_room import RaceRoom
from halls_client.screens.base import AppScreen
from halls_client.screens.contests.modifiers import ModifierPicker
from halls_client.screens.contests.terms import audience_row, term_row
from halls_client.screens.parts import game_picker, heading
from halls_client.screens.races.words import length_words
from halls_client.ui import Button, Divider, Fit, Label, Look, Picker, ScrollList, Widget, theme
from halls_protocol.messages import OpenRace

LENGTHS_MS = tuple(minutes * 60_000 for minutes in (1, 2, 3, 5, 10, 15, 20, 30))
USUAL_LENGTH_MS = 5 * 60_000
ALONE = "Nobody else can reach your own world. To race, join a server or host for friends."


class LobbyForm:
    def __init__(self, screen: AppScreen, then: Callable[[RaceRoom], object]) -> None:
        self._screen, self._then = screen, then
        self._game, self._is_alone = screen.app.game_to_offer(), screen.app.is_alone
        self._modifiers = ModifierPicker(screen.session, self._game)
        self.length_ms, self.is_listed = USUAL_LENGTH_MS, True

    def build(self) -> list[Widget | None]:
        screen, lengths = self._screen, {length: length_words(length) for length in LENGTHS_MS}
        length = Picker(lengths, self.length_ms, partial(setattr, self, "length_ms"), key="length")
        return [
            heading("icon/crown", "Host a race"),
            term_row("Game", game_picker(screen.app, self._game, self._choose_game)),
            term_row("Lasts", length),
            audience_row(self.is_listed, partial(setattr, self, "is_listed")),
            Divider(),
            Label("Modifiers", theme.STRONG),
            ScrollList([self._modifiers.build()], grow=1, key="modifiers"),
            Label(ALONE, theme.SMALL, color=theme.WARNING, fit=Fit.WRAP) if self._is_alone else None,
            Button("Open a lobby", self._open, look=Look.PRIMARY, icon="icon/flag", disabled=screen.busy),
        ]

    def _choose_game(self, game: str) -> None:
        self._game = game
        self._modifiers.turn_to(game)

    def _open(self) -> None:
        request = OpenRace(self._game, self.length_ms, self._modifiers.chosen, self.is_listed)
        self._screen.ask(self._screen.app.race_rooms.open(request), self._then)
