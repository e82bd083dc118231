"""The names of things that are made of several parts."""

from collections.abc import Sequence

from halls_shared.delve.rules.world import Room
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Item
from halls_shared.wording import counted


def item_name(content: Content, item: Item) -> str:
    """Its first prefix and first suffix, such as `Brutal Sword of Haste`. The famous need neither."""
    if item.base in content.unique or item.base in content.set_of:
        return content.item[item.base].name
    affixes = [content.affix[name] for name in item.affixes]
    prefixes = [affix.name for affix in affixes if affix.prefix]
    suffixes = [affix.name for affix in affixes if not affix.prefix]
    return " ".join([*prefixes[:1], content.item[item.base].name, *suffixes[:1]])


def enemy_names(content: Content, room: Room, with_modifier: bool = True) -> str:
    modifier = f"{content.elite[room.elite].name} " if room.elite and with_modifier else ""
    return modifier + ", ".join(content.enemy[kind].name for kind in room.enemies)


def finds_text(materials: int, keys: int) -> str:
    finds = ((materials, "material"), (keys, "Dungeon Key"))
    return listed([counted(count, noun) for count, noun in finds if count])


def listed(things: Sequence[str]) -> str:
    """Such as `a, b and c`."""
    return " and ".join(filter(None, (", ".join(things[:-1]), *things[-1:])))
