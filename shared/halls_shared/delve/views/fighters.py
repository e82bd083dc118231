"""The classes on offer, the hero and the enemies, with their statuses, traits and intents."""

from msgspec import Struct

from halls_shared.delve.rules.actions import Cast
from halls_shared.delve.rules.combat import acts_first
from halls_shared.delve.rules.foes import planned_move
from halls_shared.delve.rules.kits import hero_kit
from halls_shared.delve.rules.run import Run
from halls_shared.delve.rules.scaling import xp_to_advance
from halls_shared.delve.rules.vitals import blow_damage, heal_amount, status_amount
from halls_shared.delve.schema.effects import Apply, BoonKind, Effect, Heal, Moment, Stat, Strike, Summon
from halls_shared.delve.schema.entries import Boss, HeroClass, HeroSkill, Intent, Move, StatusKind
from halls_shared.delve.state import Fighter, Foe
from halls_shared.delve.views.stats import StatLine, stat_line
from halls_shared.delve.views.text import Teller
from halls_shared.wording import counted, percent

MAIN_STATS = (Stat.HEALTH, Stat.ATTACK, Stat.DEFENSE, Stat.SPEED, Stat.CRIT, Stat.LUCK)
_NOT_FOR_FIGHTING = (
    Stat.MANA,
    Stat.BAG,
    Stat.POTIONS,
    Stat.SCOUTING,
    Stat.TAXES,
    Stat.DEATH_KEEP,
    Stat.PORTALS,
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
    """`MAIN_STATS`, then any others that are not zero."""
    mechanic: Note
    statuses: tuple[Note, ...]
    boons: tuple[Note, ...]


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


def skill_text(teller: Teller, skill: HeroSkill) -> str:
    if skill.passive:
        return " ".join(["Passive.", *teller.effect(skill.passive)])
    costs = (
        f"Costs {skill.mana} mana." if skill.mana else "",
        f"Cooldown: {counted(skill.cooldown, 'turn')}." if skill.cooldown else "",
        FREE if skill.free else "",
    )
    return " ".join(filter(None, (teller.deeds(skill.actions), *costs)))


def _mechanic(teller: Teller, hero_class: HeroClass) -> Note:
    return Note(hero_class.mechanic.name, "", " ".join(teller.effect(hero_class.mechanic)))


def class_views(run: Run) -> list[ClassView]:
    """In the order of `inputs.pick_class`, with this run's upgrades counted in."""
    return [_class_view(run, hero_class) for hero_class in run.content.classes]


def _class_view(run: Run, row: HeroClass) -> ClassView:
    teller, kit = Teller(run.content), hero_kit(run.content, run.loadout, row.id, 1, (), ())
    skills = [run.content.skill[name] for name in row.skills]
    return ClassView(
        row.id,
        row.name,
        row.role,
        row.art,
        row.portrait,
        stats=tuple(stat_line(stat, kit.steady[stat]) for stat in MAIN_STATS),
        mechanic=_mechanic(teller, row),
        skills=tuple(Note(skill.name, skill.art, skill_text(teller, skill)) for skill in skills),
    )


def _statuses(run: Run, fighter: Fighter) -> tuple[Note, ...]:
    notes = []
    for held in fighter.statuses:
        status = run.content.status[held.id]
        text = Teller(run.content).status(status, held.amount, held.stacks)
        left = f" {counted(held.turns, 'turn')} left." if held.turns else ""
        count = held.stacks if status.max_stacks > 1 else held.turns
        count = held.amount if status.kind is StatusKind.SHIELD else count
        notes.append(Note(status.name, status.art, text + left, count, status.harmful))
    return tuple(notes)


def _shield(run: Run, fighter: Fighter) -> int:
    return sum(held.amount for held in run.held(fighter, StatusKind.SHIELD))


def hero_view(run: Run) -> HeroView | None:
    """None until a class is chosen."""
    hero = run.hero
    if not hero.kind:
        return None
    row, teller = run.content.hero_class[hero.kind], Teller(run.content, run, hero)
    others = [stat for stat in Stat if stat not in MAIN_STATS + _NOT_FOR_FIGHTING and run.stat(hero, stat)]
    boons = [(run.content.boon[held.id], held.floors) for held in hero.boons]
    return HeroView(
        hero.id,
        row.name,
        row.art,
        row.portrait,
        level=hero.level,
        xp=hero.xp,
        xp_needed=xp_to_advance(run.balance, hero.level),
        health=hero.health,
        max_health=run.max_health(hero),
        shield=_shield(run, hero),
        mana=hero.mana,
        max_mana=run.stat(hero, Stat.MANA),
        stats=tuple(stat_line(stat, run.stat(hero, stat)) for stat in (*MAIN_STATS, *others)),
        mechanic=_mechanic(teller, row),
        statuses=_statuses(run, hero),
        boons=tuple(
            Note(boon.name, boon.art, teller.boon(boon), floors, boon.kind is BoonKind.CURSE)
            for boon, floors in boons
        ),
    )


def _figures(run: Run, enemy: Foe, move: Move) -> tuple[int, int]:
    """The amount and the hits of a move's first action."""
    cast = Cast(run, enemy, run.hero, move.name)
    match move.actions[:1]:
        case [Strike() as strike]:
            return blow_damage(run, enemy, run.hero, strike), strike.hits
        case [Heal() as heal]:
            return max(
                (heal_amount(run, enemy, ally, heal) for ally in cast.targets(heal.target)), default=0
            ), 0
        case [Apply() as apply]:
            return max(
                (status_amount(run, enemy, who, apply) for who in cast.targets(apply.target)), default=0
            ), 0
        case [Summon() as summon]:
            return summon.count, 0
    return 0, 0


def _intent(run: Run, enemy: Foe, move_id: str) -> IntentView:
    move = run.content.move[move_id]
    amount, hits = _figures(run, enemy, move)
    shown = f"{amount:,}×{hits}" if hits > 1 else f"{amount:,}" if amount else ""
    text = Teller(run.content, run, enemy).deeds(move.actions)
    return IntentView(move.intent, move.name, f"delve/intent/{move.intent}", amount, hits, shown, text)


_STUNNED = IntentView(Intent.STUNNED, "Stunned", "delve/intent/stunned", 0, 0, "", "Loses this turn.")


def _trait(run: Run, enemy: Foe, name: str, art: str, effect: Effect) -> Note:
    """Counts the rounds, this one included, until a periodic trigger goes off."""
    periods = [
        trigger.every for trigger in effect.triggers if trigger.on is Moment.ROUND and trigger.every > 1
    ]
    countdown = min((-run.state.round % every + 1 for every in periods), default=0)
    return Note(name, art, " ".join(Teller(run.content, run, enemy).effect(effect)), countdown)


def _enemy_view(run: Run, enemy: Foe) -> EnemyView:
    row, elite = run.content.enemy[enemy.kind], run.content.elite.get(enemy.elite)
    is_boss, behaviour = isinstance(row, Boss), run.content.behaviour[row.behaviour]
    nature = " ".join([behaviour.text, *Teller(run.content).effect(behaviour.effect)])
    if is_boss:
        marks = " and ".join(percent(share) for share in run.balance.combat.phase_thresholds)
        nature = " ".join(
            [f"Changes its ways at {marks} health.", *Teller(run.content).effect(behaviour.effect)]
        )
    return EnemyView(
        enemy.id,
        run.who(enemy).name,
        row.art,
        enemy.place,
        health=enemy.health,
        max_health=run.max_health(enemy),
        shield=_shield(run, enemy),
        is_boss=is_boss,
        is_summoned=enemy.summoned,
        acts_first=acts_first(run, enemy),
        intent=_STUNNED if run.held(enemy, StatusKind.STUN) else _intent(run, enemy, enemy.move),
        then=_intent(run, enemy, planned_move(run, enemy, enemy.turn)) if is_boss else None,
        phase=enemy.phase + 1 if is_boss else 0,
        stats=tuple(
            stat_line(stat, run.stat(enemy, stat)) for stat in (Stat.ATTACK, Stat.DEFENSE, Stat.SPEED)
        ),
        traits=(
            Note("Boss" if is_boss else behaviour.name, "", nature),
            _trait(run, enemy, row.trait.name, "", row.trait),
        ),
        elite=_trait(run, enemy, elite.name, elite.art, elite.effect) if elite else None,
        statuses=_statuses(run, enemy),
    )


def enemy_views(run: Run) -> list[EnemyView]:
    """Nearest first."""
    return [_enemy_view(run, enemy) for enemy in run.state.enemies]
