"""The hub, the welcome back, and what a game's own screens can count on."""

import pytest

from halls_client.screens.hub import Hub
from halls_shared.registry import GAMES
from tests.support.playing import Playing
from tests.support.sprint_hall import SPRINT_HALL, Sprinting, Track
from tests.support.testbed import Testbed

pytestmark = pytest.mark.window


def test_the_game_opens_in_the_own_world_with_no_sign_up(playing):
    assert isinstance(playing.top, Hub)
    assert {"Adventurer", "Your own world", "Sprint", "Mind the rocks", "Dodge a rock."} <= {*playing.texts()}
    assert playing.audio.tune == "hub"


@pytest.mark.parametrize("link", ["profile", "portrait"])
def test_the_name_and_the_portrait_each_lead_to_the_profile(playing, link):
    playing.click(link)
    assert playing.top.title == "Profile"


def test_the_door_of_a_game_that_the_server_lacks_is_sealed(tmp_path):
    testbed = Testbed(tmp_path, games=GAMES)
    playing = Playing(testbed, halls=[SPRINT_HALL])
    playing.advance(2)
    assert playing.sees("Not on this server")
    playing.click((190, 300))
    assert isinstance(playing.top, Hub) and playing.sees("This server lacks that game.")
    assert playing.sees("No challenge is open here.")
    testbed.kill_server()


def test_a_game_is_started_by_keyboard_alone(playing):
    playing.press("Enter")
    playing.wait_for(Track)
    playing.press("Enter")
    playing.wait_for(Sprinting)


def test_the_purse_counts_idle_income_as_it_comes(playing):
    before = playing.session.progress("sprint").coins
    playing.testbed.skip(3600)
    playing.advance(2)
    coins = playing.session.progress("sprint").coins
    assert coins > before
    assert any(f"{amount:,}" in playing.texts() for amount in (coins - 1, coins))


def test_a_run_left_open_at_a_quit_goes_on_with_one_key(launch):
    playing = launch()
    playing.start_run("sprint", "jog")
    playing.press("S", "S", "S")
    playing.app.close()
    playing = launch()
    assert playing.sees("Continue Jog: 0 rocks")
    playing.press("Enter")
    playing.wait_for("Tick 3")


def test_a_run_that_is_scored_while_the_player_is_in_the_hub_is_announced(playing):
    run = playing.start_run("sprint", "jog")
    playing.app.go_to_hub()
    playing.testbed.wait(playing.session.abandon(run))
    playing.wait_for("Your run in Sprint has been scored")
    assert not playing.sees("Continue")


def test_escape_asks_before_it_quits(playing):
    playing.press("Escape", "Escape")
    assert not playing.has_quit
    playing.press("Escape", "Enter")
    assert playing.has_quit


def test_an_outage_shows_until_it_ends(playing):
    playing.device.network.go_down()
    playing.wait_for("Reconnecting…")
    playing.device.network.come_back()
    playing.wait_for("Your own world")


def test_an_unpaced_server_is_named_as_one(tmp_path):
    testbed = Testbed(tmp_path, paced=False)
    assert Playing(testbed, halls=[SPRINT_HALL]).sees("Your own world, unpaced")
    testbed.kill_server()


def test_the_welcome_back_counts_up_what_the_absence_paid(launch, testbed):
    launch().app.close()
    testbed.advance(1)
    testbed.skip(2 * 3600 + 5 * 60)
    playing = launch()
    earned = playing.session.welcome.earned["sprint"]["coins"]
    assert playing.sees("You were away for 2h 5m.")
    assert not playing.sees(f"+{earned:,}")
    playing.wait_for(f"+{earned:,}")
    playing.click("Onward")
    assert isinstance(playing.top, Hub)


def test_a_short_absence_gets_no_welcome_back(launch, testbed):
    launch().app.close()
    testbed.advance(1)
    testbed.skip(4 * 60)
    playing = launch()
    assert playing.session.welcome.earned["sprint"]["coins"] > 0
    assert isinstance(playing.top, Hub)


def test_a_refusal_is_a_toast(playing):
    playing.click("Sprint")
    playing.click("Buy boots")
    playing.wait_for("You have too few coins.")


def test_a_slow_server_disables_the_button_and_a_second_click_buys_nothing(playing):
    playing.give("sprint", "coins", 10**6)
    playing.click("Sprint")
    playing.device.network.delay_s = 0.5
    playing.click("Buy boots")
    playing.click("Buy boots")
    assert playing.find("Buy boots").disabled is None
    playing.advance(0.5)
    assert playing.find("Buy boots").disabled == "Waiting for the server…"
    playing.advance(3)
    assert playing.find("Buy boots").disabled is None
    assert playing.session.progress("sprint").boots == 1


def test_an_answer_does_not_pull_back_a_player_who_has_left(playing):
    playing.click("Sprint")
    playing.device.network.delay_s = 0.5
    playing.click("Jog")
    playing.press("Escape")
    playing.wait_for("Continue")
    assert isinstance(playing.top, Hub)


def test_a_bug_in_what_follows_an_answer_is_not_swallowed(playing):
    playing.top.ask(playing.session.challenges(), lambda _: 1 // 0)
    with pytest.raises(ZeroDivisionError):
        playing.advance(1)
