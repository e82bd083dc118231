"""A player's finished runs, each of which can be watched, exported or made a challenge."""

from functools import partial

from halls_client.screens.base import AppScreen
from halls_client.screens.contests.make import offer_challenge
from halls_client.screens.paging import Pages
from halls_client.screens.parts import game_picker, time_ago
from halls_client.screens.watching.ending import ending_words
from halls_client.screens.watching.export import export
from halls_client.screens.watching.rows import (
    BUTTON_HEIGHT,
    occasion,
    run_row,
    two_lines,
    watch_button,
    withheld,
)
from halls_client.ui import Button, Row, Widget, theme
from halls_protocol.messages import GetHistory
from halls_protocol.records import PastRun, Verdict

DEEDS_WIDTH = 212
VERDICT_COLORS = {Verdict.WON: theme.SUCCESS, Verdict.LOST: theme.DANGER}


class History:
    def __init__(self, screen: AppScreen, player: str, *, is_own: bool) -> None:
        self._screen, self._player, self._game = screen, player, ""
        self._empty = "Each run that you finish is kept here." if is_own else "No finished runs yet."
        self._runs = Pages(screen, lambda offset: screen.session.ask(GetHistory(player, self._game, offset)))

    def update(self) -> None:
        self._runs.update()

    def picker(self) -> Widget:
        return game_picker(self._screen.app, self._game, self._filter, with_all=True)

    def build(self) -> list[Widget | None]:
        feed = self._runs
        runs = feed.scroll_list(
            [self._row(run) for run in feed.value.runs] if feed.value else [],
            gap=5,
            empty=self._empty,
            grow=1,
            key=(self._player, self._game, feed.offset),
        )
        return [runs, feed.pager()]

    def _row(self, run: PastRun) -> Widget:
        screen = self._screen
        name, game = occasion(screen, run)
        how = ending_words(screen.app.halls.get(run.game), run.mode, run.ending, run.closure, run.verdict)
        color = VERDICT_COLORS.get(run.verdict, theme.PARCHMENT) if run.verdict else theme.PARCHMENT
        return run_row(
            screen,
            run,
            two_lines(run.headline, how, color, width=138),
            two_lines(name, f"{game} · {time_ago(screen.session.server_now_ms, run.finished_ms)}"),
            withheld(run.refusal, DEEDS_WIDTH) if run.refusal else self._deeds(run),
        )

    def _deeds(self, run: PastRun) -> Widget:
        screen = self._screen
        deed = partial(Button, "", size=15, width=44, height=BUTTON_HEIGHT, disabled=screen.busy)
        save, dare = (
            partial(export, screen, run.run_id),
            partial(offer_challenge, screen, run.game, run.run_id),
        )
        return Row(
            watch_button(screen, run),
            deed(save, icon="icon/save", tooltip="Export the replay", key=f"export-{run.run_id}"),
            deed(dare, icon="icon/seed", tooltip="Make a challenge of it", key=f"challenge-{run.run_id}"),
            gap=4,
            width=DEEDS_WIDTH,
        )

    def _filter(self, game: str) -> None:
        self._game = game
        self._runs.restart()
