"""Subclasses with their trees of talents, and the second classes on offer."""

from msgspec import Struct

from halls_shared.delve.rules import callings
from halls_shared.delve.rules.run import Run
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.endgame import Feature
from halls_shared.delve.schema.entries import Subclass
from halls_shared.delve.views.fighters import Note, mechanic_note, skill_note
from halls_shared.delve.views.text import Teller


class Tier(Struct, frozen=True):
    level: int
    talents: tuple[Note, ...]
    learned: int | None
    """Which of them the hero took."""


class CallingView(Struct, frozen=True):
    name: str
    art: str
    portrait: str
    text: str
    trait: Note
    tree: tuple[Tier, ...]


class SecondClassView(Struct, frozen=True):
    name: str
    portrait: str
    skills: tuple[Note, ...]
    mana: str
    """What it brings to pay for its spells, if it has any."""


def calling_view(run: Run, row: Subclass) -> CallingView:
    content, taken = run.content, run.hero.talents if run.hero.subclass == row.id else []
    tree = [
        Tier(
            level,
            tuple(skill_note(content, name) for name in pair),
            pair.index(taken[depth]) if depth < len(taken) else None,
        )
        for depth, (level, pair) in enumerate(zip(run.balance.heroes.talent_levels, row.tree, strict=True))
    ]
    trait = Note(row.trait.name, "", Teller(content).trait(row.trait))
    return CallingView(row.name, row.art, row.portrait, row.text, trait, tuple(tree))


def calling_views(run: Run) -> list[CallingView]:
    """The hero's own subclass or, until there is one, those that their class may take."""
    own = run.content.subclass.get(run.hero.subclass)
    return [calling_view(run, row) for row in ([own] if own else callings.subclasses_of(run))]


def why_no_calling(run: Run) -> str:
    """What stands between a hero who has no subclass and getting one."""
    floor = run.balance.floors.shrine_floor
    if Feature.SUBCLASSES not in run.features:
        perk = next((row for row in run.content.perks if row.unlocks is Feature.SUBCLASSES), None)
        if perk and run.pays:
            return f"Subclasses open with the {perk.name} perk, from prestige {perk.tier}."
        return "This run has no subclasses."
    if run.site.dungeon:
        return "You choose one as you set out."
    return f"You choose one at the Shrine of Calling, on floor {floor}."


def second_class_view(run: Run, kind: str) -> SecondClassView:
    content, row = run.content, run.content.hero_class[kind]
    mana = content.class_stat(kind, Stat.MANA)
    means = f"+{mana} Mana. {mechanic_note(content, kind).text}" if mana else ""
    return SecondClassView(
        row.name, row.portrait, tuple(skill_note(content, name) for name in row.skills), means
    )
