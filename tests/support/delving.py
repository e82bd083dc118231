"""The Delve in the window: in a real run, or set down in any state that the rules can be put in."""

from halls_client.delve.director import GLANCE_SECONDS
from tests.support.playing import Playing


class Delving(Playing):
    def begin(self, mode="practice", **options):
        self.run = self.start_run("delve", mode, **options)
        self.screen = self.top
        return self.run

    def set_down(self, delve):
        """Shows the state of a `Delve`. The server, which would roll it back, hears no more."""
        if self.testbed.advance in self.stage.on_tick:
            self.begin(seed="set down")
            self.stage.on_tick.remove(self.testbed.advance)
        self.run.simulation.rules, self.run.simulation.state = delve.rules, delve.state
        self.run.rollbacks += 1
        self.advance()
        self.settle()
        return delve

    @property
    def state(self):
        return self.run.simulation.state

    def settle(self):
        """Until the animation is over, and a new scene takes choices."""
        while self.screen.is_animating and self.screen in self.stage.screens:
            self.stage.update(0.2)
        self.stage.update(GLANCE_SECONDS + 0.01)
        self.stage.paint(self.window.viewport)
