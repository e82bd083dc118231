"""The one window: it feeds pyglet's events and clock to a stage, and shows what the stage paints.

This module and the renderer are the only ones that need OpenGL.
"""

import gc
from typing import Any

import pyglet
from PIL import Image

# Both are read when pyglet's window and GL modules are first imported.
pyglet.options.shadow_window = False
pyglet.options.debug_gl = False

from pyglet.window import key, mouse  # noqa: E402

from halls_client.ui.controllers import Controllers, find_manager  # noqa: E402
from halls_client.ui.geometry import HEIGHT, WIDTH, Viewport  # noqa: E402
from halls_client.ui.keys import KeyPress  # noqa: E402
from halls_client.ui.renderer import Renderer  # noqa: E402
from halls_client.ui.stage import Stage  # noqa: E402

TICK_SECONDS = 1 / 60
UNFOCUSED_FRAME_SECONDS = 0.25
YOUNG_OBJECTS = 10_000
"""Python collects after 700 new objects, which is to say in just those frames that are busy already."""
X11_KEY_PRESS = 2
KEY_NAMES = {
    key.RETURN: "Enter",
    key.NUM_ENTER: "Enter",
    key.PAGEUP: "Page Up",
    key.PAGEDOWN: "Page Down",
    key.LSHIFT: "Shift",
    key.RSHIFT: "Shift",
    key.LCTRL: "Ctrl",
    key.RCTRL: "Ctrl",
    key.user_key(23): "Tab",  # Shift+Tab under X11, which pyglet knows only by its key code.
    **{key.NUM_0 + digit: str(digit) for digit in range(10)},
    **{code: chr(code).upper() for code in range(ord("!"), ord("~") + 1)},
}


def key_name(symbol: int) -> str:
    name = key.symbol_string(symbol).replace("user_key(", "Key ").removesuffix(")")
    return KEY_NAMES.get(symbol) or name.replace("_", " ").title()


class _Native(pyglet.window.Window):  # type: ignore[misc]
    """Under X11, pyglet names a key by what it types: 1 may go down as "1" and, after Shift, come up as "!".

    This one keeps the name that a key went down with. Other platforms never call these methods.
    """

    def __init__(self, width: int, height: int, title: str) -> None:
        self._symbols_by_code: dict[int, int] = {}
        super().__init__(width, height, title, resizable=True)

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int]:
        text, symbol = super()._event_text_symbol(event)
        recall = (
            self._symbols_by_code.setdefault if event.type == X11_KEY_PRESS else self._symbols_by_code.pop
        )
        return text, recall(event.xkey.keycode, symbol)

    def forget_keys(self) -> None:
        """A key that comes up in another window would have its next press taken for a repeat."""
        self._symbols_by_code.clear()
        getattr(self, "pressed_keys", set()).clear()


class Window:
    stage: Stage

    def __init__(self, title: str, width: int = WIDTH, height: int = HEIGHT) -> None:
        self.native = _Native(width, height, title)
        self.native.set_minimum_size(WIDTH // 2, HEIGHT // 2)
        self._renderer = Renderer()
        gc.set_threshold(YOUNG_OBJECTS)
        self._focused = self._shown = True
        self._undrawn_seconds = 0.0

    def show(self, stage: Stage) -> None:
        """Send events to this stage, which needs a screen before the first of them."""
        self.native.remove_handlers(self)
        self.native.push_handlers(self)
        self.stage = stage
        self._focused = self._shown = True

    def run(self, stage: Stage) -> None:
        """Play until the window is closed or `quit` is called."""
        self.show(stage)
        icon = stage.atlas.picture("ui/app-icon", 1).convert("RGBA")
        self.native.set_icon(pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes(), -4 * icon.width))
        self._controllers = Controllers(stage, find_manager())
        gc.freeze()  # Otherwise each full collection walks all that was imported, and drops a frame.
        pyglet.clock.schedule_interval(self.tick, TICK_SECONDS)
        try:
            pyglet.app.run(None)
        finally:
            pyglet.clock.unschedule(self.tick)
            stage.save_settings()
            self.native.close()

    def tick(self, dt: float) -> None:
        self.stage.update(dt)
        # Switching may make a new window, and a key released meanwhile would stay down for pyglet.
        if self.stage.settings.fullscreen != self.native.fullscreen and not self.stage.keyboard.switching:
            self.native.set_fullscreen(self.stage.settings.fullscreen)
            self.stage.refresh()
        self._undrawn_seconds += dt
        is_watched = self._focused or self.stage.top.is_spectacle
        if self._shown and (is_watched or self._undrawn_seconds >= UNFOCUSED_FRAME_SECONDS):
            self._undrawn_seconds = 0
            self.draw()
            self.native.flip()

    def draw(self) -> None:
        self.stage.paint(self.viewport)
        self._renderer.render(self.stage.painter)

    def screenshot(self) -> Image.Image:
        self.draw()
        return self._renderer.read_pixels(self.viewport)

    @property
    def viewport(self) -> Viewport:
        return Viewport.fitting(*self.native.get_framebuffer_size())

    def read_clipboard(self) -> str:
        return str(self.native.get_clipboard_text())

    def write_clipboard(self, text: str) -> None:
        self.native.set_clipboard_text(text)

    def quit(self) -> None:
        pyglet.app.exit()

    def on_close(self) -> bool:
        self.stage.on_close_button()
        return True

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        self.stage.is_active = True
        self.stage.gamepad.set_aside()
        # Windows reports AltGr, which types letters, as Control with Alt.
        command = bool(modifiers & key.MOD_ACCEL) and not modifiers & key.MOD_ALT
        self.stage.keyboard.press(KeyPress(key_name(symbol), bool(modifiers & key.MOD_SHIFT), command))
        return True  # Otherwise pyglet closes the window on Escape.

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.stage.keyboard.release(key_name(symbol))

    def on_text(self, text: str) -> None:
        self.stage.keyboard.text(text)

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        self.stage.pointer.move(*self._to_canvas(x, y))

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int) -> None:
        self.stage.pointer.move(*self._to_canvas(x, y))

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.stage.is_active = True
        self.stage.gamepad.set_aside()
        if button in (mouse.LEFT, mouse.RIGHT):
            self.stage.pointer.press(*self._to_canvas(x, y), secondary=button == mouse.RIGHT)

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self.stage.pointer.release(*self._to_canvas(x, y))

    def on_mouse_scroll(self, x: float, y: float, scroll_x: float, scroll_y: float) -> None:
        self.stage.pointer.wheel(*self._to_canvas(x, y), scroll_y)

    def on_mouse_leave(self, x: float, y: float) -> None:
        self.stage.pointer.leave()

    def on_activate(self) -> None:
        self._focused = self._shown = self.stage.is_active = True

    def on_deactivate(self) -> None:
        self._focused = False
        self.native.forget_keys()
        self.stage.deactivate()

    def on_show(self) -> None:
        self._shown = True

    def on_hide(self) -> None:
        self._shown = False

    def _to_canvas(self, x: float, y: float) -> tuple[float, float]:
        """Events come in window units with y up, and a dense display has several pixels to each."""
        viewport, (width, height) = self.viewport, self.native.get_size()
        across, down = viewport.width_pixels / max(1, width), viewport.height_pixels / max(1, height)
        return viewport.to_canvas(x * across, (height - y) * down)
