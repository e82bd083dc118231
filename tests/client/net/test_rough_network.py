"""A whole timed run of the Arena, over a slow and uneven line that drops."""

from halls_client.screens.clock import FixedStep
from halls_shared.arena.game import ARENA
from halls_shared.arena.state import Ending
from halls_shared.arena.units import TICKS_PER_SECOND
from halls_shared.contract import Skill
from tests.support.testbed import FRAME_S

FRAMES = 10 * 60 * TICKS_PER_SECOND
OUTAGES = {3_000: 3_300, 12_000: 13_350}
"""From frame to frame: ten seconds, and forty-five."""


def test_ten_minutes_with_delay_jitter_and_outages_have_no_desync_and_no_stutter(testbed, monkeypatch):
    network = testbed.device("Ada").network
    network.delay_s, network.jitter_s = 0.2, 0.15
    session = testbed.player("Ada")
    run = testbed.wait(session.enter_challenge(testbed.create_challenge(ARENA)))
    simulation, clock, restored = run.simulation, FixedStep(TICKS_PER_SECOND), []
    monkeypatch.setattr(simulation, "restore", lambda *state: restored.append(state))

    for frame in range(FRAMES):
        if frame in OUTAGES:
            network.go_down()
        if frame in OUTAGES.values():
            network.come_back()
        for _ in range(clock.advance(FRAME_S)):
            run.play(simulation.rules.bot(simulation.state, Skill.EXPERT))
        testbed.advance(FRAME_S)
        assert simulation.steps == frame + 1, "every frame plays its tick, and none is taken back"

    testbed.until(lambda: run.result, limit_s=2)
    assert (run.result.outcome.ending, run.result.digest) == (Ending.TIME, simulation.digest())
    assert (session.reconnects, run.desyncs, run.rollbacks) == (len(OUTAGES), 0, 0)
    assert restored == [], "no frame has had to play a backlog again"
    assert testbed.faults() == []
