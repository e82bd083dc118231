"""Which dungeon a seed stands for. A hundred seeds are the numbered ones, and any other is a wild one."""

from halls_shared.codes import place_seed
from halls_shared.dungeons.layout import Plan
from halls_shared.dungeons.schema.pack import Content
from halls_shared.dungeons.units import DUNGEON_COUNT
from halls_shared.rng import stream

NUMBERS = range(1, DUNGEON_COUNT + 1)
PLACES = tuple(map(str, NUMBERS))


def seed_of(number: int) -> int:
    return place_seed("dungeons", str(number))


_NUMBER_OF_SEED = {seed_of(number): number for number in NUMBERS}


def tier_of(number: int) -> int:
    return (number + 9) // 10


def weapons_before(content: Content, number: int) -> tuple[str, ...]:
    return tuple(weapon.id for weapon in content.weapons if weapon.found_in < number)


def numbered_plan(content: Content, number: int) -> Plan:
    listing, tier = content.campaign.listings[number - 1], tier_of(number)
    return Plan(
        number,
        listing.name,
        listing.theme,
        tier,
        content.balance.tiers[tier - 1].rooms,
        listing.boss,
        listing.body,
        listing.aspect,
        weapons_before(content, number),
        next((weapon.id for weapon in content.weapons if weapon.found_in == number), None),
    )


def plan_of(content: Content, seed: int) -> Plan:
    if seed in _NUMBER_OF_SEED:
        return numbered_plan(content, _NUMBER_OF_SEED[seed])
    luck, like = stream(seed, "plan"), content.balance.wild_like
    land, namesake, lair = (luck.pick(content.campaign.listings) for _ in range(3))
    return Plan(
        0,
        f"{land.name.partition(' ')[0]} {namesake.name.rpartition(' ')[2]}",
        land.theme,
        tier_of(like),
        content.balance.tiers[0].rooms,
        lair.boss,
        lair.body,
        lair.aspect,
        weapons_before(content, like),
    )
