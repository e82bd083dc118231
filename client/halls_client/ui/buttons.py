"""Things to click: any widget made clickable, buttons, icon tiles and cards."""

from collections.abc import Callable
from enum import StrEnum
from math import sin
from typing import Self, Unpack

from halls_client.audio.names import Sound
from halls_client.ui import theme
from halls_client.ui.geometry import BOTTOM_RIGHT, CENTER, Rect, Size
from halls_client.ui.keycaps import KeyCap, draw_keycap, keycap_width
from halls_client.ui.keys import Action
from halls_client.ui.labels import Label, Picture
from halls_client.ui.layout import Align, Column, Padding, Row
from halls_client.ui.painter import Painter
from halls_client.ui.theme import Color
from halls_client.ui.tweens import approach
from halls_client.ui.typeset import Fit
from halls_client.ui.widget import Options, Widget

SHAKE_SECONDS = 0.3
FLASH_SECONDS = 0.2
DIMMED = theme.rgb("#62627c")

Handler = Callable[[], object]


class ClickOptions(Options, total=False):
    disabled: str | None
    """Why it cannot be used now. The player is told on hover and on a click."""
    hotkey: Action | None
    sound: Sound | None


class Clickable(Widget, steady=True):
    """Makes `content`, or a bare area, answer the mouse and keyboard. `highlight` eases from 0 to 1."""

    interactive = True
    lift = 2.0

    def __init__(
        self, content: Widget | None, on_click: Handler | None, **options: Unpack[ClickOptions]
    ) -> None:
        self.disabled = options.pop("disabled", None)
        self.hotkey = options.pop("hotkey", None)
        self._sound = options.pop("sound", "click")
        common: Options = options
        super().__init__([content], **common)
        self._on_click = on_click
        self.interactive = on_click is not None
        self.highlight = self._shake_seconds = self._flash_seconds = 0.0

    def natural_size(self, max_width: float) -> Size:
        return self.children[0].measure(max_width) if self.children else (0, 0)

    def arrange(self) -> None:
        for child in self.children:
            child.place(self.rect)

    def adopt(self, previous: Self) -> None:
        self.highlight = previous.highlight
        self._shake_seconds, self._flash_seconds = previous._shake_seconds, previous._flash_seconds

    def explanation(self) -> list[str | Widget]:
        return [*super().explanation(), *([warning(self.disabled)] if self.disabled else [])]

    def activate(self) -> None:
        if self.disabled:
            self._shake_seconds = SHAKE_SECONDS
            self.stage.refuse(self.disabled)
        elif self._on_click:
            self._flash_seconds = FLASH_SECONDS
            if self._sound:
                self.stage.audio.play(self._sound)
            self._on_click()

    def update(self, dt: float) -> None:
        lit = self.hovered or (self.focused and self.stage.keyboard_in_use)
        if lit or self.highlight:
            self.highlight = approach(self.highlight, lit and self.interactive and not self.disabled, 18 * dt)
        if self._shake_seconds or self._flash_seconds:
            self._shake_seconds = max(0, self._shake_seconds - dt)
            self._flash_seconds = max(0, self._flash_seconds - dt)

    def pose(self) -> object:
        return (
            self.highlight,
            self.pressed,
            self._shake_seconds,
            self._flash_seconds,
            self.stage.keyboard_in_use,
        )

    @property
    def flash(self) -> float:
        """How much white to mix into the skin."""
        return 0.1 * self.highlight + 0.35 * self._flash_seconds / FLASH_SECONDS

    def draw(self, painter: Painter) -> None:
        rise = 0 if self.stage.keyboard_in_use else self.lift * (-0.5 if self.pressed else self.highlight)
        if (rise or self._shake_seconds) and not self.stage.settings.reduced_motion:
            dx = 20 * self._shake_seconds * sin(self._shake_seconds * 70)
            with painter.layer(dx, -rise):
                self.draw_face(painter)
        else:
            self.draw_face(painter)

    def draw_face(self, painter: Painter) -> None:
        super().draw(painter)


def warning(text: str) -> Widget:
    reason = Label(text, theme.SMALL, color=theme.WARNING, fit=Fit.WRAP)
    return Row(Picture("icon/lock", 18), reason, gap=6)


class Look(StrEnum):
    PLAIN = "ui/button"
    PRIMARY = "ui/button-primary"
    DANGER = "ui/button-danger"


