"""The base of every screen: it describes its widgets in `build`, and is built again when things change."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from halls_client.audio.names import Tune
from halls_client.ui import theme
from halls_client.ui.effects import Effects
from halls_client.ui.focus import Focus
from halls_client.ui.geometry import CANVAS
from halls_client.ui.keys import Action, KeyPress
from halls_client.ui.layout import Stack
from halls_client.ui.overlays import ToastSpot
from halls_client.ui.painter import Painter
from halls_client.ui.spare import PATIENCE_SECONDS
from halls_client.ui.tweens import Tweens
from halls_client.ui.widget import Widget

if TYPE_CHECKING:
    from halls_client.ui.stage import Stage


class Screen:
    modal = False
    """Whether the screen beneath stays in sight, dimmed."""
    dimming = 0.74
    backdrop: str | None = None
    music: Tune | None = None
    """The loop to play while it is on top; None leaves the music as it is. It may change at any time."""
    actions: Sequence[Action] = ()
    """Those that reach `on_action`. An action that is a widget's hotkey need not be listed."""
    toast_spot = ToastSpot()
    is_spectacle = False
    """Whether it is drawn at the full rate even while another window has the keyboard."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.tweens = Tweens(stage.settings)
        self.effects = Effects(stage.settings, stage.painter)
        self.focus = Focus()
        self.root: Widget = Stack()
        self.widgets: list[Widget] = []
        self._animated: list[Widget] = []
        self._stale = True
        self._postponed_until = 0.0

    def build(self) -> Widget:
        """The widgets as things stand. The result fills the canvas unless it has an `at`."""
        raise NotImplementedError

    def update(self, dt: float) -> None:
        """Called each tick while in sight, with real seconds."""

    def draw_behind(self, painter: Painter) -> None:
        """Paint between the backdrop and the widgets."""

    def draw_over(self, painter: Painter) -> None:
        """Paint over the widgets, under the particles."""

    def on_show(self) -> None:
        """It has come to the top, for the first time or again."""

    def on_close(self) -> None:
        """It has left the stack."""

    def on_action(self, action: Action) -> None:
        """The key of one of `actions` was pressed."""

    def on_key(self, key: KeyPress) -> bool:
        """A key that the focused widget passed over; True keeps it from hotkeys and navigation."""
        return False

    def on_text(self, text: str) -> None:
        """Something was typed outside a text field."""

    def on_pointer(self, x: float, y: float, *, secondary: bool) -> None:
        """A mouse button went down on no widget."""

    def on_deactivate(self) -> None:
        """The window lost the keyboard."""

    def on_unplug(self) -> None:
        """The gamepad that was in use has gone."""

    def back(self) -> None:
        """Escape was pressed."""
        if len(self.stage.screens) > 1:
            self.stage.audio.play("close")
            self.close()

    def close(self) -> None:
        self.stage.remove(self)

    def refresh(self) -> None:
        """Build again before the next frame. Clicks, hotkeys and edits do this by themselves."""
        self._stale = True

    def postpone_rebuild(self) -> None:
        """Keep the present widgets until a frame has time to spare, or for a few frames at most."""
        self._postponed_until = self._postponed_until or self.stage.time + PATIENCE_SECONDS

    @property
    def is_stale(self) -> bool:
        """Whether a rebuild is due, which has the first call on a frame's spare time."""
        return self._stale

    @property
    def is_top(self) -> bool:
        return self.stage.screens[-1:] == [self]

    def settle(self, *, for_drawing: bool = False) -> None:
        """Bring the widgets and their layout up to date."""
        if self._stale and not (for_drawing and self._postponed_until):
            self._stale, self._postponed_until = False, 0
            self._rebuild()
        self.root.place(CANVAS)

    def successor(self, old: Widget | None) -> Widget | None:
        """The widget that now stands for one of an earlier build."""
        if old is None or old in self.widgets:
            return old
        return next((widget for widget in self.widgets if widget.identity == old.identity), None)

    def animate(self, dt: float) -> None:
        if self._postponed_until and (self.stage.spare.claim() or self.stage.time >= self._postponed_until):
            self._postponed_until = 0
        self.tweens.update(dt)
        self.effects.update(dt)
        self.settle(for_drawing=True)
        for widget in self._animated:
            widget.update(dt)

    def paint(self, painter: Painter) -> None:
        if self.modal:
            painter.fill(CANVAS, theme.INK, self.dimming)
        elif self.backdrop:
            painter.sprite(self.backdrop, 0, 0)
        else:
            painter.fill(CANVAS, theme.BACKGROUND)
        self.draw_behind(painter)
        self.root.draw(painter)
        self.draw_over(painter)
        if self.is_top and self.stage.keyboard_in_use and self.focus.widget:
            _draw_focus_ring(painter, self.focus.widget)
        self.effects.draw(painter)

    def _rebuild(self) -> None:
        before = self.widgets
        self.root = Stack(self.build())
        self.root.mount(self.stage)
        self.widgets = self.root.walk()
        self._animated = [widget for widget in self.widgets if widget.animated]
        kept = set(before).intersection(self.widgets)
        previous = {widget.identity: widget for widget in before if widget not in kept}
        for widget in self.widgets:
            if widget not in kept and (old := previous.get(widget.identity)):
                widget.adopt(old)
        for widget in self._animated:
            widget.update(0)
        self.root.place(CANVAS)
        self.focus.carry_over(self.widgets, self.successor(self.focus.widget))


def _draw_focus_ring(painter: Painter, widget: Widget) -> None:
    clip = CANVAS
    for around in widget.lineage():
        if around.scrolls and around is not widget:
            clip = clip.overlap(around.canvas_rect)
    with painter.layer(clip=clip):
        painter.panel("ui/frame", widget.canvas_rect.inset(-4, -4), tint=theme.MANA)
