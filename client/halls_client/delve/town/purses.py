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
    sources: str
    sinks: str


CURRENCIES = {
    "gold": Currency(
        "Gold",
        "icon/gold",
        theme.GOLD,
        "Comes from descents, the Tax Office, the Tavern and expeditions. No death takes it once it is home.",
        "Buys upgrades, extensions, staff and the Black Market's goods.",
    ),
    "materials": Currency(
        "Materials",
        "delve/emblem/materials",
        theme.IRON,
        "Come from expeditions, finds below, salvaged gear and the Black Market.",
        "Spent on crafting at the Forge, and on extensions.",
    ),
    "keys": Currency(
        "Dungeon Keys",
        "delve/emblem/key",
        theme.PARCHMENT,
        "Come daily at the Gate, and from finds below, expeditions and the Black Market.",
        "Open the hidden dungeons at the Gate.",
    ),
    "tokens": Currency(
        "Abyss Tokens",
        "delve/emblem/token",
        theme.PRESTIGE,
        "Come from the Abyss, the Daily Abyss and the weekly boss.",
        "Buy keepsakes at the Rift.",
    ),
    "souls": Currency(
        "Soul Fragments",
        "delve/emblem/soul",
        theme.GHOST,
        "Come from each hero who falls: the deeper, the more.",
        "Enhance Legacies in the Graveyard.",
    ),
    "points": Currency(
        "Prestige Points",
        "delve/emblem/points",
        theme.SKY,
        "Come from ascending at a campfire: the deeper, the more.",
        "Buy lasting perks at the Spire.",
    ),
}


def purse(holding: str, amount: Callable[[], int], size: float = 24) -> Widget:
    currency = CURRENCIES[holding]
    return Row(
        Picture(currency.art, size + 6),
        Counter(amount, theme.NUMBER.sized(size), color=currency.color, key=("purse", holding)),
        gap=5,
        tooltip=partial(tip, currency.name, currency.sources, currency.sinks),
    )


def price(stage: Stage, holding: str, amount: int, *, is_met: bool = True, size: float = 16) -> Widget:
    """An amount beside its currency's emblem, greyed if the account has less."""
    currency = CURRENCIES[holding]
    color = currency.color if is_met else theme.SECONDARY
    figure = Label(stage.number(amount), theme.STRONG.sized(size), color=color)
    return Row(Picture(currency.art, size + 4), figure, gap=4)
