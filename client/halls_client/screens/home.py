"""The base of a game's home screen: its header, the ways into a run, and purchases."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from halls_client.net.live_run import LiveRun
from halls_client.screens.base import AppScreen
from halls_client.screens.connection import ConnectionBadge
from halls_client.screens.contests.make import SEED_LENGTH
from halls_client.screens.entry import open_run
from halls_client.screens.home_cards import Offer
from halls_client.screens.lessons import HowToPlay
from halls_client.screens.menus import home_menu
from halls_client.ui import (
    BACK,
    BOTTOM_LEFT,
    CENTER,
    LEFT,
    STARS,
    Align,
    Button,
    Column,
    ControlsStrip,
    Counter,
    Dialog,
    Fit,
    Label,
    Look,
    Panel,
    Picture,
    Row,
    Spacer,
    Stack,
    TextField,
    Widget,
    theme,
)
from halls_client.ui.widget import Live
from halls_shared.contract import AnyGame

if TYPE_CHECKING:
    from halls_client.app import App

PRACTICE = "practice"
SIDE_WIDTH = 422
TOP_Y, FOOT_Y = 88, 682


class HomeScreen(AppScreen):
    """A game's `build` hands its parts to `frame`, or lays out the bar and the buttons itself."""

    music = "hub"
    game: AnyGame
    main_mode: str
    invitation: str
    """What the main button says while there is no run to continue."""
    purse_note: str
    practice_note: str

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.hall = app.halls[self.game.name]

    def continue_words(self, run: LiveRun) -> str:
        raise NotImplementedError

    def frame(
        self,
        tabs: Widget,
        note: str,
        page: Widget,
        *,
        above: Widget | None = None,
        below: Widget | None = None,
    ) -> Widget:
        """The page is on the right. On the left, `above` is at the top and `below` on the way in."""
        glance = self.hall.glance(self.session)
        heading = Row(tabs, Spacer(), Label(note, theme.SMALL.sized(15), color=theme.IRON))
        side = Column(below, self._way_in(glance.goal), gap=6, width=SIDE_WIDTH)
        return Stack(
            self.top_bar(glance.purse.holding, glance.purse.amount),
            above.at(14, TOP_Y) if above else None,
            side.at(14, FOOT_Y, BOTTOM_LEFT),
            Panel(heading, page, gap=12, width=820, height=FOOT_Y - TOP_Y).at(446, TOP_Y),
            ControlsStrip(("Tab", "Move"), ("Enter", "Use"), BACK),
        )

    def buy(self, offer: Offer) -> None:
        x, y = next(widget for widget in self.widgets if widget.key == offer.id).rect.center

        def bought(_: None) -> None:
            self.stage.audio.play("purchase")
            self.effects.burst(STARS, x, y, 18)
            self.effects.float_text(f"Level {offer.level + 1}", x, y, theme.GOLD)

        self.ask(self.session.apply(self.game.name, offer.command), bought)

    def top_bar(self, holding: str, amount: Live[int], page: str = "") -> Widget:
        """`page` names a screen that lies one step beyond the home."""
        way_back = self.hall.home_name if page else "Hub"
        title = Label(self.game.title, theme.TITLE)
        bar = Row(
            Button(way_back, self.back, icon="icon/back", size=16, sound=None),
            Column(title, Label(page or self.hall.home_name, theme.CAPTION.sized(15)), gap=0),
            Spacer(),
            home_menu(self.app, self.game.name),
            Spacer(),
            Row(
                Picture(self.hall.holding(self.session, holding).art, 34),
                Counter(amount, theme.NUMBER.sized(28), key="banked"),
                tooltip=self.purse_note,
            ),
            ConnectionBadge(self.app, compact=True),
            gap=14,
            width=1244,
        )
        return Stack(Picture("ui/top-bar").at(0, 0), bar.at(16, 36, LEFT))

    def goal(self, goal: str) -> Widget:
        words = Label(goal, theme.STRONG, color=theme.PARCHMENT)
        return Row(Picture("icon/trophy", 24), words, justify=Align.CENTER, tooltip="Your next goal")

    def main_button(self) -> Widget:
        run = self._open_run(self.main_mode)
        return Button(
            self.continue_words(run) if run else self.invitation,
            partial(self._start, self.main_mode),
            look=Look.PRIMARY,
            size=24,
            disabled=self.busy,
            autofocus=True,
            key=self.invitation.lower(),
        )

    def small_buttons(self, size: float) -> list[Widget]:
        small = partial(Button, size=size, grow=1)
        if self._open_run(PRACTICE):
            practice = small("Resume practice", partial(self._start, PRACTICE), disabled=self.busy)
        else:
            practice = small("Practice", self._ask_for_seed, disabled=self.busy)
        return [practice, small("How to play", self._show_lessons, sound=None)]

    def _way_in(self, goal: str) -> Widget:
        others = Row(*self.small_buttons(16))
        return Panel(self.goal(goal), self.main_button(), others, gap=10, justify=Align.CENTER, height=190)

    def _open_run(self, mode: str) -> LiveRun | None:
        return open_run(self.session, self.game.name, mode)

    def _show_lessons(self) -> None:
        self.stage.push(HowToPlay(self.stage, self.hall))

    def _start(self, mode: str, seed: str = "") -> None:
        if run := self._open_run(mode):
            self.app.play(run)
        else:
            self.ask(self.session.start_run(self.game.name, mode, seed=seed), self.app.play)

    def _ask_for_seed(self) -> None:
        def start() -> None:
            if seed.text.strip():
                dialog.close()
                self._start(PRACTICE, seed.text.strip())
            else:
                self.stage.refuse("Type a seed first. Any word will do.")

        seed = TextField(placeholder="A seed code, or any word", max_length=SEED_LENGTH, on_submit=start)
        words = f"{self.practice_note} You play with the challenge loadout, and earn nothing."

        def content(dialog: Dialog) -> list[Widget]:
            cancel = Button("Cancel", dialog.back, sound=None, grow=1)
            buttons = Row(cancel, Button("Start", start, look=Look.PRIMARY, grow=1), gap=16)
            return [Label(words, anchor=CENTER, fit=Fit.WRAP), seed, buttons]

        dialog = Dialog(self.stage, "Practice", content)
        self.stage.push(dialog)
