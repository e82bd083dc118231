"""The HUD's colours, text styles and drawings."""

from halls_client.arena.field.palette import ELEMENT_COLORS
from halls_client.ui import theme
from halls_client.ui.theme import Face, TextStyle

TAG = TextStyle(Face.BOLD, 11, theme.SECONDARY)
FINE_PRINT = TextStyle(Face.REGULAR, 12)
TEXT = TextStyle(Face.REGULAR, 13)
NAME = TextStyle(Face.BOLD, 13, theme.PARCHMENT)
AMOUNT = TextStyle(Face.HEAVY, 14)
FIGURE = TextStyle(Face.HEAVY, 20)
TAB = TextStyle(Face.TITLE, 13, theme.IRON, 1.5)
TITLE = theme.HEADING.sized(21)

ELEMENT_INKS = {element: theme.blend(color, theme.WHITE, 0.3) for element, color in ELEMENT_COLORS.items()}
"""Light enough for text."""
MANA_ART, IRON_ART = "arena/drop/mana", "arena/drop/iron"
ESSENCE_ART, CHARGE_ART = "arena/drop/essence", "arena/drop/charge"
