"""The tour of the Hundred Dungeons outside a run. Its dungeons are shrunk, since none is looked at."""

from typing import ClassVar

from halls_client.dungeons.camp.completion import Completion
from halls_client.screens.result import ResultScreen
from halls_shared.amounts import MAX_AMOUNT
from halls_shared.contract import Skill
from halls_shared.dungeons.game import DUNGEONS
from tests.support.camping import Camping
from tests.support.questing import shrink, veteran, wind
from tests.support.walk import BOTS, EXTREME_NAMES, Walk


class DungeonsTour(Walk):
    driver = Camping
    SHORTCUTS: ClassVar = {
        "camp": ("dungeons-camp-new", "dungeons-grid-new", "dungeons-pedlar-new"),
        "ending": ("dungeons-completion-last", "dungeons-ending"),
    }

    def __init__(self, testbed, size, *, extreme, brief):
        testbed.host_content(DUNGEONS, shrink)
        super().__init__(testbed, size, extreme=extreme, brief=brief)

    def legs(self):
        return self._camp, self._quests, self._trials, self._ending

    def shortcut(self, leg):
        return getattr(self, f"_{leg}")()

    def _win(self, shown):
        wind(self.testbed, self.entered_run())
        self.window.wait_for(shown)
        self.window.advance(2)

    def _camp(self):
        self.sign_up("Q" * 20 if self.extreme else "Adventurer 5")
        self.window.to_camp()
        yield "dungeons-camp-new"
        self.click("All dungeons")
        yield "dungeons-grid-new"
        self.escape()
        self.click("Pedlar")
        yield "dungeons-pedlar-new"
        self.escape()
        self.click("Practice")
        yield "dungeons-practice"
        self.escape()
        self.click("How to play")
        yield "dungeons-how-to-play"
        self.click("Got it")

    def _quests(self):
        window = self.window
        self.window.to_camp(**veteran(10))
        window.give(DUNGEONS.name, "coins", MAX_AMOUNT // 2 if self.extreme else 900)
        self.click("Pedlar", "potion", "bombs", "bomb-bag", wait_s=1.2)
        yield "dungeons-pedlar"
        self.escape()
        self.click("quest")
        self._win(Completion)
        yield "dungeons-completion"
        self.click("Next dungeon")
        wind(self.testbed, self.entered_run(), lambda state: len(state.seen) > 2)
        window.app.go_to_hub()
        window.advance(1)
        yield "dungeons-hub"
        self.window.to_camp()
        yield "dungeons-camp"
        self.click("Pedlar")
        yield "dungeons-pedlar-on-a-quest"
        self.escape()
        self.click("All dungeons")
        self.window.choose(5)
        self.click("enter")
        yield "dungeons-give-up"
        self.click("Give it up")
        self.testbed.wait(window.session.abandon(self.entered_run()))
        window.wait_for(ResultScreen)
        window.advance(2)
        yield "dungeons-result-given-up"

    def _trials(self):
        window, testbed = self.window, self.testbed
        for name, skill in zip(EXTREME_NAMES if self.extreme else BOTS, reversed(Skill), strict=False):
            session = testbed.player(name, is_bot=True)
            run = testbed.wait(session.start_run(DUNGEONS.name, "trial", place="14"))
            if not wind(
                testbed, run, lambda state, idle=skill is Skill.IDLE: idle and state.tick, skill
            ).result:
                testbed.wait(session.abandon(run))
            session.close()
            testbed.sessions.remove(session)
        self.window.to_camp(**veteran(37))
        self.click("All dungeons")
        self.window.choose(14)
        self.click("trial")
        self._win(ResultScreen)
        yield "dungeons-result-trial"
        self.click("Camp", "All dungeons")
        self.window.choose(14)
        yield "dungeons-grid"
        self.click("Time trials", "filter-shadow", "filter-all")
        yield "dungeons-grid-trials"
        self.click("Quests", "filter-final")
        yield "dungeons-grid-filtered"
        self.window.choose(14)
        self.click("standings", wait_s=1)
        yield "dungeons-standings"
        window.app.go_to_hub()
        self.click("history", wait_s=1)
        yield "dungeons-history"

    def _ending(self):
        window = self.window
        window.stage.settings.seen_cards.append(DUNGEONS.name)
        self.window.to_camp(**veteran(99))
        self.click("quest")
        self._win(Completion)
        yield "dungeons-completion-last"
        self.click("onward", wait_s=1.5)
        yield "dungeons-sunrise"
        window.advance(4)
        yield "dungeons-ending"
        self.click("Onward", wait_s=2)
        yield "dungeons-result-last"
        self.click("Camp")
        yield "dungeons-camp-cleared"
