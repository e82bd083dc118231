"""One run's kits, kept from step to step. Thousands of runs would not fit in one cache for all.

Each is checked against all that it was made from before it is used again, so none can be stale.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from halls_shared.delve.events import Who
from halls_shared.delve.rules.kits import at_level, champion_kit, enemy_kit, novice_kit
from halls_shared.delve.rules.sums import Kit, with_figures
from halls_shared.delve.rules.terms import Terms
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import MAX_ENEMIES, Champion, Foe, Hero, Item


class Outfitter:
    _novice: Kit
    _kit: Kit

    def __init__(self, terms: Terms, content: Content) -> None:
        self._terms, self._content = terms, content
        self._build: object = None
        self._standing: object = None
        self._foes: dict[object, Kit] = {}

    def hero_kit(self, hero: Hero) -> Kit:
        build = (hero.kind, hero.worn, hero.boons, hero.subclass, hero.talents, hero.second_class)
        if build != self._build:
            self._novice, self._standing = self._novice_wearing(hero, hero.worn), None
            self._build = tuple([part.copy() if type(part) is list else part for part in build])
        if (standing := (hero.level, hero.figures)) != self._standing:
            kit = at_level(self._content, self._novice, hero.kind, hero.level)
            self._kit, self._standing = with_figures(kit, hero.figures), standing
        return self._kit

    def kit_wearing(self, hero: Hero, worn: Sequence[Item | None]) -> Kit:
        """As the hero would be in other gear."""
        return at_level(self._content, self._novice_wearing(hero, worn), hero.kind, hero.level)

    def _novice_wearing(self, hero: Hero, worn: Sequence[Item | None]) -> Kit:
        boons, talents = tuple([boon.id for boon in hero.boons]), tuple(hero.talents)
        novice = Champion(hero.kind, 1, 0, tuple(worn), boons, (), hero.subclass, talents, hero.second_class)
        return novice_kit(self._content, self._terms.loadout, novice, self._terms.modifiers)

    def foe_kit(self, foe: Foe, floor: int) -> Kit:
        build = (foe.id, foe.kind, foe.elite, foe.size, foe.champion, foe.figures, floor)
        kit = self._foes.get(build)
        if kit is None:
            if len(self._foes) > MAX_ENEMIES:
                self._foes.clear()
            kit = self._foes[build] = self._fit_foe(foe, floor)
        return kit

    def _fit_foe(self, foe: Foe, floor: int) -> Kit:
        content, terms = self._content, self._terms
        if foe.champion:
            kit = champion_kit(content, foe.champion, terms.modifiers)
        else:
            depth, prestige, dungeon = terms.site.depth(floor), terms.loadout.prestige, terms.loadout.dungeon
            kit = enemy_kit(content, foe.kind, foe.elite, depth, foe.size, terms.modifiers, prestige, dungeon)
        return replace(with_figures(kit, foe.figures), who=Who(foe.id, kit.who.name))
