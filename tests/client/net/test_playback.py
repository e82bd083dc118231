"""A cursor over a run's inputs: however it gets to a step, the state is that of straight play."""

import random
from itertools import count, islice

import pytest

from halls_client.net import playback as playback_module
from halls_client.net.playback import KEYFRAME_STEPS, Playback
from halls_shared.contract import Skill
from halls_shared.library import Library
from tests.support.games import ALL_GAMES
from tests.support.sprint import SPRINT, STRAIGHT

LIBRARY = Library(ALL_GAMES)


def fresh(game=SPRINT):
    return LIBRARY.simulation(LIBRARY.challenge_header(game, 7))


def straight_play(game=SPRINT, most=400):
    """The moves, and the digest after each number of them."""
    run, moves, digests = fresh(game), [], [fresh(game).digest()]
    for move in islice(run.play_bot(Skill.EXPERT), most):
        moves.append(move)
        digests.append(run.digest())
    return moves, digests


def ticking():
    """A timer on which each step of preparing takes a second."""
    return count().__next__


@pytest.mark.parametrize("game", ALL_GAMES, ids=lambda game: game.name)
def test_any_seeks_and_steps_give_the_digest_of_straight_play(game, monkeypatch):
    monkeypatch.setattr(playback_module, "KEYFRAME_STEPS", 16)
    (moves, digests), dice = straight_play(game), random.Random(game.name)
    playback, wanted, landed = Playback(fresh(game), moves, timer=ticking()), 0, set()
    for _ in range(150):
        roll = dice.random()
        if roll < 0.4:
            goal = dice.choice([dice.randint(-5, len(moves) + 5), wanted - 1, wanted + 1])
            playback.seek(goal)
            wanted = min(max(goal, 0), len(moves))
        elif roll < 0.7:
            wanted += playback.step() is not None
        else:
            playback.prepare(dice.randint(0, 40))
        assert playback.position == wanted
        assert playback.simulation.digest() == digests[playback.simulation.steps]
        landed.add(playback.simulation.steps)
    assert len(landed) > min(30, len(moves) * 9 // 10)


def test_a_seek_past_the_keyframes_waits_for_slices_of_work():
    moves, digests = straight_play()
    playback = Playback(fresh(), moves, timer=ticking())
    playback.seek(250)
    assert (playback.is_seeking, playback.simulation.steps, playback.step()) == (True, 0, None)
    playback.prepare(101)
    assert (playback.is_seeking, playback.prepared) == (True, 100)
    playback.prepare(161)
    assert (playback.is_seeking, playback.simulation.digest()) == (False, digests[250])


def test_a_prepared_seek_plays_less_than_one_stretch_between_keyframes(monkeypatch):
    moves, _ = straight_play()
    playback, played = Playback(fresh(), moves), []
    playback.prepare()
    step = playback.simulation.step
    monkeypatch.setattr(playback.simulation, "step", lambda move: played.append(step(move)))
    for goal in (len(moves), 2 * KEYFRAME_STEPS - 1, 1):
        played.clear()
        playback.seek(goal)
        assert len(played) == goal % KEYFRAME_STEPS


def test_keyframes_thin_out_rather_than_outgrow_their_memory(monkeypatch):
    monkeypatch.setattr(playback_module, "KEYFRAME_STEPS", 2)
    monkeypatch.setattr(playback_module, "MAX_KEYFRAME_BYTES", 300)
    moves, digests = straight_play()
    playback = Playback(fresh(), moves, timer=ticking())
    while playback.prepared < playback.last:
        playback.prepare(2)
        assert playback.keyframe_bytes <= 300
    for goal in reversed(range(len(moves) + 1)):
        playback.seek(goal)
        assert playback.simulation.digest() == digests[goal]


def test_it_ends_before_an_illegal_input_and_says_why():
    playback = Playback(fresh(), [STRAIGHT, STRAIGHT, (9,), STRAIGHT])
    playback.seek(4)
    playback.prepare()
    assert (playback.position, playback.last, playback.step()) == (2, 2, None)
    assert playback.fault == "Input 3 is not legal here: Steer left, right or straight on."
