"""The Arena's thousandths of a point, as a player reads them."""

from halls_shared.arena.units import FINE


def points(fine: int) -> str:
    """Mana or damage, to a tenth while that matters."""
    return f"{round(fine / FINE, 1):g}" if fine < 100 * FINE else f"{fine // FINE:,}"
