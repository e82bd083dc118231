"""The six currencies. Each is named as its field of the document is."""

from halls_shared.amounts import saturate
from halls_shared.contract import refuse_for
from halls_shared.delve.account.document import Progress

GOLD, MATERIALS, KEYS, TOKENS, SOULS, POINTS = "gold", "materials", "keys", "tokens", "souls", "points"
NOUNS = {
    GOLD: ("gold", "gold"),
    MATERIALS: ("material", "materials"),
    KEYS: ("Dungeon Key", "Dungeon Keys"),
    TOKENS: ("Abyss Token", "Abyss Tokens"),
    SOULS: ("Soul Fragment", "Soul Fragments"),
    POINTS: ("Prestige Point", "Prestige Points"),
}
"""For one, and for several."""


def balance(progress: Progress, currency: str) -> int:
    amount: int = getattr(progress, currency)
    return amount


def noun(currency: str, amount: int) -> str:
    return NOUNS[currency][amount != 1]


def why_short(progress: Progress, currency: str, amount: int) -> str:
    shortfall = amount - balance(progress, currency)
    return f"You need {shortfall:,} more {noun(currency, shortfall)}." if shortfall > 0 else ""


def earn(progress: Progress, currency: str, amount: int) -> None:
    setattr(progress, currency, saturate(balance(progress, currency) + amount))


def spend(progress: Progress, currency: str, amount: int) -> None:
    refuse_for(why_short(progress, currency, amount))
    setattr(progress, currency, balance(progress, currency) - amount)
