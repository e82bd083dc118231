"""The classes on offer, the hero, and the records in which every fighter is shown."""

from functools import lru_cache

from msgspec import Struct

from halls_shared.delve.rules.kits import hero_kit
from halls_shared.delve.rules.run import Run
from halls_shared.delve.rules.scaling import xp_to_advance
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.entries import HeroClass, HeroSkill, Intent, StatusKind, Subclass
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Champion, Fighter, Hero
from halls_shared.delve.views.circumstances import condition_text
from halls_shared.delve.views.stats import StatLine, stat_line
from halls_shared.delve.views.text import Teller
from halls_shared.wording import counted

MAIN_STATS = (Stat.HEALTH, Stat.ATTACK, Stat.DEFENSE, Stat.SPEED, Stat.CRIT, Stat.LUCK)
_NOT_FOR_FIGHTING = (
    Stat.MANA,
    Stat.BAG,
    Stat.POTIONS,
    Stat.SCOUTING,
    Stat.TAXES,
    Stat.DEATH_KEEP,
    Stat.PORTALS,
    Stat.VAULTS,
    Stat.FORESIGHT,
    Stat.VAULT_SLOTS,
    Stat.MASTERY,
    Stat.SALVAGER,
    Stat.EXPEDITIONS,
    Stat.TAVERN_BEDS,
    Stat.AWAY_HOURS,
    Stat.STASH,
    Stat.CRAFT_SPEED,
)
FREE = "Free: you still attack this round."


class Note(Struct, frozen=True):
    """A badge with a tooltip: a status, boon, trait or skill."""

    name: str
    art: str
    """Empty for a trait or a class's mechanic."""
    text: str
    count: int = 0
    """The figure for its corner, if any: stacks, a shield's strength, or turns or floors left."""
    harmful: bool = False


class ClassView(Struct, frozen=True):
    id: str
    name: str
    role: str
    art: str
    portrait: str
    stats: tuple[StatLine, ...]
    mechanic: Note
    skills: tuple[Note, ...]


class HeroView(Struct, frozen=True):
    id: int
    name: str
    art: str
    portrait: str
    level: int
    xp: int
    xp_needed: int
    health: int
    max_health: int
    shield: int
    mana: int
    max_mana: int
    """Zero for a class that has none."""
    stats: tuple[StatLine, ...]
    """`MAIN_STATS`, then any that the class's mechanic raises."""
    mechanic: Note
    statuses: tuple[Note, ...]
    ally: Note | None
    """The boon of a rival who has joined forces, with that rival's figure as its art."""


class IntentView(Struct, frozen=True):
    kind: Intent
    name: str
    art: str
    amount: int
    """Damage for each hit after the hero's defences, or health healed or shielded, or servants called."""
    hits: int
    figure: str
    """Ready to show, such as `14` or `6×2`. Empty if the move has no number."""
    text: str


class EnemyView(Struct, frozen=True):
    id: int
    name: str
    art: str
    place: int
    health: int
    max_health: int
    shield: int
    is_boss: bool
    is_summoned: bool
    acts_first: bool
    intent: IntentView
    then: IntentView | None
    """A boss also shows the move after this one, which a change of phase may alter."""
    phase: int
    """1 to 3 for a boss, and otherwise 0."""
    stats: tuple[StatLine, ...]
    traits: tuple[Note, ...]
    """Its behaviour and its own trait."""
    elite: Note | None
    statuses: tuple[Note, ...]
    is_rival: bool = False


def skill_text(teller: Teller, skill: HeroSkill) -> str:
    if skill.passive:
        return " ".join(["Passive.", *teller.effect(skill.passive)])
    costs = (
        f"Only {condition_text(teller.content, skill.when)}." if skill.when else "",
        f"Costs {skill.mana} mana." if skill.mana else "",
        f"Cooldown: {counted(skill.cooldown, 'turn')}." if skill.cooldown else "",
        FREE if skill.free else "",
    )
    return " ".join(filter(None, (teller.deeds(skill.actions), *costs)))


