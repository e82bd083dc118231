"""A rival's ghost in the Delve."""

import pytest

from halls_client.delve.lead import lead
from halls_shared.contract import Skill
from halls_shared.delve.game import DELVE
from tests.support.delve import CONTENT, Delve

pytestmark = pytest.mark.window


def test_the_lead_is_in_floors_and_on_one_floor_in_gold():
    rich, poor, deep = Delve(floor=3), Delve(floor=3), Delve(floor=5)
    rich.state.gold_earned = 1200
    rich, poor, deep = (delve.rules.mark(delve.state) for delve in (rich, poor, deep))
    assert lead(poor, rich, CONTENT) == (-1200, "1,200 gold")
    assert lead(deep, rich, CONTENT) == (2, "2 floors")


def test_the_ghost_keeps_abreast_until_it_is_outlasted(delving, testbed):
    code, ann = testbed.create_challenge(DELVE), testbed.player("Ann")
    ghost = testbed.wait(ann.enter_challenge(code))
    while ghost.simulation.state.floor < 2:
        testbed.play(ghost, Skill.EXPERT, 1)
    testbed.wait(ann.abandon(ghost))

    run = testbed.wait(delving.session.enter_challenge(code, ghost=ghost.run_id))
    delving.app.play(run)
    screen, simulation = delving.top, run.simulation
    for floor, shown in ((1, "Neck and neck To beat: Floor 2"), (3, "1 floor ahead Beaten: Floor 2")):
        while simulation.state.floor < floor:
            screen.act(simulation.rules.bot(simulation.state, Skill.EXPERT))
            delving.advance(0.2)
        assert delving.sees(shown)
