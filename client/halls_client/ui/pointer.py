"""Routes the mouse, in canvas units, to the widgets of the top screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from halls_client.ui.widget import Widget

if TYPE_CHECKING:
    from halls_client.ui.stage import Stage

NOWHERE = (-1000.0, -1000.0)


class Pointer:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.position = NOWHERE
        self.down = False
        """Whether the main button is held."""
        self.over: Widget | None = None
        self._hovered: Widget | None = None
        self._pressed: Widget | None = None

    def holds(self, key: str) -> bool:
        """Whether the main button is held on the widget with that key."""
        return self._pressed is not None and self._pressed.key == key

    def move(self, x: float, y: float) -> None:
        before = self._hovered
        self._arrive(x, y)
        if self._pressed:
            self._pressed.on_drag(x, y)
            self._stage.refresh()
        elif self._hovered and not self._hovered.scrolls and self._hovered is not self._current(before):
            self._stage.audio.play("hover")

    def leave(self) -> None:
        self.position = NOWHERE

    def press(self, x: float, y: float, *, secondary: bool) -> None:
        self._arrive(x, y)
        screen, target = self._stage.top, self._hovered
        self.down = self.down or not secondary
        if target is None:
            if self.over is None:
                screen.on_pointer(x, y, secondary=secondary)
            return
        if target.focusable:
            screen.focus.set(target, reveal=False)
        if secondary:
            target.on_secondary_click()
        else:
            self._hold(target)
            target.on_press(x, y)
        self._stage.refresh()

    def release(self, x: float, y: float) -> None:
        self._arrive(x, y)
        target = self._pressed
        self.cancel()
        if target and target is self._hovered:
            target.on_click(x, y)
            self._stage.refresh()

    def wheel(self, x: float, y: float, steps: float) -> None:
        self._arrive(x, y)
        for widget in self.over.lineage() if self.over else ():
            if widget.on_wheel(steps):
                return

    def cancel(self) -> None:
        self.down = False
        self._hold(None)

    def track(self, *, for_drawing: bool = False) -> None:
        """Find what is under the pointer, which also changes when widgets move or are rebuilt."""
        screen = self._stage.top
        screen.settle(for_drawing=for_drawing)
        self.over = None if self._stage.keyboard_in_use else screen.root.widget_at(*self.position)
        if self._hovered:
            self._hovered.hovered = False
        around = self.over.lineage() if self.over else ()
        self._hovered = next((widget for widget in around if widget.interactive), None)
        if self._hovered:
            self._hovered.hovered = True
        self._hold(self._current(self._pressed))

    def _arrive(self, x: float, y: float) -> None:
        self.position = (x, y)
        self._stage.keyboard_in_use = False
        self.track()

    def _current(self, widget: Widget | None) -> Widget | None:
        return self._stage.top.successor(widget)

    def _hold(self, widget: Widget | None) -> None:
        if self._pressed:
            self._pressed.pressed = False
        self._pressed = widget
        if widget:
            widget.pressed = True
