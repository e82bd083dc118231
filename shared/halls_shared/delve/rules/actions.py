"""Carries out actions and fires triggers, for heroes and enemies alike.

Nobody leaves the field here: `combat.clear_fallen` does that between moves.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from msgspec import Struct

from halls_shared.amounts import clamp, scale
from halls_shared.delve import events
from halls_shared.delve.rules import spoils, vitals
from halls_shared.delve.rules.foes import spawn
from halls_shared.delve.rules.run import Run
from halls_shared.delve.rules.shorthand import (
    AT_FOE,
    AT_SELF,
    BLOCK,
    CRIT,
    DODGE,
    LIFESTEAL,
    ON_HEALED,
    ON_HIT,
    ON_SKILL,
    ON_SKILL_HIT,
    ON_STRUCK,
    THORNS,
)
from halls_shared.delve.schema import effects
from halls_shared.delve.schema.effects import Action, Moment, Target
from halls_shared.delve.schema.entries import Ability, Consumable, HeroSkill
from halls_shared.delve.state import Fighter, Foe

_NOT_FOR_RIVALS = frozenset({effects.Gold, effects.Experience, effects.Supply, effects.Summon})
"""A rival's gear must not pay the hero, and a rival fights alone."""


class Cast(Struct):
    """One move, skill or trigger under way."""

    run: Run
    actor: Fighter
    foe: Fighter | None
    name: str
    by_skill: bool = False
    missed: tuple[int, ...] = ()
    """Those who avoided every blow, and so escape the statuses that ride on it."""

    @property
    def is_by_rival(self) -> bool:
        return type(self.actor) is Foe and self.actor.champion is not None

    def targets(self, target: Target) -> list[Fighter]:
        if target is AT_SELF:
            return [self.actor]
        if target is AT_FOE:
            return [self.foe] if self.foe and self.foe.health else []
        if target is Target.FOES:
            return self.run.foes(self.actor)
        allies = self.run.allies(self.actor)
        return allies if target is Target.ALLIES else sorted(allies, key=self.run.health_permille)[:1]


def perform(cast: Cast, actions: Iterable[Action]) -> None:
    for action in actions:
        kind = type(action)
        if not (kind in _NOT_FOR_RIVALS and cast.is_by_rival):
            _HANDLERS[kind](cast, action)


def use(run: Run, actor: Fighter, foe: Fighter | None, ability: Ability) -> None:
    """The attack, a skill or a consumable, by the hero or a rival."""
    by_skill = type(ability) is HeroSkill
    run.emit(events.Acted(run.who(actor), ability.name, ability.art))
    perform(Cast(run, actor, foe, ability.name, by_skill), ability.actions)
    if actor.health and (by_skill or type(ability) is Consumable):
        fire(run, ON_SKILL if by_skill else Moment.DRINK, actor, foe if foe and foe.health else None)


def fire(run: Run, moment: Moment, bearer: Fighter, foe: Fighter | None = None) -> None:
    if run.reacting or moment not in (triggers := run.kit(bearer).triggers):
        return
    for name, trigger in triggers[moment]:
        foe = foe or run.nearest_foe(bearer)
        if run.state.round % trigger.every or (trigger.once and f"{name}/{moment}" in bearer.spent):
            continue
        if run.holds(trigger.when, bearer, foe) and run.state.dice.chance(trigger.chance):
            if trigger.once:
                bearer.spent.append(f"{name}/{moment}")
            _react(Cast(run, bearer, foe, name), trigger.actions)


def _react(cast: Cast, actions: Iterable[Action]) -> None:
    """A trigger that changes nothing, such as healing at full health, goes unreported."""
    run, start = cast.run, len(cast.run.events)
    run.reacting = True
    perform(cast, actions)
    run.reacting = False
    if len(run.events) > start:
        run.events.insert(start, events.Triggered(run.who(cast.actor), cast.name))


def _strike(cast: Cast, strike: effects.Strike) -> None:
    for target in cast.targets(strike.target):
        if strike.per_stack and not vitals.strike_stacks(cast.actor, target, strike):
            continue
        has_landed = False
        for _ in range(strike.hits):
            if target.health and _blow(cast, target, strike):
                has_landed = True
        if not has_landed:
            cast.missed += (target.id,)


