"""The shell with the real games side by side, and with a timed one."""

import subprocess
import sys

import pytest

from halls_client.screens.hub import Hub
from halls_client.screens.lessons import HowToPlay
from halls_client.screens.pause import PauseMenu
from halls_client.screens.result import ResultScreen
from halls_client.screens.run import TIMED_DEADLINE_SHOWN_MS, RunScreen
from halls_protocol.limits import PAUSE_BUDGET_MS
from halls_shared.arena.game import ARENA
from tests.support.playing import Playing

pytestmark = pytest.mark.window

ARENA_DOOR = "Spellforge Arena"


@pytest.fixture
def playing(testbed):
    return Playing(testbed)


def shows_the_arena(playing):
    playing.advance(0.5)
    assert playing.sees("Essence") == playing.sees("Slay the Golem")
    return playing.sees("Essence")


def test_the_hub_is_dressed_for_the_door_that_is_pointed_at(playing):
    assert not shows_the_arena(playing)
    playing.hover(ARENA_DOOR)
    assert shows_the_arena(playing)
    playing.hover("goal")
    assert not shows_the_arena(playing)
    playing.tab_to(ARENA_DOOR)
    assert shows_the_arena(playing)


def test_the_hub_and_its_daily_follow_the_hall_that_was_entered_last(playing):
    playing.wait_for("Daily Delve")
    playing.click(ARENA_DOOR)
    playing.click("Hub")
    playing.hover("goal")
    assert shows_the_arena(playing)
    playing.wait_for("Daily Arena")
    weeklies = [f"Weekly {noun}" for noun in ("Delve", "Arena", "Lexicon", "Dungeon")]
    for following in ("Daily Lexicon", "Daily Dungeon", *weeklies, "Daily Delve"):
        playing.click("next-challenge")
        playing.wait_for(following)


def test_the_hub_remembers_the_last_hall_at_the_next_launch(playing, testbed):
    playing.click(ARENA_DOOR)
    playing.stage.save_settings()
    playing.app.close()
    assert shows_the_arena(Playing(testbed))


def test_one_key_continues_the_newest_run_of_either_game_after_a_quit(playing, testbed):
    playing.start_run("delve", "descent")
    newest = playing.start_run("arena", "trial")
    playing.app.close()
    playing = Playing(testbed)
    assert shows_the_arena(playing)
    playing.press("Enter")
    assert playing.wait_for(RunScreen).run.run_id == newest.run_id


def test_the_list_of_challenges_has_a_daily_for_each_game(playing):
    playing.click("challenges")
    playing.wait_for("Daily Delve")
    assert playing.sees("Daily Arena")


def test_the_settings_open_on_the_keys_of_the_game_in_play(playing):
    playing.start_run("arena", "trial")
    playing.press("Escape")
    playing.click("Settings")
    assert playing.sees("Rune slot 1")
    playing.tab_to("keys-of")
    playing.press("Left")
    assert not playing.sees("Rune slot 1")


def test_a_timed_challenge_is_taught_and_its_terms_told_before_its_clock_starts(testbed):
    testbed.create_challenge(ARENA)
    playing = Playing(testbed, lessons=True)
    playing.wait_for("Test of nerve")
    playing.click("spotlight")
    playing.wait_for(HowToPlay)
    playing.click("Got it")
    assert playing.sees("pauses and lag together may last 2 minutes")
    assert playing.session.open_runs == []
    playing.click("Begin")
    playing.wait_for(RunScreen)


def test_the_pause_menu_counts_down_a_timed_run_and_warns_before_it_is_left(playing, testbed):
    playing.app.play(testbed.wait(playing.session.enter_challenge(testbed.create_challenge(ARENA))))
    playing.press("Escape")
    playing.wait_for("Scored where it stands in 1m 58s")
    playing.click("Save and leave")
    assert playing.sees("Time away counts as a pause.")
    playing.press("Enter")
    playing.wait_for(PauseMenu)
    testbed.skip(PAUSE_BUDGET_MS / 1000)
    playing.wait_for(ResultScreen, 90)
    assert playing.sees("out of time")


def test_a_timed_run_shows_its_pause_budget_only_when_little_is_left(playing, testbed):
    def shows_budget():
        return any("scored where it stands" in str(widget.tooltip) for widget in screen.widgets)

    playing.app.play(testbed.wait(playing.session.enter_challenge(testbed.create_challenge(ARENA))))
    screen = playing.top
    playing.press("Escape")
    testbed.skip((PAUSE_BUDGET_MS - TIMED_DEADLINE_SHOWN_MS) / 1000 - 10)
    playing.advance(2)
    assert not shows_budget()
    playing.advance(12)
    assert shows_budget()


def test_an_untimed_run_is_left_with_no_warning(playing):
    playing.start_run("arena", "trial")
    playing.press("Escape")
    assert not playing.sees("timed")
    playing.click("Save and leave")
    assert isinstance(playing.top, Hub)


def test_the_way_to_the_hub_imports_no_run_screen():
    script = "import sys, halls_client.app, halls_client.halls; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "halls_client.arena.hall" in modules
    assert [name for name in modules if name.endswith((".run_screen", ".sanctum"))] == []
