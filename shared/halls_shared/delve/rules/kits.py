"""A kit is all that a fighter is between changes of gear, level or boon, summed once and cached."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import astuple, replace

from halls_shared.amounts import MAX_AMOUNT, PERMILLE, clamp, compound, scale
from halls_shared.delve.loadout import Loadout, upgrade_bonus
from halls_shared.delve.rules.builds import (
    Source,
    account_sources,
    calling_sources,
    gear_sources,
    known_skills,
)
from halls_shared.delve.rules.scaling import defense_pivot, enemy_figure
from halls_shared.delve.schema.balance import Rank
from halls_shared.delve.schema.effects import Boost, Moment, Stat, Trigger
from halls_shared.delve.schema.entries import Boss, HeroSkill
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Champion, Figures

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
_UNSET = {stat: max(low, 0) for stat, (low, _) in _LIMITS.items()}
_NO_PARTS = dict.fromkeys(_LIMITS, (0, 0, PERMILLE))
_SQUARED = PERMILLE**2
_ORDINARY = Rank(PERMILLE, PERMILLE, PERMILLE)


class Kit(Struct, frozen=True):
    parts: Mapping[Stat, tuple[int, int, int]]
    """Each stat's flat sum, its per-mille gains, and the factor of upgrades and losses."""
    steady: Mapping[Stat, int]
    """Each stat while no status or condition bears on it."""
    situational: Mapping[Stat, list[Boost]]
    triggers: Mapping[Moment, list[tuple[str, Trigger]]]
    skills: tuple[HeroSkill, ...] = ()


def total(stat: Stat, flat: int, permille: int, factor: int) -> int:
    """Rounds up, so that the first 5% on a figure of 10 is felt."""
    low, high = _LIMITS[stat]
    gain = PERMILLE + permille if permille > -PERMILLE else 0
    return clamp(-(-flat * gain * factor // _SQUARED), low, high)


def _assemble(base: Mapping[Stat, int], factors: Mapping[Stat, int], sources: Iterable[Source]) -> Kit:
    """Gains in per mille add up. Lasting losses multiply, so that two halvings leave a quarter."""
    flats, permilles, factors = defaultdict(int, base), defaultdict[Stat, int](int), dict(factors)
    situational, triggers = defaultdict(list), defaultdict(list)
    for name, effect in sources:
        for boost in effect.boosts:
            if boost.is_steady:
                flats[boost.stat] += boost.flat
                permilles[boost.stat] += max(0, boost.permille)
                if boost.permille < 0:
                    left = max(0, PERMILLE + boost.permille)
                    factors[boost.stat] = scale(factors.get(boost.stat, PERMILLE), left)
            else:
                situational[boost.stat].append(boost)
        for trigger in effect.triggers:
            triggers[trigger.on].append((name, trigger))
    parts = {stat: (flats[stat], permilles[stat], factors.get(stat, PERMILLE)) for stat in flats | factors}
    steady = {stat: total(stat, *part) for stat, part in parts.items() if part[0]}
    return Kit(_NO_PARTS | parts, _UNSET | steady, dict(situational), dict(triggers))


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
    parts = {}
    for stat, growth in content.balance.heroes.level_growth.items():
        flat, permille, factor = novice.parts[stat]
        parts[stat] = (flat + scale(content.class_stat(kind, stat), (level - 1) * growth), permille, factor)
    steady = {stat: total(stat, *part) for stat, part in parts.items()}
    return replace(novice, parts={**novice.parts, **parts}, steady={**novice.steady, **steady})


def novice_kit(
    content: Content, loadout: Loadout, hero: Champion, modifiers: tuple[str, ...], is_rival: bool = False
) -> Kit:
    """As it would be at the first level."""
    balance, bonuses = content.balance, _upgrade_bonuses(content, loadout)
    base = balance.heroes.stats | content.hero_class[hero.kind].stats
    base |= {stat: base.get(stat, 0) + flat for stat, (flat, _) in bonuses.items()}
    factors = {stat: factor for stat, (_, factor) in bonuses.items()}
    for stat in (Stat.HEALTH, Stat.ATTACK):
        factors[stat] = compound(factors.get(stat, PERMILLE), balance.prestige.hero_growth, loadout.prestige)
    skills = known_skills(content, hero, has_mastery=base.get(Stat.MASTERY, 0) > 0)
    sources = [
        *calling_sources(content, hero, skills),
        *gear_sources(content, hero.worn),
        *((content.boon[name].name, content.boon[name].effect) for name in hero.boons),
        *account_sources(content, loadout),
        *_twist_sources(content, modifiers, is_enemy=is_rival),
    ]
    return replace(_assemble(base, factors, sources), skills=skills)


def champion_kit(content: Content, champion: Champion, modifiers: tuple[str, ...] = ()) -> Kit:
    """Modifiers treat it as an enemy."""
    return hero_kit(content, Loadout(champion.upgrades), champion, modifiers, is_rival=True)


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
    return _assemble(base, {}, [*sources, *_twist_sources(content, modifiers, is_enemy=True)])