class Button(Clickable, steady=True):
    """`stacked` sets a large icon above the text. A button with no text should have a tooltip."""

    def __init__(
        self,
        text: str,
        on_click: Handler,
        *,
        look: Look = Look.PLAIN,
        icon: str | None = None,
        size: float = 18,
        stacked: bool = False,
        **options: Unpack[ClickOptions],
    ) -> None:
        disabled, hotkey = options.get("disabled"), options.get("hotkey")
        color = theme.IRON if disabled else theme.PARCHMENT if look is Look.PLAIN else theme.WHITE
        icon_size = round(size * (3 if stacked else 1.45))
        parts = (
            Picture(icon, icon_size, opacity=0.5 if disabled else 1) if icon else None,
            Label(text, theme.HEADING.sized(size).outlined(size / 11), color=color, anchor=CENTER)
            if text
            else None,
            KeyCap(hotkey) if hotkey else None,
        )
        if stacked:
            content: Widget = Column(*parts, gap=2, padding=10, align=Align.CENTER, justify=Align.CENTER)
        else:
            content = Row(*parts, padding=(16 if text else 8, 0), justify=Align.CENTER)
            options.setdefault("height", round(size * 2.45))
        super().__init__(content, on_click, **options)
        self.text, self.look = text, look

    def natural_size(self, max_width: float) -> Size:
        width, height = super().natural_size(max_width)
        return max(width, self.height or 0), height

    def draw_face(self, painter: Painter) -> None:
        painter.panel("ui/button-disabled" if self.disabled else self.look, self.rect, flash=self.flash)
        super().draw_face(painter)


class IconTile(Clickable, steady=True):
    """A skill, item or slot. `badge` sits in a corner, and `cover` (a cooldown, say) over a dimmed icon."""

    def __init__(
        self,
        icon: str | None,
        on_click: Handler | None = None,
        *,
        size: float = 64,
        color: Color = theme.RAISED,
        accent: Color = theme.SLATE,
        badge: str = "",
        cover: str = "",
        selected: bool = False,
        **options: Unpack[ClickOptions],
    ) -> None:
        super().__init__(None, on_click, **options)
        self.width = self.height = size
        self.icon, self.color, self.accent, self.selected = icon, color, accent, selected
        self.badge, self.cover = badge, cover
        self._badge_style = theme.BADGE.sized(max(13, round(size / 5)))

    def draw_face(self, painter: Painter) -> None:
        rect, dim = self.rect, bool(self.disabled or self.cover)
        if self.selected:
            painter.panel("ui/frame", rect.inset(-3, -3), tint=theme.GOLD)
        painter.panel("ui/tile", rect, tint=theme.RAISED if dim else self.color, flash=self.flash)
        if self.icon:
            margin = rect.width * 0.12
            painter.picture(self.icon, rect.inset(margin, margin), tint=DIMMED if dim else theme.WHITE)
        painter.panel("ui/frame", rect, tint=theme.SLATE if dim else self.accent)
        if self.cover:
            painter.text_in(self.cover, rect.inset(4, 4), theme.BADGE.sized(round(rect.width * 0.36)))
        if self.badge:
            painter.text_in(self.badge, rect.inset(5, 2), self._badge_style, BOTTOM_RIGHT)
        if self.hotkey:
            key = self.stage.gamepad.cap(self.hotkey)
            draw_keycap(painter, key, Rect(rect.x - 4, rect.y - 4, keycap_width(key), 22))


class Card(Clickable, steady=True):
    """A column on a card, clickable as a whole if it has `on_click`. `accent` colours its outline."""

    def __init__(
        self,
        *children: Widget | None,
        on_click: Handler | None = None,
        accent: Color | None = None,
        selected: bool = False,
        gap: float = 6,
        padding: Padding = (14, 12),
        align: Align | None = None,
        **options: Unpack[ClickOptions],
    ) -> None:
        super().__init__(Column(*children, gap=gap, padding=padding, align=align), on_click, **options)
        self.accent, self.selected = accent, selected

    def draw_face(self, painter: Painter) -> None:
        painter.panel("ui/card", self.rect, flash=self.flash / 2 + (0.05 if self.selected else 0))
        if self.selected:
            painter.panel("ui/frame", self.rect.inset(-2, -2), tint=theme.GOLD)
        if accent := theme.GOLD if self.selected else self.accent:
            painter.panel("ui/frame", self.rect, tint=accent)
        super().draw_face(painter)
