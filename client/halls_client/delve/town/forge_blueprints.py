"""The Forge's drawer of blueprints, and what the one that is picked would cost to make."""

from collections.abc import Callable
from functools import partial

from halls_client.delve.item_cards import item_sheet
from halls_client.delve.town.goods_cards import fitting_cards, goods_tile
from halls_client.delve.town.purses import price
from halls_client.delve.town.workplace import Workplace
from halls_client.ui import (
    Align,
    Button,
    Column,
    Label,
    Panel,
    Picture,
    Row,
    ScrollList,
    Spacer,
    Widget,
    confirm,
    format_duration,
    grid,
    theme,
)
from halls_shared.contract import Command
from halls_shared.delve.rules.items import material_value
from halls_shared.delve.schema.town import Kind
from halls_shared.delve.state import Item
from halls_shared.delve.town import forge, goods
from halls_shared.delve.town.state import Goods
from halls_shared.delve.views.items import item_view
from halls_shared.wording import counted

TILE, COLUMNS, DETAIL_WIDTH = 62, 6, 456
EMPTY = "No blueprints yet. They come from expeditions, from the Black Market, and from gear lost on a run."


def blueprints_page(screen: Workplace, picked: Item | None, pick: Callable[[Item], None]) -> Widget:
    held = goods.blueprints(screen.estate)
    place = held.index(picked) if picked in held else 0
    tiles: list[Widget] = []
    for index, item in enumerate(held):
        drawn = Goods(Kind.BLUEPRINT, item=item)
        tile = goods_tile(screen, drawn, TILE, partial(pick, item), key=("blueprint", index))
        tile.selected, tile.badge = index == place, ""
        tiles.append(tile)
    count = Label(f"{len(held):,} / {screen.content.account.blueprints:,}", color=theme.IRON)
    drawer = Column(
        Row(Picture("delve/emblem/blueprint", 28), Label("Blueprints", theme.HEADING), count),
        ScrollList([grid(tiles, COLUMNS, gap=5)] if tiles else [], empty=EMPTY, grow=1, key="blueprints"),
        gap=4,
        grow=1,
    )
    return Row(drawer, _detail(screen, place, held[place]) if held else None, align=Align.STRETCH, grow=1)


def _detail(screen: Workplace, place: int, item: Item) -> Widget:
    estate, view = screen.estate, item_view(screen.content, item)
    cost, pay = forge.cost_of(estate, item), counted(material_value(screen.content, item), "material")
    burn = partial(screen.send, Command("forge.burn", options=(place,)), words=f"+{pay}", sound="fire")
    question = f"Burn the blueprint of {view.name}, for {pay}? This cannot be undone."
    ask = partial(confirm, screen.stage, "Burn the blueprint", question, "Burn", burn)
    terms = Row(
        price(screen.stage, "materials", cost, is_met=screen.progress.materials >= cost),
        Picture("icon/hourglass", 20),
        Label(format_duration(forge.work_of(estate, item) / forge.speed(estate) / 1000), theme.STRONG),
        Spacer(),
        Button("Burn", ask, size=15, sound=None, disabled=screen.busy, key="forge.burn"),
        screen.order(
            "Craft",
            Command("forge.craft", options=(place,)),
            words="Ordered",
            sound="anvil",
            tooltip="The blueprint is not used up.",
        ),
        gap=6,
    )
    sheet = ScrollList([item_sheet(view), *fitting_cards(screen, item)], grow=1, key=("sheet", place))
    return Panel(sheet, terms, skin="ui/inset", padding=(12, 12), width=DETAIL_WIDTH)
