"""The formulas by which things grow with depth."""

from halls_shared.amounts import PERMILLE, clamp, compound, scale
from halls_shared.delve.schema.balance import Balance

MAX_WALL_FLOORS = 2000
"""Past this the bundled growth has saturated, and the power would only cost time."""


def enemy_figure(balance: Balance, base: int, per_floor: int, floor: int, *factors: int) -> int:
    """Linear in depth, and compounding past the walls, so that every hero meets their match."""
    growth, until = PERMILLE, floor
    for wall in reversed(balance.enemies.walls):
        growth = compound(growth, wall.growth, clamp(until - wall.past_floor, 0, MAX_WALL_FLOORS))
        until = min(until, wall.past_floor)
    return max(1, scale(base, PERMILLE + floor * per_floor, growth, *factors))


def defense_pivot(balance: Balance, floor: int) -> int:
    """The defence that halves damage on a floor."""
    return balance.combat.defense_base + floor * balance.combat.defense_per_floor


def floor_gold(balance: Balance, floor: int, *factors: int) -> int:
    """What one enemy of a floor carries, times the factors. Prices are reckoned in it too."""
    return scale(balance.economy.gold, PERMILLE + floor * balance.economy.gold_per_floor, *factors)


def floor_xp(balance: Balance, floor: int, *factors: int) -> int:
    return scale(balance.enemies.xp + floor * balance.enemies.xp_per_floor, *factors)


def xp_to_advance(balance: Balance, level: int) -> int:
    return balance.heroes.first_level_xp + (level - 1) * balance.heroes.xp_per_level
