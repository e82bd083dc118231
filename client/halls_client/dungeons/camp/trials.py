"""The time trials as the grid knows them: the player's best in each, and the leaders of the chosen one."""

from functools import partial

from halls_client.net.session import News
from halls_client.screens import ways
from halls_client.screens.base import AppScreen
from halls_client.screens.contests.rivals import offer_standing
from halls_client.screens.feed import Feed, StandingsFeed, changes_standings
from halls_client.screens.standings import PODIUM, PODIUM_HEIGHT, podium
from halls_client.ui import Button, Column, Label, Picture, Row, ScrollList, Spacer, Widget, theme
from halls_protocol.messages import FindBoard, FixedBoards, ListFixedBoards, Standings
from halls_shared.dungeons.game import DUNGEONS, TRIAL

DWELL_SECONDS = 0.2
"""The leaders of a dungeon that is passed over sooner are not asked for."""


class Trials:
    def __init__(self, screen: AppScreen) -> None:
        self._screen = screen
        self._listing: Feed[FixedBoards] = Feed(
            screen, lambda: screen.session.ask(ListFixedBoards(DUNGEONS.name))
        )
        self._leaders: StandingsFeed | None = None
        self._chosen_at = 0.0

    def update(self) -> None:
        self._listing.update()
        if self._leaders and self._screen.stage.time - self._chosen_at >= DWELL_SECONDS:
            self._leaders.update()

    def hear(self, news: News) -> None:
        if self._leaders and changes_standings(news, self._leaders.code):
            self._leaders.renew()
            self._listing.renew()

    def own_best(self, number: int) -> tuple[str, str]:
        """An icon for the player's rank, and their time or how far they came. Empty with no score."""
        if (board := self._board(number)) is None or (own := board.own) is None:
            return "", ""
        progress, time = own.parts
        icon = f"icon/medal-{own.rank}" if own.rank <= PODIUM and time.value else "icon/hourglass"
        return icon, time.figure.partition(".")[0] if time.value else progress.figure

    def is_under_way(self, number: int) -> bool:
        headers = (run.simulation.header for run in self._screen.session.open_runs)
        return any(
            (one.game, one.mode, one.place) == (DUNGEONS.name, TRIAL.name, str(number)) for one in headers
        )

    def build(self, number: int) -> Widget:
        screen, board = self._screen, self._board(number)
        own = f"Rank {board.own.rank:,} of {board.challenge.entrants:,}" if board and board.own else ""
        standings = Button(
            "Standings",
            partial(self._show_standings, number),
            icon="icon/trophy",
            size=13,
            height=32,
            tooltip="Every time, with its ghost and its replay.",
            disabled=screen.busy,
            key="standings",
        )
        title = Label("Time trial", theme.HEADING.sized(17))
        heading = Row(Picture("icon/hourglass", 22), title, Spacer(), Label(own, theme.SMALL), standings)
        return Column(heading, self._rows(board), gap=2)

    def _rows(self, board: Standings | None) -> Widget:
        screen, listing = self._screen, self._listing
        if board is None:
            self._leaders = None
            return ScrollList(
                [],
                empty="Nobody has run this time trial. Be the first.",
                loading=listing.is_loading,
                error=listing.error,
                on_retry=listing.renew,
                height=PODIUM_HEIGHT,
            )
        if self._leaders is None or self._leaders.code != board.challenge.code:
            self._leaders, self._chosen_at = (
                StandingsFeed(screen, board.challenge.code, PODIUM),
                screen.stage.time,
            )
        return podium(self._leaders, partial(offer_standing, screen))

    def _board(self, number: int) -> Standings | None:
        boards = self._listing.value.boards if self._listing.value else ()
        return next((board for board in boards if board.challenge.place == str(number)), None)

    def _show_standings(self, number: int) -> None:
        screen = self._screen
        screen.ask(
            screen.session.ask(FindBoard(DUNGEONS.name, TRIAL.name, str(number), limit=1)),
            lambda found: ways.show_challenges(screen.app, found.challenge.code, DUNGEONS.name),
        )
