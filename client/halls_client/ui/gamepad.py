"""Routes a gamepad: a button does the action that names it, or else what its key would do in a menu."""

from __future__ import annotations

from collections.abc import Hashable
from math import hypot
from typing import TYPE_CHECKING

from halls_client.ui.keys import ARROWS, PAD, Action, KeyPress
from halls_client.ui.overlays import Tone

if TYPE_CHECKING:
    from halls_client.ui.stage import Stage

DEAD_ZONE = 0.3
FIRM_TILT = 0.55
"""A stick counts as the d-pad from here until it is in the dead zone, so a tremble is not two presses."""
TURN_RATIO = 1.5
"""A held stick changes its heading once it leans this much more another way."""
MENU_KEYS = {
    **{arrow: KeyPress(arrow) for arrow in ARROWS},
    "A": KeyPress("Enter"),
    "B": KeyPress("Escape"),
    "Start": KeyPress("Escape"),
    "LB": KeyPress("Tab", shift=True),
    "RB": KeyPress("Tab"),
    "LT": KeyPress("Page Up"),
    "RT": KeyPress("Page Down"),
}
_BUTTON_FOR_KEY = {"Enter": "A", "Escape": "B", "Tab": "D-pad", "Arrows": "D-pad"}


class Gamepad:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.is_in_use = False
        """From its first press until a key or a mouse button is pressed."""
        self._tilts: dict[Hashable, tuple[float, float]] = {}
        self._heading: str | None = None
        self._down: dict[str, str | None] = {}
        """Each held button, and the key that it went down as."""

    @property
    def tilt(self) -> tuple[float, float]:
        """Of whichever stick or d-pad leans furthest, with y running down. Zero within the dead zone."""
        return max(self._tilts.values(), key=lambda tilt: hypot(*tilt), default=(0, 0))

    def cap(self, shows: Action | str) -> str:
        """What to show for an action or a menu's key: its button if the pad is in use, or else its key."""
        key = shows if isinstance(shows, str) else self._stage.keys.key(shows)
        if not self.is_in_use:
            return key
        button = (isinstance(shows, Action) and shows.pad) or _BUTTON_FOR_KEY.get(key)
        return PAD + button if button else key

    def press(self, button: str) -> None:
        """A pad goes on sending while another window has the keyboard, and is then not ours."""
        stage = self._stage
        if button in self._down or not stage.is_active:
            return
        self._take_up()
        if stage.keyboard.is_bound(PAD + button):
            key: KeyPress | None = KeyPress(PAD + button)
        elif key := MENU_KEYS.get(button):
            stage.keyboard_in_use = True
        self._down[button] = key.name if key else None
        if key:
            stage.keyboard.press(key)

    def release(self, button: str) -> None:
        if name := self._down.pop(button, None):
            self._stage.keyboard.release(name)

    def lean(self, stick: Hashable, x: float, y: float) -> None:
        if hypot(x, y) > DEAD_ZONE and self._stage.is_active:
            self._tilts[stick] = (x, y)
            self._take_up()
        else:
            self._tilts.pop(stick, None)
        before, self._heading = self._heading, self._next_heading()
        if before != self._heading:
            if before:
                self.release(before)
            if self._heading:
                self.press(self._heading)

    def release_all(self) -> None:
        for button in tuple(self._down):
            self.release(button)
        self._tilts.clear()
        self._heading = None

    def set_aside(self) -> None:
        if self.is_in_use:
            self.is_in_use = False
            self._stage.refresh()

    def unplug(self) -> None:
        """One that goes to sleep beside a player who is on the keyboard interrupts nothing."""
        self.release_all()
        if self.is_in_use:
            self.set_aside()
            self._stage.toast("The gamepad was unplugged", tone=Tone.WARNING)
            self._stage.top.on_unplug()

    def _take_up(self) -> None:
        if not self.is_in_use:
            self.is_in_use = True
            self._stage.refresh()

    def _next_heading(self) -> str | None:
        x, y = self.tilt
        leans = {arrow: x * across + y * down for arrow, (across, down) in ARROWS.items()}
        furthest = max(leans, key=leans.__getitem__)
        if self._heading and leans[self._heading] * TURN_RATIO > leans[furthest]:
            return self._heading
        return furthest if leans[furthest] >= FIRM_TILT else None
