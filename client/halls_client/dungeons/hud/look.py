"""The HUD's text styles and drawings."""

from halls_client.ui import theme
from halls_client.ui.theme import Face, TextStyle
from halls_shared.dungeons.layout import Plan
from halls_shared.dungeons.schema.world import Supply
from halls_shared.dungeons.units import DUNGEON_COUNT

TAG = TextStyle(Face.BOLD, 12, theme.SECONDARY)
NAME = TextStyle(Face.BOLD, 15)
FIGURE = TextStyle(Face.HEAVY, 20)
SUPPLY_ART = {
    Supply.ARROWS: "dungeons/item/arrows",
    Supply.BOMBS: "dungeons/item/bombs",
    Supply.POTIONS: "dungeons/item/potion",
}


def item_art(name: str) -> str:
    return f"dungeons/item/{name}"


def weapon_art(name: str) -> str:
    return f"dungeons/weapon/{name}"


def numbered(plan: Plan) -> str:
    return f"Dungeon {plan.number} of {DUNGEON_COUNT}" if plan.number else "A wild dungeon"
