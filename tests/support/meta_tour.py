"""The Guildhall, the Spire, the Graveyard, the Archive and the fresh start, on a young and an old account."""

from typing import ClassVar

from halls_client.delve.town.archive import Archive
from halls_client.delve.town.graveyard import Graveyard
from halls_client.delve.town.guildhall import Guildhall
from halls_client.delve.town.spire import Spire
from halls_client.screens.settings import SettingsScreen
from halls_shared.amounts import MAX_AMOUNT
from halls_shared.delve.account import wallet
from tests.support.delve import CONTENT
from tests.support.delve_accounts import RULES, come_home, install, late_account, mid_account
from tests.support.playing import Playing
from tests.support.walk import Walk


class MetaTour(Walk):
    driver = Playing
    SHORTCUTS: ClassVar = {}

    def legs(self):
        return self.first_visit, self.first_climb, self.old_hand

    def enter(self, screen):
        self.window.stage.push(screen(self.window.app))
        self.window.advance(0.5)

    def visit(self, screen, name, *pages):
        self.enter(screen)
        yield name
        for page in pages:
            self.click(page, wait_s=0.3)
            yield f"{name}-{page.lower()}"
        self.escape()

    def first_visit(self):
        progress = RULES.new(0)
        come_home(progress, floor=4, kept=31, kills=4)
        install(self.testbed, self.window.session, progress)
        yield from self.visit(Guildhall, "meta-new-guildhall")
        yield from self.visit(Spire, "meta-new-spire")
        yield from self.visit(Graveyard, "meta-new-graveyard", "Legacies")
        yield from self.visit(Archive, "meta-new-archive", "Lore", "Trophies", "Records")

    def first_climb(self):
        progress = mid_account()
        install(self.testbed, self.window.session, progress)
        yield from self.visit(Guildhall, "meta-mid-guildhall", "Max")
        come_home(progress, "ascended", 52, points=5)
        progress.perks, progress.points = ["subclasses"], 4
        install(self.testbed, self.window.session, progress)
        self.enter(Spire)
        yield "meta-mid-spire"
        self.click("tavern")
        yield "meta-mid-spire-question"
        self.escape()
        self.escape()

    def old_hand(self):
        progress = late_account()
        progress.keepsakes, progress.stone = ["steward", "angel", "crystal"], "angel"
        if self.extreme:
            self._exaggerate(progress)
        install(self.testbed, self.window.session, progress)
        yield from self.visit(Guildhall, "meta-late-guildhall", "×10")
        yield from self.visit(Spire, "meta-late-spire")
        yield from self.visit(Graveyard, "meta-late-graveyard", "Legacies")
        yield from self.visit(Archive, "meta-late-archive", "Achievements", "Trophies", "Records")
        self.enter(SettingsScreen)
        yield "meta-settings"
        self.click("Start afresh")
        yield "meta-fresh-start"

    def _exaggerate(self, progress):
        for currency in wallet.NOUNS:
            wallet.earn(progress, currency, MAX_AMOUNT)
        come_home(progress, floor=2047, kept=MAX_AMOUNT, kills=10**9)
        progress.prestige, progress.points_due = 60, 10**6
        progress.upgrades |= {row.id: 170 for row in CONTENT.upgrades}
