"""The names of things that are made of several parts."""

from halls_shared.delve.rules.world import Room
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Item


def item_name(content: Content, item: Item) -> str:
    """Its first prefix and first suffix, such as `Brutal Sword of Haste`."""
    affixes = [content.affix[name] for name in item.affixes]
    prefixes = [affix.name for affix in affixes if affix.prefix]
    suffixes = [affix.name for affix in affixes if not affix.prefix]
    return " ".join([*prefixes[:1], content.item[item.base].name, *suffixes[:1]])


def enemy_names(content: Content, room: Room, with_modifier: bool = True) -> str:
    modifier = f"{content.elite[room.elite].name} " if room.elite and with_modifier else ""
    return modifier + ", ".join(content.enemy[kind].name for kind in room.enemies)
