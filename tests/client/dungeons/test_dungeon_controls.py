"""A run of the Hundred Dungeons, played through the window's own key events and through a gamepad."""

import pytest

from halls_client.dungeons import actions
from halls_client.dungeons.camp.completion import Completion
from halls_client.dungeons.hud.full_map import FullMap
from halls_client.dungeons.hud.inventory import Inventory
from halls_client.screens.pause import PauseMenu
from halls_client.screens.result import ResultScreen
from halls_shared.contract import Skill
from halls_shared.dungeons.game import DUNGEONS
from halls_shared.dungeons.inputs import SWORD, TOOL, VECTORS, Verb, Way
from halls_shared.dungeons.units import TILE
from tests.support.adventuring import Adventuring
from tests.support.pad import Pad
from tests.support.questing import shrink
from tests.support.window import FRAME_SECONDS

pytestmark = pytest.mark.window

LONGEST_TICKS = 6000


@pytest.fixture
def window(testbed):
    return Adventuring(testbed)


@pytest.fixture
def moves(window, monkeypatch):
    """Every input of a practice run with four tools."""
    run, played = window.practise(12), []
    play = run.play
    monkeypatch.setattr(run, "play", lambda move: (play(move), played.append(move))[0])
    return played


def follow_the_bot(window, hold):
    """A player whose hands do, at each tick, what the bot would."""
    simulation = window.run.simulation
    for _ in range(LONGEST_TICKS):
        if simulation.is_over:
            return
        way, buttons, verb, _ = simulation.rules.bot(simulation.state, Skill.EXPERT)
        hold(*VECTORS[way], buttons, verb)
        window.stage.update(FRAME_SECONDS)
    raise AssertionError(f"the run is not over, and shows {window.texts()}")


def test_the_first_dungeon_is_won_by_the_keys(window, testbed):
    run, down = window.begin(place="1"), set()

    def hold(x, y, buttons, verb):
        wishes = {"A": x < 0, "D": x > 0, "W": y < 0, "S": y > 0, "J": buttons & SWORD}
        wishes |= {"F": verb == Verb.DRINK, "R": verb == Verb.RESET_ROOM}
        for key, is_wished in wishes.items():
            if bool(is_wished) != (key in down):
                (window.key_down if is_wished else window.key_up)(key)
                down.symmetric_difference_update({key})

    follow_the_bot(window, hold)
    window.wait_for(Completion)
    assert (run.result.outcome.ending, run.desyncs) == ("cleared", 0)
    assert window.session.progress(DUNGEONS.name).cleared == 1


def test_a_gamepad_alone_goes_from_the_hub_through_a_dungeon_to_its_result(testbed):
    testbed.host_content(DUNGEONS, shrink)
    window = Adventuring(testbed, lessons=True)
    pad = Pad(window)
    for name in (DUNGEONS.title, "quest", "Got it"):
        pad.choose(name)
    run = window.enter()
    assert window.sees("A Sword X Tool LB RB Switch")

    def hold(x, y, buttons, verb):
        pad.tilt(0.9 * x / TILE, 0.9 * y / TILE)
        for button, is_wished in {"A": buttons & SWORD, "RT": verb == Verb.RESET_ROOM}.items():
            pad.hold(button, bool(is_wished))

    follow_the_bot(window, hold)
    hold(0, 0, 0, 0)
    window.wait_for(Completion)
    window.advance(1)
    pad.press("B")
    window.wait_for(ResultScreen)
    assert run.result.outcome.ending == "cleared"


def test_a_tap_between_two_ticks_counts_once(window, moves):
    for key in ("Left", "Space", "K"):
        window.key_down(key)
        window.key_up(key)
    window.advance(2 * FRAME_SECONDS)
    assert moves == [(Way.WEST, SWORD | TOOL, 0, 0), (0, 0, 0, 0)]


def test_of_opposite_keys_the_later_wins_and_the_earlier_then_resumes(window, moves):
    for change, key in (("down", "A"), ("down", "Right"), ("down", "W"), ("up", "Right"), ("up", "A")):
        getattr(window, f"key_{change}")(key)
        window.advance()
    assert [move[0] for move in moves] == [Way.WEST, Way.EAST, Way.NORTH_EAST, Way.NORTH_WEST, Way.NORTH]


def test_a_rebound_key_works_and_shows(window, moves):
    window.stage.keys.rebind(actions.SWORD, "L")
    window.press("J", "L")
    window.stage.refresh()
    assert [move[1] for move in moves] == [0, SWORD]
    assert window.sees("L Sword")


def test_losing_the_keyboard_pauses_and_lets_go(window, moves):
    window.key_down("D")
    window.send("on_deactivate")
    window.advance(0.4)
    assert (type(window.top), moves) == (PauseMenu, [])
    window.click("Resume")
    window.advance(0.2)
    assert set(moves) == {(0, 0, 0, 0)}


def test_tools_are_switched_by_turn_and_by_number(window, moves):
    held = []
    for key in "EEQQ36":
        window.press(key)
        held.append(window.state.hero.tool)
    assert held == ["slingshot", "bombs", "slingshot", "bow", "boomerang", "boomerang"]
    assert window.sees("You have not found that tool yet.")
    for _ in range(2):
        window.key_down("E")
        window.key_up("E")
    window.advance(0.1)
    assert window.state.hero.tool == "slingshot", "two presses within a tick are two turns"


def test_each_button_of_the_gamepad_does_its_job(window, moves):
    pad = Pad(window)
    pad.hold("Up")
    pad.hold("Left")
    pad.press("X")
    assert moves == [(Way.NORTH_WEST, TOOL, 0, 0)]
    pad.hold("Up", 0)
    pad.hold("Left", 0)
    pad.press("RB", "RB", "LB", "Y", "LT")
    window.advance(0.4)
    assert window.state.hero.tool == "slingshot"
    assert window.sees("Your hearts are full.")
    assert window.sees("LT Hide")
    for button, overlay in (("View", FullMap), ("B", Inventory), ("Start", PauseMenu)):
        pad.press(button)
        assert isinstance(window.top, overlay)
        pad.press(button)
        assert window.screen.is_top
    pad.press("B")
    pad.choose("boomerang")
    assert window.state.hero.tool == "boomerang"


def test_unplugging_pauses_and_lets_go(window, moves):
    pad = Pad(window)
    pad.tilt(1, 0)
    pad.hold("A")
    window.advance()
    pad.unplug()
    window.advance(0.4)
    assert (type(window.top), moves) == (PauseMenu, [(Way.EAST, SWORD, 0, 0)])
    window.press("Enter")
    window.advance(0.2)
    assert set(moves[1:]) == {(0, 0, 0, 0)}


def test_the_mouse_reaches_the_overlays_and_takes_a_tool_in_hand(window, moves):
    window.click("minimap")
    assert isinstance(window.top, FullMap)
    window.click("Close")
    window.click("Inventory")
    window.click("hammer")
    assert window.sees("That lies in dungeon 14.")
    assert window.sees("Smashes a circle ahead")
    window.click("bombs")
    assert window.state.hero.tool == "bombs"
    window.press("D", "J")
    assert window.state.hero.tool == "boomerang", "the keys that walk and strike work it too"
