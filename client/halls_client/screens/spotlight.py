"""The hub's challenge panel: the one challenge most worth a look, with its leaders."""

from functools import partial

from halls_client.net.session import News
from halls_client.screens import entry
from halls_client.screens.base import AppScreen
from halls_client.screens.contests.marks import streak_flame, streak_in
from halls_client.screens.feed import Feed, StandingsFeed
from halls_client.screens.parts import Name
from halls_client.screens.standings import PODIUM, podium
from halls_client.ui import Align, Button, Label, Look, Panel, Picture, Row, Widget, theme
from halls_protocol.messages import ListChallenges, Revised
from halls_protocol.records import Challenge

WIDTH = 434
HEIGHT = 200
TITLE = theme.HEADING.sized(21)


class Spotlight:
    def __init__(self, screen: AppScreen) -> None:
        self._screen = screen
        self._listing = Feed(screen, lambda: screen.session.ask(ListChallenges()))
        self._standings: StandingsFeed | None = None
        self._sifted_from: object = None
        self._listed: list[Challenge] = []
        """Those that the account may enter."""
        self._opened: list[Challenge] = []
        self._turned_to: str | None = None
        self.challenge: Challenge | None = None

    def renew(self) -> None:
        self._listing.renew()
        if self._standings:
            self._standings.renew()

    def hear(self, news: News) -> None:
        if self._standings:
            self._standings.hear(news)
        if isinstance(news, Revised):
            self._listing.renew()

    def update(self) -> None:
        self._listing.update()
        session, halls = self._screen.session, self._screen.app.halls
        listing = self._listing.value
        if listing is not self._sifted_from:
            known = [c for c in listing.challenges if c.game in halls] if listing else []
            self._sifted_from, self._listed = (
                listing,
                [c for c in known if not entry.why_barred(self._screen, c)],
            )
        opened = [c for c in self._listed if entry.phase(session, c) is entry.Phase.OPEN]
        choice = max(opened, key=self._worth, default=None)
        if (choice, opened) != (self.challenge, self._opened):
            self.challenge, self._opened = choice, opened
            self._screen.refresh()
        if choice and (self._standings is None or self._standings.code != choice.code):
            self._standings = StandingsFeed(self._screen, choice.code, PODIUM)
        if choice and self._standings:
            self._standings.update()

    def build(self) -> Widget:
        if self.challenge and self._standings:
            parts = self._describe(self.challenge, self._standings)
        else:
            listing = self._listing
            notice = listing.scroll_list([], empty="No challenge is open here.", grow=1)
            parts = [Label("Challenge", TITLE), notice]
        return Panel(*parts, gap=3, padding=(18, 16), width=WIDTH, height=HEIGHT)

    def _worth(self, challenge: Challenge) -> tuple[bool, ...]:
        """The most telling first. Of equals, the listing's first wins."""
        return (
            challenge.code == self._turned_to,
            bool(entry.attempt_under_way(self._screen.session, challenge)),
            self._is_hosted(challenge),
            challenge.game == self._screen.app.last_game,
        )

    def _turn(self, shown: Challenge) -> None:
        self._turned_to = self._opened[(self._opened.index(shown) + 1) % len(self._opened)].code

    def _is_hosted(self, challenge: Challenge) -> bool:
        mode = self._screen.app.halls[challenge.game].game.challenge_mode
        return challenge.mode == mode.name and challenge.creator is None

    def _describe(self, challenge: Challenge, standings: StandingsFeed) -> list[Widget]:
        left = Label(
            partial(entry.time_words, self._screen.session, challenge), theme.STRONG, color=theme.WARNING
        )
        title = Label("Open challenge", TITLE, grow=1)
        turn = Button(
            "",
            partial(self._turn, challenge),
            icon="icon/play",
            size=11,
            tooltip=f"Show the next of {len(self._opened):,} open challenges",
            key="next-challenge",
        )
        streaks = self._listing.value.streaks if self._listing.value else ()
        name = Name(challenge.name, theme.BODY.sized(15), color=theme.IRON, grow=1)
        rows = podium(standings)
        rows.grow = 1
        return [
            Row(
                title,
                Picture("icon/hourglass", 22),
                left,
                turn if len(self._opened) > 1 else None,
                gap=5,
                padding=(6, 0),
            ),
            Row(name, streak_flame(streak_in(challenge, streaks), " in a row"), padding=(6, 0)),
            Row(rows, self._button(challenge), gap=6, align=Align.CENTER),
        ]

    def _button(self, challenge: Challenge) -> Widget:
        screen = self._screen
        button = partial(Button, stacked=True, size=15, width=90, height=104, key="spotlight")
        if entry.why_not_play(screen, challenge):
            show = partial(screen.app.show_challenges, challenge.code)
            return button(
                "Scores", show, icon="icon/trophy", tooltip="Your attempts are spent. See how others fare."
            )
        attempts = entry.attempt_words(screen.session, challenge)
        return button(
            "Continue" if entry.attempt_under_way(screen.session, challenge) else "Play",
            partial(entry.play_challenge, screen, challenge),
            look=Look.PRIMARY,
            icon=screen.app.halls[challenge.game].icon,
            tooltip=f"{entry.loadout_words(screen, challenge)} {attempts}.",
            disabled=screen.busy,
        )
