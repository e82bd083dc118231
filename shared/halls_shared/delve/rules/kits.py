"""The kits of heroes, rivals and enemies, from all that bears on each."""

from functools import lru_cache

from msgspec.structs import replace

from halls_shared.amounts import PERMILLE, compound, scale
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
from halls_shared.delve.rules.sums import BLANK, Kit, total, with_flats, with_parts, with_sources
from halls_shared.delve.schema.balance import Rank
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import HERO_ID, Champion

_ORDINARY = Rank(PERMILLE, PERMILLE, PERMILLE)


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
    return with_parts(novice, grown)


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
    kit = with_sources(_bare_kit(content, loadout, calling, is_rival), sources)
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
    kit = replace(with_parts(BLANK, parts), who=Who(HERO_ID, name), skills=skills)
    return with_sources(kit, calling_sources(content, hero, skills))


def champion_kit(content: Content, champion: Champion, modifiers: tuple[str, ...] = ()) -> Kit:
    """Modifiers treat it as an enemy."""
    return hero_kit(content, Loadout(champion.upgrades), champion, modifiers, is_rival=True)


def _twist_sources(content: Content, modifiers: tuple[str, ...], *, is_enemy: bool) -> list[Source]:
    twists = [content.modifier[name] for name in modifiers]
    return [(twist.name, twist.enemies if is_enemy else twist.hero) for twist in twists]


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
    kit = replace(with_flats(BLANK, base), who=Who(HERO_ID, name))
    return with_sources(kit, [*sources, *_twist_sources(content, modifiers, is_enemy=True)])
