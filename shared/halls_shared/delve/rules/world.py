"""What a seed holds. Everything here follows from the seed and the place alone, never from the hero."""

from functools import lru_cache

from msgspec import Struct

from halls_shared.amounts import PERMILLE
from halls_shared.delve.schema.balance import Bracket, FloorKind
from halls_shared.delve.schema.entries import Biome
from halls_shared.delve.schema.pack import Content
from halls_shared.rng import Stream, stream

FIGHTS = (FloorKind.COMBAT, FloorKind.ELITE, FloorKind.BOSS)


class Room(Struct, frozen=True):
    """What lies behind one path."""

    kind: FloorKind
    enemies: tuple[str, ...] = ()
    """Where there is an event, they fight only if it starts an ambush."""
    elite: str = ""
    event: str = ""
    has_item: bool = False
    portal_draw: int = PERMILLE
    """A portal takes the event's place if the hero's chance of one is above this."""


def biome_at(content: Content, floor: int) -> Biome:
    return content.biomes[max(floor - 1, 0) // content.balance.floors.boss_every % len(content.biomes)]


def next_boss_floor(content: Content, floor: int) -> int:
    every = content.balance.floors.boss_every
    return (floor // every + 1) * every


def next_stop(content: Content, floor: int) -> int:
    """The next floor that no rift may pass."""
    shrine, boss = content.balance.floors.shrine_floor, next_boss_floor(content, floor)
    return min(shrine, boss) if floor < shrine else boss


@lru_cache(maxsize=4096)
def rooms_at(content: Content, seed: int, floor: int) -> tuple[Room, ...]:
    floors = content.balance.floors
    if floor % floors.boss_every == 0:
        return (Room(FloorKind.BOSS, (biome_at(content, floor).boss,), has_item=True),)
    if floor == floors.shrine_floor:
        return (_furnish(content, seed, floor, 0, FloorKind.EVENT, floors.shrine),)
    kinds = _path_kinds(content, seed, floor)
    rooms = [_furnish(content, seed, floor, path, kind) for path, kind in enumerate(kinds)]
    if floor == _rival_floor(content, seed, floor // floors.boss_every):
        # The rival takes the place of another event, or else of any path but a shop.
        others = [path for path, kind in enumerate(kinds) if kind is not FloorKind.SHOP]
        path = kinds.index(FloorKind.EVENT) if FloorKind.EVENT in kinds else others[-1]
        rooms[path] = _furnish(content, seed, floor, path, FloorKind.EVENT, content.balance.rivals.event)
    return tuple(rooms)


def _rival_floor(content: Content, seed: int, bosses_above: int) -> int | None:
    floors, rivals, dice = content.balance.floors, content.balance.rivals, stream(seed, "rival", bosses_above)
    top = bosses_above * floors.boss_every
    between = range(max(top + 1, rivals.from_floor), top + floors.boss_every)
    free = [floor for floor in between if floor != floors.shrine_floor]
    return dice.pick(free) if free and dice.chance(rivals.chance) else None


def _bracket(content: Content, floor: int) -> Bracket:
    return [bracket for bracket in content.balance.floors.brackets if bracket.from_floor <= floor][-1]


def _path_kinds(content: Content, seed: int, floor: int) -> list[FloorKind]:
    floors, odds, dice = content.balance.floors, _bracket(content, floor), stream(seed, "paths", floor)
    weights = {FloorKind.COMBAT: odds.combat, FloorKind.ELITE: odds.elite}
    if not dice.chance(odds.battle_chance):
        weights |= {
            FloorKind.EVENT: odds.event,
            FloorKind.SHOP: odds.shop,
            FloorKind.REST: odds.rest,
            FloorKind.MYSTERY: odds.mystery,
        }
    kinds = []
    for _ in range(3 if dice.chance(floors.third_path_chance) else 2):
        kinds.append(kind := dice.weighted(list(weights.items())))
        if kind is not FloorKind.COMBAT:
            del weights[kind]
    # Shops at a fixed stride put one in every window, and the stride misses the bosses and the shrine.
    shop_offset = stream(seed, "shops").between(2, floors.shop_every - 1)
    if floor % floors.shop_every == shop_offset and FloorKind.SHOP not in kinds:
        kinds[dice.below(len(kinds))] = FloorKind.SHOP
    return kinds


def _furnish(
    content: Content, seed: int, floor: int, path: int, kind: FloorKind, fixed_event: str = ""
) -> Room:
    if kind is FloorKind.SHOP:
        return Room(kind)
    dice = stream(seed, "room", floor, path)
    event = fixed_event or _event(content, dice, kind)
    count = dice.weighted(list(enumerate(_bracket(content, floor).group_weights, start=1)))
    enemies = tuple(dice.shuffled(biome_at(content, floor).enemies)[:count])
    if kind is FloorKind.ELITE or event:
        may_be_portal = kind in (FloorKind.EVENT, FloorKind.MYSTERY) and not fixed_event
        is_deep_enough = floor >= content.balance.floors.portals_from
        portal_draw = dice.below(PERMILLE) if may_be_portal and is_deep_enough else PERMILLE
        return Room(kind, enemies[:1], dice.pick(content.elites).id, event, True, portal_draw)
    has_item = kind is FloorKind.MYSTERY or dice.chance(content.balance.drops.combat_chance)
    return Room(kind, enemies, has_item=has_item)


def _event(content: Content, dice: Stream, kind: FloorKind) -> str:
    if kind is FloorKind.REST:
        return content.balance.floors.rest
    if kind is FloorKind.EVENT:
        return dice.weighted([(event.id, event.weight) for event in content.events])
    if kind is FloorKind.MYSTERY and not dice.chance(content.balance.floors.ambush_chance):
        return dice.weighted([(event.id, event.mystery_weight) for event in content.events])
    return ""
