"""A kit is all that a fighter is between changes of gear, level or boon, summed once and cached."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import astuple, replace

from halls_shared.amounts import MAX_AMOUNT, PERMILLE, compound, scale
from halls_shared.delve.events import Who
from halls_shared.delve.loadout import Loadout, upgrade_bonus
from halls_shared.delve.rules.builds import (
    Source,
    account_sources,
    calling_sources,
    gear_sources,
    known_skills,
    wears_full_set,
)
from halls_shared.delve.rules.scaling import defense_pivot, enemy_figure
from halls_shared.delve.schema.balance import Rank
from halls_shared.delve.schema.effects import Boost, Moment, Stat, Trigger
from halls_shared.delve.schema.entries import HeroSkill
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import HERO_ID, Champion, Figures

Parts: TypeAlias = tuple[int, int, int]
"""A stat's flat sum, its per-mille gains, and the factor of upgrades and losses."""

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
    Stat.VAULTS: (0, PERMILLE),
    Stat.BLOCK_ALL: (0, PERMILLE),
    Stat.OMENS: (-PERMILLE, PERMILLE),
    Stat.SKILL_DAMAGE: (-900, MAX_AMOUNT),
    Stat.DRAIN_DAMAGE: (-900, MAX_AMOUNT),
    Stat.LEARNING: (-PERMILLE, MAX_AMOUNT),
}
_SQUARED = PERMILLE**2
_ORDINARY = Rank(PERMILLE, PERMILLE, PERMILLE)


class Kit(Struct, frozen=True):
    who: Who
    """Its id is the hero's until the outfitter gives the kit to a foe."""
    parts: dict[Stat, Parts]
    steady: dict[Stat, int]
    """Each stat while no status or condition bears on it."""
    situational: tuple[Boost, ...] = ()
    unsteady: frozenset[Stat] = frozenset()
    """The stats of `situational`."""
    triggers: dict[Moment, tuple[tuple[str, Trigger], ...]] = {}
    skills: tuple[HeroSkill, ...] = ()
    has_full_set: bool = False


_BLANK = Kit(
    Who(HERO_ID, ""),
    dict.fromkeys(Stat, (0, 0, PERMILLE)),
    {stat: max(low, 0) for stat, (low, _) in _LIMITS.items()},
)


