"""A kit is all that a fighter is between changes of gear, level or boon, summed once and cached."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import astuple, replace

from halls_shared.amounts import MAX_AMOUNT, PERMILLE, scale
from halls_shared.delve.loadout import Loadout, upgrade_bonus
from halls_shared.delve.rules.items import base_boosts
from halls_shared.delve.rules.scaling import defense_pivot, enemy_figure
from halls_shared.delve.schema.balance import Rank
from halls_shared.delve.schema.effects import Boost, Effect, Moment, Stat, Trigger
from halls_shared.delve.schema.entries import Boss
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Champion, Figures, Item

Source: TypeAlias = tuple[str, Effect]

FIGURES = (Stat.HEALTH, Stat.ATTACK, Stat.DEFENSE)
"""The stats of `Figures`, in its order."""
_LIMITS = dict.fromkeys(Stat, (0, MAX_AMOUNT)) | {
    Stat.HEALTH: (1, MAX_AMOUNT),
    Stat.ATTACK: (1, MAX_AMOUNT),
    Stat.BAG: (0, 12),
    Stat.CRIT: (0, PERMILLE),
    Stat.BLOCK: (0, 750),
    Stat.DODGE: (0, 750),
    Stat.PIERCE: (0, PERMILLE),
    Stat.DAMAGE: (-900, MAX_AMOUNT),
    Stat.DAMAGE_TAKEN: (-900, MAX_AMOUNT),
    Stat.HEALING: (-PERMILLE, MAX_AMOUNT),
    Stat.GOLD_FIND: (-PERMILLE, MAX_AMOUNT),
    Stat.DISCOUNT: (0, 750),
    Stat.DEATH_KEEP: (0, PERMILLE),
    Stat.PORTALS: (0, PERMILLE),
}
_UNSET = {stat: max(low, 0) for stat, (low, _) in _LIMITS.items()}
_ORDINARY = Rank(PERMILLE, PERMILLE, PERMILLE)


class Kit(Struct, frozen=True):
    parts: Mapping[Stat, tuple[int, int, int]]
    """Each stat's flat sum, its per-mille sum and the upgrades' factor."""
    steady: Mapping[Stat, int]
    """Each stat while no status or condition bears on it."""
    situational: Mapping[Stat, list[Boost]]
    triggers: Mapping[Moment, list[tuple[str, Trigger]]]


def total(stat: Stat, flat: int, permille: int, factor: int) -> int:
    """Rounds up, so that the first 5% on a figure of 10 is felt."""
    low, high = _LIMITS[stat]
    return max(low, min(-(-flat * max(0, PERMILLE + permille) * factor // PERMILLE**2), high))


def _assemble(base: Mapping[Stat, int], factors: Mapping[Stat, int], sources: Iterable[Source]) -> Kit:
    flats, permilles = defaultdict(int, base), defaultdict[Stat, int](int)
    situational, triggers = defaultdict(list), defaultdict(list)
    for name, effect in sources:
        for boost in effect.boosts:
            if boost.is_steady:
                flats[boost.stat] += boost.flat
                permilles[boost.stat] += boost.permille
            else:
                situational[boost.stat].append(boost)
        for trigger in effect.triggers:
            triggers[trigger.on].append((name, trigger))
    parts = {stat: (flats[stat], permilles[stat], factors.get(stat, PERMILLE)) for stat in _LIMITS}
    steady = {stat: total(stat, *part) if part[0] else _UNSET[stat] for stat, part in parts.items()}
    return Kit(parts, steady, dict(situational), dict(triggers))


@lru_cache(maxsize=256)
def _upgrade_bonuses(content: Content, loadout: Loadout) -> dict[Stat, tuple[int, int]]:
    return {stat: upgrade_bonus(content, loadout, stat) for stat in Stat}


def account_stat(content: Content, loadout: Loadout, stat: Stat) -> int:
    """A stat by the balance, the upgrades and the perks' flat boosts alone, before any class."""
    flat, factor = _upgrade_bonuses(content, loadout)[stat]
    boosts = (boost for name in loadout.perks for boost in content.perk[name].effect.boosts)
    flat += sum(boost.flat for boost in boosts if boost.stat is stat and boost.is_steady)
    return total(stat, content.balance.heroes.stats.get(stat, 0) + flat, 0, factor)


