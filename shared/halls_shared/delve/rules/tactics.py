"""Judges abilities for whoever has a class: the bots and rivals. It reads them as data, so a new skill
needs no new code here."""

from collections.abc import Sequence

from halls_shared.amounts import PERMILLE
from halls_shared.delve.rules.abilities import BASIC_ATTACK, announced
from halls_shared.delve.rules.actions import Cast
from halls_shared.delve.rules.foes import planned_move
from halls_shared.delve.rules.run import Run, stacks_of
from halls_shared.delve.rules.vitals import blow_damage, status_amount
from halls_shared.delve.schema.effects import Apply, Cleanse, Heal, Refresh, Strike
from halls_shared.delve.schema.entries import Ability, Intent, StatusKind
from halls_shared.delve.state import Fighter, Foe

DRINK_BELOW = 300


class Tactics:
    def __init__(self, run: Run, actor: Fighter, target: Fighter, *, is_expert: bool) -> None:
        self.run, self.actor, self.target, self.is_expert = run, actor, target, is_expert

    def needs_potion(self) -> bool:
        run, actor = self.run, self.actor
        return run.health_permille(actor) < DRINK_BELOW or (
            self.is_expert and sum(map(self._threat, run.foes(actor))) >= actor.health
        )

    def is_timely(self, ability: Ability) -> bool:
        """Judges a free ability by its first action. The expert keeps a defence for the coming blow."""
        run, action = self.run, ability.actions[0] if ability.actions else None
        if isinstance(action, Heal):
            return run.health_permille(self.actor) <= PERMILLE - action.share
        if isinstance(action, Cleanse):
            return bool(run.afflictions(self.actor))
        if isinstance(action, Refresh):
            return len(self.actor.cooldowns) > 1
        if not isinstance(action, Apply):
            return True
        status = run.content.status[action.status]
        bearers = Cast(run, self.actor, self.target, ability.name).targets(action.target)
        if any(stacks_of(bearer, status.id) >= status.max_stacks for bearer in bearers):
            return False
        if not self.is_expert or status.harmful:
            return True
        return any(map(self._threat, run.foes(self.actor))) and not self._heavy_blow_is_next()

    def best_blow(self, ready: Sequence[Ability]) -> Ability:
        """The plain attack unless another beats it. The stunned waste nothing on the turn that they lose."""
        if not ready or self.run.held(self.actor, StatusKind.STUN):
            return BASIC_ATTACK
        return max((BASIC_ATTACK, *ready), key=self._worth)

    def _threat(self, foe: Fighter) -> int:
        """The hero announces nothing, so a rival reckons with a plain attack."""
        if self.run.held(foe, StatusKind.STUN):
            return 0
        move = announced(self.run, foe) if isinstance(foe, Foe) else BASIC_ATTACK
        strikes = [action for action in move.actions if isinstance(action, Strike)]
        return sum(blow_damage(self.run, foe, self.actor, strike) * strike.hits for strike in strikes)

    def _heavy_blow_is_next(self) -> bool:
        run = self.run
        bosses = [enemy for enemy in run.state.enemies if run.is_boss(enemy)]
        return any(
            run.content.move[planned_move(run, boss, boss.turn)].intent is Intent.HEAVY for boss in bosses
        )

    def _worth(self, ability: Ability) -> int:
        """Damage dealt and damage prevented. A blow that kills either way is no better than a plain one."""
        run, actor, target = self.run, self.actor, self.target
        cast, worth = Cast(run, actor, target, ability.name), 0
        for action in ability.actions:
            if isinstance(action, Strike | Apply):
                worth += sum(self._action_worth(action, foe) for foe in cast.targets(action.target))
        if len(run.foes(actor)) == 1 and blow_damage(run, actor, target, Strike()) >= target.health:
            return min(worth, target.health)
        return worth

    def _action_worth(self, action: Strike | Apply, foe: Fighter) -> int:
        run = self.run
        if isinstance(action, Strike):
            return min(foe.health, blow_damage(run, self.actor, foe, action) * action.hits)
        if run.content.status[action.status].kind is not StatusKind.STUN:
            return min(foe.health, status_amount(run, self.actor, foe, action) * action.turns) or 1
        is_wasted = foe.stun_immunity or (self.is_expert and self._heavy_blow_is_next())
        return 0 if is_wasted else self._threat(foe)
