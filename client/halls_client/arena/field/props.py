"""What all parts of the field share: the run as it stands, the time, and the means to make an effect."""

from typing import Protocol

from halls_client.ui import CANVAS, Painter, Rect, Stage
from halls_client.ui.effects import Effects
from halls_client.ui.fonts import text_width
from halls_client.ui.marks import Marks, Point
from halls_client.ui.showtime import Showtime
from halls_client.ui.theme import Color, TextStyle
from halls_shared.arena.loadout import visual_tier
from halls_shared.arena.rules.run import Run
from halls_shared.arena.units import SUBPIXELS, TICKS_PER_SECOND
from halls_shared.community.cosmetics import Look

SMALL_SIZE, PLAIN_SIZE, LARGE_SIZE = 16, 22, 30
"""Of floating numbers. Each size is rasterised apart, so there are only these."""
CROWDED_FLOATERS = 10
"""With this many in the air, small numbers are left out. With twice as many, all are."""
MOVING = 0.999
"""An opacity that keeps the painter from remembering a text at each place that it passes."""


class Placed(Protocol):
    @property
    def x(self) -> int: ...

    @property
    def y(self) -> int: ...


def place_of(thing: Placed) -> Point:
    return thing.x / SUBPIXELS, thing.y / SUBPIXELS


class Props(Showtime):
    def __init__(self, stage: Stage, arena: Run, words: Effects, look: Look) -> None:
        super().__init__(stage.settings)
        self.stage, self.look = stage, look
        self.arena, self.state = arena, arena.state
        self.content, self.balance = arena.content, arena.balance
        self.tier = visual_tier(arena.content, arena.terms.loadout.prestiges)
        self.attuned = arena.terms.loadout.attuned
        self.mage: Point = (arena.balance.mage.x, arena.balance.mage.y)
        self.floor = CANVAS
        """The part of the canvas that is in sight."""
        self.words = words
        self.sparks = Effects(stage.settings, stage.painter)
        self.marks = Marks(stage.settings)
        self.lettered: list[Rect] = []
        """Where this frame has words already."""

    @property
    def tick(self) -> float:
        """The moment of the run that is drawn."""
        return self.state.tick - 1 + self.fraction

    def seconds_since(self, tick: int) -> float:
        return (self.tick - tick) / TICKS_PER_SECOND

    def say(
        self, text: str, at: Point, color: Color, size: int = PLAIN_SIZE, icon: str | None = None
    ) -> None:
        """Floats a number or a word, which rises no further than the floor reaches."""
        room = CROWDED_FLOATERS * (1 if size == SMALL_SIZE else 2)
        if len(self.words.floaters) < room and at[1] < self.floor.bottom:
            self.words.float_text(text, at[0], max(at[1], self.floor.y + 60), color, size=size, icon=icon)

    def label(self, painter: Painter, text: str, x: float, y: float, style: TextStyle) -> None:
        """Words that follow something about. They give way to other words, and to the bars."""
        width = text_width(text, style)
        rect = Rect(x - width / 2, y - style.size / 2, width, style.size)
        is_in_sight = self.floor.contains(rect.x, rect.y) and self.floor.contains(rect.right, rect.bottom)
        if is_in_sight and not any(min(rect.overlap(other)[2:]) for other in self.lettered):
            self.lettered.append(rect)
            painter.text(text, x, y, style, opacity=MOVING)
