"""A dungeon made ready to play: its layout, and its enemies and numbers under the tier and the modifiers."""

from dataclasses import dataclass
from functools import lru_cache

from msgspec.structs import replace

from halls_shared.amounts import PERMILLE, scale
from halls_shared.dungeons.generator.dungeon import generate
from halls_shared.dungeons.generator.plans import plan_of
from halls_shared.dungeons.layout import Dungeon, Plan
from halls_shared.dungeons.schema.creatures import Aspect, Creature, Trait
from halls_shared.dungeons.schema.pack import Content
from halls_shared.dungeons.schema.world import NO_TWIST, Twist
from halls_shared.dungeons.tiles import AIR, GROUND
from halls_shared.dungeons.units import span, stride


@dataclass(frozen=True, slots=True)
class Breed:
    creature: Creature
    health: int
    radius: int
    traits: frozenset[Trait]
    terrain: bytes
    aspect: Aspect | None
    """Only the boss has one."""


@dataclass(frozen=True, slots=True, eq=False)
class Site:
    dungeon: Dungeon
    breeds: dict[str, Breed]
    twist: Twist
    hit: int
    rest: int
    hero_stride: int


def joined(twists: list[Twist]) -> Twist:
    return replace(
        NO_TWIST,
        health=scale(PERMILLE, *(twist.health for twist in twists)),
        foe_health=scale(PERMILLE, *(twist.foe_health for twist in twists)),
        foe_haste=max(
            (twist.foe_haste for twist in twists), key=lambda haste: abs(haste - PERMILLE), default=PERMILLE
        ),
        extra_foes=max((twist.extra_foes for twist in twists), default=0),
        is_slick=any(twist.is_slick for twist in twists),
        foes_burst=any(twist.foes_burst for twist in twists),
        has_all_weapons=any(twist.has_all_weapons for twist in twists),
    )


def breed_of(content: Content, plan: Plan, creature: Creature, factor: int = PERMILLE) -> Breed:
    numbers = content.balance.tiers[plan.tier - 1]
    aspect = content.aspect[plan.aspect] if creature.id == plan.body else None
    factors = (numbers.boss_health, aspect.health) if aspect else (numbers.foe_health,)
    traits = frozenset((*creature.traits, aspect.trait) if aspect and aspect.trait else creature.traits)
    health = max(1, scale(creature.health, factor, *factors))
    return Breed(
        creature, health, span(creature.radius), traits, AIR if Trait.FLYING in traits else GROUND, aspect
    )


def site_at(content: Content, dungeon: Dungeon, twist: Twist) -> Site:
    plan, numbers = dungeon.plan, content.balance.tiers[dungeon.plan.tier - 1]
    creatures = (*content.enemies, content.creature[plan.body])
    breeds = {creature.id: breed_of(content, plan, creature, twist.foe_health) for creature in creatures}
    rest = numbers.rest * PERMILLE // twist.foe_haste
    return Site(dungeon, breeds, twist, numbers.hit, rest, stride(content.balance.hero.speed))


@lru_cache(maxsize=128)
def site_of(content: Content, seed: int, modifiers: tuple[str, ...] = ()) -> Site:
    twist = joined([row for row in content.modifiers if row.id in modifiers])
    return site_at(content, generate(content, seed, plan_of(content, seed), twist), twist)
