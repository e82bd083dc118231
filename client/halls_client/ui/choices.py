"""Widgets that set a value: toggles, sliders, pickers and tabs. Each reports changes to `on_change`."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, Self, TypeVar, Unpack

from halls_client.ui import theme
from halls_client.ui.buttons import Clickable, ClickOptions
from halls_client.ui.fonts import text_width
from halls_client.ui.geometry import CENTER, RIGHT, Rect, Size, clamp
from halls_client.ui.keys import KeyPress
from halls_client.ui.labels import Label
from halls_client.ui.layout import Align, Row
from halls_client.ui.meters import draw_bar
from halls_client.ui.painter import Painter
from halls_client.ui.tweens import approach
from halls_client.ui.widget import Options, Widget

T = TypeVar("T")

CONTROL_HEIGHT = 34
KNOB_SIZE = 22
READOUT_WIDTH = 56
SIDEWAYS = {"Left": -1, "Right": 1}


def draw_knob(painter: Painter, x: float, y: float, lit: bool) -> None:
    rect = Rect(x - KNOB_SIZE / 2, y - KNOB_SIZE / 2, KNOB_SIZE, KNOB_SIZE)
    painter.picture("ui/disc", rect.inset(-2, -2), tint=theme.INK)
    painter.picture("ui/disc", rect, tint=theme.WHITE if lit else theme.PARCHMENT)
    painter.picture("ui/ring", rect, tint=theme.BRASS)


class Toggle(Clickable):
    lift = 0

    def __init__(
        self, value: bool, on_change: Callable[[bool], object], **options: Unpack[ClickOptions]
    ) -> None:
        options.setdefault("width", 96)
        options.setdefault("height", CONTROL_HEIGHT)
        super().__init__(None, partial(on_change, not value), **options)
        self.value = value
        self._slide = float(value)

    def adopt(self, previous: Self) -> None:
        super().adopt(previous)
        self._slide = previous._slide

    def update(self, dt: float) -> None:
        super().update(dt)
        self._slide = approach(self._slide, self.value, 20 * dt)

    def draw_face(self, painter: Painter) -> None:
        middle = self.rect.center[1]
        track = Rect(self.rect.x + 4, middle - 11, 50, 22)
        draw_bar(painter, track, 1 if self.value else 0, theme.MUTED if self.disabled else theme.GREEN)
        draw_knob(painter, track.x + 11 + 28 * self._slide, middle, self.hovered)
        style = theme.STRONG.colored(theme.TEXT if self.value else theme.SECONDARY)
        painter.text("On" if self.value else "Off", track.right + 22, middle, style)


class Slider(Widget):
    interactive = True

    def __init__(
        self,
        value: float,
        on_change: Callable[[float], object],
        *,
        low: float = 0,
        high: float = 1,
        step: float = 0.05,
        readout: Callable[[float], str] = "{:.0%}".format,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(**options)
        self.value, self._on_change, self._readout = value, on_change, readout
        self._low, self._high, self._step = low, high, step

    def natural_size(self, max_width: float) -> Size:
        return 260, CONTROL_HEIGHT

    def on_press(self, x: float, y: float) -> None:
        self.on_drag(x, y)

    def on_drag(self, x: float, y: float) -> None:
        track = self._track()
        self._set(self._low + (self._high - self._low) * (x - track.x) / track.width)

    def on_key(self, key: KeyPress) -> bool:
        if key.name in SIDEWAYS:
            self._set(self.value + SIDEWAYS[key.name] * self._step)
        return key.name in SIDEWAYS

    def draw(self, painter: Painter) -> None:
        track, fraction = self._track(), (self.value - self._low) / (self._high - self._low)
        draw_bar(painter, track, fraction, theme.BRASS)
        draw_knob(painter, track.x + track.width * fraction, track.center[1], self.hovered)
        painter.text(self._readout(self.value), self.rect.right - 6, track.center[1], theme.STRONG, RIGHT)

    def _track(self) -> Rect:
        width = max(1, self.rect.width - READOUT_WIDTH - KNOB_SIZE - 4)
        return Rect(self.rect.x + KNOB_SIZE / 2 + 4, self.rect.center[1] - 7, width, 14)

    def _set(self, value: float) -> None:
        stepped = self._low + round((value - self._low) / self._step) * self._step
        value = clamp(round(stepped, 6), self._low, self._high)
        if value != self.value:
            self.value = value
            self._on_change(value)
            self.stage.audio.play("hover")


class Picker(Widget, Generic[T]):
    """Shows one of `choices` (values and their names) between two arrows."""

    interactive = True

    def __init__(
        self, choices: Mapping[T, str], value: T, on_change: Callable[[T], object], **options: Unpack[Options]
    ) -> None:
        super().__init__(**options)
        self._choices, self.value, self._on_change = choices, value, on_change

    def natural_size(self, max_width: float) -> Size:
        return max(text_width(name, theme.STRONG) for name in self._choices.values()) + 84, CONTROL_HEIGHT

    def activate(self) -> None:
        self._turn(1)

    def on_click(self, x: float, y: float) -> None:
        self._turn(-1 if x < self.rect.x + self.rect.width / 3 else 1)

    def on_key(self, key: KeyPress) -> bool:
        if key.name in SIDEWAYS:
            self._turn(SIDEWAYS[key.name])
        return key.name in SIDEWAYS

    def draw(self, painter: Painter) -> None:
        painter.panel("ui/field", self.rect, flash=0.06 if self.hovered else 0)
        painter.text_in(self._choices[self.value], self.rect.inset(36, 0), theme.STRONG)
        for x, flip in ((self.rect.x + 10, True), (self.rect.right - 26, False)):
            painter.picture("icon/play", Rect(x, self.rect.center[1] - 8, 16, 16), flip=flip)

    def _turn(self, direction: int) -> None:
        values = list(self._choices)
        self.value = values[(values.index(self.value) + direction) % len(values)]
        self.stage.audio.play("click")
        self._on_change(self.value)


class _Tab(Clickable):
    lift = 0

    def __init__(self, text: str, selected: bool, on_click: Callable[[], object]) -> None:
        color = theme.PARCHMENT if selected else theme.IRON
        label = Label(text, theme.HEADING.sized(16), color=color, anchor=CENTER)
        super().__init__(Row(label, padding=(18, 0), justify=Align.CENTER), on_click, height=38)
        self.selected = selected

    def draw_face(self, painter: Painter) -> None:
        painter.panel("ui/button" if self.selected else "ui/inset", self.rect, flash=self.flash)
        if self.selected:
            x, _, width, _ = self.rect.inset(18, 0)
            painter.fill(Rect(x, self.rect.bottom - 8, width, 2), theme.GOLD)
        super().draw_face(painter)


class Tabs(Row, Generic[T]):
    def __init__(
        self, choices: Mapping[T, str], value: T, on_change: Callable[[T], object], **options: Unpack[Options]
    ) -> None:
        tabs = [_Tab(name, choice == value, partial(on_change, choice)) for choice, name in choices.items()]
        super().__init__(*tabs, gap=6, **options)
