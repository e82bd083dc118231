"""The names by which commands and the ledger know items, blueprints and supplies.

An item is nothing but its parts, so its name is those parts, such as `item:sword:12:2:brutal:haste`.
"""

import re

from halls_shared.delve.state import Item

ITEM, BLUEPRINT, SUPPLY = "item", "blueprint", "supply"
_PARTS = re.compile(r"[a-z]+:([^:]+):([0-9]{1,9}):([0-9]{1,2})((?::[^:]+){0,8})")


def item_id(item: Item, kind: str = ITEM) -> str:
    return ":".join((kind, item.base, str(item.floor), str(item.rarity), *item.affixes))


def supply_id(consumable: str) -> str:
    return f"{SUPPLY}:{consumable}"


def kind_of(name: str) -> str:
    return name.partition(":")[0]


def supply_named(name: str) -> str:
    return name.partition(":")[2]


def item_named(name: str) -> Item | None:
    """Only for a name exactly as `item_id` writes it."""
    if not (match := _PARTS.fullmatch(name)):
        return None
    base, floor, rarity, affixes = match.groups()
    item = Item(base, int(floor), int(rarity), tuple(affixes.split(":")[1:]))
    return item if item_id(item, kind_of(name)) == name else None
