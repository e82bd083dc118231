"""The Sanctum's page of permanent upgrades, with the choice of the attuned element."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from halls_client.screens.home import HomeScreen
from halls_client.screens.home_cards import upgrade_card
from halls_client.ui import (
    Align,
    Card,
    Column,
    Fit,
    Label,
    Panel,
    Picture,
    Row,
    ScrollList,
    Spacer,
    Widget,
    grid,
    theme,
)
from halls_shared.arena.progress import ArenaProgress, Progress
from halls_shared.arena.rules.forge import price_of
from halls_shared.arena.rules.spells import mage_powers
from halls_shared.arena.schema.entries import Upgrade
from halls_shared.arena.schema.pack import Content
from halls_shared.arena.units import ELEMENTS, Element
from halls_shared.arena.views.text import describe
from halls_shared.contract import Command
from halls_shared.wording import percent

CARD_HEIGHT = 122


class Permanent(NamedTuple):
    id: str
    name: str
    art: str
    level: int
    max_level: int
    command: Command
    cost: int | None
    reason: str


def permanents_page(
    screen: HomeScreen, content: Content, progress: Progress, attune: Callable[[Element], None]
) -> Widget:
    cards = [_card(screen, content, progress, upgrade) for upgrade in content.permanents]
    return Column(
        ScrollList([grid(cards, 2)], grow=1), _attunement(screen, content, progress, attune), grow=1
    )


def _card(screen: HomeScreen, content: Content, progress: Progress, upgrade: Upgrade) -> Widget:
    level = min(progress.permanents.get(upgrade.id, 0), upgrade.max_level)
    cost = price_of(upgrade, level).essence if level < upgrade.max_level else None
    reason = ArenaProgress(content).why_not_buy(progress, upgrade.id)
    command = Command("buy", upgrade.id)
    offer = Permanent(upgrade.id, upgrade.name, upgrade.art, level, upgrade.max_level, command, cost, reason)
    now, then = (", ".join(describe(content, upgrade.powers, times)) for times in (level, level + 1))
    return upgrade_card(
        screen.stage,
        offer,
        "arena/drop/essence",
        Spacer(2),
        _effect("Now", now or "nothing yet", theme.TEXT if level else theme.SECONDARY),
        None if cost is None else _effect("Next", then, theme.SUCCESS),
        on_click=partial(screen.buy, offer),
        busy=screen.busy,
        art_size=54,
        height=CARD_HEIGHT,
    )


def _effect(when: str, words: str, color: theme.Color) -> Widget:
    label = Label(when, theme.CAPTION, width=46)
    return Row(Spacer(0), label, Label(words, theme.BODY.sized(15), color=color, grow=1))


def _attunement(
    screen: HomeScreen, content: Content, progress: Progress, attune: Callable[[Element], None]
) -> Widget:
    bonus = mage_powers(content, ArenaProgress(content).loadout(progress), {}).attunement
    name = content.rune[progress.attuned].name
    effect = f"{percent(bonus, signed=True)} {name} damage." if bonus else "No bonus bought yet."
    words = Column(
        Label("Attuned element", theme.HEADING.sized(17)),
        Label(f"{effect} Changing it is free.", theme.SMALL, color=theme.IRON, fit=Fit.WRAP),
        gap=2,
        grow=1,
    )
    choices = [
        Card(
            Picture(f"arena/rune/{element}", 44),
            Label(content.rune[element].name, theme.STRONG.sized(14)),
            on_click=partial(attune, element),
            selected=element is progress.attuned,
            gap=0,
            padding=6,
            align=Align.CENTER,
            width=92,
            sound="rune",
            disabled=screen.busy,
            key=element.value,
        )
        for element in ELEMENTS
    ]
    return Panel(Row(words, *choices, gap=10), skin="ui/inset", padding=(16, 10))
