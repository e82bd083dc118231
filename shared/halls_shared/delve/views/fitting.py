"""The next hero as planned, standing at the Gate, so that stashed gear can be compared as found gear is."""

from halls_shared.delve.account import plan
from halls_shared.delve.account.document import Progress
from halls_shared.delve.loadout import loadout_of
from halls_shared.delve.rules.run import Run
from halls_shared.delve.rules.sites import site_of
from halls_shared.delve.rules.terms import Terms
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Hero, State
from halls_shared.rng import stream


def fitting(content: Content, progress: Progress) -> Run:
    """The class is picked only inside a run, so the last hero's class and level stand in for it."""
    last = progress.hero
    hero = Hero(worn=plan.gear(content, progress))
    hero.kind = last.kind if last and last.kind in content.hero_class else content.classes[0].id
    hero.level = last.level if last else hero.level
    loadout = loadout_of(progress.upgrades, content, progress.perks)
    site = site_of(content.dungeon[content.balance.dungeons.halls], progress.record, "")
    terms = Terms(0, loadout, (), None, False, False, site, content.features(loadout.perks), 0, ())
    return Run(terms, content, State(hero, stream(0, "dice")))
