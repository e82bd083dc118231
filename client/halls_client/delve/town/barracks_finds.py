"""The Barracks' table: the crates that have come back, and what has been taken out of them."""

from functools import partial

from halls_client.delve.town.goods_cards import goods_tile
from halls_client.delve.town.workplace import Workplace
from halls_client.ui import (
    CENTER,
    Align,
    Button,
    IconTile,
    Label,
    Panel,
    Picture,
    Row,
    Widget,
    confirm,
    theme,
)
from halls_shared.contract import Command
from halls_shared.delve.town import barracks
from halls_shared.delve.town.goods import why_no_room
from halls_shared.delve.town.state import Goods
from halls_shared.wording import counted

TILE = 74


def finds_table(screen: Workplace) -> Widget:
    finds, crates = screen.estate.town.finds, barracks.crates(screen.estate)
    pile = Panel(
        Picture("delve/emblem/crate", height=72, opacity=1 if crates else 0.3),
        Label(counted(crates, "crate"), theme.STRONG, color=theme.PARCHMENT, anchor=CENTER),
        screen.order("Open", Command("barracks.unpack"), sound="loot"),
        skin="ui/inset",
        justify=Align.CENTER,
        gap=6,
        width=180,
    )
    tiles = [_find(screen, index, goods) for index, goods in enumerate(finds)]
    tiles += [IconTile(None, size=TILE, color=theme.PANEL) for _ in range(barracks.MAX_FINDS - len(finds))]
    note = "Choose a find to take it." if finds else "Open crates, and their finds are laid out here."
    crowded = next(filter(None, (why_no_room(screen.estate, goods) for goods in finds)), "")
    heading = Row(
        Label(crowded or note, color=theme.WARNING if crowded else theme.IRON, grow=1),
        _salvage(screen),
        screen.order("Take all", Command("barracks.take-all"), sound="equip"),
    )
    table = Panel(
        heading,
        Row(*tiles, gap=10, justify=Align.CENTER),
        skin="ui/inset",
        gap=16,
        justify=Align.CENTER,
        grow=1,
    )
    return Row(pile, table, gap=10, align=Align.STRETCH, grow=1)


def _find(screen: Workplace, index: int, goods: Goods) -> Widget:
    command, key = Command("barracks.take", options=(index,)), ("find", index)
    take = partial(screen.send, command, at=key, sound="equip")
    return goods_tile(screen, goods, TILE, take, sound=None, disabled=screen.why_not(command), key=key)


def _salvage(screen: Workplace) -> Widget:
    command, estate = Command("barracks.salvage"), screen.estate
    pay = counted(sum(barracks.salvage_of(estate, goods) for goods in estate.town.finds), "material")
    send = partial(screen.send, command, at=command.verb, words=f"+{pay}", sound="iron")
    question = (
        f"Break up the table's gear, blueprints and whatever has no room, for {pay}? You take the rest."
    )
    return Button(
        "Salvage",
        partial(confirm, screen.stage, "Clear the table", question, "Salvage", send),
        icon="delve/emblem/materials",
        size=15,
        sound=None,
        disabled=screen.why_not(command),
        key=command.verb,
    )
