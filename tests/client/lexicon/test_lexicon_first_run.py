"""Whole runs as a newcomer plays them, by one hand alone, and what the Library then keeps."""

import subprocess
import sys

import pytest

from halls_client.lexicon.hall import LEXICON_HALL
from halls_client.lexicon.run_screen import LexiconScreen
from halls_client.screens.lessons import HowToPlay
from halls_client.screens.result import ResultScreen
from halls_shared.contract import Skill
from halls_shared.lexicon import inputs
from halls_shared.lexicon.inputs import Verb, picks_in
from halls_shared.lexicon.rules import rewards
from halls_shared.lexicon.state import Stage
from tests.support.lexicon import CONTENT
from tests.support.playing import play_out
from tests.support.spelling import Spelling

pytestmark = pytest.mark.window


def by_mouse(window, move):
    if move[0] == Verb.WORD:
        for place, _ in picks_in(move[1:]):
            window.click(window.find(("tile", window.bout.rack.slots.index(window.state.duel.hand[place]))))
        window.click("Submit")
    elif move[0] == Verb.REDRAW:
        window.click("redraw")
        window.click("Redraw")
    else:
        window.click(window.find(move))


def by_keyboard(window, move):
    if move[0] == Verb.WORD:
        window.type(window.letters_of(move))
    elif move[0] == Verb.REDRAW:
        window.press("F2")
        window.tab_to("Redraw")
    else:
        window.tab_to(move)
    window.press("Enter")


def use_by_keyboard(window, name):
    window.tab_to(name)
    window.press("Enter")


@pytest.mark.parametrize(
    ("play", "use"), [(by_mouse, Spelling.click), (by_keyboard, use_by_keyboard)], ids=["mouse", "keyboard"]
)
def test_a_newcomer_wins_a_run_begins_another_and_finds_the_win_after_a_restart(testbed, play, use):
    window = Spelling(testbed, lessons=True)
    window.frame_seconds = 0.25
    use(window, "Lexicon Duel")
    assert window.sees("0 Total wins")
    use(window, "play")
    window.wait_for(HowToPlay)
    use(window, "Got it")
    window.screen, window.run = window.top, window.top.run
    while not window.state.ending:
        steps = window.run.simulation.steps
        play(window, window.bots_move())
        assert window.run.simulation.steps == steps + 1
        if window.state.stage is not Stage.DUEL:
            window.settle()
    window.wait_for(ResultScreen)
    window.advance(2)
    best = max(window.state.words, key=lambda entry: entry.damage)
    assert window.sees(f"{best.word} dealt {best.damage}") and window.sees("Ascension 1")
    use(window, "Play again")
    assert window.wait_for(LexiconScreen).run is not window.run and window.sees("Ascension 1")
    window.app.close()
    testbed.restart_server()
    window = Spelling(testbed)
    assert window.sees("1 win")
    window.app.enter(LEXICON_HALL)
    assert window.sees("1 Total wins") and window.sees("Continue at duel 1")


def test_a_lost_run_ends_in_a_result_and_a_new_run(spelling):
    spelling.begin()
    spelling.play_until(lambda state: state.ending, Skill.IDLE)
    spelling.wait_for("Lost for words")
    spelling.advance(1)
    spelling.press("Enter")
    assert spelling.wait_for(LexiconScreen).run is not spelling.run


def test_a_duel_that_was_left_is_found_as_it_stood(spelling, testbed):
    spelling.begin()
    spelling.play_until(lambda state: state.won == 1 and state.duel and state.duel.turn > 1, Skill.CASUAL)
    seen = sorted(spelling.texts())
    spelling.app.close()
    window = Spelling(testbed)
    window.press("Enter")
    window.wait_for(LexiconScreen)
    window.advance(1)
    assert sorted(window.texts()) == seen


@pytest.mark.parametrize(("verb", "change"), [("Upgrade", 0), ("Remove", -1)])
def test_a_tile_of_the_next_hand_is_chosen_and_then_changed(spelling, verb, change):
    spelling.begin()
    spelling.play_until(lambda state: state.won)
    tile, size = rewards.next_hand(spelling.screen.props.run)[2], len(spelling.state.deck)
    spelling.click(verb)
    assert spelling.sees("Choose one of the tiles above first.")
    spelling.click(spelling.find(("own", 2)))
    spelling.click(verb)
    assert tile not in spelling.state.deck and len(spelling.state.deck) == size + change


def test_a_double_click_on_a_reward_chooses_no_path(spelling):
    spelling.begin()
    spelling.play_until(lambda state: state.won)
    spelling.click(spelling.find(inputs.take(0)))
    spelling.click(spelling.find(inputs.take_path(0)))
    assert spelling.state.stage is Stage.MAP


def test_the_library_sets_an_opened_level_and_sells_tiles_that_a_run_then_has(spelling):
    slate = CONTENT.tile_sets[1]
    spelling.write_progress("lexicon", opened=2)
    spelling.give("lexicon", "ink", slate.price)
    spelling.app.enter(LEXICON_HALL)
    spelling.click("Level 3")
    assert spelling.sees("Win a run at level 2")
    spelling.click("Level 2")
    second = next(row for row in CONTENT.modifiers if row.id == CONTENT.balance.ascension.twists[1])
    spelling.wait_for(second.description)
    spelling.click("Tile sets")
    spelling.click(slate.id)
    spelling.advance(1)
    spelling.click("play")
    props = spelling.wait_for(LexiconScreen).props
    assert (props.faces.tile_set, props.run.terms.ascension, spelling.session.progress("lexicon").ink) == (
        slate,
        2,
        0,
    )


def test_a_ghosts_word_is_shown_only_after_the_players(spelling, testbed):
    theirs = play_out(testbed, testbed.wait(testbed.player("Ada").start_run("lexicon", "run")), Skill.CASUAL)
    word = " ".join(theirs.simulation.state.words[0].word)
    spelling.app.enter(LEXICON_HALL)
    spelling.click("Ghost duels")
    spelling.click("Choose a rival")
    spelling.wait_for("Ada")
    spelling.click("Ada")
    spelling.screen = spelling.wait_for(LexiconScreen)
    spelling.run = spelling.screen.run
    assert spelling.sees("Ada") and not spelling.sees(word)
    spelling.play_until(lambda state: state.ghost_words, Skill.IDLE)
    assert spelling.sees(f"THEIR WORDS {word}")


def test_the_way_to_the_hub_loads_no_screen_and_no_word_list():
    script = (
        "import sys, halls_client.app, halls_client.halls, halls_shared.lexicon.dictionary as words;"
        "print(words._read.cache_info().currsize, *(n for n in sys.modules if 'client.lexicon.' in n))"
    )
    read, *modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert read == "0"
    assert {name.split(".")[-1] for name in modules} == {"hall", "actions", "epilogue", "goals", "places"}


def test_a_fresh_start_erases_the_wins(spelling):
    spelling.write_progress("lexicon", wins=3)
    spelling.app.enter(LEXICON_HALL)
    assert spelling.sees("3 Total wins")
    spelling.app.show_settings()
    spelling.top.settle()
    spelling.click(
        [one for one in spelling.top.widgets if one.interactive and "afresh" in getattr(one, "text", "")][-1]
    )
    spelling.click("understood")
    spelling.click("Erase my progress")
    spelling.wait_for("Lexicon Duel starts afresh.")
    spelling.press("Escape")
    assert spelling.sees("0 Total wins")
