"""What a hero picks along the way: a second class, a subclass, and a talent at each depth of its tree."""

from collections.abc import Sequence

from halls_shared.delve import events
from halls_shared.delve.rules.run import Run
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.endgame import Feature
from halls_shared.delve.schema.entries import HeroClass, HeroSkill, Subclass
from halls_shared.delve.state import Pick
from halls_shared.delve.tallies import Tally


def subclasses_of(run: Run) -> list[Subclass]:
    return [row for row in run.content.subclasses if row.hero_class == run.hero.kind]


def may_be_called(run: Run) -> bool:
    return Feature.SUBCLASSES in run.features and not run.hero.subclass and bool(subclasses_of(run))


def offer_subclass(run: Run) -> None:
    run.state.picks.append(Pick.SUBCLASS)


def offer_first_picks(run: Run) -> None:
    """Only the Halls have a shrine, so elsewhere the subclass is picked at the door."""
    if Feature.MULTICLASS in run.features and len(run.content.classes) > 1:
        run.state.picks.append(Pick.SECOND_CLASS)
    if run.site.dungeon and may_be_called(run):
        offer_subclass(run)


def offer_talents(run: Run) -> None:
    hero, picks = run.hero, run.state.picks
    if hero.subclass:
        earned = sum(hero.level >= level for level in run.balance.heroes.talent_levels)
        picks += [Pick.TALENT] * (earned - len(hero.talents) - picks.count(Pick.TALENT))


def on_offer(run: Run) -> Sequence[HeroClass | Subclass | HeroSkill]:
    """For the first pick owed, in the order of `inputs.pick`."""
    content, hero = run.content, run.hero
    if run.state.picks[0] is Pick.SECOND_CLASS:
        return [row for row in content.classes if row.id != hero.kind]
    if run.state.picks[0] is Pick.SUBCLASS:
        return subclasses_of(run)
    return [content.skill[name] for name in content.subclass[hero.subclass].tree[len(hero.talents)]]


def why_not_pick(run: Run, index: int) -> str:
    return "" if 0 <= index < len(on_offer(run)) else "There is no such choice."


def pick(run: Run, index: int) -> None:
    """Whatever health and mana it adds come filled, as a level's do."""
    hero, row, kind = run.hero, on_offer(run)[index], run.state.picks.pop(0)
    max_health, max_mana = run.max_health(hero), run.stat(hero, Stat.MANA)
    if kind is Pick.SECOND_CLASS:
        hero.second_class = row.id
    elif kind is Pick.SUBCLASS:
        hero.subclass = row.id
    else:
        hero.talents.append(row.id)
        run.count(Tally.TALENTS)
    run.refit()
    hero.health += max(0, run.max_health(hero) - max_health)
    hero.mana += max(0, run.stat(hero, Stat.MANA) - max_mana)
    run.emit(events.Picked(kind, row.name, row.art))
    offer_talents(run)
