"""Ghost races, ranked matches and gauntlets, as a run shows them."""

import pytest

from halls_client.screens.result import ResultScreen
from halls_protocol.messages import GetInbox
from halls_server.ranked import matching
from halls_shared.contract import Skill
from tests.support.playing import play_out, post_score
from tests.support.sprint import SPRINT
from tests.support.sprint_hall import Sprinting

pytestmark = pytest.mark.window

ROCK_TICKS = 15


def show(playing, request):
    run = playing.testbed.wait(request)
    playing.app.play(run)
    playing.advance(0.4)
    return run


def race_ann(playing, rocks):
    code = playing.testbed.create_challenge(SPRINT)
    post_score(playing.testbed, "Ann", code, rocks * ROCK_TICKS, is_bot=True)
    (row,) = playing.testbed.wait(playing.session.standings(code)).rows
    return show(playing, playing.session.enter_challenge(code, ghost=row.run_id))


def test_a_ghost_race_says_who_leads_and_when_the_score_is_beaten(playing, testbed):
    run = race_ann(playing, rocks=4)
    assert playing.sees("Ann (bot) Neck and neck To beat: 4 rocks")
    testbed.play(run, Skill.EXPERT, 6 * ROCK_TICKS)
    playing.wait_for("2 points ahead Beaten: 4 rocks", limit_seconds=1)
    assert playing.top.rivalry.sighting.has_ended


def test_a_run_that_has_ended_is_measured_against_the_ghosts_whole_run(playing, testbed):
    run = race_ann(playing, rocks=20)
    screen = playing.top
    screen.tweens.after(5, lambda: None)  # As a game's last animation does, it holds back the result.
    play_out(testbed, run, Skill.IDLE)
    behind = 20 - run.simulation.rules.mark(run.simulation.state).progress
    playing.wait_for(f"{behind} points behind", limit_seconds=1)


def test_the_ghost_is_back_in_its_place_after_a_restart(launch, testbed):
    playing = launch()
    run = race_ann(playing, rocks=20)
    while run.simulation.state.lives == 3:
        testbed.play(run, Skill.IDLE, 1)
    testbed.play(run, Skill.EXPERT, 6)
    playing.app.close()
    playing = launch()
    playing.click("Continue")
    playing.wait_for("1 point behind")


def test_the_hero_of_a_duel_or_an_event_is_no_ghost_to_race(playing, testbed):
    play_out(testbed, testbed.wait(testbed.player("Ann").start_run("sprint", "jog")))
    run = playing.start_run("sprint", "jog")
    assert run.rival.name == "Ann"
    assert playing.top.rivalry.sighting is None and not playing.sees("Ann")


def test_a_ranked_match_says_that_it_is_rated_and_that_walking_away_loses(playing, testbed):
    play_out(testbed, testbed.wait(testbed.player("Ann").start_run("sprint", "jog")), Skill.EXPERT)
    run = show(playing, playing.session.start_match("sprint"))
    assert playing.sees(f"RATED Neck and neck To beat: {run.rival.headline}") and not playing.sees("UNRATED")
    playing.press("Escape")
    assert playing.sees("Walking away loses")
    playing.click("Abandon run")
    assert playing.sees("You lose the match, and rating with it")
    playing.click("Abandon")
    playing.wait_for(ResultScreen)


def test_a_repeat_says_that_it_is_unrated_and_costs_no_rating(playing, testbed, monkeypatch):
    monkeypatch.setattr(matching, "RATED_REPEATS", 0)
    play_out(testbed, testbed.wait(testbed.player("Ann").start_run("sprint", "jog")))
    show(playing, playing.session.start_match("sprint"))
    assert playing.sees("Ann UNRATED")
    playing.press("Escape")
    assert playing.sees("An unrated match against Ann")
    playing.click("Abandon run")
    assert playing.sees("You lose the match, whatever the score.")


def test_a_revenge_with_no_new_ghost_is_shown_as_a_gauntlet(playing, testbed):
    play_out(testbed, testbed.wait(playing.session.start_run("sprint", "jog")))
    play_out(testbed, testbed.wait(testbed.player("Ann").start_match("sprint")))
    (letter,) = testbed.wait(playing.session.ask(GetInbox())).letters
    show(playing, playing.session.start_match("sprint", letter=letter.id))
    assert isinstance(playing.top, Sprinting) and playing.sees("Ann GAUNTLET Set the score to beat")
    playing.press("Escape")
    playing.click("Abandon run")
    assert playing.sees("not thrown")
