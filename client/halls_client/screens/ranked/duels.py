"""Choosing whose stored hero to fight."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from halls_client.screens.base import AppScreen
from halls_client.screens.feed import Feed
from halls_client.screens.page import Page
from halls_client.screens.parts import Name, heading, trouble
from halls_client.screens.ranked.matches import call_out, duel_under_way, why_not_call_out
from halls_client.screens.ranking import name_field
from halls_client.screens.refusals import NO_NAME
from halls_client.ui import (
    CENTER,
    Align,
    Button,
    Card,
    Column,
    Fit,
    Label,
    Look,
    Panel,
    Picture,
    Row,
    Spacer,
    Widget,
    grid,
    theme,
)
from halls_protocol.messages import ListRivals
from halls_protocol.records import Rival, labelled
from halls_shared.contract import Refused

if TYPE_CHECKING:
    from halls_client.app import App

TERMS = (
    "Fight the ghost that another player's run left behind. Their inbox tells them how it went.",
    "A duel is for the honour alone. It is not rated, and pays nothing.",
)


class DuelsScreen(Page, AppScreen):
    title = "Duels"

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._hall = app.halls[game]
        self._rivals = Feed(self, lambda: self.session.ask(ListRivals(game)))
        self._name = name_field(self._call_out_typed)
        self._error: str | None = None

    def panels(self) -> list[Widget]:
        feed = self._rivals
        cards = [self._card(rival) for rival in feed.value.rivals] if feed.value else []
        rivals = feed.scroll_list(
            [grid(cards, 2, gap=6)] if cards else [], empty="Nobody has left a ghost to fight yet.", grow=1
        )
        return [
            self._terms(),
            Panel(heading("icon/ghost", "Choose a rival"), rivals, padding=(26, 20), grow=1),
        ]

    def update(self, dt: float) -> None:
        super().update(dt)
        self._rivals.update()

    def _terms(self) -> Widget:
        portrait = self._hall.glance(self.session).portrait
        faces = Row(
            Picture(portrait, 96),
            Picture("icon/swords", 60),
            Picture("icon/ghost", 84),
            gap=14,
            justify=Align.CENTER,
        )
        if run := duel_under_way(self, self._hall):
            way_in: Widget = Button(
                "Continue the duel", partial(self.app.play, run), look=Look.PRIMARY, size=22, autofocus=True
            )
        elif reason := self._hall.why_not_duel(self.session):
            home = partial(self.app.enter, self._hall)
            way_in = Column(
                Label(reason, color=theme.WARNING, anchor=CENTER, fit=Fit.WRAP),
                Button(self._hall.home_name, home, look=Look.PRIMARY, autofocus=True),
            )
        else:
            duel = Button("Duel", self._call_out_typed, size=15, height=40, disabled=self.busy, key="duel")
            way_in = Column(
                Label("Or call someone out by name", theme.CAPTION.sized(14)), Row(self._name, duel)
            )
        return Panel(
            heading(self._hall.icon, self._hall.game.title),
            Panel(faces, skin="ui/inset", accent=theme.BRASS, justify=Align.CENTER, height=140),
            *(Label(line, fit=Fit.WRAP) for line in TERMS),
            Spacer(),
            trouble(self._error) if self._error else None,
            way_in,
            gap=12,
            padding=(22, 22),
            width=410,
        )

    def _card(self, rival: Rival) -> Widget:
        rating = "" if rival.rating is None else f"  ·  rated {rival.rating:,}"
        words = Column(
            Name(
                labelled(rival.name, rival.is_bot), theme.STRONG.sized(17), color=theme.PARCHMENT, height=32
            ),
            Label(rival.headline + rating, theme.SMALL, color=theme.IRON),
            gap=0,
            grow=1,
        )
        return Card(
            Row(
                Picture("icon/bot" if rival.is_bot else "icon/ghost", 40),
                words,
                Picture("icon/attack", 24),
                gap=10,
            ),
            on_click=partial(call_out, self, self._hall, rival.name, self._refused),
            padding=(14, 8),
            disabled=why_not_call_out(self, self._hall),
            key=("rival", rival.name),
        )

    def _call_out_typed(self) -> None:
        if name := self._name.text.strip():
            call_out(self, self._hall, name, self._refused)
        else:
            self._refused(Refused(NO_NAME))

    def _refused(self, refusal: Refused) -> None:
        self._error = str(refusal)
        self.stage.audio.play("refuse")
