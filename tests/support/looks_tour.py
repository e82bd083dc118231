"""The wardrobe, the town's trophies, and a dressed hero in each game."""

from typing import ClassVar

from halls_client.delve.hall import DELVE_HALL
from halls_client.screens.community.wardrobe.words import RACKS
from halls_client.screens.community.ways import show_wardrobe
from halls_client.screens.result import ResultScreen
from halls_shared.community.bonuses import TROPHY
from halls_shared.community.cosmetics import Slot
from halls_shared.contract import Award
from tests.support.dressing import dress, grant
from tests.support.playing import Playing, play_out
from tests.support.walk import Walk

OUTFIT = ("ember", "verdigris", "petals", "notes", "oak", "pathfinder")
TRIED = {Slot.SKIN: "royal", Slot.THEME: "crimson", Slot.DEATH: "bats", Slot.LOOT: "runes"}


class LooksTour(Walk):
    driver = Playing
    SHORTCUTS: ClassVar = {"wardrobe": ("wardrobe-new",), "trophies": ("trophy-case",)}

    def __init__(self, testbed, size, *, extreme, brief):
        super().__init__(testbed, size, extreme=extreme, brief=brief)
        self.window.stage.settings.seen_cards += list(self.window.app.halls)
        self.sign_up("W" * 19 + "L" if extreme else "Isolde")

    def legs(self):
        return self._wardrobe, self._trophies, self._games

    def shortcut(self, leg):
        return getattr(self, f"_{leg}")()

    def _wardrobe(self):
        window = self.window
        show_wardrobe(window.app)
        window.advance(0.5)
        yield "wardrobe-new"
        dress(self.testbed, window.session, *OUTFIT)
        for slot, rack in RACKS.items():
            self.click(rack.name, wait_s=0.2)
            if slot in TRIED:
                self.click(window.find(("cosmetic", TRIED[slot])), wait_s=0.8)
            yield f"wardrobe-{slot}"
        self.escape()
        yield "looks-hub"

    def _trophies(self):
        window = self.window
        for hall in window.app.open_halls:
            names = list(hall.trophies(window.session))[:: 1 if self.extreme else 2]
            grant(self.testbed, window.session, hall.game.name, *(Award(TROPHY, name) for name in names))
        dress(self.testbed, window.session, "glacier", "frost")
        window.reconnect()
        window.app.enter(DELVE_HALL)
        window.advance(0.5)
        yield "trophy-wall"
        self.click("trophies")
        yield "trophy-case"
        self.escape()

    def _games(self):
        window = self.window
        dress(self.testbed, window.session, "amethyst", "royal", "lantern")
        run = window.start_run("lexicon", "practice", seed="looks")
        window.advance(0.5)
        yield "looks-lexicon"
        play_out(self.testbed, run)
        window.wait_for(ResultScreen)
        window.advance(1.8)
        yield "looks-result"
