"""The arena's four looks, which prestiges unlock."""

TIER_NAMES = ("The Stone Pit", "The Carved Ring", "The Crystal Hall", "The Gilded Sanctum")
_TIERED = frozenset(f"arena/foe/{name}" for name in ("wisp", "guardian", "golem", "champion"))


def backdrop(tier: int) -> str:
    return f"arena/backdrop/{tier}"


def tiered(art: str, tier: int, pose: str = "") -> str:
    """Content names a drawing without its tier. It may give an enemy or a feat one that has none."""
    return f"{art}{pose}-{tier}" if art in _TIERED else art
