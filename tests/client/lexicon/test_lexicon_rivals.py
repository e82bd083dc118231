"""Lexicon Duel against others: the lead, a ranked match, and being watched."""

from itertools import islice

import pytest

from halls_client.halls import HALLS
from halls_client.lexicon.lead import lead
from halls_client.screens.result import ResultScreen
from halls_client.screens.watching.run_viewer import RunViewer
from halls_client.screens.watching.viewer import file_viewer
from halls_client.screens.ways import watch_run
from halls_protocol.replay import Replay
from halls_shared.contract import Mark, Skill
from halls_shared.lexicon import inputs
from halls_shared.lexicon.game import LEXICON
from tests.support.games import LIBRARY
from tests.support.lexicon import CONTENT
from tests.support.playing import play_out

pytestmark = pytest.mark.window


@pytest.mark.parametrize(
    ("other", "amount", "words"),
    [
        (Mark(3, 1000, 1, 900, 20), -1, "1 duel"),
        (Mark(2, 1000, 1, 100, 11), 2, "2 words"),
        (Mark(2, 1000, 0, 0, 9), 60, "60% of a duel"),
    ],
)
def test_the_lead_follows_the_order_of_the_score(other, amount, words):
    assert lead(Mark(2, 500, 1, 400, 9), other, CONTENT) == (amount, words)


def test_a_ranked_match_shows_the_score_to_beat_and_ends_in_a_verdict(spelling, testbed):
    play_out(testbed, testbed.wait(testbed.player("Ada").start_run("lexicon", "run")))
    spelling.run = testbed.wait(spelling.session.start_match("lexicon"))
    spelling.app.play(spelling.run)
    spelling.screen = spelling.top
    spelling.wait_for("Neck and neck")
    assert spelling.sees(f"To beat: {spelling.run.rival.headline}")
    spelling.play_until(lambda state: state.ending)
    spelling.wait_for(ResultScreen)
    assert spelling.run.result.match and spelling.sees("Next match")


def test_a_live_run_is_followed_word_by_word(spelling, testbed):
    run = testbed.wait(testbed.player("Ada").start_run("lexicon", "run"))
    testbed.play(run, Skill.CASUAL, 1)
    testbed.advance(1)
    watch_run(spelling.top, run.run_id)
    view = spelling.wait_for(RunViewer).view
    testbed.play(run, Skill.CASUAL, 2)
    word = run.simulation.state.words[0].word
    spelling.advance_until(lambda: view.director.bout and view.director.bout.draft.word == word)
    assert spelling.sees("LIVE") and not view.director.bout.words
    spelling.wait_for(f"Words played {' '.join(word)}")


def test_a_replay_shows_what_the_rules_hold_after_each_move_and_each_seek(driver):
    run = LIBRARY.simulation(LIBRARY.challenge_header(LEXICON, 3))
    replay = Replay.of(run, list(run.play_bot(Skill.EXPERT)), LIBRARY, "Ada")
    viewer = driver.show(file_viewer(driver.stage, HALLS, replay, LIBRARY))
    driver.frame_seconds = 0.25
    for key in ["."] * run.steps + [","] * 8:
        driver.press(key)
        viewer.view.director.catch_up()
        state, bout = viewer.playback.simulation.state, viewer.view.director.bout
        assert bool(bout) == bool(state.duel)
        if bout:
            assert list(bout.fighters.values()) == [state.hero, state.duel.foe]
            assert set(filter(None, bout.rack.slots)) == set(state.duel.hand)


def test_a_replay_with_an_impossible_word_says_where_it_stops(driver):
    run = LIBRARY.simulation(LIBRARY.challenge_header(LEXICON, 3))
    moves = [*islice(run.play_bot(Skill.EXPERT), 1), inputs.word([inputs.Pick(12), inputs.Pick(0)])]
    driver.show(file_viewer(driver.stage, HALLS, Replay.of(run, moves, LIBRARY, "Ada"), LIBRARY))
    driver.advance(4)
    assert driver.sees("It cannot be shown further")
