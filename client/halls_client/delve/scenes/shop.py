"""A shop: its keeper, and a card for each ware."""

from functools import partial

from halls_client.delve.item_cards import comparison_tip, item_tile, rarity_color, verdict
from halls_client.delve.scenes.setting import PANEL_MIDDLE, PANEL_RIGHT, Setting, choice_cap, price_tag, prop
from halls_client.ui import (
    RIGHT,
    Button,
    Card,
    Column,
    Divider,
    Fit,
    IconTile,
    Label,
    Look,
    Panel,
    Row,
    Spacer,
    Stack,
    Widget,
    grid,
    theme,
    tip,
)
from halls_shared.delve.views.items import carried_view, compare
from halls_shared.delve.views.route import scene


def shop_scene(setting: Setting) -> Widget:
    view, last = scene(setting.run), len(setting.options) - 1
    assert view is not None, "every shop has a scene"
    wares = [_ware(setting, index) for index in range(last)]
    shelves = [Column(*shelf, grow=1) for shelf in (wares[: (last + 1) // 2], wares[(last + 1) // 2 :])]
    leave = Button(
        setting.options[last].label, setting.chooser(last), look=Look.PRIMARY, **setting.control(last)
    )
    panel = Panel(
        Row(Label(view.title, theme.TITLE), Spacer(), Label(view.text, theme.SMALL, color=theme.SECONDARY)),
        Divider(),
        grid(shelves, 2),
        Row(Label("Point at a ware to read it and compare.", theme.CAPTION, grow=1), leave),
        gap=10,
        width=660,
    )
    return Stack(prop(setting.stage, view.art, 455, 0.92), panel.at(PANEL_RIGHT, PANEL_MIDDLE, RIGHT))


def _ware(setting: Setting, index: int) -> Widget:
    option, control = setting.options[index], setting.control(index)
    if option.item:
        item, comparisons = carried_view(setting.run, option.item), compare(setting.run, option.item)
        tile, color = item_tile(item, 58), rarity_color(item.rarity)
        kind = f"{item.rarity_name} {item.slot}"
        note = verdict(max(comparisons, key=lambda comparison: comparison.gain_permille))
        control["tooltip"] = partial(comparison_tip, item, comparisons)
    else:
        tile, color, kind = IconTile(option.art, size=58), theme.WHITE, "Supply"
        note = Label(f"You carry {option.count}", theme.CAPTION.sized(14))
        control["tooltip"] = partial(tip, option.label, option.text)
    tile.cover = "Sold" if option.sold else ""
    words = Column(
        Label(option.label, theme.STRONG, color=theme.SECONDARY if option.sold else color, fit=Fit.WRAP),
        Row(Label(kind, theme.CAPTION, grow=1), choice_cap(index)),
        Spacer(24) if option.sold else Row(note, Spacer(), price_tag(setting.stage, option), gap=2),
        gap=0,
        grow=1,
    )
    return Card(Row(tile, words, gap=10, grow=1), on_click=setting.chooser(index), padding=10, **control)
