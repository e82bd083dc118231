"""The colours of the elements. Void is black with a pale rim, so its light is that of the rim."""

from halls_client.ui import theme
from halls_client.ui.theme import rgb
from halls_shared.arena.units import Element

FROST = rgb("#8fe6ff")
VOID_LIGHT = rgb("#b9b4e6")
CIRCLE = rgb("#40f0f0")
ALARM = rgb("#ff4444")

ELEMENT_COLORS = {
    Element.FIRE: theme.FIRE,
    Element.ICE: theme.MANA,
    Element.ARCANE: theme.ARCANE,
    Element.VOID: VOID_LIGHT,
}
