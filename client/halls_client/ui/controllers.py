"""Finds gamepads through pyglet, as they come and go, and passes on what they send."""

from __future__ import annotations

import sys
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

from halls_client.ui.overlays import Tone
from halls_client.ui.stage import Stage

if TYPE_CHECKING:
    from pyglet.input import Controller, ControllerManager
    from pyglet.math import Vec2

LINUX_NEEDS = (Path("/dev/input"), Path("/proc/bus/input/devices"))
"""Without these pyglet's manager fails half made, and complains again as it is collected."""
BUTTONS = {
    "a": "A",
    "b": "B",
    "x": "X",
    "y": "Y",
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "lefttrigger": "LT",
    "righttrigger": "RT",
    "back": "View",
    "start": "Start",
}
TRIGGER_DOWN, TRIGGER_UP = 0.6, 0.3


def find_manager() -> ControllerManager | None:
    """None where the system offers no input devices."""
    if sys.platform == "linux" and not all(path.exists() for path in LINUX_NEEDS):
        return None
    # pyglet warns of each pad that its database lacks, and then maps it by the kernel's standard.
    warnings.filterwarnings("ignore", module=r"pyglet\.input")
    try:
        from pyglet.input import ControllerManager

        return ControllerManager()
    except (ImportError, OSError):
        return None


class Controllers:
    """pyglet holds its handlers weakly, so keep this for as long as pads should work."""

    def __init__(self, stage: Stage, manager: ControllerManager | None) -> None:
        self._stage, self._gamepad, self._manager = stage, stage.gamepad, manager
        if manager is not None:
            manager.push_handlers(self)
            for controller in manager.get_controllers():
                self._open(controller)

    def on_connect(self, controller: Controller) -> None:
        if self._open(controller):
            self._stage.toast("Gamepad connected", controller.name or "")

    def on_disconnect(self, controller: Controller) -> None:
        controller.remove_handlers(self)
        controller.close()
        self._gamepad.unplug()

    def on_button_press(self, controller: Controller, button: str) -> None:
        if button in BUTTONS:
            self._gamepad.press(BUTTONS[button])

    def on_button_release(self, controller: Controller, button: str) -> None:
        if button in BUTTONS:
            self._gamepad.release(BUTTONS[button])

    def on_trigger_motion(self, controller: Controller, trigger: str, value: float) -> None:
        if value >= TRIGGER_DOWN:
            self.on_button_press(controller, trigger)
        elif value <= TRIGGER_UP:
            self.on_button_release(controller, trigger)

    def on_stick_motion(self, controller: Controller, stick: str, vector: Vec2) -> None:
        self._gamepad.lean((controller, stick), vector.x, -vector.y)

    def on_dpad_motion(self, controller: Controller, vector: Vec2) -> None:
        self.on_stick_motion(controller, "dpad", vector)

    def _open(self, controller: Controller) -> bool:
        from pyglet.input import DeviceException

        try:
            controller.open()
        except (DeviceException, OSError) as error:
            self._stage.toast("A gamepad could not be opened", str(error), tone=Tone.WARNING)
            return False
        controller.push_handlers(self)
        return True
