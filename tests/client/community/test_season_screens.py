"""The season's track, its archive and its toasts, through the window."""

import pytest

from halls_client.screens.community.profile.screen import ProfileScreen
from halls_client.screens.community.season.track import share_of_road
from halls_client.screens.community.ways import show_season
from halls_client.screens.result import ResultScreen
from halls_shared.community.seasons import track
from tests.support.contests import finish, shorten
from tests.support.dressing import dress
from tests.support.playing import Playing
from tests.support.seasons import earn_points, end_season, place
from tests.support.sprint_hall import SPRINT_HALL

pytestmark = pytest.mark.window


@pytest.fixture
def window(testbed):
    shorten(testbed)
    window = Playing(testbed, halls=[SPRINT_HALL])
    window.frame_seconds = 0.08
    return window


def test_a_run_shows_its_points_earns_a_cosmetic_and_moves_the_track(testbed, window):
    run = window.start_run("sprint", "jog")
    testbed.skip(300)
    finish(testbed, run)
    window.wait_for(ResultScreen)
    assert window.sees("+20 season points") and window.sees("the Wayfarer (title)")
    window.advance(6)
    show_season(window.app)
    window.wait_for("60 more for Embers")
    assert window.sees("20 of 40 today") and not window.sees("New in your wardrobe")
    window.hover(window.find(("reward", "oak")))
    window.wait_for("160 points to go.")


def test_the_news_of_a_season_and_of_a_cosmetic_waits_until_the_run_is_left(testbed, window):
    window.start_run("sprint", "jog")
    dress(testbed, window.session, "ember")
    end_season(testbed)
    window.advance(0.5)
    assert not window.sees("Season 2 begins") and not window.sees("New in your wardrobe")
    window.app.go_to_hub()
    window.wait_for("Season 2 begins", 1)
    assert window.sees("New in your wardrobe")


def test_the_turn_of_a_season_is_announced_and_its_ladder_is_kept(testbed, window):
    place(testbed, "sprint", testbed.player("Ada"), window.session)
    earn_points(testbed, window.session, "sprint", 90_000)
    show_season(window.app)
    window.wait_for("6 points")
    window.click("Past seasons")
    window.wait_for("This is the first season.")
    end_season(testbed)
    window.wait_for("Season 2 begins", 1)
    window.wait_for("Your rank: 2", 3)
    assert window.sees("Ada") and window.sees("You earned 6 points") and window.sees("the Contender (title)")
    window.advance(6)
    window.click(window.find(("ladder", 1, "sprint")))
    window.wait_for("Rank 2 of 2")
    window.click(window.find(("rung", "Ada")))
    window.wait_for(ProfileScreen)
    window.click("Honours")
    assert window.sees("Champion")
    window.press("Escape")
    window.advance(0.4)
    window.click("season")
    window.wait_for("puts you on the ladder.")
    assert not window.sees("Ada")


@pytest.mark.parametrize(
    ("points", "sixteenths"), [(0, 0), (10, 0.5), (20, 1), (50, 2), (1100, 13), (1500, 16)]
)
def test_the_road_is_lit_to_the_middle_of_each_card_that_is_reached(points, sixteenths):
    assert share_of_road(track(1), points) * 16 == pytest.approx(sixteenths)
