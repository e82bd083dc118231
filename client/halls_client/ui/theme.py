"""The palette and the text styles."""

from enum import StrEnum
from typing import NamedTuple

Color = tuple[int, int, int]


def rgb(code: str) -> Color:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red, green, blue


def blend(start: Color, end: Color, amount: float) -> Color:
    red, green, blue = [round(a + (b - a) * amount) for a, b in zip(start, end, strict=True)]
    return red, green, blue


# Surfaces.
INK = rgb("#120d1c")
BACKGROUND = rgb("#1a1a2e")
PANEL = rgb("#141630")
RAISED = rgb("#2a2a4e")

# For text. Each reads at 4.5:1 or better on each surface.
WHITE = rgb("#ffffff")
TEXT = rgb("#e0e0e0")
SECONDARY = rgb("#a0a0a0")
PARCHMENT = rgb("#ffe7a8")
GOLD = rgb("#ffcc00")
MANA = rgb("#00ffff")
IRON = rgb("#c0c0e0")
SUCCESS = rgb("#7ed982")
WARNING = rgb("#ff9800")
DANGER = rgb("#ff8577")
PRESTIGE = rgb("#d99aef")
SKY = rgb("#7db4ff")
GHOST = rgb("#7fe3ff")

# For bars, borders and tints. Most are too dark for text.
GREEN = rgb("#4caf50")
RED = rgb("#f44336")
BLUE = rgb("#3f7fe0")
PURPLE = rgb("#9932cc")
ARCANE = rgb("#bf5eff")
FIRE = rgb("#ff6b35")
BRASS = rgb("#d9a441")
SLATE = rgb("#55558a")
MUTED = rgb("#606060")


class Face(StrEnum):
    TITLE = "title"
    REGULAR = "regular"
    BOLD = "bold"
    HEAVY = "heavy"


class TextStyle(NamedTuple):
    face: Face
    size: float
    color: Color = TEXT
    outline: float = 0
    """The width of a dark rim, which keeps text readable over pictures."""

    @property
    def line_height(self) -> float:
        return self.size * 1.3

    def colored(self, color: Color) -> "TextStyle":
        return TextStyle(self.face, self.size, color, self.outline)

    def sized(self, size: float) -> "TextStyle":
        return TextStyle(self.face, size, self.color, self.outline)

    def outlined(self, outline: float = 2) -> "TextStyle":
        return TextStyle(self.face, self.size, self.color, outline)


BANNER = TextStyle(Face.TITLE, 42, PARCHMENT, 3)
TITLE = TextStyle(Face.TITLE, 26, PARCHMENT, 2)
HEADING = TextStyle(Face.TITLE, 19, PARCHMENT, 2)
BODY = TextStyle(Face.REGULAR, 16)
STRONG = TextStyle(Face.BOLD, 16)
SMALL = TextStyle(Face.REGULAR, 14)
CAPTION = TextStyle(Face.BOLD, 13, SECONDARY)
NUMBER = TextStyle(Face.HEAVY, 22, GOLD)
BADGE = TextStyle(Face.HEAVY, 14, WHITE, 2)
