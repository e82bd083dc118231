"""Challenges and their standings, in the hub and on their own screen."""

import pytest

from halls_client.screens.result import ResultScreen
from halls_shared.contract import Refused
from halls_shared.registry import GAMES
from tests.support.playing import post_score
from tests.support.sprint import SPRINT
from tests.support.sprint_hall import Sprinting

pytestmark = pytest.mark.window


@pytest.fixture
def code(testbed):
    return testbed.create_challenge(SPRINT)


def abandon(playing):
    playing.testbed.wait(playing.session.abandon(playing.wait_for(Sprinting).run))
    playing.wait_for(ResultScreen)
    playing.advance(0.5)


def test_the_hub_shows_the_hosts_challenge_and_scores_as_they_arrive(code, playing, testbed):
    assert playing.sees("Test of nerve No scores yet.")
    post_score(testbed, "Ada", code, 15)
    post_score(testbed, "Robo", code, 30, is_bot=True)
    playing.wait_for("Robo (bot) 2 rocks Ada 1 rocks", limit_seconds=2)


def test_an_attempt_is_spent_only_after_asking_and_continued_without(code, playing):
    playing.click("Play")
    assert playing.sees("your only attempt")
    playing.click("Cancel")
    playing.advance(1)
    assert playing.session.open_runs == []
    playing.click("Play")
    playing.click("Begin")
    run = playing.wait_for(Sprinting).run
    playing.app.go_to_hub()
    playing.advance(0.5)
    playing.click("spotlight")
    assert playing.top.run is run


def test_the_result_ranks_the_run_and_follows_later_scores(code, playing, testbed):
    playing.click("Play")
    playing.click("Begin")
    abandon(playing)
    assert playing.sees("Rank 1 of 1 Adventurer (you)")
    assert not playing.sees("Play again")
    post_score(testbed, "Ada", code, 15)
    playing.wait_for("Rank 2 of 2", limit_seconds=2)
    playing.click("Standings")
    playing.wait_for("2 players")
    assert playing.find("play").disabled == "You have no attempts left in this challenge."


def test_a_second_attempt_is_offered_on_the_result(testbed, launch):
    testbed.create_challenge(SPRINT, attempts=2)
    playing = launch()
    playing.click("Play")
    playing.click("Begin")
    abandon(playing)
    playing.click("Play again")
    assert playing.sees("your last attempt")


def test_standings_come_in_pages_and_the_own_row_is_on_each(code, playing, testbed):
    for number in range(11):
        post_score(testbed, f"Rival {number}", code, 15)
    playing.click("Play")
    playing.click("Begin")
    abandon(playing)
    playing.app.go_to_hub()
    playing.wait_for("Rival 1 1 rocks 12 Adventurer (you)")
    playing.click("Challenges")
    playing.wait_for("9 Rival 8 3 lives 1 rocks 12 Adventurer (you)")
    playing.click("Lower")
    playing.wait_for("11 Rival 10 3 lives 1 rocks 12 Adventurer (you) 3 lives 0 rocks Higher 2 / 2")
    assert playing.find("Lower").disabled


def test_scores_missed_in_an_outage_show_after_it(code, playing, testbed):
    playing.click("Challenges")
    playing.wait_for("0 players")
    playing.device.network.go_down()
    post_score(testbed, "Ada", code, 15)
    playing.device.network.come_back()
    playing.wait_for("Ada 3 lives 1 rocks", limit_seconds=10)


def test_a_list_that_has_yet_to_come_says_so(playing):
    playing.device.network.go_down()
    playing.click("Challenges")
    assert playing.sees("Loading…")


def test_a_refused_list_says_why_and_can_be_tried_again(playing, testbed, monkeypatch):
    def refuse(*_):
        raise Refused("The board is being repainted.")

    with monkeypatch.context() as patch:
        patch.setattr(testbed.services.schedule, "listing", refuse)
        playing.click("Challenges")
        playing.wait_for("The board is being repainted.")
    playing.click("Try again")
    playing.wait_for("Weekly", limit_seconds=2)


def test_a_code_is_found_however_it_is_typed_and_can_be_copied(playing, testbed):
    playing.click("Challenges")
    playing.advance(0.5)
    code = testbed.create_challenge(SPRINT, name="Made a moment ago")
    playing.tab_to("code")
    playing.type(code.lower().replace("-", " "))
    playing.press("Enter")
    playing.wait_for("Made a moment ago", limit_seconds=1)
    playing.click("Copy the code")
    assert playing.clipboard == code


@pytest.mark.parametrize(
    ("text", "error"), [("hello there", "A code has six"), ("000-000", "No challenge here has")]
)
def test_a_wrong_code_is_named_and_kept(playing, text, error):
    playing.click("Challenges")
    playing.click("code")
    playing.type(text)
    playing.click("Find")
    playing.wait_for(error)
    assert playing.find("code").text == text


def test_a_challenge_moves_from_upcoming_to_open_to_closed(testbed, launch):
    testbed.skip(5)
    code = testbed.create_challenge(SPRINT, hours=5 / 3600)
    testbed.skip(-5)
    playing = launch()
    playing.click("Challenges")
    playing.advance(0.3)
    playing.click("Upcoming")
    assert playing.sees("Opens in")
    assert playing.find("play").disabled == "This challenge has not opened yet."
    playing.wait_for("The host has none planned.")
    assert playing.find("play").disabled is None
    playing.advance(5)
    playing.click("Closed")
    assert playing.find(code).selected
    assert playing.find("play").disabled == "This challenge has closed."


def test_a_challenge_of_a_game_with_no_hall_shows_but_cannot_be_played(testbed, playing):
    playing.app.show_challenges(testbed.create_challenge(GAMES[0]))
    playing.wait_for("0 players")
    assert "update Halls of Ruin" in playing.find("play").disabled
