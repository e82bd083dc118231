"""Every building of the Delve's town on an old account, and the fresh start."""

from typing import ClassVar

from halls_client.delve.town.sites import SITES
from halls_shared.amounts import MAX_AMOUNT
from halls_shared.delve.account import wallet
from halls_shared.delve.town.barracks import idle_parties
from tests.support.delve import CONTENT
from tests.support.delve_accounts import come_home
from tests.support.town_tour import GATE_PAGES, TownWalk
from tests.support.townsfolk import old_hand


class MetaTour(TownWalk):
    name = "Old Hand"
    SHORTCUTS: ClassVar = {
        "town": ("meta-town",),
        **{building: (f"meta-{building}",) for building in SITES},
        "settings": ("meta-fresh-start",),
    }

    def legs(self):
        return self._arrival, self._works, self._harvest, self._halls, self._fresh_start

    def shortcut(self, leg):
        yield from self._arrival()
        if leg == "settings":
            yield from self._fresh_start()
        else:
            yield from self.visit(leg, f"meta-{leg}")

    def _arrival(self):
        progress = old_hand()
        progress.keepsakes, progress.stone = ["steward", "angel", "crystal"], "angel"
        if self.extreme:
            self._exaggerate(progress)
        self.window.become(progress)
        self.click("The Delve")
        yield "meta-town"

    def _use(self, *targets):
        self.window.use(*targets)
        self.window.advance(1)

    def _works(self):
        window = self.window
        self._use("tax-office", *["town.extend"] * 4)
        yield "meta-tax-office"
        self._use("back", "tavern", "town.extend", "town.extend")
        yield "meta-tavern-empty"
        self._use(window.offered("applicant")[0])
        yield "meta-tavern-question"
        self._use("Hire")
        self._use(window.offered("applicant")[0], "Hire", "back", "barracks", *["town.extend"] * 3)
        self._use(*window.offered("destination")[::-2][: idle_parties(window.top.estate)])
        self._use(
            "back", "forge", "town.extend", "town.extend", "forge.craft", ("blueprint", 4), "forge.craft"
        )
        window.use("forge.hammer", "forge.hammer")
        yield "meta-forge"
        self._use("back", "yard", "town.extend", "town.extend")
        self._use(window.offered("partner")[-1])
        self._use(window.offered("stance")[0])
        yield "meta-yard-bout"
        self._use(*window.offered("stance")[1:])
        yield "meta-yard"
        self._use("back", "market", "town.extend", "town.extend")
        yield "meta-market"
        self._use(window.offered("ploy")[0])
        yield "meta-market-haggled"
        self._use(("stall", 1))
        self._use(window.offered("ploy")[-1], ("stall", 2), "market.buy")
        yield "meta-market-sold"
        self._use("back")

    def _harvest(self):
        window = self.window
        window.come_back(30 * 3600 + 420)
        yield "meta-welcome"
        self._use("Onward", "The Delve")
        window.advance(5)
        yield "meta-town-grown"
        self._use("tavern", "tavern.listen")
        yield "meta-tavern-rumours"
        self._use(window.offered("rumour")[0])
        yield "meta-tavern"
        self._use("back", "barracks", "barracks.unpack")
        yield "meta-barracks"
        self._use("back")
        yield from self.visit("forge", "meta-forge-ready")

    def _halls(self):
        yield from self.visit("gate", "meta-gate", "Wear the best", *GATE_PAGES)
        yield from self.visit("rift", "meta-rift", "Daily Abyss", "Weekly Boss", "Token Shop")
        yield from self.visit("guildhall", "meta-guildhall", "×10")
        yield from self.visit("spire", "meta-spire")
        yield from self.visit("graveyard", "meta-graveyard", "Legacies")
        yield from self.visit("archive", "meta-archive", "Achievements", "Trophies", "Records")
        yield "meta-town-ready"

    def _fresh_start(self):
        self.escape()
        self.click("Settings")
        yield "meta-settings"
        self.click("Start afresh")
        yield "meta-fresh-start"

    def _exaggerate(self, progress):
        for currency in wallet.NOUNS:
            wallet.earn(progress, currency, MAX_AMOUNT // 2)
        come_home(progress, floor=2047, kept=MAX_AMOUNT // 4, kills=10**9)
        progress.prestige, progress.points_due = 60, 10**6
        progress.upgrades |= {row.id: 170 for row in CONTENT.upgrades}
