"""The six currencies, as the town's top bars show them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from halls_client.ui import Counter, Label, Picture, Row, Stage, Widget, theme, tip
from halls_client.ui.theme import Color


class Currency(NamedTuple):
    name: str
    art: str
    color: Color
    note: str


CURRENCIES = {
    "gold": Currency("Gold", "icon/gold", theme.GOLD, "Banked gold. No death can take it."),
    "materials": Currency(
        "Materials",
        "delve/emblem/materials",
        theme.IRON,
        "Expeditions and salvage bring them in, and the Forge uses them up.",
    ),
    "keys": Currency(
        "Dungeon Keys", "delve/emblem/key", theme.PARCHMENT, "Each opens a hidden dungeon at the Gate."
    ),
    "tokens": Currency(
        "Abyss Tokens", "delve/emblem/token", theme.PRESTIGE, "Won in the Abyss, and spent at the Rift."
    ),
    "souls": Currency(
        "Soul Fragments",
        "delve/emblem/soul",
        theme.GHOST,
        "Fallen heroes leave them. They strengthen legacies in the Graveyard.",
    ),
    "points": Currency(
        "Prestige Points", "delve/emblem/points", theme.SKY, "Earned by ascending, and spent at the Spire."
    ),
}


def purse(holding: str, amount: Callable[[], int], size: float = 24) -> Widget:
    currency = CURRENCIES[holding]
    return Row(
        Picture(currency.art, size + 6),
        Counter(amount, theme.NUMBER.sized(size), color=currency.color, key=("purse", holding)),
        gap=5,
        tooltip=partial(tip, currency.name, currency.note),
    )


def price(stage: Stage, holding: str, amount: int, *, is_met: bool = True, size: float = 16) -> Widget:
    """An amount beside its currency's emblem, greyed if the account has less."""
    currency = CURRENCIES[holding]
    color = currency.color if is_met else theme.SECONDARY
    figure = Label(stage.number(amount), theme.STRONG.sized(size), color=color)
    return Row(Picture(currency.art, size + 4), figure, gap=4)
