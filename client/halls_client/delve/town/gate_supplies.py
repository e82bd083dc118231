"""The Gate's page of supplies: how many of each the next hero packs."""

from functools import partial

from halls_client.delve.town.interior import Interior
from halls_client.ui import (
    CENTER,
    Button,
    Card,
    Column,
    Fit,
    Label,
    Picture,
    Row,
    ScrollList,
    Widget,
    theme,
)
from halls_shared.contract import Command
from halls_shared.delve.account import plan, stash
from halls_shared.delve.views.text import Teller

NOTE = "Each descent takes as many as you set here, for as long as the store lasts."
EMPTY = "There is nothing in store. Expeditions and the Black Market bring supplies."


def supplies_page(screen: Interior) -> Widget:
    stored = stash.supplies(screen.content, screen.progress)
    cards = [_card(screen, name, count) for name, count in stored.items() if count]
    return Column(
        Label(NOTE, color=theme.IRON),
        ScrollList(cards, empty=EMPTY, grow=1, key="supplies"),
    )


def _card(screen: Interior, name: str, stored: int) -> Widget:
    content, progress = screen.content, screen.progress
    row, packed = content.consumable[name], plan.packed(content, progress).get(name, 0)
    most = plan.most_packed(content, progress, name)

    def step(text: str, by: int, reason: str | None) -> Widget:
        pack = partial(screen.send, Command("pack", name, (packed + by,)), sound="equip")
        return Button(text, pack, size=14, sound=None, disabled=reason, key=(text, name))

    full = "That is all that is in store." if packed == stored else "A hero can carry no more."
    words = Column(
        Row(Label(row.name, theme.STRONG, color=theme.WHITE), Label(f"{stored:,} in store", theme.CAPTION)),
        Label(Teller(content).deeds(row.actions), theme.SMALL, fit=Fit.WRAP),
        gap=1,
        grow=1,
    )
    return Card(
        Row(
            Picture(row.art, 44),
            words,
            step("Fewer", -1, None if packed else "None is packed."),
            Label(f"{packed:,}", theme.NUMBER, anchor=CENTER, width=26),
            step("More", 1, None if packed < most else full),
            gap=6,
        ),
        accent=theme.GREEN if packed else None,
    )
