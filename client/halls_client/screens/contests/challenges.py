"""The server's challenges: the open ones and the archive, entry by code, and the board of the one chosen."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from halls_client.net.session import News
from halls_client.screens import entry
from halls_client.screens.base import AppScreen
from halls_client.screens.contests.board import Board
from halls_client.screens.contests.cards import challenge_card
from halls_client.screens.contests.make import offer_challenge
from halls_client.screens.entry import Phase
from halls_client.screens.page import Page
from halls_client.screens.paging import Pages
from halls_client.screens.parts import game_picker, trouble
from halls_client.screens.refusals import NO_CODE, NO_GAMES
from halls_client.screens.ways import show_races
from halls_client.ui import Button, Panel, Row, ScrollList, Spacer, Tabs, TextField, Widget
from halls_protocol.messages import Challenges, ListChallenges, Revised, Standings
from halls_protocol.records import Challenge
from halls_shared.codes import tidy_challenge_code
from halls_shared.contract import Refused

if TYPE_CHECKING:
    from halls_client.app import App


class ChallengesScreen(Page, AppScreen):
    title = "Challenges"

    def __init__(self, app: App, code: str | None = None, game: str = "") -> None:
        super().__init__(app)
        self._game, self._is_archive = game, False
        self._listing: Pages[Challenges] = Pages(
            self, lambda offset: self.session.ask(ListChallenges(self._game, self._is_archive, offset))
        )
        self._board = Board(self, code) if code else None
        self._phases: list[Phase] = []
        self._code = TextField(
            placeholder="A challenge's or race's code",
            max_length=32,
            on_submit=self._find,
            grow=1,
            key="code",
        )
        self._code_error: str | None = None

    def panels(self) -> list[Widget]:
        nothing = [ScrollList([], empty="Choose a challenge, or enter its code.", grow=1)]
        streaks = self._listing.value.streaks if self._listing.value else ()
        details = self._board.build(streaks) if self._board else nothing
        return [self._chooser(), Panel(*details, gap=6, padding=(26, 20), grow=1)]

    def show(self, challenge: Challenge) -> None:
        """Chooses it, and turns to a list that it belongs in."""
        self._code.text = ""
        self._list(self._game and challenge.game, entry.phase(self.session, challenge) is Phase.CLOSED)
        self._choose(challenge)

    def on_news(self, news: News) -> None:
        if self._board:
            self._board.hear(news)
        if isinstance(news, Revised):
            self._listing.renew()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._listing.update()
        shown = (*self._listed, self._board.challenge if self._board else None)
        phases = [entry.phase(self.session, challenge) for challenge in shown if challenge]
        if phases != self._phases:
            self._phases = phases
            self.refresh()
        if self._board is None and self._listed:
            self._choose(self._listed[0])
        if self._board:
            self._board.feed.update()

    @property
    def _listed(self) -> tuple[Challenge, ...]:
        """The chosen one is as its board has it, which follows each score."""
        chosen = self._board.challenge if self._board else None
        listed = self._listing.value.challenges if self._listing.value else ()
        return tuple(chosen if chosen and chosen.code == each.code else each for each in listed)

    def _chooser(self) -> Widget:
        tabs = Tabs(
            {False: "Open", True: "Archive"}, self._is_archive, lambda tab: self._list(self._game, tab)
        )
        make = Button(
            "Make one",
            lambda: offer_challenge(self, self.app.game_to_offer(self._game)),
            size=15,
            height=38,
            sound=None,
            disabled=None if self.app.open_halls else NO_GAMES,
            key="make",
        )
        return Panel(
            Row(tabs, Spacer(), make),
            game_picker(self.app, self._game, lambda game: self._list(game, self._is_archive), with_all=True),
            self._cards(),
            self._listing.pager(),
            Row(self._code, Button("Find", self._find, size=15, height=40, disabled=self.busy, key="find")),
            trouble(self._code_error) if self._code_error else None,
            padding=(22, 22),
            width=410,
        )

    def _cards(self) -> Widget:
        listing, chosen = self._listing, self._board.code if self._board else None
        streaks = listing.value.streaks if listing.value else ()
        return listing.scroll_list(
            [
                challenge_card(self, each, streaks, partial(self._choose, each), selected=each.code == chosen)
                for each in self._listed
            ],
            gap=5,
            empty="No challenge has closed yet." if self._is_archive else "No challenge is open now.",
            grow=1,
            key=(self._game, self._is_archive, listing.offset),
        )

    def _list(self, game: str, is_archive: bool) -> None:
        self._game = game if game in self.app.halls else ""
        self._is_archive, self._board = is_archive, None
        self._listing.restart()

    def _choose(self, challenge: Challenge) -> None:
        self._code_error = None
        if self._board is None or self._board.code != challenge.code:
            self._board = Board(self, challenge.code, challenge)
            self.refresh()

    def _find(self) -> None:
        if code := tidy_challenge_code(self._code.text):
            self.ask(self.session.standings(code, limit=1), self._found, self._not_found)
        else:
            self._not_found(Refused(NO_CODE))

    def _found(self, standings: Standings) -> None:
        challenge = standings.challenge
        hall = self.app.halls.get(challenge.game)
        if hall is not None and challenge.mode == hall.game.race_mode.name:
            self._code.text, self._code_error = "", None
            show_races(self.app, challenge.code)
        else:
            self.show(challenge)

    def _not_found(self, refusal: Refused) -> None:
        self._code_error = str(refusal)
        self.stage.audio.play("refuse")
