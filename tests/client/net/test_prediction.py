"""Prediction and rollback, against the real server."""

import logging

import pytest

from halls_client.net.bot import play_out
from halls_shared.contract import Refused, Skill
from tests.support.games import ALL_GAMES, challenge_run
from tests.support.sprint import LEFT, RIGHT, SPRINT, STRAIGHT

every_game = pytest.mark.parametrize("game", ALL_GAMES, ids=lambda game: game.name)


def enter(testbed, game, name="Ada"):
    session = testbed.player(name)
    return session, testbed.wait(session.enter_challenge(testbed.create_challenge(game)))


@every_game
def test_a_run_through_the_server_ends_as_it_does_with_none(testbed, game):
    session, run = enter(testbed, game)
    result = testbed.wait(play_out(testbed.clock, session, run, Skill.CASUAL), limit_s=3600)
    alone = challenge_run(game, run.simulation.header.seed)
    list(alone.play_bot(Skill.CASUAL))
    assert (result.score, result.steps, result.digest) == (alone.outcome.score, alone.steps, alone.digest())
    assert (run.desyncs, run.rollbacks) == (0, 0)
    assert testbed.faults() == []


@every_game
def test_with_300_ms_of_delay_an_input_shows_at_once_and_is_confirmed_later(testbed, game):
    testbed.device("Ada").network.delay_s = 0.3
    _, run = enter(testbed, game)
    before = run.simulation.digest()
    run.play(run.simulation.rules.bot(run.simulation.state, Skill.CASUAL))
    assert run.simulation.digest() != before
    testbed.advance(0.5)
    assert run.unconfirmed == 1
    testbed.advance(0.3)
    assert (run.unconfirmed, run.rollbacks) == (0, 0)


def test_real_time_inputs_travel_in_about_five_batches_a_second(testbed):
    _, run = enter(testbed, SPRINT)
    testbed.play(run, Skill.EXPERT, 300)
    [(batches,)] = testbed.rows("SELECT count(*) FROM inputs")
    assert 45 <= batches <= 51


def test_a_forced_divergence_is_detected_logged_and_rolled_back_once(testbed, caplog):
    testbed.device("Ada").network.delay_s = 0.3
    _, run = enter(testbed, SPRINT)
    testbed.play(run, Skill.EXPERT, 60)
    run.simulation.state.dodged += 1000
    with caplog.at_level(logging.WARNING):
        testbed.play(run, Skill.EXPERT, 90)
        testbed.advance(1)
    assert (run.desyncs, run.rollbacks, run.unconfirmed) == (1, 1, 0)
    assert (run.simulation.steps, run.simulation.state.dodged) == (150, 10)
    assert [record.name.split(".")[0] for record in caplog.records] == ["halls_server", "halls_client"]


def test_an_input_that_only_a_diverged_client_allows_is_taken_back_with_a_notice(testbed, monkeypatch):
    testbed.device("Ada").network.delay_s = 0.3
    session, run = enter(testbed, SPRINT)
    run.play(RIGHT)
    with monkeypatch.context() as patch:
        patch.setattr(run.simulation.rules, "step", lambda state, move: [])
        run.play((7,))
    testbed.play(run, Skill.EXPERT, 12)
    testbed.until(lambda: run.desyncs)
    assert (run.simulation.steps, run.simulation.state.lane) == (1, 1)
    assert list(session.notices) == ["The server refused a move: Steer left, right or straight on."]
    run.play(LEFT)
    testbed.advance(2)
    assert (run.simulation.steps, run.unconfirmed, run.desyncs) == (2, 0, 1)


def test_a_client_that_wrongly_thinks_the_run_over_plays_on(testbed):
    _, run = enter(testbed, SPRINT)
    run.play(STRAIGHT)
    run.simulation.state.lives = 0
    testbed.advance(1)
    assert run.is_open
    assert not run.simulation.is_over


def test_an_illegal_input_is_refused_here_and_never_sent(testbed):
    _, run = enter(testbed, SPRINT)
    with pytest.raises(Refused, match="Steer"):
        run.play((5,))
    testbed.advance(1)
    assert testbed.rows("SELECT * FROM inputs") == []
