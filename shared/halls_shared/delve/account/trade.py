"""What the Delve lets go through the trading post: materials, blueprints and stashed equipment, for gold."""

from halls_shared.contract import Goods, Trade
from halls_shared.delve.account import goods, wallet
from halls_shared.delve.account.document import Progress
from halls_shared.delve.rules.items import flaw_in_item
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.views.names import item_name

KINDS = {goods.ITEM: "equipment", goods.BLUEPRINT: "blueprint"}


def describe(content: Content, holding: str) -> Goods | None:
    if holding == wallet.MATERIALS:
        return Goods("Materials", wallet.MATERIALS)
    kind, item = KINDS.get(goods.kind_of(holding)), goods.item_named(holding)
    if kind is None or item is None or flaw_in_item(content, item):
        return None
    name = item_name(content, item)
    words = (content.rarities[item.rarity].name, content.item[item.base].slot)
    affixes = (content.affix[affix].name for affix in item.affixes)
    return Goods(f"Blueprint: {name}" if kind == "blueprint" else name, kind, " ".join((*words, *affixes)))


TRADE = Trade[Content, Progress](wallet.GOLD, describe, lambda progress: progress.renewals)