def total(stat: Stat, flat: int, permille: int, factor: int) -> int:
    """Rounds up, so that the first 5% on a figure of 10 is felt."""
    if permille or factor != PERMILLE:
        gain = PERMILLE + permille if permille > -PERMILLE else 0
        flat = -(-flat * gain * factor // _SQUARED)
    low, high = _LIMITS[stat]
    return low if flat < low else high if flat > high else flat


def _totals(kit: Kit, changed: Mapping[Stat, Parts]) -> dict[Stat, int]:
    stats = kit.steady.copy()
    for stat, (flat, permille, factor) in changed.items():
        stats[stat] = total(stat, flat, permille, factor)
    return stats


def _with_parts(kit: Kit, changed: dict[Stat, Parts]) -> Kit:
    return replace(kit, parts=kit.parts | changed, steady=_totals(kit, changed))


def swayed(kit: Kit, boosts: Iterable[tuple[Boost, int]]) -> Mapping[Stat, int]:
    """Every stat under passing boosts, each of which counts by its weight in per mille."""
    changed: dict[Stat, Parts] = {}
    for boost, weight in boosts:
        flat, permille, factor = changed.get(boost.stat) or kit.parts[boost.stat]
        changed[boost.stat] = (
            flat + boost.flat * weight // PERMILLE,
            permille + boost.permille * weight // PERMILLE,
            factor,
        )
    return _totals(kit, changed)


def _with_sources(kit: Kit, sources: Iterable[Source]) -> Kit:
    """Gains in per mille add up. Lasting losses multiply, so that two halvings leave a quarter."""
    changed: dict[Stat, Parts] = {}
    situational, unsteady, triggers = kit.situational, kit.unsteady, kit.triggers.copy()
    for name, effect in sources:
        for boost in effect.boosts:
            stat = boost.stat
            if not boost.is_steady:
                situational, unsteady = (*situational, boost), unsteady | {stat}
                continue
            flat, permille, factor = changed.get(stat) or kit.parts[stat]
            if boost.permille < 0:
                changed[stat] = (flat + boost.flat, permille, scale(factor, PERMILLE + boost.permille))
            else:
                changed[stat] = (flat + boost.flat, permille + boost.permille, factor)
        for trigger in effect.triggers:
            triggers[trigger.on] = (*triggers.get(trigger.on, ()), (name, trigger))
    return Kit(
        kit.who, kit.parts | changed, _totals(kit, changed), situational, unsteady, triggers, kit.skills
    )


@lru_cache(maxsize=4096)
def _upgrade_bonuses(content: Content, loadout: Loadout) -> dict[Stat, tuple[int, int]]:
    """Of the stats that any upgrade bears on."""
    stats = dict.fromkeys(content.upgrade[name].stat for name, _ in loadout.upgrades)
    return {stat: upgrade_bonus(content, loadout, stat) for stat in stats if stat is not None}


def account_stat(content: Content, loadout: Loadout, stat: Stat) -> int:
    """A stat by the balance, the upgrades and the perks' flat boosts alone, before any class."""
    flat, factor = _upgrade_bonuses(content, loadout).get(stat, (0, PERMILLE))
    boosts = (boost for name in loadout.perks for boost in content.perk[name].effect.boosts)
    flat += sum(boost.flat for boost in boosts if boost.stat is stat and boost.is_steady)
    return total(stat, content.balance.heroes.stats.get(stat, 0) + flat, 0, factor)


@lru_cache(maxsize=1024)
def hero_kit(
    content: Content,
    loadout: Loadout,
    hero: Champion,
    modifiers: tuple[str, ...] = (),
    is_rival: bool = False,
) -> Kit:
    """The upgrades that count are the loadout's."""
    novice = novice_kit(content, loadout, hero, modifiers, is_rival)
    return at_level(content, novice, hero.kind, hero.level)


def at_level(content: Content, novice: Kit, kind: str, level: int) -> Kit:
    grown = {}
    for stat, growth in content.balance.heroes.level_growth.items():
        flat, permille, factor = novice.parts[stat]
        grown[stat] = (flat + scale(content.class_stat(kind, stat), (level - 1) * growth), permille, factor)
    return _with_parts(novice, grown)


def novice_kit(
    content: Content, loadout: Loadout, hero: Champion, modifiers: tuple[str, ...], is_rival: bool = False
) -> Kit:
    """As it would be at the first level."""
    calling = Champion(hero.kind, 1, 0, (), (), (), hero.subclass, hero.talents, hero.second_class)
    sources = [
        *gear_sources(content, hero.worn),
        *[(content.boon[name].name, content.boon[name].effect) for name in hero.boons],
        *account_sources(content, loadout),
        *_twist_sources(content, modifiers, is_enemy=is_rival),
    ]
    kit = _with_sources(_bare_kit(content, loadout, calling, is_rival), sources)
    return replace(kit, has_full_set=wears_full_set(content, hero.worn))


@lru_cache(maxsize=4096)
def _bare_kit(content: Content, loadout: Loadout, hero: Champion, is_rival: bool) -> Kit:
    """By the upgrades and the calling alone."""
    balance, row, parts = content.balance, content.hero_class[hero.kind], {}
    base, bonuses = balance.heroes.stats | row.stats, _upgrade_bonuses(content, loadout)
    for stat in Stat:
        flat, factor = bonuses.get(stat, (0, PERMILLE))
        if stat in (Stat.HEALTH, Stat.ATTACK):
            factor = compound(factor, balance.prestige.hero_growth, loadout.prestige)
        parts[stat] = (base.get(stat, 0) + flat, 0, factor)
    skills = known_skills(content, hero, has_mastery=parts[Stat.MASTERY][0] > 0)
    name = f"Rival {row.name}" if is_rival else (content.subclass.get(hero.subclass) or row).name
    kit = replace(_with_parts(_BLANK, parts), who=Who(HERO_ID, name), skills=skills)
    return _with_sources(kit, calling_sources(content, hero, skills))


def champion_kit(content: Content, champion: Champion, modifiers: tuple[str, ...] = ()) -> Kit:
    """Modifiers treat it as an enemy."""
    return hero_kit(content, Loadout(champion.upgrades), champion, modifiers, is_rival=True)


def _twist_sources(content: Content, modifiers: tuple[str, ...], *, is_enemy: bool) -> list[Source]:
    twists = [content.modifier[name] for name in modifiers]
    return [(twist.name, twist.enemies if is_enemy else twist.hero) for twist in twists]


def with_figures(kit: Kit, figures: Figures | None) -> Kit:
    if figures is None:
        return kit
    return _with_flats(kit, dict(zip(FIGURES, astuple(figures), strict=True)))


def _with_flats(kit: Kit, flats: Mapping[Stat, int]) -> Kit:
    return _with_parts(kit, {stat: (flat, 0, PERMILLE) for stat, flat in flats.items()})


def rank_of(content: Content, kind: str, elite: str) -> Rank:
    enemies = content.balance.enemies
    return enemies.boss if kind in content.boss else enemies.elite if elite else _ORDINARY


@lru_cache(maxsize=8192)
def enemy_kit(
    content: Content,
    kind: str,
    elite: str,
    depth: int,
    size: int,
    modifiers: tuple[str, ...] = (),
    prestige: int = 0,
    dungeon: str = "",
) -> Kit:
    balance, enemy, rank = content.balance, content.enemy[kind], rank_of(content, kind, elite)
    curve, behaviour = balance.enemies, content.behaviour[enemy.behaviour]
    hardened = PERMILLE + prestige * balance.prestige.enemies
    base = {
        Stat.HEALTH: enemy_figure(
            balance, curve.health, curve.health_per_floor, depth, enemy.health, rank.health, size, hardened
        ),
        Stat.ATTACK: enemy_figure(
            balance, curve.attack, curve.attack_per_floor, depth, enemy.attack, rank.attack, size, hardened
        ),
        # In step with the pivot, so that an enemy's armour stops the same share on every floor.
        Stat.DEFENSE: enemy.defense * defense_pivot(balance, depth) // balance.combat.defense_base,
        Stat.SPEED: enemy.speed,
        Stat.CRIT_DAMAGE: balance.heroes.stats.get(Stat.CRIT_DAMAGE, 0),
    }
    sources: list[Source] = [(behaviour.name, behaviour.effect), (enemy.trait.name, enemy.trait)]
    if elite:
        sources.append((content.elite[elite].name, content.elite[elite].effect))
    if dungeon:
        sources.append((content.dungeon[dungeon].name, content.dungeon[dungeon].enemies))
    name = f"{content.elite[elite].name} {enemy.name}" if elite else enemy.name
    kit = replace(_with_flats(_BLANK, base), who=Who(HERO_ID, name))
    return _with_sources(kit, [*sources, *_twist_sources(content, modifiers, is_enemy=True)])
