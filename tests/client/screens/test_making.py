"""Challenges that players make in the window."""

import pytest

from halls_client.screens.contests.make import ChallengeForm
from halls_client.screens.result import ResultScreen
from halls_protocol.limits import MAX_OWN_CHALLENGES
from halls_protocol.messages import MakeChallenge
from halls_shared.codes import seed_from_text
from tests.support.playing import play_out
from tests.support.sprint import SPRINT

pytestmark = pytest.mark.window

DAY_MS = 86_400_000


def open_form(playing):
    playing.click("Challenges")
    playing.click("Make one")


def as_met_by_another(playing):
    """The challenge whose code was copied, whether it is listed, and the header of an attempt at it."""
    playing.wait_for("Code copied")
    testbed, code = playing.testbed, playing.clipboard
    ada = testbed.player("Ada")
    is_listed = code in [challenge.code for challenge in testbed.wait(ada.challenges())]
    header = testbed.wait(ada.enter_challenge(code)).simulation.header
    return testbed.wait(ada.standings(code)).challenge, is_listed, header


def test_an_untouched_form_makes_a_listed_day_on_a_secret_seed(playing):
    open_form(playing)
    playing.press("Enter", "Enter")
    challenge, is_listed, _ = as_met_by_another(playing)
    assert (challenge.closes_ms - challenge.opens_ms, challenge.attempts) == (DAY_MS, 1)
    assert is_listed and not challenge.is_seed_chosen
    playing.wait_for("By Adventurer")
    assert playing.find(challenge.code).selected
    assert playing.testbed.rows("SELECT count(*) FROM challenges WHERE creator_id IS NOT NULL") == [(1,)]


def test_every_term_is_set_by_keyboard_alone(playing):
    open_form(playing)
    playing.type("<b>=1+1")
    playing.tab_to("seed")
    playing.type(" Moonlight ")
    for control in ("length", "attempts", "listed", "Frail", "make"):
        playing.tab_to(control)
        playing.press("Enter")
    challenge, is_listed, header = as_met_by_another(playing)
    assert (challenge.closes_ms - challenge.opens_ms, challenge.attempts) == (2 * DAY_MS, 2)
    assert (header.seed, header.modifiers, is_listed) == (seed_from_text("moonlight"), ("frail",), False)
    assert playing.sees("<b>=1+1")
    assert playing.sees("Maker knows the seed Frail")


def test_a_finished_run_becomes_a_challenge_in_which_its_maker_is_marked(playing, testbed):
    run = play_out(testbed, playing.start_run("sprint", "jog"))
    playing.wait_for(ResultScreen)
    playing.click("Make a challenge")
    playing.click("Make it")
    challenge, _, header = as_met_by_another(playing)
    assert header.seed == run.simulation.header.seed
    testbed.wait(playing.session.abandon(testbed.wait(playing.session.enter_challenge(challenge.code))))
    playing.wait_for("Adventurer (you) knew the seed", limit_seconds=3)


def test_a_run_on_a_seed_that_is_still_secret_is_not_offered(playing, testbed):
    playing.app.play(run := testbed.wait(playing.session.enter_challenge(testbed.create_challenge(SPRINT))))
    testbed.wait(playing.session.abandon(run))
    playing.wait_for("Rank 1 of 1")
    assert playing.find("make").disabled == "This seed is still being competed on."


def test_a_refusal_shows_on_the_form_which_keeps_what_was_typed(playing, testbed):
    for _ in range(MAX_OWN_CHALLENGES):
        testbed.wait(playing.session.ask(MakeChallenge("sprint", DAY_MS)))
    open_form(playing)
    playing.type("One more")
    playing.press("Enter")
    playing.wait_for("wait until one closes")
    assert isinstance(playing.top, ChallengeForm)
    assert playing.find("name").text == "One more"
    assert playing.audit() == []
