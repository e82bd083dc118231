"""One challenge in full: its terms, its standings by the page, and the button that plays it."""

from functools import partial

from halls_client.screens import entry
from halls_client.screens.base import AppScreen
from halls_client.screens.feed import StandingsFeed
from halls_client.screens.parts import Name, copy
from halls_client.screens.standings import NOBODY, standing_row
from halls_client.ui import (
    CENTER,
    Button,
    Card,
    Column,
    Divider,
    Label,
    Look,
    Picture,
    Row,
    ScrollList,
    Spacer,
    Widget,
    theme,
)
from halls_client.ui.scroll import MARGIN
from halls_client.ui.widget import Live
from halls_protocol.records import Challenge

PAGE_ROWS = 9
"""As many as show at once, so that a row on this page is a row in sight."""


class Board:
    def __init__(self, screen: AppScreen, code: str, challenge: Challenge | None = None) -> None:
        self._screen, self._challenge = screen, challenge
        self.feed = StandingsFeed(screen, code, PAGE_ROWS)

    def build(self) -> list[Widget | None]:
        standings = self.feed.value
        challenge = standings.challenge if standings else self._challenge
        if challenge is None:
            return [self._rows(NOBODY)]
        is_open = entry.phase(self._screen.session, challenge) is entry.Phase.OPEN
        own = standings.own if standings and standings.own not in standings.rows else None
        return [
            self._title(challenge),
            self._terms(challenge),
            Divider(),
            self._rows(NOBODY if is_open else "Nobody has a score here."),
            Column(standing_row(own, own, tie_breaks=True), padding=(MARGIN, 0)) if own else None,
            Row(*self._pager(challenge), Spacer(), self._play_button(challenge), key="board-foot"),
        ]

    def _title(self, challenge: Challenge) -> Widget:
        share = partial(copy, self._screen.stage, "Code", challenge.code)
        line = Row(Label(challenge.code, theme.STRONG.sized(17)), Picture("icon/copy", 20))
        code = Card(line, on_click=share, padding=(14, 8), tooltip="Copy the code")
        return Row(Name(challenge.name, theme.TITLE.sized(24), grow=1), code, gap=12)

    def _terms(self, challenge: Challenge) -> Widget:
        session = self._screen.session
        game = session.library.games.get(challenge.game)
        hall = self._screen.app.halls.get(challenge.game)
        players = "1 player" if challenge.entrants == 1 else f"{challenge.entrants:,} players"
        sealed = Picture("icon/lock", 20, tooltip="Sealed: others' replays open only when it closes.")
        return Row(
            _term(hall.icon if hall else "icon/help", game.title if game else challenge.game),
            _term("icon/hourglass", partial(entry.time_words, session, challenge)),
            _term("icon/heart", entry.attempt_words(session, challenge)),
            _term("icon/person", players),
            sealed if challenge.sealed else None,
            gap=18,
        )

    def _rows(self, empty: str) -> Widget:
        feed, standings = self.feed, self.feed.value
        rows = (
            [standing_row(row, standings.own, tie_breaks=True) for row in standings.rows] if standings else []
        )
        return ScrollList(
            rows, gap=5, empty=empty, loading=feed.is_loading, error=feed.error, on_retry=feed.renew, grow=1
        )

    def _pager(self, challenge: Challenge) -> list[Widget]:
        page, pages = self.feed.offset // PAGE_ROWS, -(-challenge.entrants // PAGE_ROWS)
        if pages <= 1 and page == 0:
            return []
        turn = partial(Button, size=15, height=40)
        first, last = "This is the first page.", "This is the last page."
        return [
            turn("Higher", partial(self._turn, page - 1), disabled=None if page else first, key="higher"),
            Label(f"{page + 1:,} / {pages:,}", theme.STRONG, anchor=CENTER, width=84),
            turn(
                "Lower",
                partial(self._turn, page + 1),
                disabled=None if page + 1 < pages else last,
                key="lower",
            ),
        ]

    def _turn(self, page: int) -> None:
        """The old page stays up until the new one comes."""
        shown = self.feed.value
        self.feed = StandingsFeed(self._screen, self.feed.code, PAGE_ROWS, page * PAGE_ROWS)
        self.feed.value = shown

    def _play_button(self, challenge: Challenge) -> Widget:
        screen = self._screen
        return Button(
            "Continue" if entry.attempt_under_way(screen.session, challenge) else "Play",
            partial(entry.play_challenge, screen, challenge),
            look=Look.PRIMARY,
            icon="icon/play",
            width=200,
            tooltip="One seed and one loadout for all.",
            disabled=entry.why_not_play(screen, challenge) or screen.busy,
            key="play",
        )


def _term(icon: str, text: Live[str]) -> Widget:
    return Row(Picture(icon, 20), Label(text, theme.BODY.sized(15)), gap=5)
