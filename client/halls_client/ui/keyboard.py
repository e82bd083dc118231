"""Routes keys: to the focused widget, then the screen, then hotkeys and actions, and last to navigation."""

from __future__ import annotations

from typing import TYPE_CHECKING

from halls_client.ui.keys import ARROWS, FULLSCREEN_KEY, Action, KeyPress

if TYPE_CHECKING:
    from halls_client.ui.stage import Stage

REPEATING_KEYS = frozenset({*ARROWS, "Tab", "Backspace", "Delete", "Page Up", "Page Down"})
FIRST_REPEAT_SECONDS = 0.4
REPEAT_SECONDS = 0.06


class Keyboard:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._down: set[str] = set()
        self._repeating: KeyPress | None = None
        self._repeat_in_seconds = 0.0
        self._ignore_text = False

    @property
    def switching(self) -> bool:
        """Whether a key that can switch fullscreen is still down."""
        return not self._down.isdisjoint((FULLSCREEN_KEY, "Enter", "Space"))

    def held(self, action: Action) -> bool:
        return any(self._stage.keys.matches(action, name) for name in self._down)

    def is_bound(self, name: str) -> bool:
        """Whether the top screen has an action or a hotkey on that key."""
        screen = self._stage.top
        screen.settle(for_drawing=True)
        hotkeys = (widget.hotkey for widget in screen.widgets if widget.hotkey)
        return any(self._stage.keys.matches(action, name) for action in (*screen.actions, *hotkeys))

    def press(self, key: KeyPress) -> None:
        self._down.add(key.name)
        if key.name == FULLSCREEN_KEY:
            self._stage.settings.fullscreen = not self._stage.settings.fullscreen
            return
        screen = self._stage.top
        self._repeating = key if key.name in REPEATING_KEYS else None
        self._repeat_in_seconds = FIRST_REPEAT_SECONDS
        self._ignore_text = False
        if self._offer_to_widgets(key) or screen.on_key(key):
            self._stage.refresh()
        elif not self._act(key):
            self._navigate(key)
        # The letter of a hotkey must not land in the text field of the screen that it opened.
        self._ignore_text = self._ignore_text or not screen.is_top

    def release(self, name: str) -> None:
        self._down.discard(name)
        self._ignore_text = False
        if self._repeating and self._repeating.name == name:
            self._repeating = None

    def release_all(self) -> None:
        self._down.clear()
        self._repeating = None

    def text(self, text: str) -> None:
        if self._ignore_text:
            return
        screen = self._stage.top
        screen.settle()
        if screen.focus.widget and screen.focus.widget.on_text(text):
            self._stage.refresh()
        elif text.isprintable():
            screen.on_text(text)

    def update(self, dt: float) -> None:
        self._repeat_in_seconds -= dt
        if self._repeating and self._repeat_in_seconds <= 0:
            self._repeat_in_seconds = REPEAT_SECONDS
            if self._offer_to_widgets(self._repeating):
                self._stage.refresh()
            else:
                self._navigate(self._repeating)

    def _offer_to_widgets(self, key: KeyPress) -> bool:
        self._stage.top.settle()
        focused = self._stage.top.focus.widget
        used = focused is not None and any(widget.on_key(key) for widget in focused.lineage())
        if used and key.name in ARROWS:
            self._stage.keyboard_in_use = True
        elif not used and key.name in ("Page Up", "Page Down"):
            return any(widget.on_key(key) for widget in self._stage.top.widgets if widget.scrolls)
        return used

    def _act(self, key: KeyPress) -> bool:
        screen, keys = self._stage.top, self._stage.keys
        if key.command:
            return False
        widget = next((w for w in screen.widgets if w.hotkey and keys.matches(w.hotkey, key.name)), None)
        action = next((action for action in screen.actions if keys.matches(action, key.name)), None)
        # Once the focus ring shows, Enter belongs to the ringed widget.
        ringed = key.name == "Enter" and self._stage.keyboard_in_use and screen.focus.widget
        if ringed or not (widget or action):
            return False
        self._repeating = None
        self._ignore_text = True
        if widget:
            widget.activate()
        elif action:
            screen.on_action(action)
        if not (action and action.is_quiet):
            self._stage.refresh()
        return True

    def _navigate(self, key: KeyPress) -> None:
        stage, focus = self._stage, self._stage.top.focus
        if key.name == "Escape":
            stage.top.back()
            stage.refresh()
        elif key.name in ("Enter", "Space") and focus.widget:
            stage.keyboard_in_use = self._ignore_text = True
            focus.widget.activate()
            stage.refresh()
        elif key.name == "Tab" or key.name in ARROWS:
            self._move_focus(key)

    def _move_focus(self, key: KeyPress) -> None:
        stage, focus = self._stage, self._stage.top.focus
        before = focus.widget
        if key.name == "Tab":
            focus.advance(-1 if key.shift else 1)
        else:
            focus.move(*ARROWS[key.name])
        stage.keyboard_in_use = True
        if focus.widget is not before:
            stage.audio.play("hover")