def skill_note(content: Content, name: str) -> Note:
    skill = content.skill[name]
    return Note(skill.name, skill.art, skill_text(Teller(content), skill))


@lru_cache(maxsize=64)
def mechanic_note(content: Content, kind: str) -> Note:
    mechanic = content.hero_class[kind].mechanic
    return Note(mechanic.name, "", Teller(content).trait(mechanic))


def calling_of(content: Content, hero: Hero | Champion) -> HeroClass | Subclass:
    """That which gives a hero their name, figure and portrait."""
    return content.subclass.get(hero.subclass) or content.hero_class[hero.kind]


def class_views(run: Run) -> list[ClassView]:
    """In the order of `inputs.pick_class`, with this run's upgrades counted in."""
    return [_class_view(run, hero_class) for hero_class in run.content.classes]


def _class_view(run: Run, row: HeroClass) -> ClassView:
    novice = Champion(row.id, 1 + run.site.base, 0, tuple(run.hero.worn))
    kit = hero_kit(run.content, run.loadout, novice, run.modifiers)
    return ClassView(
        row.id,
        row.name,
        row.role,
        row.art,
        row.portrait,
        stats=tuple(stat_line(stat, kit.steady[stat]) for stat in MAIN_STATS),
        mechanic=mechanic_note(run.content, row.id),
        skills=tuple(skill_note(run.content, skill.id) for skill in kit.skills),
    )


def status_notes(run: Run, fighter: Fighter, *, told: bool = True) -> tuple[Note, ...]:
    notes = []
    for held in fighter.statuses:
        status = run.content.status[held.id]
        text = Teller(run.content).status(status, held.amount, held.stacks) if told else ""
        left = f" {counted(held.turns, 'turn')} left." if held.turns and told else ""
        count = held.stacks if status.max_stacks > 1 else held.turns
        count = held.amount if status.kind is StatusKind.SHIELD else count
        notes.append(Note(status.name, status.art, text + left, count, status.harmful))
    return tuple(notes)


def shield_of(run: Run, fighter: Fighter) -> int:
    return sum(held.amount for held in run.held(fighter, StatusKind.SHIELD))


def fighting_stats(run: Run) -> list[StatLine]:
    """`MAIN_STATS`, then any others that are not zero."""
    others = [
        stat for stat in Stat if stat not in MAIN_STATS + _NOT_FOR_FIGHTING and run.stat(run.hero, stat)
    ]
    return [stat_line(stat, run.stat(run.hero, stat)) for stat in (*MAIN_STATS, *others)]


def _ally(run: Run) -> Note | None:
    figures = {row.alliance.boon: row.art for row in run.content.classes}
    allied = [held.id for held in run.hero.boons if held.id in figures]
    return Note(run.content.boon[allied[0]].name, figures[allied[0]], "") if allied else None


def hero_view(run: Run, *, told: bool = True) -> HeroView | None:
    """None until a class is chosen. Unless `told`, its statuses have no `text`."""
    hero, content = run.hero, run.content
    if not hero.kind:
        return None
    calling, own = calling_of(content, hero), content.hero_class[hero.kind].mechanic.boosts
    shown = dict.fromkeys((*MAIN_STATS, *(boost.stat for boost in own)))
    return HeroView(
        hero.id,
        calling.name,
        calling.art,
        calling.portrait,
        level=hero.level,
        xp=hero.xp,
        xp_needed=xp_to_advance(run.balance, hero.level),
        health=hero.health,
        max_health=run.max_health(hero),
        shield=shield_of(run, hero),
        mana=hero.mana,
        max_mana=run.stat(hero, Stat.MANA),
        stats=tuple(stat_line(stat, run.stat(hero, stat)) for stat in shown),
        mechanic=mechanic_note(content, hero.kind),
        statuses=status_notes(run, hero, told=told),
        ally=_ally(run),
    )
