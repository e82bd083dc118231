"""What crates and stalls hold, as a tile and as a sheet."""

from typing import Unpack

from halls_client.delve.item_cards import comparison_card, item_sheet, item_tile
from halls_client.delve.town.interior import Interior
from halls_client.delve.town.purses import CURRENCIES
from halls_client.ui import Align, Column, Fit, IconTile, Label, Row, Widget, theme
from halls_client.ui.buttons import ClickOptions, Handler
from halls_shared.delve.schema.town import Kind
from halls_shared.delve.state import Item
from halls_shared.delve.town.state import Goods
from halls_shared.delve.views.fitting import fitting
from halls_shared.delve.views.items import compare, item_view
from halls_shared.delve.views.town import goods_view

BLUEPRINT_PAPER = theme.rgb("#2f62b8")


def goods_tile(
    screen: Interior, goods: Goods, size: float, on_click: Handler | None, **options: Unpack[ClickOptions]
) -> IconTile:
    options.setdefault("tooltip", lambda: Column(goods_sheet(screen, goods), width=340))
    if goods.item is None:
        art, amount = goods_view(screen.content, goods).art, screen.stage.number(goods.amount)
        return IconTile(art, on_click, size=size, badge=amount, **options)
    tile = item_tile(item_view(screen.content, goods.item), size, on_click, **options)
    if goods.kind is Kind.BLUEPRINT:
        tile.color, tile.badge = BLUEPRINT_PAPER, "Plan"
    return tile


def goods_sheet(screen: Interior, goods: Goods) -> Widget:
    view = goods_view(screen.content, goods)
    text = CURRENCIES[goods.kind].sinks if goods.kind in CURRENCIES else view.text
    note = Label(text, theme.SMALL, color=theme.IRON, fit=Fit.WRAP) if text else None
    if goods.item:
        return Column(item_sheet(item_view(screen.content, goods.item)), note, gap=4)
    words = Column(Label(view.name, theme.STRONG, color=theme.WHITE), note, gap=1, grow=1)
    return Row(IconTile(view.art, size=48), words, gap=12, align=Align.START)


def fitting_cards(screen: Interior, item: Item) -> list[Widget]:
    """How the item compares with the gear chosen at the Gate, in the slot where it would do most."""
    comparisons = compare(fitting(screen.content, screen.progress), item)
    return [comparison_card(max(comparisons, key=lambda one: one.gain_permille))]
