"""Drives a stage as a player would, through the window's own events, on a fake clock.

pyglet is imported only when a window opens, so tests can be collected without OpenGL.
"""

import atexit
from collections.abc import Callable
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import get_args

from halls_client.audio.names import Sound, Tune
from halls_client.settings import SettingsFile
from halls_client.ui import CANVAS, HEIGHT, WIDTH, Clickable, Label, Rect, Screen, Stage, TextField, Widget
from halls_client.ui.atlas import Atlas
from halls_client.ui.quads import PaintedText

FRAME_SECONDS = 1 / 30
FRAMES_PER_PAINT = 6
SLACK = 1.0
LEFT_BUTTON, RIGHT_BUTTON = 1, 4


class RecordedAudio:
    """Notes what would be heard, and refuses names that have no sound."""

    def __init__(self) -> None:
        self.played: list[str] = []
        self.tune: str | None = None

    def play(self, name: Sound) -> None:
        assert name in get_args(Sound), f"There is no sound named {name!r}."
        self.played.append(name)

    def music(self, name: Tune | None) -> None:
        assert name is None or name in get_args(Tune), f"There is no tune named {name!r}."
        self.tune = name

    def update(self, dt: float) -> None:
        pass


@cache
def shared_atlas() -> Atlas:
    """Resampling drawings is most of what a new stage costs, so all stages share the copies."""
    atlas = Atlas()
    atlas.picture = cache(atlas.picture)
    return atlas


@cache
def shared_window():
    """One window serves the whole process, because opening one is slow."""
    from halls_client.ui.window import Window

    window = Window("Halls of Ruin")
    # pyglet's weak references to handlers complain if they outlive the interpreter's modules.
    atexit.register(window.native.remove_handlers, window)
    return window


@cache
def _symbols() -> dict[str, int]:
    from halls_client.ui.window import key, key_name

    return {key_name(symbol): symbol for symbol in sorted(key._key_names, reverse=True)}


class Driver:
    """A target is a widget, a canvas point, or a string: a widget's key, text, placeholder or tooltip."""

    def __init__(self, settings_path: Path, size: tuple[int, int] = (WIDTH, HEIGHT)) -> None:
        self.window = shared_window()
        self.audio = RecordedAudio()
        self.clipboard = ""
        self.has_quit = False
        self.frame_seconds = FRAME_SECONDS
        """The longest that `advance` goes between two updates."""
        self.stage = Stage(self, SettingsFile(settings_path), self.audio, shared_atlas())
        self.resize(*size)
        self.window.show(self.stage)

    def read_clipboard(self) -> str:
        return self.clipboard

    def write_clipboard(self, text: str) -> None:
        self.clipboard = text

    def quit(self) -> None:
        self.has_quit = True

    def show(self, screen: Screen) -> Screen:
        self.stage.push(screen)
        self.advance(0.3)
        return screen

    def resize(self, width: int, height: int) -> None:
        native = self.window.native
        if native.get_size() != (width, height):
            # What the real desktop sends meanwhile, such as a loss of focus, is no part of the test.
            native.remove_handlers(self.window)
            native.set_size(width, height)
            native.flip()
            native.dispatch_events()
            native.flip()
            native.push_handlers(self.window)

    def advance(self, seconds: float = FRAME_SECONDS) -> None:
        """Let time pass, then paint one frame, without the cost of rasterising it."""
        frames = max(1, round(seconds / self.frame_seconds))
        for _ in range(frames):
            self.stage.update(seconds / frames)
        self.stage.paint(self.window.viewport)

    def advance_until(self, condition: Callable[[], object], limit_seconds: float = 30) -> None:
        """Paints the last frame, and some on the way."""
        for frame in range(round(limit_seconds / FRAME_SECONDS)):
            is_done = condition()
            if is_done or frame % FRAMES_PER_PAINT == 0:
                self.stage.paint(self.window.viewport)
            if is_done:
                return
            self.stage.update(FRAME_SECONDS)
        raise AssertionError(f"Still waiting after {limit_seconds} s. On screen: {self.texts()}")

    def send(self, event: str, *arguments: object) -> None:
        from pyglet.event import EventDispatcher

        # The window's own method would only queue the event, as pyglet's loop is not running.
        EventDispatcher.dispatch_event(self.window.native, event, *arguments)

    def find(self, name: object) -> Widget:
        """The control of that name on the top screen, or else the plain widget. Exact names win."""
        self.stage.top.settle()
        widgets = self.stage.top.widgets
        found = [widget for widget in widgets if widget.key == name or name in _names(widget)]
        found = found or [w for w in widgets if any(str(name) in text for text in _names(w))]
        assert found, f"Nothing is called {name!r}. On screen: {self.texts()}"
        controls = [
            around for w in found for around in w.lineage() if around.interactive and not around.scrolls
        ]
        return (controls or found)[0]

    def hover(self, target) -> tuple[float, float]:
        position = self._window_position(target)
        self.send("on_mouse_motion", *position, 0, 0)
        return position

    def click(self, target, *, secondary: bool = False) -> None:
        position, button = self.hover(target), RIGHT_BUTTON if secondary else LEFT_BUTTON
        self.send("on_mouse_press", *position, button, 0)
        self.send("on_mouse_release", *position, button, 0)
        self.advance()

    def mouse_down(self, target) -> None:
        self.send("on_mouse_press", *self.hover(target), LEFT_BUTTON, 0)
        self.advance()

    def mouse_up(self, target) -> None:
        position = self._window_position(target)
        self.send("on_mouse_drag", *position, 0, 0, LEFT_BUTTON, 0)
        self.send("on_mouse_release", *position, LEFT_BUTTON, 0)
        self.advance()

    def drag(self, start, end) -> None:
        self.mouse_down(start)
        self.mouse_up(end)

    def scroll(self, target, steps: float) -> None:
        """Positive steps roll the wheel up."""
        self.send("on_mouse_scroll", *self.hover(target), 0, steps)
        self.advance()

    def key_down(self, name: str, *, shift: bool = False, command: bool = False) -> None:
        from halls_client.ui.window import key

        self.send("on_key_press", _symbols()[name], key.MOD_SHIFT * shift | key.MOD_ACCEL * command)

    def key_up(self, name: str) -> None:
        self.send("on_key_release", _symbols()[name], 0)

    def press(self, *names: str, shift: bool = False, command: bool = False) -> None:
        for name in names:
            self.key_down(name, shift=shift, command=command)
            text = {"Space": " ", "Enter": "\r"}.get(name, name if shift else name.lower())
            if len(text) == 1 and not command:
                self.send("on_text", text)
            self.key_up(name)
            self.advance()

    def type(self, text: str) -> None:
        for character in text:
            self.send("on_text", character)
        self.advance()

    def paste(self, text: str) -> None:
        self.clipboard = text
        self.press("V", command=True)

    def tab_to(self, name: object) -> None:
        """Reach a widget by the keyboard alone."""
        for _ in range(len(self.stage.top.widgets) + 1):
            if self.stage.keyboard_in_use and self.find(name).focused:
                return
            self.press("Tab")
        raise AssertionError(f"Tab never reaches {name!r}.")

    def screenshot(self, path: Path | None = None):
        picture = self.window.screenshot()
        if path:
            picture.save(path)
        return picture

    def texts(self) -> list[str]:
        """Each line of text in sight on the top screen, its toasts and its tooltip."""
        painted = self._transcribe(self.stage.top.paint, self.stage.toasts.draw, self.stage.tooltip.draw)
        return [line.text for line in painted if line.rect.overlap(line.clip).height > 0]

    def sees(self, text: str) -> bool:
        return text in " ".join(self.texts())

    def audit(self) -> list[str]:
        """What is wrong with the layout of the top screen and its tooltip. Floating numbers are exempt."""
        screen = self.stage.top
        page = self._transcribe(
            screen.draw_behind, lambda painter: screen.root.draw(painter), screen.draw_over
        )
        typed = {widget.shown for widget in screen.widgets if isinstance(widget, TextField)}
        page = [line for line in page if line.text not in typed]
        tooltip = self._transcribe(self.stage.tooltip.draw)
        return [*_text_faults(page), *_text_faults(tooltip), *_spills(screen.widgets)]

    def _transcribe(self, *draws) -> list[PaintedText]:
        self.stage.paint(self.window.viewport)
        painter = self.stage.painter
        painter.transcript = painted = []
        for draw in draws:
            draw(painter)
        painter.transcript = None
        return painted

    def _window_position(self, target) -> tuple[float, float]:
        if not isinstance(target, tuple):
            target = self._scroll_into_view(target if isinstance(target, Widget) else self.find(target))
        viewport, (width, height) = self.window.viewport, self.window.native.get_size()
        x, y = viewport.to_pixels(*target)
        return x * width / viewport.width_pixels, height - y * height / viewport.height_pixels

    def _scroll_into_view(self, widget: Widget) -> tuple[float, float]:
        for around in widget.lineage():
            if around.scrolls and not around.canvas_rect.contains(*widget.canvas_rect.center):
                around.reveal(widget.rect)
                around.update(10)
        return widget.canvas_rect.center


