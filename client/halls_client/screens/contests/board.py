"""One challenge in full: its terms, its standings by the page, and the ways into an attempt."""

from collections.abc import Sequence
from functools import partial

from halls_client.net.session import News
from halls_client.screens import entry
from halls_client.screens.base import AppScreen
from halls_client.screens.contests.marks import challenge_chips, streak_in
from halls_client.screens.contests.rivals import offer_ghosts, offer_standing, why_no_ghost
from halls_client.screens.feed import changes_standings
from halls_client.screens.parts import Name, chip, copy
from halls_client.screens.ranking import Ranking, with_own
from halls_client.screens.refusals import NOT_OPEN_YET
from halls_client.screens.standings import NOBODY, standing_row
from halls_client.ui import Button, Card, Fit, Label, Look, Picture, Row, Widget, theme
from halls_client.ui.widget import Live
from halls_protocol.messages import Standings
from halls_protocol.records import Challenge, Streak
from halls_shared.wording import counted

PAGE_ROWS = 8
"""As many as show at once with the player's own below them, so that a row on this page is a row in sight."""
NO_ROWS = {
    entry.Phase.OPEN: NOBODY,
    entry.Phase.UPCOMING: NOT_OPEN_YET,
    entry.Phase.CLOSED: "Nobody has a score here.",
}


class Board:
    def __init__(self, screen: AppScreen, code: str, challenge: Challenge | None = None) -> None:
        self._screen, self.code, self._listed = screen, code, challenge
        self.feed: Ranking[Standings] = Ranking(
            screen,
            lambda offset, rows, name: screen.session.standings(
                code, offset, rows, around=name, among=self.feed.among
            ),
            PAGE_ROWS,
        )

    @property
    def challenge(self) -> Challenge | None:
        return self.feed.value.challenge if self.feed.value else self._listed

    def hear(self, news: News) -> None:
        if changes_standings(news, self.code):
            self.feed.renew()

    def build(self, streaks: Sequence[Streak]) -> list[Widget | None]:
        if (challenge := self.challenge) is None:
            return [self._rows(NOBODY)]
        phase = entry.phase(self._screen.session, challenge)
        chips = challenge_chips(
            challenge, streak_in(challenge, streaks) if phase is entry.Phase.OPEN else None
        )
        if entry.takes_own_hero(self._screen, challenge):
            chips.insert(0, chip("icon/person", "Your own hero", theme.SUCCESS, entry.OWN_HERO))
        return [
            self._title(challenge),
            self._terms(challenge),
            Row(*chips, gap=6) if chips else None,
            self.feed.controls(self._size(challenge)) if challenge.entrants else None,
            self._rows("None of them has a score here." if challenge.entrants else NO_ROWS[phase]),
            self._foot(challenge),
        ]

    def _size(self, challenge: Challenge) -> int:
        circle_size = self.feed.value.circle_size if self.feed.value else None
        return challenge.entrants if circle_size is None else circle_size

    def _title(self, challenge: Challenge) -> Widget:
        share = partial(copy, self._screen.stage, "Code", challenge.code)
        line = Row(Label(challenge.code, theme.STRONG.sized(17)), Picture("icon/copy", 20))
        code = Card(line, on_click=share, padding=(14, 6), tooltip="Copy the code", key="copy-code")
        return Row(Name(challenge.name, theme.TITLE.sized(24), grow=1), code, gap=12)

    def _terms(self, challenge: Challenge) -> Widget:
        session = self._screen.session
        game = session.library.games.get(challenge.game)
        hall = self._screen.app.halls.get(challenge.game)
        is_closed = entry.phase(session, challenge) is entry.Phase.CLOSED
        return Row(
            _term(hall.icon if hall else "icon/help", game.title if game else challenge.game),
            _term("icon/hourglass", partial(entry.time_words, session, challenge)),
            None if is_closed else _term("icon/heart", entry.attempt_words(session, challenge)),
            _term("icon/person", counted(challenge.entrants, "player")),
            gap=18,
        )

    def _rows(self, empty: str) -> Widget:
        feed, rows = self.feed, []
        if standings := feed.value:
            own = standings.own
            rows = [
                standing_row(
                    row,
                    own,
                    tie_breaks=True,
                    is_sought=feed.is_sought(row),
                    on_click=partial(offer_standing, self._screen, standings, row),
                )
                for row in with_own(standings.rows, own)
            ]
        return feed.scroll_list(rows, gap=3, empty=empty, grow=1, key="rows")

    def _foot(self, challenge: Challenge) -> Widget:
        screen, standings = self._screen, self.feed.value
        hint = "Choose a row to race or watch it." if challenge.entrants else ""
        ghosts = Button(
            "Race a ghost",
            lambda: offer_ghosts(screen, standings) if standings else None,
            icon="icon/ghost",
            size=16,
            height=44,
            sound=None,
            disabled=why_no_ghost(screen, challenge) or screen.busy,
            key="ghosts",
        )
        play = Button(
            "Continue" if entry.attempt_under_way(screen.session, challenge) else "Play",
            partial(entry.play_challenge, screen, challenge),
            look=Look.PRIMARY,
            icon="icon/play",
            width=160,
            tooltip=entry.loadout_words(screen, challenge),
            disabled=entry.why_not_play(screen, challenge) or screen.busy,
            key="play",
        )
        return Row(
            self.feed.circle_picker() if challenge.entrants else None,
            Label(hint, theme.SMALL.sized(13), color=theme.SECONDARY, fit=Fit.WRAP, grow=1),
            ghosts,
            play,
            gap=10,
        )


def _term(icon: str, text: Live[str]) -> Widget:
    return Row(Picture(icon, 20), Label(text, theme.BODY.sized(15)), gap=5)
