"""What a spell's shots look like. It is read from their powers, so that all that is bought can be seen."""

from functools import lru_cache
from typing import NamedTuple

from halls_client.arena.field.signatures import Signature, signature_of
from halls_shared.amounts import PERMILLE
from halls_shared.arena.schema.pack import Content
from halls_shared.arena.state import Spell
from halls_shared.arena.units import Element

LARGEST = 1.7
SHORTEST_TRAIL_TICKS, LONGEST_TRAIL_TICKS = 5, 15


class ShotLook(NamedTuple):
    drawing: str
    signature: Signature
    size: float
    trail_ticks: int
    riders: tuple[tuple[str, float], ...]
    """A drawing and a size for each later rune."""
    has_ring: bool
    """It bursts more widely than its form does."""
    has_streak: bool
    """It passes through more enemies than its form does."""
    aura: float
    """From 0 to 1: how far its runes are overcharged."""
    brightness: float
    """From 0 to 1: what it gains by holding an element twice."""


@lru_cache(maxsize=64)
def look_of(content: Content, spell: Spell, attuned: Element) -> ShotLook:
    powers, (lead, *riders) = spell.powers, spell.runes
    form = content.rune[lead].form

    def mastery(element: Element) -> float:
        return _share(getattr(powers, element) + powers.attunement * (element is attuned))

    size = (1 + 0.45 * mastery(lead) + 0.6 * _share(powers.might)) * (0.72 if powers.shots > 1 else 0.95)
    return ShotLook(
        f"arena/shot/{lead}",
        signature_of(spell),
        min(LARGEST, size),
        SHORTEST_TRAIL_TICKS + round((LONGEST_TRAIL_TICKS - SHORTEST_TRAIL_TICKS) * mastery(lead)),
        tuple((f"arena/element/{rune}", 1 + 0.5 * mastery(rune)) for rune in riders),
        has_ring=powers.blast_share > form.blast_share,
        has_streak=powers.pierce > form.pierce,
        aura=_share(2 * powers.rune_power),
        brightness=_share(powers.synergy) if len(set(spell.runes)) < len(spell.runes) else 0,
    )


def _share(permille: int) -> float:
    return min(1, max(0, permille / PERMILLE))
