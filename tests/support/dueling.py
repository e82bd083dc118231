"""The Arena in the window, in a real run that its bot can wind forward."""

from halls_shared.arena.game import ARENA
from halls_shared.arena.inputs import CAST, Verb
from halls_shared.arena.units import TICKS_PER_SECOND
from halls_shared.contract import Skill
from tests.support.playing import Playing
from tests.support.testbed import FRAME_S

LEAP_TICKS = 20 * TICKS_PER_SECOND
"""Played between two words with the server: well inside what a client may have unconfirmed."""
LONGEST_RUN_TICKS = 3600 * TICKS_PER_SECOND


def hasten(testbed):
    """Has the server host short, rich waves, of which three reach what fifteen do."""

    def edit(document):
        balance = document["balance"]
        balance["waves"] |= {"enemies": 2, "enemies_per_wave": 1, "golem_every": 2, "champion_from": 2}
        balance["waves"] |= {"spread_ms": 3000, "spread_per_wave_ms": 0, "countdown_ms": 1000}
        balance["mage"]["powers"]["starting_mana"] = 100
        for enemy in document["enemies"]:
            enemy["health"] = min(enemy["health"], 40)
            if enemy["id"] == "guardian":
                enemy["loot"]["iron"] = 150
        for milestone in document["milestones"]:
            if milestone["measure"] == "waves":
                milestone["at"] = max(1, round(milestone["at"] / 5))

    testbed.host_content(ARENA, edit)


class Dueling(Playing):
    def begin(self, mode="trial", seed=""):
        self.run = self.start_run("arena", mode, seed=seed)
        self.screen = self.top
        return self.run

    @property
    def state(self):
        return self.run.simulation.state

    def play_until(self, predicate, skill=Skill.EXPERT, *, buys=True):
        """The bot plays unseen until `predicate(state)` holds, and the screen then draws the run anew."""
        wind(self.testbed, self.run, predicate, skill, buys=buys)
        self.run.rollbacks += 1
        self.advance()
        return self.state

    def fly(self, skill=Skill.EXPERT):
        """From now on the bot plays in sight, as time passes."""
        simulation = self.run.simulation
        self.screen.pilot = lambda: simulation.rules.bot(simulation.state, skill)

    def set_progress(self, **fields):
        self.write_progress(ARENA.name, **fields)


def wind(testbed, run, predicate, skill, *, buys=True):
    """Plays a live run by its bot, and moves the wall clock on by the time that this would have taken."""
    simulation = run.simulation
    while not predicate(simulation.state):
        assert not simulation.is_over, f"the run ended first, in wave {simulation.state.wave}"
        assert simulation.steps < LONGEST_RUN_TICKS, "an hour of play has not come to that"
        ticks = 0
        while ticks < LEAP_TICKS and not (simulation.is_over or predicate(simulation.state)):
            held, x, y, verb, _ = move = simulation.rules.bot(simulation.state, skill)
            run.play(move if buys or verb not in (Verb.BUY, Verb.NONE) else (held & CAST, x, y, 0, 0))
            ticks += 1
        testbed.skip(ticks * FRAME_S)
        testbed.until(lambda: not run.unconfirmed)
