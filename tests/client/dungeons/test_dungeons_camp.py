"""The Hundred Dungeons outside a run: the camp, the grid, the pedlar, and what follows a quest."""

import pytest

from halls_client.dungeons.camp.completion import Completion
from halls_client.dungeons.camp.ending import Dawn
from halls_client.dungeons.camp.grid import DungeonGrid
from halls_client.dungeons.run_screen import DungeonScreen
from halls_client.screens.result import ResultScreen
from halls_shared.dungeons.game import DUNGEONS
from halls_shared.dungeons.generator.plans import NUMBERS, seed_of
from halls_shared.dungeons.scoring import clock_time
from halls_shared.dungeons.units import DUNGEON_COUNT
from tests.support.camping import camping
from tests.support.questing import veteran, wind

pytestmark = pytest.mark.window


@pytest.fixture
def window(tmp_path):
    with camping(tmp_path) as window:
        yield window


def test_one_press_enters_the_next_dungeon_and_one_more_the_one_after(window):
    window.to_camp(**veteran(1))
    window.press("Enter")
    run = wind(window.testbed, window.entered("quest", "2"))
    window.wait_for(Completion)
    assert window.sees(
        f"Slipskin has fallen in Sunscar Tomb {clock_time(run.simulation.steps)} Your best time"
    )
    assert window.sees(f"Slingshot New weapon A quarter heart You have 3½ hearts +{run.result.paid['coins']}")
    window.advance(0.5)
    window.press("Enter")
    window.entered("quest", "3")


def test_a_slower_second_visit_gains_nothing_and_names_the_best(window):
    fields = veteran(3)
    fields["records"][1].best_ticks, fields["records"][1].coins = 60, 5000
    window.to_grid(1, **fields)
    assert window.sees("Another visit pays only coins beyond 5,000.")
    window.click("enter")
    wind(window.testbed, window.entered("quest", "1"))
    window.wait_for("Your best is 0:02.00 No new coins")
    assert not window.sees("A quarter heart")
    window.click("Details")
    window.click("Next dungeon")
    window.entered("quest", "4")


def test_the_arrows_move_in_two_dimensions_and_keep_to_the_filter(window):
    grid = window.to_grid(1, **veteran(11))
    window.press("Down", "Down", "Right", "Right", "Up", "Left")
    assert grid.chosen == 12
    window.click("filter-forest")
    window.tab_to("gates")
    assert grid.chosen == 15
    window.press("Down")
    assert grid.chosen == 22
    window.press("Right")
    assert grid.chosen == 29
    window.press("Up", "Up", "Enter", "Enter")
    window.entered("quest", "8")


def test_a_locked_dungeon_offers_only_its_time_trial_and_again_keeps_the_place(window):
    window.to_grid(57)
    for way in ("enter", "practise"):
        window.click(way)
        assert isinstance(window.top, DungeonGrid) and window.find(way).disabled == "Clear dungeon 56 first."
    window.click("trial")
    window.give_up(window.entered("trial", "57"))
    window.wait_for("Rank 1 of 1")
    assert window.sees("You turn back") and window.sees("Time trial 57, abandoned") and window.sees("Time —")
    window.click("again")
    window.entered("trial", "57")


@pytest.mark.parametrize(("way", "mode"), [("enter", "quest"), ("practise", "practice")])
def test_another_dungeon_asks_before_the_open_one_is_given_up(window, way, mode):
    window.to_grid(3, **veteran(4))
    window.click(way)
    first = window.wait_for(DungeonScreen).run
    window.to_grid(2)
    window.click(way)
    assert window.sees("To start dungeon 2, you must leave Frostcrag Pass.")
    window.click("Cancel")
    assert first.is_open
    window.advance(0.4)
    window.click(way)
    window.click("Give it up")
    second = window.wait_for(DungeonScreen).run
    header = second.simulation.header
    assert (header.mode, header.seed, window.session.open_runs) == (mode, seed_of(2), [second])


def test_the_camp_continues_an_open_quest_rather_than_the_next(window):
    window.to_grid(3, **veteran(4))
    window.click("enter")
    run = window.entered("quest", "3")
    window.to_camp()
    window.click("Continue dungeon 3")
    assert window.entered("quest", "3") is run


def test_what_the_pedlar_sells_goes_on_the_quest(window):
    window.give(DUNGEONS.name, "coins", 100)
    window.to_camp()
    window.click("Pedlar")
    assert window.find("bottle").disabled == "You need 200 more coins."
    window.click("potion")
    window.wait_for("You can carry no more.")
    assert window.session.progress(DUNGEONS.name).coins == 40
    window.press("Escape")
    window.click("quest")
    assert window.entered("quest", "1").simulation.state.hero.stock["potions"] == 1
    window.to_camp()
    window.click("Pedlar")
    assert window.sees("Your supplies are with you in dungeon 1.") and window.sees("1 on the quest")


@pytest.mark.parametrize("is_still", [False, True])
def test_the_hundredth_dungeon_leads_to_the_dawn(window, is_still):
    window.stage.settings.reduced_motion = is_still
    window.to_camp(**veteran(99))
    window.click("quest")
    wind(window.testbed, window.entered("quest", "100"))
    window.wait_for("The Hundredth Gate")
    window.click("Step outside")
    window.wait_for("Adventurer has cleared the Hundred Dungeons")
    assert isinstance(window.top, Dawn) and window.sees("1. Old Gnarlmaw")
    window.click("Onward")
    assert isinstance(window.top, ResultScreen) and not window.sees("Next dungeon")
    window.click("Camp")
    assert window.session.progress(DUNGEONS.name).cleared == DUNGEON_COUNT and window.sees("The land is free")


def test_the_panel_of_every_dungeon_fits(window):
    grid = window.to_grid(1, **veteran(99))
    for number in NUMBERS:
        grid.chosen = number
        grid.refresh()
        assert window.audit() == [], number
