"""The arena's four looks, which prestiges unlock."""

TIER_NAMES = ("The Stone Pit", "The Carved Ring", "The Crystal Hall", "The Gilded Sanctum")


def backdrop(tier: int) -> str:
    return f"arena/backdrop/{tier}"
