"""A gamepad in the kit, through pyglet's own controller events."""

import gc
import warnings

import pytest

from halls_client.ui import (
    BACK,
    Action,
    Button,
    Column,
    ControlsStrip,
    Dialog,
    Screen,
    Slider,
    Stack,
    rebind_button,
)
from tests.support.pad import Pad

pytestmark = pytest.mark.window

JUMP = Action("test.jump", "Jump", "J", pad="X")
DUCK = Action("test.duck", "Duck", "C", pad="RT")


class Menu(Screen):
    actions = (JUMP, DUCK)

    def __init__(self, stage):
        super().__init__(stage)
        self.done, self.volume = [], 0.5

    def build(self):
        buttons = [Button(f"Item {n}", lambda n=n: self.done.append(n), key=n) for n in range(12)]
        slider = Slider(self.volume, lambda value: setattr(self, "volume", value), key="volume")
        rows = Column(slider, *buttons, rebind_button(self.stage, JUMP), gap=2, width=300)
        return Stack(rows.at(20, 10), ControlsStrip(JUMP, ("Enter", "Use"), BACK))

    def on_action(self, action):
        self.done.append(action)

    def on_unplug(self):
        self.done.append("unplugged")


@pytest.fixture
def menu(driver):
    return driver.show(Menu(driver.stage))


@pytest.fixture
def pad(driver, menu):
    return Pad(driver)


def test_the_d_pad_moves_the_focus_and_a_presses_and_b_goes_back(driver, menu, pad):
    pad.press("Right", "Down", "Down", "A", "RB", "A", "LB", "LB", "A", "Guide", "Y")
    assert (menu.volume, menu.done) == (0.55, [1, 2, 0])
    driver.show(Dialog(driver.stage, "Over"))
    pad.press("B")
    assert menu.is_top


def test_a_stick_is_a_d_pad_that_repeats_and_ignores_drift_and_trembling(driver, menu, pad):
    pad.tilt(0.15, 0.2)
    assert (driver.stage.gamepad.tilt, driver.stage.gamepad.is_in_use) == ((0, 0), False)
    for y in (0.6, 0.5, 0.6, 0.45, 0.7):
        pad.tilt(0, y)
    assert menu.focus.widget.key == 0
    driver.advance(0.6)
    pad.tilt(0, 0)
    reached = menu.focus.widget.key
    driver.advance(0.6)
    assert menu.focus.widget.key == reached > 1


def test_a_trigger_is_one_press_until_it_is_let_most_of_the_way_out(menu, pad):
    for pull in (0.2, 0.5, 0.7, 0.5, 0.9, 0.1, 0.8):
        pad.hold("RT", pull)
    assert menu.done == [DUCK, DUCK]


def test_caps_show_the_buttons_until_a_key_is_pressed_but_rebinding_shows_the_key(driver, menu, pad):
    pad.press("X")
    assert menu.done == [JUMP]
    assert driver.sees("J X Jump A Use B Back")
    driver.press("Z")
    assert driver.sees("J J Jump Enter Use Esc Back")


def test_unplugging_lets_go_and_plugging_in_again_works(driver, menu, pad):
    pad.hold("X")
    pad.tilt(1, 0)
    assert driver.stage.keyboard.held(JUMP)
    pad.unplug()
    driver.advance()
    assert not driver.stage.keyboard.held(JUMP)
    assert driver.stage.gamepad.tilt == (0, 0)
    assert driver.sees("The gamepad was unplugged")
    pad.hold("X", 0)
    pad.plug()
    pad.press("X")
    assert menu.done == [JUMP, "unplugged", JUMP]


def test_an_idle_pad_goes_unnoticed_and_one_behind_another_window_is_ignored(driver, menu, pad):
    pad.unplug()
    pad.plug()
    driver.send("on_deactivate")
    pad.press("X", "Down", "A")
    assert menu.done == []


def test_a_pad_that_cannot_be_opened_says_why(driver, menu):
    pad = Pad(driver, open_error=PermissionError("Permission denied"))
    pad.press("X")
    assert driver.sees("could not be opened Permission denied")
    assert menu.done == []


def test_a_machine_without_input_devices_has_no_manager_and_says_nothing(
    driver, monkeypatch, tmp_path, capfd
):
    from halls_client.ui import controllers

    monkeypatch.setattr(controllers.sys, "platform", "linux")
    monkeypatch.setattr(controllers, "LINUX_NEEDS", (tmp_path / "input",))
    with warnings.catch_warnings(action="error"):
        assert controllers.find_manager() is None
        gc.collect(0)
    assert capfd.readouterr() == ("", "")
