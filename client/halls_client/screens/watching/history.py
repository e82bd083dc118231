"""A player's record and finished runs, each of which can be watched, exported or made a challenge."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from halls_client.screens.base import AppScreen
from halls_client.screens.contests.make import offer_challenge
from halls_client.screens.feed import Feed
from halls_client.screens.page import Page
from halls_client.screens.paging import Pages
from halls_client.screens.parts import game_picker, heading, time_ago, trouble
from halls_client.screens.ranking import name_field
from halls_client.screens.refusals import NO_NAME
from halls_client.screens.watching.ending import ending_words
from halls_client.screens.watching.export import export
from halls_client.screens.watching.record import record_rows
from halls_client.screens.watching.rows import (
    BUTTON_HEIGHT,
    occasion,
    run_row,
    two_lines,
    watch_button,
    withheld,
)
from halls_client.screens.watching.watchable import watchable_setting
from halls_client.ui import Button, Divider, Panel, Row, ScrollList, Widget, theme
from halls_protocol.messages import GetHistory, GetPlayer, PlayerPage
from halls_protocol.records import PastRun, Verdict
from halls_shared.contract import Refused

if TYPE_CHECKING:
    from halls_client.app import App

DEEDS_WIDTH = 212
VERDICT_COLORS = {Verdict.WON: theme.SUCCESS, Verdict.LOST: theme.DANGER}


class HistoryScreen(Page, AppScreen):
    title = "History"

    def __init__(self, app: App, player: str = "") -> None:
        """With no name, it is the player's own."""
        super().__init__(app)
        self._name = name_field(self._find)
        self._name_error: str | None = None
        self._game = ""
        self._turn_to(player.strip() or self.session.welcome.name)

    def panels(self) -> list[Widget]:
        return [self._profile(), self._past()]

    def update(self, dt: float) -> None:
        super().update(dt)
        self._record.update()
        self._runs.update()

    def _turn_to(self, player: str) -> None:
        ask = self.session.ask
        self._record = Feed(self, lambda: ask(GetPlayer(player)))
        self._runs = Pages(self, lambda offset: ask(GetHistory(player, self._game, offset)))
        self._player = player

    @property
    def _is_own(self) -> bool:
        page = self._record.value
        return (page.player.name if page else self._player) == self.session.welcome.name

    def _profile(self) -> Widget:
        feed = self._record
        rows = record_rows(self, feed.value.player) if feed.value else []
        record = ScrollList(
            rows, gap=8, loading=feed.is_loading, error=feed.error, on_retry=feed.renew, grow=1
        )
        find = Button("Find", self._find, size=15, width=80, height=40, disabled=self.busy)
        own = Button("My history", partial(self._turn_to, self.session.welcome.name), size=15)
        return Panel(
            record,
            Divider(),
            watchable_setting(self.app) if self._is_own else own,
            trouble(self._name_error) if self._name_error else None,
            Row(self._name, find),
            width=370,
        )

    def _past(self) -> Widget:
        feed = self._runs
        empty = "Each run that you finish is kept here." if self._is_own else "No finished runs yet."
        runs = ScrollList(
            [self._row(run) for run in feed.value.runs] if feed.value else [],
            gap=5,
            empty=empty,
            loading=feed.is_loading,
            error=feed.error,
            on_retry=feed.renew,
            grow=1,
            key=(self._player, self._game, feed.offset),
        )
        games = game_picker(self.app, self._game, self._filter, with_all=True)
        return Panel(heading("icon/log", "Finished runs", games), Divider(), runs, feed.pager(), grow=1)

    def _row(self, run: PastRun) -> Widget:
        name, game = occasion(self, run)
        how = ending_words(self.app.halls.get(run.game), run.mode, run.ending, run.closure, run.verdict)
        color = VERDICT_COLORS.get(run.verdict, theme.PARCHMENT) if run.verdict else theme.PARCHMENT
        return run_row(
            self,
            run,
            two_lines(run.headline, how, color, width=138),
            two_lines(name, f"{game} · {time_ago(self.session.server_now_ms, run.finished_ms)}"),
            withheld(run.refusal, DEEDS_WIDTH) if run.refusal else self._deeds(run),
        )

    def _deeds(self, run: PastRun) -> Widget:
        deed = partial(Button, "", size=15, width=44, height=BUTTON_HEIGHT, disabled=self.busy)
        save, dare = partial(export, self, run.run_id), partial(offer_challenge, self, run.game, run.run_id)
        return Row(
            watch_button(self, run),
            deed(save, icon="icon/save", tooltip="Export the replay", key=f"export-{run.run_id}"),
            deed(dare, icon="icon/seed", tooltip="Make a challenge of it", key=f"challenge-{run.run_id}"),
            gap=4,
            width=DEEDS_WIDTH,
        )

    def _filter(self, game: str) -> None:
        self._game = game
        self._runs.restart()

    def _find(self) -> None:
        def found(page: PlayerPage) -> None:
            self._name.text, self._name_error = "", None
            self._turn_to(page.player.name)

        def refused(refusal: Refused) -> None:
            self._name_error = str(refusal)

        if self._name.text.strip():
            self.ask(self.session.ask(GetPlayer(self._name.text)), found, refused)
        else:
            self._name_error = NO_NAME
