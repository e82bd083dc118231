"""The races that are open, and the ways into one: from the list, by its code, or by opening a lobby."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from halls_client.net.race_room import RaceRoom, is_still_in
from halls_client.screens.base import AppScreen
from halls_client.screens.feed import Feed
from halls_client.screens.figures import clock_face
from halls_client.screens.page import Page
from halls_client.screens.parts import Name, heading, trouble
from halls_client.screens.races.arrival import show_room
from halls_client.screens.races.lobby_form import LobbyForm
from halls_client.screens.races.words import length_words, seconds_left
from halls_client.screens.refusals import NO_CODE
from halls_client.ui import (
    RIGHT,
    Button,
    Card,
    Column,
    Divider,
    Label,
    Panel,
    Picture,
    Row,
    TextField,
    Widget,
    theme,
)
from halls_protocol.limits import MAX_RACERS
from halls_protocol.messages import ListRaces
from halls_protocol.records import Race, RacePhase, labelled
from halls_shared.codes import tidy_challenge_code
from halls_shared.contract import Refused
from halls_shared.wording import counted

if TYPE_CHECKING:
    from halls_client.app import App

RENEW_SECONDS = 3
"""Lobbies come and go within a minute, and the server sends no news of the list."""


class RacesScreen(Page, AppScreen):
    title = "Live races"

    def __init__(self, app: App, code: str | None = None) -> None:
        """With a code, it goes on to join that race, or to look on if it has begun."""
        super().__init__(app)
        self._listing = Feed(self, partial(self.session.ask, ListRaces()), RENEW_SECONDS)
        self._form = LobbyForm(self, self._entered)
        self._code = TextField(
            placeholder="Race code", max_length=32, on_submit=self._enter_typed, grow=1, key="code"
        )
        self._refusal: str | None = None
        if code is not None:
            self._enter(code)

    def panels(self) -> list[Widget]:
        listing = self._listing
        cards = listing.scroll_list(
            [self._card(race) for race in listing.value.races] if listing.value else [],
            empty="No race is open. Open a lobby, and others will find it here.",
            grow=1,
        )
        join = Button("Join", self._enter_typed, size=15, width=100, height=40, disabled=self.busy)
        races = Panel(
            heading("icon/flag", "Open races"),
            cards,
            Divider(),
            Row(self._code, join),
            trouble(self._refusal) if self._refusal else None,
            gap=10,
            padding=(28, 24),
            grow=1,
        )
        return [races, Panel(*self._form.build(), gap=10, padding=(28, 24), width=520)]

    def update(self, dt: float) -> None:
        super().update(dt)
        self._listing.update()

    def _card(self, race: Race) -> Widget:
        hall, host = self.app.halls.get(race.game), race.racers[0]
        twists = counted(len(race.modifiers), "modifier") if race.modifiers else ""
        terms = (hall.game.title if hall else race.game, length_words(race.length_ms), twists)
        words = Column(
            Label("  ·  ".join(filter(None, terms)), theme.STRONG.sized(17), color=theme.PARCHMENT),
            Name(f"Hosted by {labelled(host.name, host.is_bot)}", theme.SMALL, color=theme.IRON),
            gap=2,
            grow=1,
        )
        crowd = Label(counted(len(race.racers), "racer"), theme.SMALL, anchor=RIGHT)
        state = Column(self._state(race), crowd, gap=2, width=90)
        return Card(
            Row(Picture(hall.icon if hall else "icon/lock", 36), words, state, gap=12),
            on_click=partial(self._enter, race.code),
            tooltip=", ".join(modifier.name for modifier in race.modifiers) or None,
            key=race.code,
        )

    def _state(self, race: Race) -> Widget:
        label = partial(Label, style=theme.STRONG, anchor=RIGHT)
        if is_still_in(race, self.session.welcome.name):
            return label("Go back in", color=theme.GOLD)
        if race.phase is not RacePhase.LOBBY:
            return label(lambda: f"{clock_face(seconds_left(self.session, race))} left", color=theme.WARNING)
        if len(race.racers) >= MAX_RACERS:
            return label("Full", color=theme.SECONDARY)
        return label("Join in", color=theme.SUCCESS)

    def _enter_typed(self) -> None:
        if code := tidy_challenge_code(self._code.text):
            self._enter(code)
        else:
            self._refused(Refused(NO_CODE))

    def _enter(self, code: str) -> None:
        self.ask(self.app.race_rooms.enter(code), self._entered, self._refused)

    def _entered(self, room: RaceRoom) -> None:
        self._code.text, self._refusal = "", None
        show_room(self.app, room)

    def _refused(self, refusal: Refused) -> None:
        self._refusal = str(refusal)
        self.stage.audio.play("refuse")
