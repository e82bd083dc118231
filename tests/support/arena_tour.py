"""The tour of Spellforge Arena. The bot is wound forward to each sight, and then plays in view."""

from typing import ClassVar

from halls_client.arena.run_screen import ArenaScreen
from halls_client.arena.sanctum.ascension import Ascension
from halls_client.screens.result import ResultScreen
from halls_shared.amounts import MAX_AMOUNT
from halls_shared.arena.game import ARENA
from halls_shared.arena.inputs import WAIT
from halls_shared.arena.units import TICKS_PER_SECOND
from halls_shared.contract import Skill
from tests.support.dueling import Dueling, hasten, wind
from tests.support.walk import Walk

SEED = "tour"
IN_VIEW_SECONDS = 1.2
IDLE_SECONDS = 3


class ArenaTour(Walk):
    """A brief walk plays on hastened content."""

    driver = Dueling
    SHORTCUTS: ClassVar = {
        "sanctum": ("arena-sanctum-new",),
        "challenge": ("arena-challenge", "arena-pause-timed", "arena-result-challenge"),
        "trial": ("arena-first-wave", "arena-champion", "arena-late-wave"),
        "tabs": ("arena-tab-forge", "arena-tab-spellbook"),
        "prestige": ("arena-prestige-question", "arena-ascension", "arena-sanctum"),
    }

    def __init__(self, testbed, size, *, extreme, brief):
        if brief:
            hasten(testbed)
        super().__init__(testbed, size, extreme=extreme, brief=brief)

    def legs(self):
        return self._sanctum, self._challenge, self._trial, self._tabs, self._prestige, self._later_tiers

    def shortcut(self, leg):
        if leg != "sanctum":
            self.window.stage.settings.seen_cards.append(ARENA.name)
        if leg in ("tabs", "prestige"):
            self.window.begin()
            self.window.play_until(self._may_prestige, buys=False)
        if leg == "prestige":
            self.click("tab-prestige")
        return getattr(self, f"_{leg}")()

    def play_rival(self, run, steps):
        wind(self.testbed, run, lambda state: state.ending or state.tick >= steps, Skill.CASUAL)

    def _watch(self, predicate, idle_seconds=0):
        """The bot slays most enemies at their gates, so it may be kept idle while they come out."""
        window = self.window
        window.play_until(predicate)
        window.screen.pilot = lambda: WAIT
        window.advance(0 if self.brief else idle_seconds)
        window.fly()
        window.advance(IN_VIEW_SECONDS)
        window.screen.pilot = None

    def _enter(self):
        self.window.app.enter(self.window.app.halls[ARENA.name])
        self.window.advance(0.4)
        self.click("Enter the arena")
        self.window.wait_for(ArenaScreen)
        return self.entered_run()

    def _may_prestige(self, state):
        return self.window.session.content(ARENA.name).balance.prestige.needs in state.reached

    def _sanctum(self):
        self.sign_up("M" * 20 if self.extreme else "Adventurer 3")
        self.click(ARENA.title)
        yield "arena-sanctum-new"
        self.click("How to play")
        yield "arena-how-to-play"
        self.click("Got it")

    def _challenge(self):
        window = self.window
        self.open_challenge(ARENA, SEED, lambda number: (66 - 4 * number) * TICKS_PER_SECOND)
        window.stage.settings.last_game = ARENA.name
        window.app.go_to_hub()
        window.advance(2)
        self.click("spotlight")
        yield "arena-challenge-confirm"
        self.click("Begin")
        run = self.entered_run()
        self._watch(lambda state: state.wave > 2 and len(state.foes) > 1)
        yield "arena-challenge"
        self.escape()
        yield "arena-pause-timed"
        self.escape()
        if self.brief:
            self.testbed.wait(window.session.abandon(run))
        else:
            window.play_until(lambda state: state.ending, Skill.IDLE)
        window.wait_for(ResultScreen)
        window.advance(3)
        yield "arena-result-challenge"
        self.click("standings")
        yield "arena-standings"

    def _trial(self):
        content = self._enter().simulation.content
        waves, late = content.balance.waves, content.milestone[content.balance.prestige.teased_by].at
        self._watch(lambda state: state.foes)
        yield "arena-first-wave"
        for kind in (waves.golem, waves.champion):
            self._watch(lambda state, kind=kind: any(foe.kind == kind for foe in state.foes), IDLE_SECONDS)
            yield f"arena-{kind}"
        self._watch(
            lambda state: state.wave > late and len(state.foes) > (1 if self.brief else 3), IDLE_SECONDS
        )
        yield "arena-late-wave"

    def _tabs(self):
        self.window.play_until(self._may_prestige)
        for tab in ("forge", "mastery", "spellbook", "prestige"):
            self.click(f"tab-{tab}")
            yield f"arena-tab-{tab}"

    def _prestige(self):
        window = self.window
        self.click("prestige")
        yield "arena-prestige-question"
        self.click("End the run")
        window.wait_for(Ascension)
        window.advance(2)
        yield "arena-ascension"
        self.click("Onward", wait_s=3)
        yield "arena-result-prestige"
        self.click("Sanctum")
        if self.extreme:
            window.give(ARENA.name, "essence", MAX_AMOUNT // 2)
        self.click("lasting-slot", wait_s=4)
        yield "arena-sanctum"
        for page in ("Spellbook", "Bestiary", "Records"):
            self.click(page)
            yield f"arena-sanctum-{page.lower()}"

    def _later_tiers(self):
        window, testbed = self.window, self.testbed
        tiers_from = window.session.content(ARENA.name).balance.prestige.tiers_from
        for tier, prestiges in enumerate(tiers_from, 1):
            window.app.go_to_hub()
            for run in window.session.open_runs:
                if run.simulation.header.game == ARENA.name:
                    testbed.wait(window.session.abandon(run))
            window.set_progress(prestiges=prestiges)
            self._enter()
            self._watch(lambda state: state.wave > 4 and len(state.foes) > 2, IDLE_SECONDS)
            yield f"arena-tier-{tier}"
        window.screen.pilot = lambda: WAIT
        while not window.state.ending:
            window.advance(1)
        window.wait_for(ResultScreen)
        window.advance(3)
        yield "arena-result-death"
        self.click("hub", wait_s=2)
        yield "arena-hub"
