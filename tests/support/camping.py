"""The window at the Hundred Dungeons' camp, on a server whose dungeons are shrunk."""

from contextlib import contextmanager

from halls_client.dungeons.run_screen import DungeonScreen
from halls_client.screens.result import ResultScreen
from halls_shared.dungeons.game import DUNGEONS
from tests.support.playing import Playing
from tests.support.questing import shrink
from tests.support.testbed import Testbed


class Camping(Playing):
    def to_camp(self, **progress):
        self.app.go_to_hub()
        if progress:
            self.write_progress(DUNGEONS.name, **progress)
        self.app.enter(self.app.halls[DUNGEONS.name])
        self.advance(0.4)

    def to_grid(self, number, **progress):
        self.to_camp(**progress)
        self.click("All dungeons")
        self.choose(number)
        return self.top

    def choose(self, number):
        self.advance(0.4)
        self.click(self.find("gates").cell(number).center)
        self.advance(0.4)

    def entered(self, mode, place=""):
        run = self.wait_for(DungeonScreen).run
        assert (run.simulation.header.mode, run.simulation.header.place) == (mode, place)
        return run

    def give_up(self, run):
        self.testbed.wait(self.session.abandon(run))
        self.wait_for(ResultScreen)


@contextmanager
def camping(folder):
    testbed = Testbed(folder, games=(DUNGEONS,))
    testbed.host_content(DUNGEONS, shrink)
    yield Camping(testbed)
    assert testbed.faults() == []
    testbed.kill_server()
