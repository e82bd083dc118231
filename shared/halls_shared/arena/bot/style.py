"""How a bot plays: its hands, and what it knows of the game."""

from dataclasses import dataclass

from halls_shared.arena.units import Element


@dataclass(frozen=True)
class Style:
    click_ticks: int
    """It gives at most one order in this time. Changing a rune takes a click for each step of the cycle."""
    aim_error: int
    """In pixels, to either side."""
    misclicks: int
    """Per mille of its clicks on an enemy that sways."""
    is_active: bool = True
    """Whether it does more than lock and cast."""
    reading_ticks: int = 0
    """If set, it shops only between waves, and takes this long over each purchase."""
    is_thrifty: bool = False
    """Whether it turns from an enemy that shots and burns will finish."""
    runes: tuple[Element, ...] | None = None
    """If set, it casts nothing else."""
