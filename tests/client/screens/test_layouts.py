"""The shell's screens with each real game in them, at the longest names and largest amounts."""

import pytest
from msgspec.structs import replace

from halls_client.halls import HALLS
from halls_client.screens.hub import Hub
from halls_client.screens.pause import PauseMenu
from halls_client.screens.welcome import WelcomeBack
from halls_protocol.address import Address
from halls_shared.simulation import MAX_STEPS
from tests.support.playing import Playing, play_out, post_score
from tests.support.testbed import PASSWORD

pytestmark = pytest.mark.window

MOST = 10**18
LETTERS = {"wide": "W", "cjk": "深", "right-to-left": "ש"}


def audited(playing):
    playing.advance(2)
    assert playing.audit() == []


@pytest.mark.parametrize("letter", LETTERS.values(), ids=LETTERS)
@pytest.mark.parametrize("hall", HALLS, ids=lambda hall: hall.game.name)
def test_nothing_clips_or_overlaps(testbed, hall, letter):
    game = hall.game
    code = testbed.create_challenge(game, name=letter * 40, attempts=10**6, hours=9000, sealed=True)
    for number in range(3):
        post_score(testbed, letter * 19 + str(number), code, 3, is_bot=True)
    playing = Playing(testbed, address=Address("w" * 60 + ".example"), lessons=True)
    playing.type(letter * 20)
    playing.press("Enter")
    playing.type(PASSWORD)
    playing.press("Enter")
    playing.wait_for(Hub)
    playing.give(game.name, hall.glance(playing.session).purse.holding, MOST)
    audited(playing)
    for menu in ("Servers", "Settings", "spotlight"):
        playing.click(menu)
        audited(playing)
        playing.press("Escape")

    playing.stage.settings.seen_cards.clear()
    run = testbed.wait(playing.session.enter_challenge(code))
    playing.app.play(run)
    audited(playing)
    playing.press("Escape", "Escape")
    assert isinstance(playing.top, PauseMenu)
    audited(playing)
    testbed.wait(playing.session.abandon(run))
    audited(playing)
    playing.click("Standings")
    audited(playing)
    playing.app.go_to_hub()
    audited(playing)
    testbed.player(letter * 20, device="laptop")
    audited(playing)


@pytest.mark.parametrize("hall", HALLS, ids=lambda hall: hall.game.name)
def test_the_largest_result_and_welcome_back_fit(testbed, hall):
    playing = Playing(testbed)
    mode = next(mode for mode in hall.game.modes if mode.pays)
    run = testbed.wait(
        playing.session.start_run(hall.game.name, mode.name, place=next(iter(mode.places), ""))
    )
    if mode.places:
        # A quest has no end but the boss's.
        testbed.wait(playing.session.abandon(run))
    else:
        play_out(testbed, run)
    holding = hall.glance(playing.session).purse.holding
    parts = (replace(part, value=MAX_STEPS if part.per_second else MOST) for part in run.result.outcome.parts)
    outcome = replace(run.result.outcome, parts=tuple(parts))
    run.result = replace(run.result, outcome=outcome, paid={holding: MOST})
    playing.app.show_result(run)
    audited(playing)
    playing.stage.push(WelcomeBack(playing.app, [(hall.holding(playing.session, holding), MOST)]))
    audited(playing)
