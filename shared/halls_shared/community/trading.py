"""The trading post's terms."""

MAX_LISTINGS = 10
"""That one account has in escrow, expired ones included."""
LISTING_MS = 3 * 86_400_000
MAX_PRICE = 10**12
FEE_PERMILLE = 50


def fee(price: int) -> int:
    """Rounded up, and taken from what the seller is paid."""
    return -(-price * FEE_PERMILLE // 1000)
