"""What every run screen does: pausing, outages, rollbacks, deadlines and the result."""

from pathlib import Path

import pytest

from halls_client.screens.hold import Hold
from halls_client.screens.hub import Hub
from halls_client.screens.lessons import HowToPlay
from halls_client.screens.result import ResultScreen
from halls_protocol.replay import read_replay, verify_replay
from halls_shared.codes import seed_code
from halls_shared.contract import Skill
from tests.support.games import LIBRARY
from tests.support.playing import play_out, post_score
from tests.support.sprint import SPRINT, SprintRun
from tests.support.sprint_hall import Sprinting

pytestmark = pytest.mark.window


def test_the_how_to_card_shows_once_and_again_on_request(launch):
    playing = launch(lessons=True)
    run = playing.start_run("sprint", "jog")
    assert playing.sees("steer round the rocks")
    playing.press("S")
    assert run.simulation.steps == 0
    playing.click("Got it")
    playing.app.play(run)
    assert isinstance(playing.top, Sprinting)
    playing.click("menu")
    playing.click("How to play")
    assert isinstance(playing.top, HowToPlay)


def test_pausing_stops_play_and_leaving_keeps_the_run(playing):
    playing.start_run("sprint", "jog")
    screen = playing.top
    playing.press("S", "Escape")
    assert not screen.can_play
    playing.click("Settings")
    playing.press("Escape", "Escape")
    assert screen.can_play
    playing.press("Escape")
    playing.click("Save and leave")
    playing.click("Continue")
    assert playing.sees("Tick 1")


def test_abandoning_asks_first_and_ends_in_the_result(playing):
    run = playing.start_run("sprint", "jog")
    playing.press("Escape")
    playing.click("Abandon run")
    playing.press("Enter")
    playing.advance(1)
    assert run.is_open
    playing.click("Abandon run")
    playing.click("Abandon")
    playing.wait_for("Jog, abandoned")


def test_play_goes_on_in_a_short_outage_and_waits_out_a_long_one(playing):
    run = playing.start_run("sprint", "jog")
    playing.device.network.go_down()
    playing.advance(45)
    playing.press("S")
    playing.advance(20)
    assert playing.sees("Paused until the server answers")
    playing.advance(1)
    playing.press("S", "Escape")
    assert isinstance(playing.top, Hold)
    playing.device.network.come_back()
    playing.wait_for(Sprinting)
    assert (run.simulation.steps, run.unconfirmed) == (1, 0)


def test_the_result_waits_for_the_last_animation(playing):
    run = playing.start_run("sprint", "jog")
    playing.top.tweens.after(2, lambda: None)
    play_out(playing.testbed, run)
    playing.advance(1.5)
    assert isinstance(playing.top, Sprinting)
    playing.advance(1)
    assert isinstance(playing.top, ResultScreen)


def test_a_run_that_ends_in_an_outage_waits_for_its_score(playing):
    run = playing.start_run("sprint", "jog")
    playing.device.network.go_down()
    while not run.simulation.is_over:
        playing.testbed.play(run, Skill.IDLE, 1)
    playing.wait_for("Waiting for your score")
    playing.device.network.come_back()
    playing.wait_for(ResultScreen)


def test_the_game_is_told_of_a_rollback_once(playing):
    run = playing.start_run("sprint", "jog")
    run.simulation.state.tick += 100
    playing.press("S")
    playing.wait_for("Tick 1")
    playing.advance(2)
    assert playing.top.redraws == 1
    assert "Tick 1" in playing.texts()


def test_a_run_that_the_server_sets_aside_returns_to_the_hub_with_the_reason(playing, monkeypatch):
    run = playing.start_run("sprint", "jog")
    playing.testbed.advance(0.3)
    run.play((0,))
    monkeypatch.setattr(SprintRun, "step", lambda *_: 1 // 0)
    playing.wait_for(Hub)
    assert playing.sees(run.fault)


def test_a_near_deadline_counts_down_and_then_scores_the_run(playing):
    code = playing.testbed.create_challenge(SPRINT, hours=20 / 3600)
    playing.app.play(playing.testbed.wait(playing.session.enter_challenge(code)))
    playing.wait_for("15s")
    playing.wait_for("Race, out of time", limit_seconds=60)


def test_a_rivals_score_arrives_in_mid_run_even_after_a_reconnect(playing, testbed):
    code = testbed.create_challenge(SPRINT)
    playing.app.play(testbed.wait(playing.session.enter_challenge(code)))
    playing.advance(0.5)
    testbed.restart_server()
    playing.advance(3)
    post_score(testbed, "Robo", code, 30, is_bot=True)
    playing.wait_for("Robo (bot) has finished 2 rocks, rank 1")


def test_the_result_counts_up_to_what_the_server_paid(playing):
    run = playing.start_run("sprint", "jog")
    playing.testbed.play(run, Skill.EXPERT, 150)
    playing.testbed.wait(playing.session.abandon(run))
    playing.wait_for(ResultScreen)
    assert not playing.sees("+10")
    playing.advance(2)
    assert playing.sees("Rocks dodged 10 Lives 3 +10 Coins First rock")


def test_a_key_meant_for_the_run_does_not_start_the_next(playing):
    play_out(playing.testbed, playing.start_run("sprint", "jog"))
    playing.advance()
    playing.press("Enter")
    playing.advance(1)
    assert isinstance(playing.top, ResultScreen)
    playing.press("Enter")
    playing.wait_for(Sprinting)


def test_playing_again_keeps_a_chosen_seed(playing):
    first = play_out(playing.testbed, playing.start_run("sprint", "practice", seed="moss"))
    playing.wait_for("Practice pays nothing.")
    playing.click("Copy the seed")
    assert playing.clipboard == seed_code(first.simulation.header.seed)
    playing.click("Play again")
    second = playing.wait_for(Sprinting).run
    assert (second.run_id, second.simulation.header) == (first.run_id + 1, first.simulation.header)


def test_a_saved_replay_is_where_the_screen_says_and_verifies(playing):
    run = play_out(playing.testbed, playing.start_run("sprint", "jog"))
    playing.wait_for(ResultScreen)
    playing.click("Export replay")
    playing.wait_for("Replay saved")
    playing.click("Copy the path")
    replay = read_replay(Path(playing.clipboard).read_bytes())
    assert verify_replay(replay, LIBRARY).digest() == run.result.digest


def test_a_replay_that_cannot_be_written_says_so(playing):
    (playing.device.profile.folder / "replays").write_text("in the way")
    play_out(playing.testbed, playing.start_run("sprint", "jog"))
    playing.wait_for(ResultScreen)
    playing.click("Export replay")
    playing.wait_for("The replay was not saved")
