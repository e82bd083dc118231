"""Gravestones, which stand where a hero has fallen."""

from halls_client.ui import Painter
from halls_shared.community.cosmetics import COSMETICS, Slot

STONE_HEIGHT = 140


def stone_art(stone: str) -> str | None:
    cosmetic = COSMETICS.get(stone)
    return f"cosmetics/stone/{stone}" if cosmetic and cosmetic.slot is Slot.STONE else None


def draw_stone(painter: Painter, stone: str, x: float, y: float, height: float, risen: float = 1) -> None:
    if art := stone_art(stone):
        painter.sprite(art, x, y, scale=height / STONE_HEIGHT, stretch=risen, opacity=risen)
