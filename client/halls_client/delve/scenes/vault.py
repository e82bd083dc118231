"""The open Vault: everything that the hero carries, of which a few items may be sent home."""

from functools import partial

from halls_client.delve.actions import CHOICES
from halls_client.delve.item_cards import item_tile, item_tip
from halls_client.delve.scenes.setting import PANEL_MIDDLE, PANEL_RIGHT, Setting, prop
from halls_client.ui import (
    RIGHT,
    Button,
    Divider,
    Fit,
    Label,
    Look,
    Panel,
    Row,
    Stack,
    Widget,
    confirm,
    grid,
    theme,
)
from halls_shared.delve.state import Item
from halls_shared.delve.views.items import carried_view
from halls_shared.delve.views.route import scene
from halls_shared.wording import counted

TILE, COLUMNS = 60, 8
ADVICE = "What you bank leaves your hero now, and goes home however the run ends."


def vault_scene(setting: Setting) -> Widget:
    run, view, last = setting.run, scene(setting.run), len(setting.options) - 1
    assert view is not None, "the Vault has a scene"
    tiles = [
        _tile(setting, index, option.item) for index, option in enumerate(setting.options) if option.item
    ]
    worn = sum(item is not None for item in run.hero.worn)
    control = setting.control(last, is_default=not tiles)
    control["hotkey"] = CHOICES[0]
    leave = Button(setting.options[last].label, setting.chooser(last), look=Look.PRIMARY, **control)
    room = Label(f"Room for {counted(run.state.vault_slots, 'item')}", theme.STRONG, color=theme.GOLD)
    panel = Panel(
        Row(Label(view.title, theme.TITLE, grow=1), room),
        Divider(),
        Label(ADVICE if tiles else "You carry nothing to bank.", theme.BODY.sized(15), fit=Fit.WRAP),
        *_shelf("Worn", tiles[:worn]),
        *_shelf("In the bag", tiles[worn:]),
        Row(Label("Point at an item to read it." if tiles else "", theme.CAPTION, grow=1), leave),
        gap=7,
        width=590,
    )
    return Stack(prop(setting.stage, view.art, 490, 0.92), panel.at(PANEL_RIGHT, PANEL_MIDDLE, RIGHT))


def _shelf(title: str, tiles: list[Widget]) -> list[Widget]:
    return [Label(title, theme.CAPTION), grid(tiles, COLUMNS)] if tiles else []


def _tile(setting: Setting, index: int, item: Item) -> Widget:
    view, control = carried_view(setting.run, item), setting.control(index)
    control["hotkey"], control["tooltip"] = None, partial(item_tip, view)
    bank = partial(setting.play, setting.options[index].move)
    ask = partial(confirm, setting.stage, f"Bank {view.name}?", ADVICE, "Bank", bank, danger=False)
    return item_tile(view, TILE, ask, **control)
