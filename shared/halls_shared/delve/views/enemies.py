"""The enemies and rivals on the field, with their traits and intents."""

from halls_shared.delve.rules.abilities import announced, skills_of
from halls_shared.delve.rules.actions import Cast
from halls_shared.delve.rules.combat import acts_first
from halls_shared.delve.rules.foes import planned_move
from halls_shared.delve.rules.run import Run
from halls_shared.delve.rules.vitals import blow_damage, heal_amount, status_amount
from halls_shared.delve.schema.effects import Apply, Effect, Heal, Moment, Stat, Strike, Summon
from halls_shared.delve.schema.entries import Ability, Intent, Move, StatusKind
from halls_shared.delve.state import Champion, Foe
from halls_shared.delve.views.fighters import (
    EnemyView,
    IntentView,
    Note,
    calling_of,
    mechanic_note,
    shield_of,
    status_notes,
)
from halls_shared.delve.views.names import item_name
from halls_shared.delve.views.stats import stat_line
from halls_shared.delve.views.text import Teller
from halls_shared.wording import counted, percent

HEAVY_POWER = 1400
"""A rival's skill of this power is announced as a heavy blow."""
_SHOWN_STATS = (Stat.ATTACK, Stat.DEFENSE, Stat.SPEED)


def _figures(run: Run, enemy: Foe, move: Move | Ability) -> tuple[int, int]:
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


def _intent(run: Run, enemy: Foe, move: Move | Ability, told: bool) -> IntentView:
    amount, hits = _figures(run, enemy, move)
    shown = f"{amount:,}×{hits}" if hits > 1 else f"{amount:,}" if amount else ""
    text = Teller(run.content, run, enemy).deeds(move.actions) if told else ""
    if isinstance(move, Move):
        return IntentView(move.intent, move.name, f"delve/intent/{move.intent}", amount, hits, shown, text)
    power = sum(action.power * action.hits for action in move.actions if isinstance(action, Strike))
    kind = Intent.HEAVY if power >= HEAVY_POWER else Intent.ATTACK if power else Intent.BUFF
    return IntentView(kind, move.name, move.art, amount, hits, shown, text)


_STUNNED = IntentView(Intent.STUNNED, "Stunned", "delve/intent/stunned", 0, 0, "", "Loses this turn.")


def _trait(run: Run, enemy: Foe, name: str, art: str, effect: Effect, told: bool = True) -> Note:
    """Counts the rounds, this one included, until a periodic trigger goes off."""
    periods = [
        trigger.every for trigger in effect.triggers if trigger.on is Moment.ROUND and trigger.every > 1
    ]
    countdown = min((-run.state.round % every + 1 for every in periods), default=0)
    text = " ".join(Teller(run.content, run, enemy).effect(effect)) if told else ""
    return Note(name, art, text, countdown)


def _monster_traits(run: Run, enemy: Foe) -> tuple[Note, ...]:
    row = run.content.enemy[enemy.kind]
    behaviour = run.content.behaviour[row.behaviour]
    name, nature = behaviour.name, behaviour.text
    if run.is_boss(enemy):
        marks = " and ".join(percent(share) for share in run.balance.combat.phase_thresholds)
        name, nature = "Boss", f"Changes its ways at {marks} health."
    nature = " ".join([nature, *Teller(run.content).effect(behaviour.effect)])
    return Note(name, "", nature), _trait(run, enemy, row.trait.name, "", row.trait)


def _rival_traits(run: Run, rival: Foe, champion: Champion) -> tuple[Note, ...]:
    """What they have left to use, and what they wear."""
    content, potion = run.content, run.content.consumable[run.balance.heroes.potion]
    skills = [
        f"{skill.name} in {counted(turns, 'turn')}"
        if skill.id != rival.move and (turns := rival.cooldowns.get(skill.id))
        else skill.name
        for skill in skills_of(run, rival)
    ]
    means = [
        f"{rival.mana} mana" if run.stat(rival, Stat.MANA) else "",
        counted(count, potion.name) if (count := rival.supplies.get(potion.id)) else "",
    ]
    gear = [item_name(content, item) for item in champion.worn if item]
    boons = [content.boon[name].name for name in dict.fromkeys(champion.boons)]
    lists = {
        "Skills": [*skills, *filter(None, means)],
        f"Level {champion.level:,}": gear + boons or ["No gear"],
    }
    return (
        mechanic_note(content, champion.kind),
        *(Note(name, "", f"{', '.join(words)}.") for name, words in lists.items()),
    )


def _traits(run: Run, enemy: Foe) -> tuple[Note, ...]:
    return _rival_traits(run, enemy, enemy.champion) if enemy.champion else _monster_traits(run, enemy)


def _enemy_view(run: Run, enemy: Foe, told: bool) -> EnemyView:
    content, champion, is_boss = run.content, enemy.champion, run.is_boss(enemy)
    elite, is_stunned = content.elite.get(enemy.elite), run.held(enemy, StatusKind.STUN)
    next_move = content.move[planned_move(run, enemy, enemy.turn)] if is_boss else None
    return EnemyView(
        enemy.id,
        run.who(enemy).name,
        calling_of(content, champion).art if champion else content.enemy[enemy.kind].art,
        enemy.place,
        health=enemy.health,
        max_health=run.max_health(enemy),
        shield=shield_of(run, enemy),
        is_boss=is_boss,
        is_summoned=enemy.summoned,
        acts_first=acts_first(run, enemy),
        intent=_STUNNED if is_stunned else _intent(run, enemy, announced(run, enemy), told),
        then=_intent(run, enemy, next_move, told) if next_move else None,
        phase=enemy.phase + 1 if is_boss else 0,
        stats=tuple(stat_line(stat, run.stat(enemy, stat)) for stat in _SHOWN_STATS) if told else (),
        traits=_traits(run, enemy) if told else (),
        elite=_trait(run, enemy, elite.name, elite.art, elite.effect, told) if elite else None,
        statuses=status_notes(run, enemy, told=told),
        is_rival=champion is not None,
    )


def enemy_views(run: Run, *, told: bool = True) -> list[EnemyView]:
    """Nearest first. Unless `told`, they lack what only tooltips show, which is most of their cost."""
    return [_enemy_view(run, enemy, told) for enemy in run.state.enemies]
