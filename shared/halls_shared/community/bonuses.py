"""The one figure by which a guild and other games' trophies raise a game's idle income."""

from halls_shared.community.guilds import BONUS_PER_LEVEL

TROPHY = "trophy"
"""The kind of award that counts."""
BONUS_PER_TROPHY = 4
MAX_TROPHY_BONUS = 50


def trophy_bonus(trophies: int) -> int:
    return min(trophies * BONUS_PER_TROPHY, MAX_TROPHY_BONUS)


def idle_bonus(guild_level: int, trophies: int) -> int:
    """Per mille."""
    return guild_level * BONUS_PER_LEVEL + trophy_bonus(trophies)
