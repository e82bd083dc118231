"""The Gate: where the next descent is made ready, and the way into the hidden dungeons."""

from __future__ import annotations

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING

from halls_client.delve.town.descents import descend
from halls_client.delve.town.gate_dungeons import daily_key, dungeons_page
from halls_client.delve.town.gate_stash import StashPage
from halls_client.delve.town.gate_supplies import supplies_page
from halls_client.delve.town.gate_terms import modifiers_page, plan_chips, trials_page
from halls_client.delve.town.interior import Interior
from halls_client.screens.entry import open_run
from halls_client.ui import CENTER, Button, Column, Fit, Label, Look, Panel, Tabs, Widget, grid, theme
from halls_shared.delve.account import keys, plan, stash
from halls_shared.delve.game import DELVE
from halls_shared.delve.modes import DESCENT

if TYPE_CHECKING:
    from halls_client.app import App

UNDER_WAY = "A descent is under way. Changes made here wait for the next."


class Page(StrEnum):
    GEAR = "Gear"
    SUPPLIES = "Supplies"
    DUNGEONS = "Dungeons"
    TRIALS = "Challenges"
    MODIFIERS = "Modifiers"


class Gate(Interior):
    backdrop = "delve/backdrop/ossuary"
    title = "The Gate"
    building = "gate"
    motto = "Make ready for the next descent"
    purses = ("gold", "materials", "keys")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._page = Page.GEAR
        self._stash = StashPage(self)

    def watched(self) -> object:
        return stash.stashed(self.content, self.progress), keys.waiting(self.content, self.progress)

    def page(self) -> Widget:
        is_under_way = open_run(self.session, DELVE.name, DESCENT.name) is not None
        pages: dict[Page, Callable[[], Widget]] = {
            Page.GEAR: self._stash.build,
            Page.SUPPLIES: partial(supplies_page, self),
            Page.DUNGEONS: partial(dungeons_page, self, is_under_way),
            Page.TRIALS: partial(trials_page, self),
            Page.MODIFIERS: partial(modifiers_page, self),
        }
        body = pages[self._page]()
        body.grow = 1
        return Column(Tabs({page: page.value for page in Page}, self._page, self._turn_to), body, gap=12)

    def side(self) -> Widget:
        run = open_run(self.session, DELVE.name, DESCENT.name)
        chips = plan_chips(self.content, self.progress)
        is_risky = any(plan.gear(self.content, self.progress))
        note = UNDER_WAY if run else "Gear that you wear is lost if you die or flee." if is_risky else ""
        return Column(
            daily_key(self),
            Panel(
                grid(chips, 2, gap=4) if chips else None,
                Label(note, theme.SMALL, color=theme.WARNING, anchor=CENTER, fit=Fit.WRAP) if note else None,
                Button(
                    "Continue" if run else "Descend",
                    partial(self.app.play, run) if run else partial(descend, self),
                    look=Look.PRIMARY,
                    size=22,
                    disabled=self.busy,
                    key="descend",
                ),
                gap=6,
                padding=(18, 18),
            ),
            gap=6,
        )

    def _turn_to(self, page: Page) -> None:
        self._page = page
