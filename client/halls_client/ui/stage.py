"""The stack of screens and all that they share. It has no clock and no OpenGL: time is passed in."""

from collections.abc import Callable
from math import sin, tau
from typing import Protocol

from halls_client.audio.names import Audio
from halls_client.settings import SettingsFile
from halls_client.ui.atlas import Atlas
from halls_client.ui.gamepad import Gamepad
from halls_client.ui.geometry import Viewport
from halls_client.ui.keyboard import Keyboard
from halls_client.ui.keys import Bindings
from halls_client.ui.numbers import format_number
from halls_client.ui.overlays import Toasts, Tone, Tooltip
from halls_client.ui.painter import Painter
from halls_client.ui.pointer import Pointer
from halls_client.ui.quads import Batch
from halls_client.ui.screen import Screen
from halls_client.ui.sheet import SheetFullError
from halls_client.ui.spare import Spare

FADE_SECONDS = 0.22
LARGEST_FADE_STEP = 0.3
SHAKE_SECONDS = 0.3
SAVE_EVERY_SECONDS = 1


class Display(Protocol):
    """What the stage needs from its window."""

    def read_clipboard(self) -> str: ...

    def write_clipboard(self, text: str) -> None: ...

    def quit(self) -> None: ...


class Stage:
    def __init__(self, display: Display, settings_file: SettingsFile, audio: Audio, atlas: Atlas) -> None:
        self.display, self.audio, self.atlas = display, audio, atlas
        self.settings = settings_file.values
        """Assign to its fields: changes apply at once and are saved within a second."""
        self.keys = Bindings(self.settings)
        self.painter = Painter(atlas, self.settings)
        self.pointer, self.keyboard, self.gamepad = Pointer(self), Keyboard(self), Gamepad(self)
        self.toasts, self.tooltip = Toasts(self), Tooltip(self)
        self.spare = Spare()
        self.screens: list[Screen] = []
        self.on_tick: list[Callable[[float], object]] = []
        """Called with real seconds on every tick, whether or not a frame is drawn."""
        self.on_close_button: Callable[[], object] = display.quit
        self.time = 0.0
        self.keyboard_in_use = False
        self.is_active = True
        """Whether the window has the keyboard."""
        self._settings_file = settings_file
        self._saved_at = self._shake_seconds = self._shake_strength = 0.0
        self._fade = 1.0
        self._painted: dict[Screen, list[Batch]] = {}
        self._before_fade: dict[Screen, list[Batch]] = {}
        if settings_file.problem:
            self.toasts.add("Default settings are in use", settings_file.problem, Tone.WARNING, None)

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def fading(self) -> bool:
        return self._fade < 1

    def push(self, screen: Screen) -> None:
        if screen.modal:
            self.audio.play("open")
        self._restack([*self.screens, screen])

    def remove(self, screen: Screen) -> None:
        """Take a screen away, with all that lie over it. The last screen stays."""
        if screen in self.screens[1:]:
            self._restack(self.screens[: self.screens.index(screen)])

    def reset(self, screen: Screen) -> None:
        """Make this the only screen."""
        self._restack([screen])

    def refresh(self) -> None:
        for screen in self._visible():
            screen.refresh()

    def toast(self, title: str, detail: str = "", *, tone: Tone = Tone.INFO, icon: str | None = None) -> None:
        self.audio.play("toast")
        self.toasts.add(title, detail, tone, icon)

    def refuse(self, reason: str) -> None:
        self.audio.play("refuse")
        self.toasts.add(reason, "", Tone.WARNING, None)

    def shake(self, strength: float = 6) -> None:
        self._shake_strength = max(strength, self._shake_strength * self._shake_seconds / SHAKE_SECONDS)
        self._shake_seconds = SHAKE_SECONDS

    def sway(self, period_seconds: float, phase: float = 0) -> float:
        """A wave between -1 and 1 for breathing and flicker, which is 0 with reduced motion."""
        return 0 if self.settings.reduced_motion else sin(tau * (self.time / period_seconds + phase))

    def number(self, amount: int) -> str:
        return format_number(amount, self.settings.notation)

    def deactivate(self) -> None:
        self.is_active = False
        self.keyboard.release_all()
        self.gamepad.release_all()
        self.pointer.cancel()
        self.top.on_deactivate()

    def save_settings(self) -> None:
        self._saved_at = self.time
        try:
            self._settings_file.save()
        except OSError as error:
            self.toast("Settings were not saved", str(error), tone=Tone.ERROR)

    def update(self, dt: float) -> None:
        self.time += dt
        animation_dt = dt * self.settings.animation_speed
        for callback in tuple(self.on_tick):
            callback(dt)
        self.keyboard.update(dt)
        for screen in self._visible():
            if screen in self.screens:
                screen.update(dt)
            if screen in self.screens:
                screen.animate(animation_dt)
        # A new screen's first frame is slow, and must not use up its fade.
        self._fade = min(1, self._fade + min(animation_dt / FADE_SECONDS, LARGEST_FADE_STEP))
        self._shake_seconds = max(0, self._shake_seconds - animation_dt)
        self.pointer.track(for_drawing=True)
        self.tooltip.update(dt, self.top.focus.widget if self.keyboard_in_use else self.pointer.over)
        self.toasts.update(dt)
        if self.top.music:
            self.audio.music(self.top.music)
        self.audio.update(dt)
        if self.time - self._saved_at >= SAVE_EVERY_SECONDS:
            self.save_settings()
        self.spare.renew()

    def paint(self, viewport: Viewport) -> None:
        if viewport != self.painter.viewport:
            self._before_fade = {}
        try:
            self._paint(viewport)
        except SheetFullError:
            self.painter.forget()
            self._before_fade = {}
            self._paint(viewport)

    def _paint(self, viewport: Viewport) -> None:
        """Screens that have left are replayed as last painted, since what they showed may be gone."""
        self.painter.begin(viewport)
        visible, before = self._visible(), self._before_fade if self.fading else {}
        staying = [screen for screen in visible if screen in before]
        arriving = [screen for screen in visible if screen not in before]
        self._painted = {}
        for screen in staying:
            self._paint_screen(screen, 1)
        for screen, batches in before.items():
            if screen not in visible:
                self.painter.replay(batches, 1 - self._fade if staying else 1)
        for screen in arriving:
            self._paint_screen(screen, self._fade if before else 1)
        self.toasts.draw(self.painter)
        self.tooltip.draw(self.painter)

    def _paint_screen(self, screen: Screen, opacity: float) -> None:
        screen.settle(for_drawing=True)
        still = self.settings.reduced_motion or screen.modal
        reach = 0 if still else self._shake_strength * self._shake_seconds / SHAKE_SECONDS
        first = len(self.painter.batches)
        with self.painter.layer(reach * sin(self.time * 83), reach * sin(self.time * 61), opacity=opacity):
            screen.paint(self.painter)
            self._painted[screen] = self.painter.batches[first:]

    def _visible(self) -> list[Screen]:
        full = [index for index, screen in enumerate(self.screens) if not screen.modal]
        return self.screens[max(full, default=0) :]

    def _restack(self, screens: list[Screen]) -> None:
        closed = [screen for screen in reversed(self.screens) if screen not in screens]
        self.screens = screens
        self._before_fade, self._fade = self._painted, 0
        self.pointer.cancel()
        self.keyboard.release_all()
        self.keyboard_in_use |= self.gamepad.is_in_use
        self.tooltip.update(0, None)
        self.refresh()
        for screen in closed:
            screen.on_close()
        if self.screens is screens:
            self.top.on_show()
