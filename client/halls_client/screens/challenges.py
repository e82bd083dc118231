"""The server's challenges: the list, entry by code, and the standings of the one chosen."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from halls_client.screens import entry
from halls_client.screens.base import AppScreen
from halls_client.screens.board import Board
from halls_client.screens.entry import Phase
from halls_client.screens.feed import Feed
from halls_client.screens.page import Page
from halls_client.screens.parts import trouble
from halls_client.ui import (
    Button,
    Card,
    Column,
    Divider,
    Fit,
    Label,
    Panel,
    Picture,
    Row,
    ScrollList,
    Spacer,
    Tabs,
    TextField,
    Widget,
    theme,
)
from halls_protocol.messages import Scored, Standings
from halls_protocol.records import Challenge
from halls_shared.codes import tidy_challenge_code
from halls_shared.contract import Refused

if TYPE_CHECKING:
    from halls_client.app import App

EMPTY = {
    Phase.OPEN: "No challenge is open now.",
    Phase.UPCOMING: "The host has none planned.",
    Phase.CLOSED: "None has closed in the last few days.",
}
TIME_COLORS = {Phase.OPEN: theme.WARNING, Phase.UPCOMING: theme.SKY, Phase.CLOSED: theme.SECONDARY}


class ChallengesScreen(Page, AppScreen):
    title = "Challenges"

    def __init__(self, app: App, code: str | None) -> None:
        super().__init__(app)
        self._listing = Feed(self, self.session.challenges)
        self._board = Board(self, code) if code else None
        self._tab = Phase.OPEN
        self._phases: list[Phase] = []
        self._code = TextField(
            placeholder="Challenge code", max_length=32, on_submit=self._find, grow=1, key="code"
        )
        self._code_error: str | None = None

    def panels(self) -> list[Widget]:
        nothing = [ScrollList([], empty="Choose a challenge, or enter its code.", grow=1)]
        details = self._board.build() if self._board else nothing
        return [self._chooser(), Panel(*details, gap=8, padding=(28, 24), grow=1)]

    def on_scored(self, scored: Scored) -> None:
        if self._board:
            self._board.feed.hear(scored)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._listing.update()
        phases = [entry.phase(self.session, challenge) for challenge in self._listing.value or ()]
        if phases != self._phases:
            self._phases = phases
            self.refresh()
        if self._board is None and (listed := self._listed()):
            self._choose(listed[0])
        if self._board:
            self._board.feed.update()

    def _listed(self) -> list[Challenge]:
        return [each for each in self._listing.value or () if entry.phase(self.session, each) is self._tab]

    def _chooser(self) -> Widget:
        listing = self._listing
        tabs = Tabs({phase: phase.value for phase in Phase}, self._tab, self._show_tab)
        cards = ScrollList(
            [self._card(challenge) for challenge in self._listed()],
            empty=EMPTY[self._tab],
            loading=listing.is_loading,
            error=listing.error,
            on_retry=listing.renew,
            grow=1,
            key=self._tab,
        )
        find = Button("Find", self._find, size=15, width=88, height=40, disabled=self.busy)
        error = trouble(self._code_error) if self._code_error else None
        return Panel(
            tabs, cards, Divider(), Row(self._code, find), error, gap=10, padding=(24, 24), width=450
        )

    def _card(self, challenge: Challenge) -> Widget:
        hall, phase = self.app.halls.get(challenge.game), entry.phase(self.session, challenge)
        attempts = "" if phase is Phase.CLOSED else entry.attempt_words(self.session, challenge)
        terms = Row(
            Label(
                partial(entry.time_words, self.session, challenge),
                theme.CAPTION.sized(14),
                color=TIME_COLORS[phase],
            ),
            Spacer(),
            Label(attempts, theme.SMALL, color=theme.IRON),
        )
        name = Label(challenge.name, theme.STRONG.sized(17), color=theme.PARCHMENT, fit=Fit.WRAP)
        return Card(
            Row(Picture(hall.icon if hall else "icon/lock", 36), Column(name, terms, gap=2, grow=1), gap=12),
            on_click=partial(self._choose, challenge),
            selected=self._board is not None and self._board.feed.code == challenge.code,
            key=challenge.code,
        )

    def _show_tab(self, tab: Phase) -> None:
        self._tab = tab
        if listed := self._listed():
            self._choose(listed[0])

    def _choose(self, challenge: Challenge) -> None:
        self._code_error = None
        if self._board is None or self._board.feed.code != challenge.code:
            self._board = Board(self, challenge.code, challenge)
            self.refresh()

    def _find(self) -> None:
        if code := tidy_challenge_code(self._code.text):
            self.ask(self.session.standings(code, limit=1), self._found, self._not_found)
        else:
            self._not_found(Refused("A code has six letters and digits, such as 4TQ-H8D."))

    def _found(self, standings: Standings) -> None:
        self._tab, self._code.text = entry.phase(self.session, standings.challenge), ""
        self._listing.renew()
        self._choose(standings.challenge)

    def _not_found(self, refusal: Refused) -> None:
        self._code_error = str(refusal)
        self.stage.audio.play("refuse")
