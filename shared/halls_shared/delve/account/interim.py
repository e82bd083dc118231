"""The worth and soundness of items, until `rules.items` has them."""

from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Item


def flaw_in_item(content: Content, item: Item) -> str:
    is_known = item.base in content.item and all(name in content.affix for name in item.affixes)
    return "" if is_known and item.rarity < len(content.rarities) else "a part"


def material_value(content: Content, item: Item) -> int:
    return (item.rarity + 1) * (1 + item.floor // 10)
