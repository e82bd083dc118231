"""The Hundred Dungeons in the window, in a real run."""

from halls_client.dungeons.run_screen import DungeonScreen
from halls_shared.contract import Skill
from halls_shared.dungeons.game import DUNGEONS
from halls_shared.dungeons.inputs import WAIT, Order, Verb, tick
from tests.support.playing import Playing
from tests.support.questing import wind

FATAL_TICKS = 3000


class Adventuring(Playing):
    def begin(self, mode="quest", **options):
        self.start_run(DUNGEONS.name, mode, **options)
        return self.enter()

    def practise(self, number):
        self.app.go_to_hub()
        for run in self.session.open_runs:
            self.testbed.wait(self.session.abandon(run))
        return self.begin("practice", seed=f"dungeons/{number}")

    def enter(self):
        self.screen = self.wait_for(DungeonScreen)
        self.run = self.screen.run
        return self.run

    @property
    def state(self):
        return self.run.simulation.state

    @property
    def bound(self):
        return self.screen.bind()

    def play_until(self, predicate):
        """The bot plays unseen until `predicate(state)` holds, and the screen then draws the run anew."""
        wind(self.testbed, self.run, predicate)
        self.run.rollbacks += 1
        self.advance()

    def fly_until(self, predicate):
        """The bot plays in sight."""
        self.screen.pilot = lambda: self.run.simulation.rules.bot(self.state, Skill.EXPERT)
        self.advance_until(lambda: predicate(self.state), 120)
        self.screen.pilot = None

    def visit(self, is_wanted):
        """In practice, the first such room."""
        room = next(room for room in self.bound.site.dungeon.rooms if is_wanted(room))
        self.screen.obey(Order(Verb.TELEPORT, room.index))
        self.advance(0.1)
        return room

    def fall(self):
        """In practice, the hero stands still among enemies until they have won."""
        for _ in range(4):
            self.run.play(tick(order=Order(Verb.SPAWN, 0)))
        for _ in range(FATAL_TICKS):
            if self.state.hero.fell_at:
                self.run.rollbacks += 1
                return
            self.run.play(WAIT)
            self.testbed.advance(1 / 30)
        raise AssertionError("the hero will not fall")

    def command(self, line):
        """Types it into the open console, and gives what the console then says."""
        lines = self.screen.practice.commands.lines
        lines.clear()
        self.type(line)
        self.press("Enter")
        return " ".join(text for text, _ in list(lines)[1:])

    def race_ghost(self, ticks, seed="dungeons/38", modifiers=()):
        """Ann plays that long in a challenge, and the window then races her ghost."""
        testbed = self.testbed
        code, ann = testbed.create_challenge(DUNGEONS, seed, modifiers=modifiers), testbed.player("Ann")
        ghost = wind(testbed, testbed.wait(ann.enter_challenge(code)), lambda state: state.tick >= ticks)
        testbed.wait(ann.abandon(ghost))
        self.app.play(testbed.wait(self.session.enter_challenge(code, ghost=ghost.run_id)))
        self.enter()
        return ghost
