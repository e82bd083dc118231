"""The Delve's goods at the trading post, shown as they are in the stash."""

from functools import partial

from halls_client.delve.item_cards import comparison_card, item_kind, item_sheet, rarity_color
from halls_client.delve.town.goods_cards import BLUEPRINT_PAPER
from halls_client.delve.town.purses import CURRENCIES
from halls_client.hall import Market, Ware
from halls_client.net.session import Session
from halls_client.ui import Align, Column, Fit, IconTile, Label, Row, Widget, theme
from halls_shared.delve.account import goods, plan
from halls_shared.delve.account.trade import KINDS, describe
from halls_shared.delve.account.wallet import MATERIALS
from halls_shared.delve.game import DELVE
from halls_shared.delve.state import Item
from halls_shared.delve.views.fitting import fitting
from halls_shared.delve.views.homecoming import holding_emblem
from halls_shared.delve.views.items import ItemView, compare, item_view

REMOVED = "This server's Delve no longer has these."


def _ware(session: Session, holding: str) -> Ware:
    content = session.content(DELVE.name)
    name, art = holding_emblem(content, holding)
    if (item := goods.item_named(holding)) is None or describe(content, holding) is None:
        caption, note = ("For crafting", CURRENCIES[holding].sinks) if holding == MATERIALS else ("", REMOVED)
        return Ware(name, caption, art, theme.IRON, theme.RAISED, partial(_plain_sheet, name, art, note))
    view = item_view(content, item)
    color, is_plan = rarity_color(view.rarity), goods.kind_of(holding) == goods.BLUEPRINT
    return Ware(
        name,
        item_kind(view),
        view.art,
        color,
        BLUEPRINT_PAPER if is_plan else theme.blend(theme.RAISED, color, 0.18),
        partial(_blueprint_sheet if is_plan else item_sheet, view),
        partial(_appraisal, session, item, is_plan=is_plan),
    )


def _note(text: str, color: theme.Color = theme.IRON) -> Widget:
    return Label(text, theme.SMALL, color=color, fit=Fit.WRAP)


def _plain_sheet(name: str, art: str, note: str) -> Widget:
    words = Column(Label(name, theme.STRONG, color=theme.WHITE), _note(note), gap=1, grow=1)
    return Row(IconTile(art, size=48), words, gap=12, align=Align.START)


def _blueprint_sheet(view: ItemView) -> Widget:
    return Column(item_sheet(view), _note("A blueprint: the Forge can make this again and again."), gap=4)


def _appraisal(session: Session, item: Item, *, is_plan: bool) -> list[Widget]:
    content, progress = session.content(DELVE.name), session.progress(DELVE.name)
    if is_plan and item in progress.blueprints:
        return [_note("You have this blueprint already, and a second is of no use.", theme.WARNING)]
    comparisons = compare(fitting(content, progress), item)
    return [comparison_card(max(comparisons, key=lambda one: one.gain_permille), is_narrow=True)]


def _parting(session: Session, holding: str, amount: int) -> str:
    if goods.kind_of(holding) != goods.ITEM:
        return ""
    content, progress, item = (
        session.content(DELVE.name),
        session.progress(DELVE.name),
        goods.item_named(holding),
    )
    is_needed = progress.stash.count(item) - amount < plan.gear(content, progress).count(item)
    return "Your next hero was to wear this." if is_needed else ""


MARKET = Market(
    {KINDS[goods.ITEM]: "Equipment", KINDS[goods.BLUEPRINT]: "Blueprints", MATERIALS: "Materials"},
    _ware,
    "If you ascend or start afresh, your listings lapse and their goods are lost.",
    _parting,
)
