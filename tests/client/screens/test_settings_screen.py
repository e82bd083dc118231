"""The settings screen."""

import pytest

from halls_client.screens.lessons import HowToPlay
from halls_client.settings import Notation, Quality
from tests.support.sprint_hall import STEP

pytestmark = pytest.mark.window


def test_every_setting_is_changed_by_keyboard_and_outlasts_a_relaunch(launch):
    playing = launch()
    playing.tab_to("Settings")
    playing.press("Enter")
    for name in (
        "master_volume",
        "effects_volume",
        "music_volume",
        "notation",
        "effects_quality",
        "animation_speed",
    ):
        playing.tab_to(name)
        playing.press("Right")
    for name in ("fullscreen", "reduced_motion"):
        playing.tab_to(name)
        playing.press("Enter")
    playing.advance(1.1)
    kept = launch().stage.settings
    assert (kept.master_volume, kept.effects_volume, kept.music_volume) == (0.85, 0.85, 0.65)
    assert (kept.notation, kept.effects_quality) == (Notation.COMPACT, Quality.LOW)
    assert (kept.animation_speed, kept.fullscreen, kept.reduced_motion) == (1.25, True, True)


def test_a_rebound_key_plays_until_the_keys_are_reset(playing):
    playing.click("Settings")
    playing.click(STEP.id)
    playing.press("J")
    run = playing.start_run("sprint", "jog")
    playing.press("S", "J", "J")
    assert run.simulation.steps == 2
    playing.app.show_settings()
    playing.click("Reset keys")
    playing.click("Reset")
    playing.press("Escape", "S", "J")
    assert run.simulation.steps == 3


def test_the_how_to_cards_can_be_brought_back(playing):
    playing.click("Settings")
    playing.click("Show how-to cards again")
    playing.start_run("sprint", "jog")
    assert isinstance(playing.top, HowToPlay)