def _blow(cast: Cast, target: Fighter, strike: effects.Strike) -> bool:
    """Whether it landed. A chance of nothing draws no dice."""
    run, source = cast.run, cast.actor
    dice, other = run.state.dice, run.stats(target, source)
    is_dodged = other[DODGE] and dice.chance(other[DODGE])
    if is_dodged or (other[BLOCK] and dice.chance(other[BLOCK])):
        run.emit((events.Dodged if is_dodged else events.Blocked)(run.who(source), run.who(target)))
        fire(run, Moment.AVOID, target, source)
        return False
    own = run.stats(source, target)
    critical = (crit := strike.crit + own[CRIT]) > 0 and dice.chance(crit)
    stacks = vitals.strike_stacks(source, target, strike) if strike.per_stack else 1
    damage = vitals.damage_by(run, own, other, strike, stacks, critical, cast.by_skill)
    absorbed = vitals.absorb(run, target, damage) if target.statuses else 0
    taken = clamp(damage - absorbed, 0, target.health)
    target.health -= taken
    run.emit(
        events.Struck(run.who(source), run.who(target), damage - absorbed, target.health, absorbed, critical)
    )
    _follow_blow(cast, target, taken, critical)
    return True


def _follow_blow(cast: Cast, target: Fighter, taken: int, critical: bool) -> None:
    run, source = cast.run, cast.actor
    if taken and source.health and (lifesteal := run.stat(source, LIFESTEAL, target)):
        _mend(run, source, scale(taken, lifesteal) or 1)
    if taken and (thorns := run.stat(target, THORNS, source)):
        vitals.endure(run, source, scale(taken, thorns) or 1, "Thorns")
    awaited = run.kit(source).triggers
    if ON_HIT in awaited and source.health:
        fire(run, ON_HIT, source, target)
    if ON_SKILL_HIT in awaited and cast.by_skill and source.health:
        fire(run, ON_SKILL_HIT, source, target)
    if critical and source.health:
        fire(run, Moment.CRIT, source, target)
    if target.health:
        fire(run, ON_STRUCK, target, source)


def _hurt(cast: Cast, action: effects.Hurt) -> None:
    """What a fighter pays in blood during a fight cannot be blocked."""
    run = cast.run
    for target in cast.targets(action.target):
        harm = vitals.suffer if target is cast.actor and run.state.enemies else vitals.endure
        harm(run, target, max(1, scale(run.max_health(target), action.share)), cast.name)


def _heal(cast: Cast, action: effects.Heal) -> None:
    for target in cast.targets(action.target):
        _mend(cast.run, target, vitals.heal_amount(cast.run, cast.actor, target, action))


def _mend(run: Run, target: Fighter, amount: int) -> None:
    if vitals.heal(run, target, amount):
        fire(run, ON_HEALED, target)


def _refresh(cast: Cast, action: effects.Refresh) -> None:
    actor, before = cast.actor, cast.actor.cooldowns
    waits = {
        name: max(turns - action.turns if action.turns else 0, int(cast.run.content.skill[name].free))
        for name, turns in before.items()
    }
    actor.cooldowns = {name: turns for name, turns in waits.items() if turns}
    if actor.cooldowns != before:
        cast.run.emit(events.Refreshed(cast.run.who(actor)))


def _apply(cast: Cast, action: effects.Apply) -> None:
    for target in cast.targets(action.target):
        if target.id not in cast.missed:
            vitals.apply_status(cast.run, cast.actor, target, action)


def _remove(cast: Cast, action: effects.Remove) -> None:
    for target in cast.targets(action.target):
        for held in [held for held in target.statuses if held.id == action.status]:
            vitals.drop_status(cast.run, target, held)


def _cleanse(cast: Cast, action: effects.Cleanse) -> None:
    for target in cast.targets(action.target):
        for held in cast.run.afflictions(target)[: None if action.is_whole else action.count]:
            vitals.drop_status(cast.run, target, held)


def _summon(cast: Cast, action: effects.Summon) -> None:
    actor = cast.actor
    if isinstance(actor, Foe) and not actor.summoned:
        for _ in range(action.count):
            spawn(cast.run, action.enemy or actor.kind, scale(actor.size, action.size), summoner=actor)


_HANDLERS: Mapping[type, Callable[[Cast, Any], None]] = {
    effects.Strike: _strike,
    effects.Hurt: _hurt,
    effects.Heal: _heal,
    effects.Apply: _apply,
    effects.Remove: _remove,
    effects.Cleanse: _cleanse,
    effects.Summon: _summon,
    effects.Refresh: _refresh,
    effects.Mana: lambda cast, action: spoils.change_mana(
        cast.run, cast.actor if cast.is_by_rival else cast.run.hero, action.amount
    ),
    effects.Gold: lambda cast, action: spoils.change_gold(
        cast.run, spoils.gold_change(cast.run, action.worth)
    ),
    effects.Experience: lambda cast, action: spoils.gain_xp(
        cast.run, spoils.found_xp(cast.run, action.worth)
    ),
    effects.Supply: lambda cast, action: spoils.gain_supply(cast.run, action.consumable, action.count),
}
