"""The Delve's town on a new account, as its first descent leaves it, and halfway up its first climb."""

import re
from typing import ClassVar

from halls_client.screens.result import ResultScreen
from tests.support.delve_accounts import mid_account
from tests.support.playing import play_out
from tests.support.townsfolk import Townsfolk
from tests.support.walk import Walk

GATE_PAGES = ("Supplies", "Dungeons", "Challenges", "Modifiers")


class TownWalk(Walk):
    """It plays an account of its own, since the walks share one server."""

    driver = Townsfolk
    name: str

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.window.stage.settings.seen_cards.append("delve")
        self.window.log_in(self.name)

    def visit(self, building, name, *pages):
        self.click(building)
        yield name
        for page in pages:
            self.click(page, wait_s=0.4)
            yield "-".join([name, *re.findall(r"\w+", page.lower())])
        self.escape()


class TownTour(TownWalk):
    name = "Newcomer"
    SHORTCUTS: ClassVar = {"arrival": ("town-new-duels",)}

    def legs(self):
        return self._arrival, self._first_descent, self._first_climb

    def shortcut(self, leg):
        return self._arrival()

    def _arrival(self):
        self.click("The Delve")
        yield "town-new"
        yield from self.visit("Duels", "town-new-duels")
        self.click("barracks")
        yield "town-new-locked"
        self.window.advance(5)
        yield from self.visit("Practice", "town-new-practice")
        yield from self.visit("tax-office", "town-new-tax-office")
        yield from self.visit("gate", "town-new-gate", *GATE_PAGES)
        yield from self.visit("spire", "town-new-spire")

    def _first_descent(self):
        self.click("Descend")
        play_out(self.testbed, self.entered_run())
        self.window.wait_for(ResultScreen)
        self.window.advance(1)
        self.click("Town")
        yield "town-first-return"
        self.window.advance(5)
        yield from self.visit("guildhall", "town-first-guildhall")
        yield from self.visit("graveyard", "town-first-graveyard", "Legacies")
        yield from self.visit("archive", "town-first-archive", "Lore", "Trophies", "Records")

    def _first_climb(self):
        window = self.window
        window.become(mid_account())
        window.advance(6)
        yield "town-mid"
        yield from self.visit("guildhall", "town-mid-guildhall", "Max")
        yield from self.visit("yard", "town-mid-yard")
        self.click("barracks")
        self.click(window.find(window.offered("destination")[0]), wait_s=1.2)
        yield "town-mid-barracks"
        window.come_back(3 * 3600)
        yield "town-mid-welcome"
