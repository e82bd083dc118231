"""Titles, which follow a player's name."""

from halls_shared.community.cosmetics import COSMETICS, Slot


def title_of(cosmetic_id: str) -> str:
    """Such as `the Wayfarer`. Empty for an id that is no title."""
    cosmetic = COSMETICS.get(cosmetic_id)
    return cosmetic.name if cosmetic and cosmetic.slot is Slot.TITLE else ""


def titled(name: str, cosmetic_id: str) -> str:
    return f"{name} {title}" if (title := title_of(cosmetic_id)) else name
