"""What floats above every screen: toasts and the tooltip."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple

from halls_client.ui import theme
from halls_client.ui.geometry import HEIGHT, WIDTH, Rect, clamp
from halls_client.ui.labels import Label, Picture
from halls_client.ui.layout import Column, Panel, Row
from halls_client.ui.painter import Painter
from halls_client.ui.theme import Color
from halls_client.ui.tweens import approach, ease_out
from halls_client.ui.typeset import Fit
from halls_client.ui.widget import Widget

if TYPE_CHECKING:
    from halls_client.ui.stage import Stage

TOAST_SECONDS = 3
SLIDE_SECONDS = 0.3
TOASTS_WAITING = 20
READING_SECONDS_A_LETTER = 0.06
TOOLTIP_WIDTH = 320
TOOLTIP_DELAY_SECONDS = 0.2
EDGE = 8


class Tone(Enum):
    INFO = (theme.SKY, "icon/info")
    SUCCESS = (theme.SUCCESS, "icon/check")
    REWARD = (theme.GOLD, "icon/trophy")
    WARNING = (theme.WARNING, "icon/warning")
    ERROR = (theme.DANGER, "icon/cross")


class ToastSpot(NamedTuple):
    """Where toasts line up along the right edge: down from `y`, or up from it."""

    y: float = 90
    rises: bool = False
    width: float = 340
    padding: tuple[float, float] = (14, 12)
    most: int = 4


@dataclass(slots=True)
class _Toast:
    words: tuple[str, str]
    panel: Widget
    seconds: float
    age_seconds: float = 0
    y: float | None = None


class Toasts:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._shown: list[_Toast] = []
        self._waiting: deque[_Toast] = deque(maxlen=TOASTS_WAITING)

    def add(self, title: str, detail: str, tone: Tone, icon: str | None) -> None:
        """Saying again what is already up only keeps it up longer."""
        for toast in (*self._shown, *self._waiting):
            if toast.words == (title, detail):
                toast.age_seconds = min(toast.age_seconds, SLIDE_SECONDS)
                return
        (color, tone_icon), spot = tone.value, self._spot
        words = Column(
            Label(title, theme.STRONG, color=color, fit=Fit.WRAP),
            Label(detail, theme.SMALL, fit=Fit.WRAP) if detail else None,
            gap=2,
            grow=1,
        )
        content = Row(Picture(icon or tone_icon, 30), words, gap=10)
        panel = Panel(content, skin="ui/tooltip", accent=color, padding=spot.padding, width=spot.width)
        panel.mount(self._stage)
        panel.place(Rect(WIDTH - spot.width - 14, 0, *panel.measure(spot.width)))
        seconds = max(TOAST_SECONDS, len(title + detail) * READING_SECONDS_A_LETTER) + 2 * SLIDE_SECONDS
        self._waiting.append(_Toast((title, detail), panel, seconds))

    def update(self, dt: float) -> None:
        spot = self._spot
        while self._waiting and len(self._shown) < spot.most:
            self._shown.append(self._waiting.popleft())
        y = spot.y
        for toast in self._shown:
            toast.age_seconds += dt
            height = toast.panel.rect.height
            y -= height if spot.rises else 0
            toast.y = y if toast.y is None or self._stage.settings.reduced_motion else toast.y
            toast.y = approach(toast.y, y, 14 * dt)
            y = toast.y - EDGE if spot.rises else toast.y + height + EDGE
        self._shown = [toast for toast in self._shown if toast.age_seconds < toast.seconds]

    def draw(self, painter: Painter) -> None:
        for toast in self._shown:
            nearest_end = min(toast.age_seconds, toast.seconds - toast.age_seconds)
            presence = ease_out(min(1, nearest_end / SLIDE_SECONDS))
            dx = 0 if self._stage.settings.reduced_motion else (1 - presence) * toast.panel.rect.width
            with painter.layer(dx, toast.y or 0, opacity=presence):
                toast.panel.draw(painter)

    @property
    def _spot(self) -> ToastSpot:
        screens = reversed(self._stage.screens)
        return next((screen.toast_spot for screen in screens if not screen.modal), ToastSpot())


def tip(title: str, *lines: str | Widget | None, color: Color = theme.PARCHMENT) -> Widget:
    """A tooltip with a heading."""
    heading = Label(title, theme.STRONG, color=color, fit=Fit.WRAP)
    return Column(heading, *(_as_widget(line) for line in lines if line), gap=4)


def _as_widget(part: str | Widget) -> Widget:
    return Label(part, theme.SMALL, fit=Fit.WRAP) if isinstance(part, str) else part


class Tooltip:
    """Explains the widget under the pointer, or the focused one while the keyboard is in use."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._target: Widget | None = None
        self._owner: Widget | None = None
        self._panel: Widget | None = None
        self._waited_seconds = 0.0
        self._asked = False
        self._explained: object = None

    def update(self, dt: float, target: Widget | None) -> None:
        if target is not self._target:
            if not (target and self._target and target.identity == self._target.identity):
                self._waited_seconds = 0
            self._target, self._panel, self._asked = target, None, False
        self._waited_seconds += dt
        if target and self._waited_seconds >= TOOLTIP_DELAY_SECONDS:
            explained = target.explained()
            if not self._asked or explained != self._explained:
                self._asked, self._explained, self._panel = True, explained, None
                self._compose(target)
        if self._panel and self._owner:
            for widget in self._panel.walk():
                widget.update(dt)
            place = _below if self._owner.explains_below else _beside
            self._panel.place(place(self._owner.canvas_rect, *self._panel.measure(TOOLTIP_WIDTH)))

    def draw(self, painter: Painter) -> None:
        if self._panel:
            with painter.layer(opacity=min(1, (self._waited_seconds - TOOLTIP_DELAY_SECONDS) * 10)):
                self._panel.draw(painter)

    def _compose(self, target: Widget) -> None:
        for widget in target.lineage():
            if parts := [_as_widget(part) for part in widget.explanation()]:
                widest = max(part.width or 0 for part in parts)
                width = widest + 28 if widest else None
                self._owner = widget
                self._panel = Panel(*parts, skin="ui/tooltip", padding=(14, 11), gap=6, width=width)
                self._panel.mount(self._stage)
                return


def _beside(owner: Rect, width: float, height: float) -> Rect:
    """Above the owner if there is room, else below it, else to one side; always on the canvas."""
    x, y = owner.center[0] - width / 2, owner.y - height - 12
    if y < EDGE:
        y = owner.bottom + 12
    if y + height > HEIGHT - EDGE:
        x = owner.right + 12 if owner.center[0] < WIDTH / 2 else owner.x - width - 12
        y = owner.center[1] - height / 2
    return _on_canvas(x, y, width, height)


def _below(owner: Rect, width: float, height: float) -> Rect:
    return _on_canvas(owner.center[0] - width / 2, owner.bottom + 12, width, height)


def _on_canvas(x: float, y: float, width: float, height: float) -> Rect:
    return Rect(clamp(x, EDGE, WIDTH - EDGE - width), clamp(y, EDGE, HEIGHT - EDGE - height), width, height)
