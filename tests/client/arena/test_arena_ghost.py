"""A rival's ghost on the Arena's floor."""

import pytest

from halls_shared.arena.game import ARENA
from halls_shared.arena.inputs import WAIT
from halls_shared.arena.units import TICKS_PER_SECOND
from halls_shared.contract import Skill
from halls_shared.wording import counted
from tests.support.dueling import wind

pytestmark = pytest.mark.window

GHOST_SECONDS = 9


def test_the_ghost_casts_as_often_as_its_player_did_and_its_card_covers_no_control(dueling, testbed):
    code, ann = testbed.create_challenge(ARENA), testbed.player("Ann")
    ghost = testbed.wait(ann.enter_challenge(code))
    wind(testbed, ghost, lambda state: state.tick >= GHOST_SECONDS * TICKS_PER_SECOND, Skill.EXPERT)
    testbed.wait(ann.abandon(ghost))
    tally = ghost.simulation.state.tally

    dueling.app.play(testbed.wait(dueling.session.enter_challenge(code, ghost=ghost.run_id)))
    screen, bolts = dueling.top, set()
    screen.pilot = lambda: WAIT
    for _ in range(2 * (GHOST_SECONDS + 1)):
        dueling.advance(0.5)
        bolts |= set(screen.field.shade.bolts)
    assert len(bolts) == tally.casts > 1
    assert dueling.sees(f"{counted(tally.kills, 'kill')} behind")

    card = dueling.find("rival-card").rect
    controls = [widget for widget in screen.widgets if widget.focusable]
    assert [widget.key for widget in controls if min(widget.rect.overlap(card)[2:])] == []
    assert screen.toast_spot.width <= card.width, "a wider toast would cover the ghost's name"