def _hero_sources(
    content: Content, kind: str, worn: Iterable[Item | None], boons: Iterable[str]
) -> Iterator[Source]:
    hero_class = content.hero_class[kind]
    yield hero_class.mechanic.name, hero_class.mechanic
    skills = (content.skill[name] for name in hero_class.skills)
    yield from ((skill.name, skill.passive) for skill in skills if skill.passive)
    for item in filter(None, worn):
        name = content.item[item.base].name
        yield name, Effect(base_boosts(content, item))
        for affix in (content.affix[affix_id] for affix_id in item.affixes):
            yield f"{affix.name} {name}" if affix.prefix else f"{name} {affix.name}", affix.effect
    yield from ((content.boon[name].name, content.boon[name].effect) for name in boons)


@lru_cache(maxsize=1024)
def hero_kit(
    content: Content,
    loadout: Loadout,
    kind: str,
    level: int,
    worn: tuple[Item | None, ...],
    boons: tuple[str, ...],
    modifiers: tuple[str, ...] = (),
    is_rival: bool = False,
) -> Kit:
    heroes, bonuses = content.balance.heroes, _upgrade_bonuses(content, loadout)
    own = heroes.stats | content.hero_class[kind].stats
    base = {stat: own.get(stat, 0) + flat for stat, (flat, _) in bonuses.items()}
    for stat, growth in heroes.level_growth.items():
        base[stat] += scale(own.get(stat, 0), (level - 1) * growth)
    factors = {stat: factor for stat, (_, factor) in bonuses.items()}
    twists = _twist_sources(content, modifiers, is_enemy=is_rival)
    return _assemble(base, factors, [*_hero_sources(content, kind, worn, boons), *twists])


def champion_kit(content: Content, champion: Champion, modifiers: tuple[str, ...] = ()) -> Kit:
    """Modifiers treat it as an enemy."""
    loadout, worn, boons = Loadout(champion.upgrades), champion.worn, champion.boons
    return hero_kit(content, loadout, champion.kind, champion.level, worn, boons, modifiers, is_rival=True)


def _twist_sources(content: Content, modifiers: tuple[str, ...], *, is_enemy: bool) -> list[Source]:
    twists = [content.modifier[name] for name in modifiers]
    return [(twist.name, twist.enemies if is_enemy else twist.hero) for twist in twists]


def with_figures(kit: Kit, figures: Figures) -> Kit:
    fixed = dict(zip(FIGURES, astuple(figures), strict=True))
    parts = {stat: (figure, 0, PERMILLE) for stat, figure in fixed.items()}
    return replace(kit, parts={**kit.parts, **parts}, steady={**kit.steady, **fixed})


def rank_of(content: Content, kind: str, elite: str) -> Rank:
    enemies = content.balance.enemies
    return enemies.boss if isinstance(content.enemy[kind], Boss) else enemies.elite if elite else _ORDINARY


@lru_cache(maxsize=2048)
def enemy_kit(
    content: Content, kind: str, elite: str, floor: int, size: int, modifiers: tuple[str, ...] = ()
) -> Kit:
    balance, enemy, rank = content.balance, content.enemy[kind], rank_of(content, kind, elite)
    curve, behaviour = balance.enemies, content.behaviour[enemy.behaviour]
    base = {
        Stat.HEALTH: enemy_figure(
            balance, curve.health, curve.health_per_floor, floor, enemy.health, rank.health, size
        ),
        Stat.ATTACK: enemy_figure(
            balance, curve.attack, curve.attack_per_floor, floor, enemy.attack, rank.attack, size
        ),
        # In step with the pivot, so that an enemy's armour stops the same share on every floor.
        Stat.DEFENSE: enemy.defense * defense_pivot(balance, floor) // balance.combat.defense_base,
        Stat.SPEED: enemy.speed,
        Stat.CRIT_DAMAGE: balance.heroes.stats.get(Stat.CRIT_DAMAGE, 0),
    }
    sources: list[Source] = [(behaviour.name, behaviour.effect), (enemy.trait.name, enemy.trait)]
    if elite:
        sources.append((content.elite[elite].name, content.elite[elite].effect))
    return _assemble(base, {}, [*sources, *_twist_sources(content, modifiers, is_enemy=True)])
