"""What a seed holds, for a hero with no luck: every path down to the third boss."""

from halls_shared.contract import CatalogRow
from halls_shared.delve.rules.items import draw_item
from halls_shared.delve.rules.spoils import least_rarity
from halls_shared.delve.rules.world import Room, rooms_at
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.views.names import enemy_names, item_name
from halls_shared.rng import stream

FLOORS = 30


def catalog(content: Content, seed: int) -> list[CatalogRow]:
    return [
        {
            "floor": floor,
            "path": path + 1,
            "kind": room.kind.value,
            "holds": content.event[room.event].name if room.event else enemy_names(content, room),
            "loot": _loot(content, seed, floor, path, room),
        }
        for floor in range(1, FLOORS + 1)
        for path, room in enumerate(rooms_at(content, seed, floor))
    ]


def _loot(content: Content, seed: int, floor: int, path: int, room: Room) -> str:
    if room.event or not room.has_item:
        return ""
    least = content.rarity_rank(least_rarity(content, room))
    item = draw_item(content, stream(seed, "loot", floor, path, 0), floor, 0, least)
    return f"{item_name(content, item)} ({content.rarities[item.rarity].name})"
