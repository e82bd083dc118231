"""The tour of history, replays and spectating. Bots play the runs, and the window looks on."""

from typing import ClassVar

from halls_client.screens.watching.export import Exported
from halls_client.screens.watching.run_viewer import RunViewer
from halls_shared.arena.game import ARENA
from halls_shared.contract import Skill
from halls_shared.delve.game import DELVE
from halls_shared.delve.state import Stage as Phase
from tests.support.dueling import hasten, wind
from tests.support.playing import Playing
from tests.support.walk import BOTS, EXTREME_NAMES, Walk

SEED = "gallery"
DELVE_STEPS = 90
SCENES = (Phase.PATHS, Phase.FIGHT, Phase.LOOT, Phase.EVENT, Phase.SHOP)


class WatchTour(Walk):
    driver = Playing
    SHORTCUTS: ClassVar = {
        "lists": ("watch-live-list", "watch-history-other"),
        "replay": ("watch-delve-fight", "watch-exported"),
        "spectating": ("watch-arena-live",),
    }

    def __init__(self, testbed, size, *, extreme, brief):
        if brief:
            hasten(testbed)
        super().__init__(testbed, size, extreme=extreme, brief=brief)
        self._names = EXTREME_NAMES if extreme else BOTS

    def legs(self):
        return self._nothing_yet, self._lists, self._replay, self._spectating

    def shortcut(self, leg):
        return getattr(self, f"_{leg}")()

    def _from_hub(self, button):
        self.window.app.go_to_hub()
        self.window.advance(0.4)
        self.click(button)

    def _finish(self, session, run, steps):
        simulation = run.simulation
        while simulation.steps < steps and not simulation.is_over:
            run.play(simulation.rules.bot(simulation.state, Skill.EXPERT))
        self.testbed.skip(simulation.elapsed_ms / 1000)
        self.testbed.wait(session.abandon(run))

    def _watch(self, run):
        self.click(f"watch-{run.run_id}")
        return self.window.wait_for(RunViewer)

    def _nothing_yet(self):
        self.sign_up("N" * 20 if self.extreme else "Onlooker")
        self._from_hub("live")
        yield "watch-live-nobody"
        self._from_hub("history")
        yield "watch-history-new"

    def _lists(self):
        testbed = self.testbed
        code = testbed.create_challenge(DELVE, SEED, name="W" * 40 if self.extreme else "Sunday descent")
        first, second = (testbed.player(name, is_bot=True) for name in self._names[:2])
        for game, steps in ((DELVE, 12), (ARENA, 300), (DELVE, 30)):
            self._finish(first, testbed.wait(first.start_run(game.name, "practice")), steps)
        self._finish(first, testbed.wait(first.enter_challenge(code)), 20)
        runs = testbed.wait(first.start_run(ARENA.name, "trial")), testbed.wait(second.enter_challenge(code))
        for run in runs:
            testbed.play(run, Skill.EXPERT, 2)
        self._from_hub("live")
        yield "watch-live-list"
        self.click(f"history-{runs[0].run_id}")
        yield "watch-history-other"
        for session, run in zip((first, second), runs, strict=True):
            testbed.wait(session.abandon(run))
            session.close()

    def _replay(self):
        window, session = self.window, self.window.session
        run = self.testbed.wait(session.start_run(DELVE.name, "practice", seed=f"{SEED} 2"))
        self._finish(session, run, DELVE_STEPS)
        self._from_hub("history")
        yield "watch-history"
        viewer = self._watch(run)
        yield "watch-delve-class"
        window.press("Space")
        playback = viewer.playback
        playback.prepare()
        for phase in SCENES:
            for step in range(DELVE_STEPS // 2, DELVE_STEPS * 3 // 2):
                playback.seek(step % DELVE_STEPS)
                if playback.simulation.state.stage is phase:
                    window.advance(0.6)
                    yield f"watch-delve-{phase}"
                    break
        window.press("End")
        window.advance(0.4)
        yield "watch-delve-end"
        self.click("export")
        window.wait_for(Exported)
        yield "watch-exported"

    def _spectating(self):
        window, testbed = self.window, self.testbed
        rival = testbed.player(self._names[0], is_bot=True)
        run = testbed.wait(rival.start_run(ARENA.name, "practice", seed=SEED))
        simulation, wave = run.simulation, 2 if self.brief else 6
        wind(testbed, run, lambda state: state.wave >= wave and state.foes, Skill.EXPERT)
        self._from_hub("live")
        self._watch(run)

        def play_on(dt):
            for _ in range(round(dt * ARENA.ticks_per_second) * (run.is_open and not run.is_paused)):
                if not simulation.is_over:
                    run.play(simulation.rules.bot(simulation.state, Skill.IDLE))

        window.stage.on_tick.append(play_on)
        window.advance(4)
        yield "watch-arena-live"
        window.stage.on_tick.remove(play_on)
        window.advance(4)
        yield "watch-arena-waiting"
        testbed.wait(rival.abandon(run))
        window.wait_for("Watch again")
        yield "watch-arena-end"
        rival.close()
