"""What a hero is made of: their skills, and every effect that class, gear and account lay on them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TypeAlias

from halls_shared.delve.loadout import Loadout
from halls_shared.delve.rules.items import base_boosts
from halls_shared.delve.schema.effects import Boost, Effect, Stat
from halls_shared.delve.schema.endgame import Lore, Perk, Trial
from halls_shared.delve.schema.entries import HeroSkill, SetBonus
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Champion, Item

Source: TypeAlias = tuple[str, Effect]


def known_skills(content: Content, hero: Champion, has_mastery: bool) -> tuple[HeroSkill, ...]:
    """In the order of their learning, so that a skill keeps its key."""
    row = content.hero_class[hero.kind]
    mastery = [row.mastery] if has_mastery and row.mastery else []
    borrowed = content.hero_class[hero.second_class].skills if hero.second_class else ()
    names = dict.fromkeys([*row.skills, *mastery, *borrowed, *hero.talents])
    return tuple(content.skill[name] for name in names)


def calling_sources(content: Content, hero: Champion, skills: Iterable[HeroSkill]) -> Iterator[Source]:
    mechanic = content.hero_class[hero.kind].mechanic
    yield mechanic.name, mechanic
    yield from ((skill.name, skill.passive) for skill in skills if skill.passive)
    if hero.subclass:
        trait = content.subclass[hero.subclass].trait
        yield trait.name, trait
    if hero.second_class and (mana := content.class_stat(hero.second_class, Stat.MANA)):
        # Spells would be of no use without their mana, and the mechanic that refills it.
        second = content.hero_class[hero.second_class].mechanic
        yield second.name, Effect((*second.boosts, Boost(Stat.MANA, mana)), second.triggers)


def pieces_worn(content: Content, worn: Iterable[Item | None]) -> Counter[str]:
    """How many different pieces of each set."""
    bases = dict.fromkeys(item.base for item in worn if item)
    return Counter(content.set_of[base].id for base in bases if base in content.set_of)


def wears_full_set(content: Content, worn: Iterable[Item | None]) -> bool:
    bases = {item.base for item in worn if item and item.base in content.set_of}
    return bool(bases) and any(
        bases.issuperset(piece.id for piece in content.set_of[base].pieces) for base in bases
    )


def set_bonuses(content: Content, worn: Iterable[Item | None]) -> list[SetBonus]:
    pieces = pieces_worn(content, worn)
    worn_sets = (row for row in content.sets if row.id in pieces)
    return [bonus for row in worn_sets for bonus in row.bonuses if pieces[row.id] >= bonus.pieces]


def gear_sources(content: Content, worn: tuple[Item | None, ...]) -> list[Source]:
    """Two copies of a unique ring give its effect once."""
    sources: list[Source] = []
    items = list(filter(None, worn))
    for item in items:
        sources += _item_sources(content, item)
    bases = {item.base: None for item in items}
    traits = [content.unique[base].trait for base in bases if base in content.unique]
    if not content.set_of.keys().isdisjoint(bases):
        traits += set_bonuses(content, worn)
    return sources + [(trait.name, trait) for trait in traits]


@lru_cache(maxsize=16384)
def _item_sources(content: Content, item: Item) -> tuple[Source, ...]:
    name = content.item[item.base].name
    sources = [(name, Effect(base_boosts(content, item)))]
    for affix in map(content.affix.__getitem__, item.affixes):
        sources.append((f"{affix.name} {name}" if affix.prefix else f"{name} {affix.name}", affix.effect))
    return tuple(sources)


@lru_cache(maxsize=4096)
def account_sources(content: Content, loadout: Loadout) -> tuple[Source, ...]:
    rows: tuple[Perk | Lore | Trial, ...] = (
        *(content.perk[name] for name in loadout.perks),
        *(content.fragment[name] for name in loadout.lore),
        *(content.trial[name] for name in loadout.trials),
    )
    sources = [(row.name, row.effect) for row in rows]
    sources += [(favour.name, Effect(favour.boosts)) for favour in loadout.favours]
    if loadout.dungeon:
        sources.append((content.dungeon[loadout.dungeon].name, content.dungeon[loadout.dungeon].hero))
    return tuple(sources)
