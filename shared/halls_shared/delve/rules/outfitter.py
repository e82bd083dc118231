"""The hero's kit, kept from step to step. Thousands of heroes would not fit in one cache for all."""

from collections.abc import Sequence

from halls_shared.delve.rules.kits import Kit, at_level, novice_kit
from halls_shared.delve.rules.terms import Terms
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Champion, Hero, Item


class Outfitter:
    _novice: Kit
    _kit: Kit

    def __init__(self, terms: Terms, content: Content) -> None:
        self._terms, self._content = terms, content
        self._build: object = None
        self._level = 0

    def kit(self, hero: Hero, worn: Sequence[Item | None]) -> Kit:
        gear, boons, talents = tuple(worn), tuple([boon.id for boon in hero.boons]), tuple(hero.talents)
        if (build := (hero.kind, gear, boons, hero.subclass, talents, hero.second_class)) != self._build:
            novice = Champion(hero.kind, 1, 0, gear, boons, (), hero.subclass, talents, hero.second_class)
            self._novice = novice_kit(self._content, self._terms.loadout, novice, self._terms.modifiers)
            self._build, self._level = build, 0
        if hero.level != self._level:
            self._kit, self._level = at_level(self._content, self._novice, hero.kind, hero.level), hero.level
        return self._kit