def _names(widget: Widget) -> list[str]:
    names = [getattr(widget, "text", None), getattr(widget, "placeholder", None), widget.tooltip]
    return [name for name in names if isinstance(name, str) and name]


def _within(inner: Rect, outer: Rect) -> bool:
    shared = inner.overlap(outer)
    return shared.width >= inner.width - SLACK and shared.height >= inner.height - SLACK


def _text_faults(lines: list[PaintedText]) -> list[str]:
    faults = []
    for text, rect, clip, truncated in lines:
        if truncated:
            faults.append(f"truncated: {text!r}")
        if clip == CANVAS and not _within(rect, CANVAS):
            faults.append(f"off the canvas: {text!r}")
        elif rect.x < clip.x - SLACK or rect.right > clip.right + SLACK:
            faults.append(f"clipped: {text!r}")
    shown = [(line.text, line.rect.overlap(line.clip)) for line in lines]
    boxes = [(text, rect, rect.x, rect.y, rect.right, rect.bottom) for text, rect in shown if rect.height]
    for (first, one, left, top, right, bottom), (second, other, x, y, far_x, far_y) in combinations(boxes, 2):
        if y < bottom and top < far_y and x < right and left < far_x and min(one.overlap(other)[2:]) > SLACK:
            faults.append(f"overlapping: {first!r} and {second!r}")
    return faults


def _spills(widgets: list[Widget]) -> list[str]:
    """Text and controls that stick out of what they were laid out in."""
    faults = []
    for widget in widgets:
        if isinstance(widget, Label | Clickable | TextField):
            name = next((name for part in widget.walk() for name in _names(part)), type(widget).__name__)
            if (
                isinstance(widget, Label)
                and widget.natural_size(widget.rect.width)[1] > widget.rect.height + 6
            ):
                faults.append(f"taller than its room: {name!r}")
            elif not all(_within(widget.rect, around.rect) for around in _containers(widget)):
                faults.append(f"outside its container: {name!r}")
    return faults


def _containers(widget: Widget):
    while widget.parent and not widget.position and not widget.parent.scrolls:
        widget = widget.parent
        yield widget
