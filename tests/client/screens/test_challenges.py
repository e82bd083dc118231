"""Challenges and their standings, in the hub and on their own screen."""

from dataclasses import replace

import pytest

from halls_client.screens.community.profile.screen import ProfileScreen
from halls_client.screens.races.lobby import LobbyScreen
from halls_client.screens.result import ResultScreen
from halls_client.screens.watching.run_viewer import RunViewer
from halls_protocol.limits import MAX_LISTED
from halls_protocol.messages import OpenRace
from halls_server.store import challenges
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


def test_standings_come_in_pages_with_the_own_row_on_each_and_a_name_can_be_found(code, playing, testbed):
    for number in range(11):
        post_score(testbed, f"Rival {number}", code, 15)
    playing.click("Play")
    playing.click("Begin")
    abandon(playing)
    playing.app.go_to_hub()
    playing.wait_for("Rival 1 1 rocks 12 Adventurer (you)")
    playing.click("Challenges")
    playing.wait_for("8 Rival 7 Lives: 3 1 rocks 12 Adventurer (you)")
    playing.click("Lower")
    playing.wait_for("Find a player 9 Rival 8")
    assert playing.find("Lower").disabled
    playing.click("Around me")
    playing.wait_for("Find a player 5 Rival 4")
    playing.click("Top")
    playing.wait_for("Find a player Rival 0")

    playing.click("player")
    playing.type("Nobody")
    playing.press("Enter")
    playing.wait_for("'Nobody'")
    assert playing.sees("Rival 0")
    playing.press("A", command=True)
    playing.type("  rIVAL 6 ")
    playing.press("Enter")
    playing.wait_for("Find a player Rival 2")
    playing.press("Enter")
    playing.wait_for("Rank 7 of 12 7 Rival 6")


def test_scores_missed_in_an_outage_show_after_it(code, playing, testbed):
    playing.click("Challenges")
    playing.wait_for("0 players")
    playing.device.network.go_down()
    post_score(testbed, "Ada", code, 15)
    playing.device.network.come_back()
    playing.wait_for("Ada Lives: 3 1 rocks", limit_seconds=10)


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
    playing.wait_for("Daily Delve", limit_seconds=2)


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


def test_a_challenge_moves_from_upcoming_to_open_to_the_archive(testbed, launch):
    testbed.skip(5)
    code = testbed.create_challenge(SPRINT, hours=5 / 3600)
    testbed.skip(-5)
    playing = launch()
    playing.app.show_challenges(code)
    playing.wait_for("Opens in")
    assert playing.find("play").disabled == "This challenge has not opened yet."
    playing.advance(5)
    assert playing.find("play").disabled is None
    playing.advance(5)
    assert playing.find("play").disabled == "This challenge has closed."
    playing.click("Archive")
    playing.wait_for("Test of nerve Closed just now 0 players")
    assert playing.find(code).selected


def test_the_list_is_filtered_by_game_and_comes_in_pages(playing, testbed):
    for number in range(MAX_LISTED):
        testbed.create_challenge(SPRINT, name=f"Cup {number}")
    playing.click("Challenges")
    playing.wait_for("Daily Delve")
    playing.click("game")
    playing.wait_for("Cup 19")
    assert not playing.sees("Daily Delve")
    playing.click("Older")
    playing.wait_for("Cup 0")
    assert not playing.sees("Cup 19")
    assert playing.find("Older").disabled


def test_dailies_in_a_row_show_as_a_streak(playing, testbed):
    for day in range(2):
        testbed.skip(day * 86_400)
        run = testbed.wait(playing.session.start_run("sprint", "daily"))
        testbed.wait(playing.session.abandon(run))
    playing.app.show_challenges(run.challenge)
    playing.wait_for("Streak 2, best 2")


def test_what_the_host_changes_shows_at_once(code, playing, testbed):
    post_score(testbed, "Ada", code, 15)
    playing.app.show_challenges(code)
    playing.wait_for("Ada")
    with testbed.database.transaction() as tx:
        board = challenges.by_code(tx, code)
        challenges.update(tx, board.id, replace(board.plan, sealed=True))
        challenges.mark_revised(tx, board.id)
    playing.wait_for("Sealed", limit_seconds=5)


def test_a_races_code_leads_to_its_lobby(playing, testbed):
    race = testbed.wait(testbed.player("Ada").ask(OpenRace("sprint", 60_000))).race
    playing.click("Challenges")
    playing.click("code")
    playing.type(race.code)
    playing.press("Enter")
    playing.wait_for(LobbyScreen)


@pytest.mark.parametrize(
    ("button", "verdict"),
    [
        ("race-leader", "You finished behind Ada"),
        ("race-named", "You finished behind Bo"),
        ("race-own", "You finished level with your own ghost"),
    ],
)
def test_the_leader_a_named_player_or_the_own_best_is_raced(testbed, playing, button, verdict):
    code = testbed.create_challenge(SPRINT, attempts=None)
    post_score(testbed, "Ada", code, 30)
    post_score(testbed, "Bo", code, 15)
    testbed.wait(playing.session.abandon(testbed.wait(playing.session.enter_challenge(code))))
    playing.app.show_challenges(code)
    playing.wait_for("3 players")
    playing.click("Race a ghost")
    playing.click("player")
    playing.type("bo")
    playing.click(button)
    rival = playing.wait_for(Sprinting).run.rival
    abandon(playing)
    assert playing.sees(verdict)
    playing.click("Play again")
    assert playing.wait_for(Sprinting).run.rival == rival


def test_a_row_leads_to_the_history_and_to_the_replay_once_attempts_are_spent(code, playing, testbed):
    post_score(testbed, "Ada", code, 15)
    playing.app.show_challenges(code)
    playing.wait_for("Ada")
    for button, shown in (("Watch replay", "once you have finished all"), ("Profile", ProfileScreen)):
        playing.click("Ada")
        playing.click(button)
        playing.wait_for(shown)
    playing.press("Escape")
    testbed.wait(playing.session.abandon(testbed.wait(playing.session.enter_challenge(code))))
    playing.click("Ada")
    playing.click("Watch replay")
    playing.wait_for(RunViewer)


def test_a_challenge_of_a_game_with_no_hall_shows_but_cannot_be_played(testbed, playing):
    playing.app.show_challenges(testbed.create_challenge(GAMES[0]))
    playing.wait_for("0 players")
    assert "update Halls of Ruin" in playing.find("play").disabled
