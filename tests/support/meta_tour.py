"""The Guildhall, the Spire, the Graveyard, the Archive and the fresh start, on a young and an old account."""

from typing import ClassVar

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

    def visit(self, building, name, *pages):
        self.click(building)
        yield name
        for page in pages:
            self.click(page, wait_s=0.3)
            yield f"{name}-{page.lower()}"
        self.escape()

    def first_visit(self):
        progress = RULES.new(0)
        come_home(progress, floor=4, kept=31, kills=4)
        install(self.testbed, self.window.session, progress)
        self.click("The Delve")
        yield "meta-new-town"
        yield from self.visit("gate", "meta-new-gate", "Supplies", "Dungeons", "Challenges", "Modifiers")
        yield from self.visit("guildhall", "meta-new-guildhall")
        yield from self.visit("spire", "meta-new-spire")
        yield from self.visit("graveyard", "meta-new-graveyard", "Legacies")
        yield from self.visit("archive", "meta-new-archive", "Lore", "Trophies", "Records")

    def first_climb(self):
        progress = mid_account()
        install(self.testbed, self.window.session, progress)
        yield from self.visit("guildhall", "meta-mid-guildhall", "Max")
        come_home(progress, "ascended", 52, points=5)
        progress.perks, progress.points = ["subclasses"], 4
        install(self.testbed, self.window.session, progress)
        self.click("spire")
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
        self.window.advance(6)
        yield "meta-late-town"
        yield from self.visit("gate", "meta-late-gate", "Supplies", "Dungeons", "Challenges", "Modifiers")
        yield from self.visit("rift", "meta-late-rift", "Daily Abyss", "Weekly Boss", "Token Shop")
        yield from self.visit("guildhall", "meta-late-guildhall", "×10")
        yield from self.visit("spire", "meta-late-spire")
        yield from self.visit("graveyard", "meta-late-graveyard", "Legacies")
        yield from self.visit("archive", "meta-late-archive", "Achievements", "Trophies", "Records")
        self.escape()
        self.click("Settings")
        yield "meta-settings"
        self.click("Start afresh")
        yield "meta-fresh-start"

    def _exaggerate(self, progress):
        for currency in wallet.NOUNS:
            wallet.earn(progress, currency, MAX_AMOUNT)
        come_home(progress, floor=2047, kept=MAX_AMOUNT, kills=10**9)
        progress.prestige, progress.points_due = 60, 10**6
        progress.upgrades |= {row.id: 170 for row in CONTENT.upgrades}
