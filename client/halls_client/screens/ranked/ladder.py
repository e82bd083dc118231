"""Ranked play in one game: the player's rating, the way to a match, and the ladder."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from halls_client.hall import Hall
from halls_client.net.session import News
from halls_client.screens.base import AppScreen
from halls_client.screens.community.ways import show_profile
from halls_client.screens.entry import PAUSE_TERMS
from halls_client.screens.feed import Feed
from halls_client.screens.figures import record_words
from halls_client.screens.menus import inbox_button
from halls_client.screens.page import Page
from halls_client.screens.parts import game_picker, heading, hourglass
from halls_client.screens.ranked.matches import REPEATS, RULES, find_match, match_under_way
from halls_client.screens.ranking import Ranking, with_own
from halls_client.screens.standings import PlaceRow, row_color
from halls_client.screens.ways import show_duels
from halls_client.ui import (
    CENTER,
    RIGHT,
    Align,
    Button,
    Column,
    Counter,
    Fit,
    Label,
    Look,
    Panel,
    Picker,
    Picture,
    Row,
    ScrollList,
    Spacer,
    Widget,
    theme,
)
from halls_protocol.community import Circle
from halls_protocol.messages import GetLadder, GetSeason, Ladder, SeasonTurned, Unread
from halls_protocol.records import Rung
from halls_shared.wording import counted

if TYPE_CHECKING:
    from halls_client.app import App

PAGE_ROWS = 11
NOBODY_RATED = "None of them has played a rated match here."
STOCKING = (
    "Fetching the ladder. On a new server the house bots first play their runs, which takes some seconds."
)


class RankedScreen(Page, AppScreen):
    title = "Ranked"

    def __init__(self, app: App, game: str | None = None, season: int = 0) -> None:
        """`season` is one that has ended, or zero for the present."""
        super().__init__(app)
        self._season, self._calendar = season, Feed(self, lambda: self.session.ask(GetSeason()))
        self._turn_to(app.game_to_offer(game))

    def panels(self) -> list[Widget]:
        return [self._own_side(self._hall), Panel(*self._ladder_side(), gap=6, padding=(26, 20), grow=1)]

    def on_news(self, news: News) -> None:
        if isinstance(news, Unread | SeasonTurned):
            self._calendar.renew()
            self._ladder.renew()
            self.refresh()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._calendar.update()
        self._ladder.update()

    def _turn_to(self, game: str) -> None:
        self._hall = self.app.halls[game]
        self._ladder: Ranking[Ladder] = Ranking(
            self,
            lambda offset, rows, name: self.session.ask(
                GetLadder(game, offset, rows, name, self._ladder.among, self._season)
            ),
            PAGE_ROWS,
        )

    def _season_picker(self) -> Widget | None:
        present = self._calendar.value.season.number if self._calendar.value else self._season + 1
        past = {number: f"Season {number:,}" for number in range(present - 1, 0, -1)}
        return (
            Picker({0: "This season"} | past, self._season, self._look_back, key="season") if past else None
        )

    def _look_back(self, season: int) -> None:
        self._season, among = season, self._ladder.among
        self._turn_to(self._hall.game.name)
        self._ladder.among = among

    def _own_side(self, hall: Hall) -> Widget:
        rules = [
            ("icon/ghost", f"You play the seed and loadout of a ghost near your rating. {RULES}"),
            ("icon/swords", REPEATS),
            *([("icon/hourglass", PAUSE_TERMS)] if hall.game.ranked_mode.timed else []),
        ]
        match = Button(
            "Continue the match" if match_under_way(self, hall) else "Find a match",
            partial(find_match, self, hall),
            look=Look.PRIMARY,
            icon="icon/swords",
            size=22,
            autofocus=True,
            key="match",
        )
        duels = Button(
            "Duels", partial(show_duels, self.app, hall.game.name), icon="icon/attack", size=16, grow=1
        )
        return Panel(
            game_picker(self.app, hall.game.name, self._turn_to),
            self._rating(hall),
            *(
                Row(Picture(icon, 26), Label(text, theme.SMALL.sized(15), fit=Fit.WRAP, grow=1), gap=12)
                for icon, text in rules
            ),
            Spacer(),
            match,
            Row(duels if hall.game.duel_mode else None, inbox_button(self.app, "Inbox", size=16, grow=1)),
            gap=10,
            padding=(22, 22),
            width=410,
        )

    def _rating(self, hall: Hall) -> Widget:
        ladder = self._ladder.value
        if ladder is None or ladder.own is None:
            figure: Widget = Label("Unrated" if ladder else "…", theme.TITLE.sized(34), anchor=CENTER)
            lines = ["Your first match", "puts you on the ladder."] if ladder and not self._season else []
        else:
            figure = Counter(ladder.own.rating, theme.NUMBER.sized(48), key=("rating", ladder.game))
            lines = [f"Rank {ladder.own.rank:,} of {ladder.players:,}", record_words(ladder.own)]
        words = Column(
            Label(f"As season {self._season:,} ended", theme.CAPTION) if self._season else None,
            figure,
            *(Label(line, theme.STRONG, color=theme.IRON) for line in lines),
            gap=0,
            align=Align.CENTER,
            grow=1,
        )
        return Panel(
            Row(Picture(hall.glance(self.session).portrait, 88), words),
            skin="ui/inset",
            accent=theme.BRASS,
            padding=(18, 8),
            justify=Align.CENTER,
            height=140,
        )

    def _ladder_side(self) -> list[Widget]:
        feed, ladder = self._ladder, self._ladder.value
        players = Label(counted(ladder.players, "player"), color=theme.IRON) if ladder else None
        title = heading("icon/crown", "The ladder", players, self._season_picker(), feed.circle_picker())
        if feed.is_loading:
            words = "Fetching the ladder." if self._season else STOCKING
            note = Label(words, color=theme.SECONDARY, anchor=CENTER, fit=Fit.WRAP)
            return [title, Column(hourglass(self.stage, 40), note, padding=90, justify=Align.CENTER, grow=1)]
        rows = [self._row(rung, ladder.own) for rung in with_own(ladder.rows, ladder.own)] if ladder else []
        is_past = self._season and feed.among is Circle.EVERYONE
        empty = "Nobody was on this ladder when the season ended." if is_past else NOBODY_RATED
        return [
            title,
            feed.controls(ladder.players if ladder else 0),
            ScrollList(rows, gap=4, empty=empty, error=feed.error, on_retry=feed.renew, grow=1, key="rows"),
        ]

    def _row(self, rung: Rung, own: Rung | None) -> Widget:
        is_own = own is not None and own.name == rung.name
        return PlaceRow(
            rung,
            Label(record_words(rung), theme.CAPTION, width=230, anchor=RIGHT),
            Label(f"{rung.rating:,}", theme.STRONG, color=row_color(is_own), width=64, anchor=RIGHT),
            is_own=is_own,
            is_sought=self._ladder.is_sought(rung),
            on_click=partial(show_profile, self.app, rung.name),
            tooltip="See this player's profile",
            key=("rung", rung.name),
        )
