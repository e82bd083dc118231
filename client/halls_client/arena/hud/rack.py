"""The row of rune slots."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, Self

from halls_client.arena import actions
from halls_client.arena.hud import look
from halls_client.arena.hud.gauge import Gauge
from halls_client.ui import Align, KeyPress, Painter, Rect, Row, Widget, theme
from halls_client.ui.geometry import clamp
from halls_client.ui.keycaps import CAP_HEIGHT, draw_keycap, keycap_width
from halls_shared.arena.inputs import set_runes
from halls_shared.arena.units import ELEMENTS, MAX_SLOTS, Element
from halls_shared.arena.views.spell import rune_note, why_sealed
from halls_shared.arena.views.text import Note

if TYPE_CHECKING:
    from halls_client.arena.run_screen import ArenaScreen

SLOT_WIDTH = 76
SLIM_SLOT_WIDTH = 40
DRAG_FROM = 16
"""A press that strays less than this is still a click."""
HOW = "Right-click goes back. To reorder, drag it or use Shift and an arrow."


def cycle(screen: ArenaScreen, place: int, steps: int = 1) -> None:
    runes = list(screen.runes)
    if place >= len(runes):
        screen.stage.refuse(why_sealed(screen.arena, place))
        return
    runes[place] = ELEMENTS[(ELEMENTS.index(runes[place]) + steps) % len(ELEMENTS)]
    load(screen, runes)


def load(screen: ArenaScreen, runes: Sequence[Element]) -> None:
    screen.stage.audio.play("rune")
    screen.order(set_runes(runes))


class Stone(NamedTuple):
    element: Element | None
    key: str
    is_linked: bool
    """To a rune on its right."""
    is_form: bool

    def paint(self, painter: Painter, rect: Rect, flash: float) -> None:
        art, x = f"arena/rune/{self.element or 'sealed'}", rect.center[0]
        if rect.width < SLOT_WIDTH:
            painter.sprite(art, x, rect.center[1], scale=0.56, flash=flash)
            return
        y, color = rect.y + 38, look.ELEMENT_INKS[self.element] if self.element else theme.SECONDARY
        if self.is_linked:
            painter.fill(Rect(x + 30, y - 1.5, SLOT_WIDTH - 60, 3), theme.GOLD)
        if self.element:
            painter.glow(x, y, 52, color, 0.3 + flash)
        painter.sprite(art, x, y, scale=1.04 + flash / 2, flash=flash)
        draw_keycap(painter, self.key, Rect(x - 36, y - 35, keycap_width(self.key), CAP_HEIGHT))
        painter.text(self.element.title() if self.element else "Sealed", x, y + 42, look.NAME.colored(color))
        if self.element:
            painter.text("form" if self.is_form else "rider", x, y + 55, look.TAG)


class Slot(Gauge):
    def __init__(self, screen: ArenaScreen, place: int, width: float, height: float) -> None:
        action = actions.SLOTS[place]

        def read() -> Stone:
            runes = screen.runes
            element = runes[place] if place < len(runes) else None
            return Stone(element, screen.stage.keys.key(action), place + 1 < len(runes), not place)

        def note() -> Note:
            runes = screen.runes
            if place >= len(runes):
                return (f"Slot {place + 1} is sealed",)
            return (*rune_note(screen.arena.content, runes[place], place), HOW)

        super().__init__(
            read,
            lambda: cycle(screen, place),
            note=note,
            why_not=lambda: "" if place < len(screen.runes) else why_sealed(screen.arena, place),
            hotkey=action,
            sound=None,
            key=f"slot-{place + 1}",
            width=width,
            height=height,
        )
        self._screen, self._place = screen, place
        self._pressed_x = 0.0
        self.dragged: float | None = None
        """How far to the right."""

    def adopt(self, previous: Self) -> None:
        super().adopt(previous)
        self._pressed_x, self.dragged = previous._pressed_x, previous.dragged

    def on_press(self, x: float, y: float) -> None:
        self._pressed_x = x

    def on_drag(self, x: float, y: float) -> None:
        last, moved = len(self._screen.runes) - 1, x - self._pressed_x
        if self._place <= last and (self.dragged is not None or abs(moved) > DRAG_FROM):
            pitch = self.rect.width
            self.dragged = clamp(moved, -self._place * pitch, (last - self._place) * pitch)

    def on_click(self, x: float, y: float) -> None:
        if self.dragged is None:
            self.activate()

    def on_secondary_click(self) -> None:
        cycle(self._screen, self._place, -1)

    def on_wheel(self, steps: float) -> bool:
        if steps:
            cycle(self._screen, self._place, -1 if steps > 0 else 1)
        return True

    def on_key(self, key: KeyPress) -> bool:
        if not key.shift or key.name not in ("Left", "Right") or self.parent is None:
            return False
        place = self._move(1 if key.name == "Right" else -1)
        self._screen.focus.set(self.parent.children[place])
        return True

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.dragged is not None and not self.pressed:
            self._move(round(self.dragged / self.rect.width))
            self.dragged = None

    def _move(self, places: int) -> int:
        """Gives the place where the rune now is."""
        runes, goal = list(self._screen.runes), self._place + places
        if not places or goal < 0 or max(goal, self._place) >= len(runes):
            return self._place
        runes.insert(goal, runes.pop(self._place))
        load(self._screen, runes)
        return goal


class Rack(Row):
    def __init__(self, screen: ArenaScreen, *, slim: bool = False) -> None:
        width, height = (SLIM_SLOT_WIDTH, 36) if slim else (SLOT_WIDTH, 102)
        self._slots = [Slot(screen, place, width, height) for place in range(MAX_SLOTS)]
        super().__init__(*self._slots, gap=0, padding=0 if slim else (8, 4), align=Align.CENTER)
        self._is_framed = not slim

    def draw(self, painter: Painter) -> None:
        if self._is_framed:
            painter.panel("ui/inset", self.rect)
            painter.panel("ui/frame", self.rect, tint=theme.BRASS)
        held: tuple[Widget, float] | None = None
        for slot in self._slots:
            if slot.dragged is None:
                slot.draw(painter)
            else:
                held = slot, slot.dragged
        if held:
            with painter.layer(held[1], -self.rect.height / 4):
                held[0].draw(painter)
