"""What a seed holds. Everything here follows from the seed and the place alone, never from the hero."""

from functools import lru_cache

from msgspec import Struct

from halls_shared.amounts import PERMILLE
from halls_shared.delve.rules.sites import HALLS, Site
from halls_shared.delve.schema.balance import Bracket, FloorKind
from halls_shared.delve.schema.entries import Biome
from halls_shared.delve.schema.pack import Content
from halls_shared.rng import Stream, stream

FIGHTS = (FloorKind.COMBAT, FloorKind.ELITE, FloorKind.BOSS)


class Room(Struct, frozen=True, gc=False):
    """What lies behind one path."""

    kind: FloorKind
    enemies: tuple[str, ...] = ()
    """Where there is an event, they fight only if it starts an ambush."""
    elite: str = ""
    event: str = ""
    has_item: bool = False
    portal_draw: int = PERMILLE
    """A portal takes the event's place if the hero's chance of one is above this."""
    vault_draw: int = PERMILLE
    """Likewise for the Vault."""


def biome_at(content: Content, depth: int) -> Biome:
    return content.biomes[_bosses_above(content, depth) % len(content.biomes)]


def boss_at(content: Content, depth: int) -> str:
    """The boss who ends the stretch that this depth lies in."""
    bosses = biome_at(content, depth).bosses
    return bosses[_bosses_above(content, depth) // len(content.biomes) % len(bosses)]


def _bosses_above(content: Content, depth: int) -> int:
    return max(depth - 1, 0) // content.balance.floors.boss_every


def next_boss_floor(content: Content, floor: int, site: Site = HALLS) -> int:
    """Zero in a dungeon that has no bosses."""
    every = content.balance.floors.boss_every
    if site.dungeon:
        dungeon = content.dungeon[site.dungeon]
        every = 1 if FloorKind.BOSS in dungeon.kinds else dungeon.boss_every
    return every and (floor // every + 1) * every


def next_stop(content: Content, floor: int, site: Site = HALLS) -> int:
    """The next floor that no rift may pass. Rifts lead nowhere outside the Halls."""
    if site.dungeon:
        return floor + 1
    shrine, boss = content.balance.floors.shrine_floor, next_boss_floor(content, floor)
    return min(shrine, boss) if floor < shrine else boss


def rooms_at(content: Content, seed: int, floor: int, site: Site = HALLS) -> tuple[Room, ...]:
    paths = range(len(floor_plan(content, seed, floor, site)))
    return tuple([room_at(content, seed, floor, path, site) for path in paths])


@lru_cache(maxsize=16384)
def room_at(content: Content, seed: int, floor: int, path: int, site: Site) -> Room:
    """Furnished apart from its neighbours, which a run that nobody watches never needs."""
    kind, event = floor_plan(content, seed, floor, site)[path]
    return _furnish(content, seed, site, floor, path, kind, event)


@lru_cache(maxsize=16384)
def floor_plan(content: Content, seed: int, floor: int, site: Site) -> tuple[tuple[FloorKind, str], ...]:
    """Each path's kind, with its event if that is fixed."""
    floors = content.balance.floors
    if floor == next_boss_floor(content, floor - 1, site):
        return ((FloorKind.BOSS, ""),)
    if site.dungeon:
        kinds = stream(seed, "paths", floor).shuffled(content.dungeon[site.dungeon].kinds * 2)[:2]
        return tuple((kind, "") for kind in kinds)
    if floor == floors.shrine_floor:
        return ((_kind_of(content, floors.shrine), floors.shrine),)
    kinds = _path_kinds(content, seed, floor)
    plan = [(kind, "") for kind in kinds]
    if event := _appointments(content, seed, floor // floors.boss_every).get(floor):
        # It takes the place of another event, or else of any path but a shop.
        others = [path for path, kind in enumerate(kinds) if kind is not FloorKind.SHOP]
        path = kinds.index(FloorKind.EVENT) if FloorKind.EVENT in kinds else others[-1]
        plan[path] = (_kind_of(content, event), event)
    return tuple(plan)


def _kind_of(content: Content, event: str) -> FloorKind:
    return FloorKind.REST if event == content.balance.floors.rest else FloorKind.EVENT


def event_room(content: Content, seed: int, site: Site, floor: int, path: int, event: str) -> Room:
    return _furnish(content, seed, site, floor, path, _kind_of(content, event), event)


@lru_cache(maxsize=8192)
def _appointments(content: Content, seed: int, stretch: int) -> dict[int, str]:
    """The events that wait on set floors between one boss and the next: the assured, and perhaps a rival."""
    floors, rivals, dice = content.balance.floors, content.balance.rivals, stream(seed, "rival", stretch)
    top = stretch * floors.boss_every
    free = [floor for floor in range(top + 1, top + floors.boss_every) if floor != floors.shrine_floor]
    open_to_rival = [floor for floor in free if floor >= rivals.from_floor]
    booked = {}
    if open_to_rival and dice.chance(rivals.chance):
        booked[dice.pick(open_to_rival)] = rivals.event
    for assured in floors.assured:
        is_due = (stretch - _bosses_above(content, assured.from_floor)) % assured.every == 0
        left = [floor for floor in free if floor >= assured.from_floor and floor not in booked]
        if is_due and left:
            booked[stream(seed, f"assured/{assured.event}", stretch).pick(left)] = assured.event
    return booked


@lru_cache(maxsize=1024)
def _bracket(content: Content, depth: int) -> Bracket:
    return [bracket for bracket in content.balance.floors.brackets if bracket.from_floor <= depth][-1]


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
    if floor % floors.shop_every == _shop_offset(seed, floors.shop_every) and FloorKind.SHOP not in kinds:
        kinds[dice.below(len(kinds))] = FloorKind.SHOP
    return kinds


@lru_cache(maxsize=4096)
def _shop_offset(seed: int, stride: int) -> int:
    return stream(seed, "shops").between(2, stride - 1)


def _furnish(
    content: Content, seed: int, site: Site, floor: int, path: int, kind: FloorKind, fixed_event: str
) -> Room:
    if kind is FloorKind.SHOP:
        return Room(kind)
    if kind is FloorKind.BOSS:
        return Room(kind, (site.boss or boss_at(content, site.depth(floor)),), has_item=True)
    dice, depth = stream(seed, "room", floor, path), site.depth(floor)
    event = fixed_event or _event(content, dice, site, depth, kind)
    count = dice.weighted(list(enumerate(_bracket(content, depth).group_weights, start=1)))
    enemies = tuple(dice.shuffled(biome_at(content, depth).enemies)[:count])
    if kind is not FloorKind.ELITE and not event:
        has_item = kind is FloorKind.MYSTERY or dice.chance(content.balance.drops.combat_chance)
        return Room(kind, enemies, has_item=has_item)
    is_chance_event = kind in (FloorKind.EVENT, FloorKind.MYSTERY) and not fixed_event
    may_lead_home = is_chance_event and not site.dungeon and floor >= content.balance.floors.portals_from
    portal_draw = dice.below(PERMILLE) if may_lead_home else PERMILLE
    elite = dice.pick(content.elites).id
    vault_draw = dice.below(PERMILLE) if may_lead_home else PERMILLE
    return Room(kind, enemies[:1], elite, event, True, portal_draw, vault_draw)


def _event(content: Content, dice: Stream, site: Site, depth: int, kind: FloorKind) -> str:
    floors = content.balance.floors
    if kind is FloorKind.REST:
        return floors.rest
    is_mystery = kind is FloorKind.MYSTERY and not dice.chance(floors.ambush_chance)
    if kind is not FloorKind.EVENT and not is_mystery:
        return ""
    if site.dungeon:
        return dice.pick(content.dungeon[site.dungeon].events)
    return dice.weighted(_event_weights(content, depth, is_mystery))


@lru_cache(maxsize=1024)
def _event_weights(content: Content, depth: int, is_mystery: bool) -> tuple[tuple[str, int], ...]:
    met = [event for event in content.events if event.from_floor <= depth]
    return tuple((event.id, event.mystery_weight if is_mystery else event.weight) for event in met)
