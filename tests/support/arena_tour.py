"""The tour of Spellforge Arena. The bot is wound forward to each sight, and then plays in view."""

from halls_client.arena.run_screen import ArenaScreen
from halls_client.arena.sanctum.ascension import Ascension
from halls_client.screens.result import ResultScreen
from halls_shared.amounts import MAX_AMOUNT
from halls_shared.arena.game import ARENA
from halls_shared.arena.inputs import WAIT, Order, Verb, tick
from halls_shared.arena.units import TICKS_PER_SECOND
from halls_shared.contract import Skill
from tests.support.dueling import Dueling, wind
from tests.support.testbed import ADDRESS, PASSWORD
from tests.support.walk import Walk

SEED = "tour"
IN_VIEW_SECONDS = 1.2
IDLE_SECONDS = 3


class ArenaTour(Walk):
    """The challenge comes before the long trial, so that a walk which stops there is quick."""

    driver = Dueling

    def legs(self):
        return self._sanctum, self._challenge, self._trial, self._prestige, self._later_tiers

    def play_rival(self, run, steps):
        wind(self.testbed, run, lambda state: state.ending or state.tick >= steps, Skill.CASUAL)

    def _watch(self, predicate, idle_seconds=0):
        """The bot slays most enemies at their gates, so it may be kept idle while they come out."""
        window = self.window
        window.play_until(predicate)
        window.screen.pilot = lambda: WAIT
        window.advance(idle_seconds)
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
        window, name = self.window, "M" * 20 if self.extreme else "Adventurer 3"
        window.app.join(window.device.log_in(ADDRESS, name, PASSWORD, sign_up=True), ADDRESS, None)
        window.wait_for(name)
        self.click(ARENA.title)
        yield "arena-sanctum-new"
        self.click("How to play")
        yield "arena-how-to-play"
        self.click("Got it")

    def _challenge(self):
        window = self.window
        self.open_challenge(ARENA, SEED, lambda number: (110 - 7 * number) * TICKS_PER_SECOND)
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
            window.play_until(lambda state: state.ending)
        window.wait_for(ResultScreen)
        window.advance(3)
        yield "arena-result-challenge"
        self.click("standings")
        yield "arena-standings"

    def _trial(self):
        window = self.window
        waves = self._enter().simulation.content.balance.waves
        self._watch(lambda state: state.foes)
        yield "arena-first-wave"
        for kind in (waves.golem, waves.champion):
            self._watch(lambda state, kind=kind: any(foe.kind == kind for foe in state.foes), IDLE_SECONDS)
            yield f"arena-{kind}"
        self._watch(lambda state: state.wave > 12 and len(state.foes) > 3, IDLE_SECONDS)
        yield "arena-late-wave"
        window.play_until(self._may_prestige)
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
            while window.session.progress(ARENA.name).prestiges < prestiges:
                window.app.go_to_hub()
                run = testbed.wait(window.session.start_run(ARENA.name, "trial"))
                wind(testbed, run, self._may_prestige, Skill.EXPERT)
                run.play(tick(Order(Verb.PRESTIGE)))
                testbed.until(lambda run=run: run.result)
            self._enter()
            self._watch(lambda state: state.wave > 7 and len(state.foes) > 2, IDLE_SECONDS)
            yield f"arena-tier-{tier}"
        window.screen.pilot = lambda: WAIT
        while not window.state.ending:
            window.advance(1)
        window.wait_for(ResultScreen)
        window.advance(3)
        yield "arena-result-death"
        self.click("hub", wait_s=2)
        yield "arena-hub"
