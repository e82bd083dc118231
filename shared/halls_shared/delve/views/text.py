"""Puts the effects vocabulary into words, so that no description can drift from the numbers that it tells."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any

from halls_shared.amounts import PERMILLE, scale
from halls_shared.delve.rules import rivals, spoils
from halls_shared.delve.rules.deeds import odds
from halls_shared.delve.rules.run import Run
from halls_shared.delve.schema import effects
from halls_shared.delve.schema.deeds import Ally, Deed, Gamble, Grant
from halls_shared.delve.schema.effects import Boost, Effect, Stat, Target, Trait, Trigger
from halls_shared.delve.schema.entries import Boon, Status, StatusKind
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Fighter
from halls_shared.delve.views.circumstances import condition_text, occasion_text
from halls_shared.delve.views.deeds import deed_text
from halls_shared.delve.views.stats import figure, stat_name
from halls_shared.wording import counted, percent, phrase_of, sentence

_BOOST_PHRASES = {
    Stat.BLOCK_ALL: "{} of Block also works against poison, thorns and traps",
    Stat.OVERHEAL: "{} of excess healing becomes a Barrier",
}
"""For the stats whose names explain too little."""
_MEASURES = {Stat.HEALTH: "of own full Health"}
_WHOM = {
    Target.SELF: "",
    Target.FOE: "the foe",
    Target.FOES: "all foes",
    Target.ALLY: "the most wounded ally",
    Target.ALLIES: "all allies",
}


def _times(count: int) -> str:
    return "twice" if count == 2 else f"{count} times"


def boost_text(boost: Boost, stacks: int = 1) -> str:
    """The change alone. `Teller.boosts` adds when it holds."""
    if boost.stat in _BOOST_PHRASES and boost.flat > 0 and not boost.permille:
        return _BOOST_PHRASES[boost.stat].format(percent(boost.flat * stacks))
    flat = figure(boost.stat, boost.flat * stacks, signed=True) if boost.flat else ""
    share = percent(boost.permille * stacks, signed=True) if boost.permille else ""
    change = phrase_of(" and ".join(filter(None, (flat, share))), stat_name(boost.stat))
    return f"Up to {change} as health falls" if boost.by_wounds else change


class Teller:
    """Describes effects in shares or, given an actor in a run, in the figures that they come to."""

    def __init__(self, content: Content, run: Run | None = None, actor: Fighter | None = None) -> None:
        self.content = content
        self.run = run
        self.actor = actor

    def effect(self, effect: Effect) -> list[str]:
        return [*(f"{line}." for line in self.boosts(effect.boosts)), *map(self._trigger, effect.triggers)]

    def trait(self, trait: Trait) -> str:
        return " ".join(self.effect(trait))

    def boosts(self, boosts: Iterable[Boost], stacks: int = 1) -> list[str]:
        """Neighbours that have the same condition share a line."""
        lines = []
        for when, group in groupby(boosts, key=lambda boost: boost.when):
            alike = list(group)
            changes = [boost_text(boost, stacks) for boost in alike]
            toward = "from" if alike[-1].stat is Stat.DAMAGE_TAKEN else "against"
            condition = condition_text(self.content, when, toward)
            lines += [f"{' and '.join(changes)} {condition}"] if when else changes
        return lines

    def deeds(self, deeds: Iterable[Deed]) -> str:
        return " ".join(map(sentence, self._phrases(deeds)))

    def boon(self, boon: Boon, floors_left: int | None = None) -> str:
        """With `floors_left` it is one that is held, and none at all is for good."""
        lines, floors = self.effect(boon.effect), boon.floors if floors_left is None else floors_left
        if floors:
            parting = f", then: {self._list(boon.parting)}" if boon.parting else ""
            lines.append(
                f"Lasts {counted(floors, 'floor' if floors_left is None else 'more floor')}{parting}."
            )
        return " ".join(lines)

    def status(self, status: Status, amount: int, stacks: int) -> str:
        """What a status does, where `amount` is what one stack drains, mends or absorbs."""
        own = {
            StatusKind.PLAIN: "",
            StatusKind.STUN: "Loses its turn, then resists stuns for "
            f"{counted(self.content.balance.combat.stun_immunity_turns, 'turn')}.",
            StatusKind.DRAIN: f"Takes {amount * stacks:,} damage each round.",
            StatusKind.MEND: f"Heals {amount * stacks:,} each round.",
            StatusKind.SHIELD: f"Absorbs the next {amount:,} damage from blows.",
        }[status.kind]
        boosts = (f"{line}." for line in self.boosts(status.boosts, stacks))
        limit = f"Stacks up to {status.max_stacks} times." if status.max_stacks > 1 else ""
        return phrase_of(
            own, status.hint, *boosts, limit, "Lasts from floor to floor." if status.lingers else ""
        )

    def _list(self, deeds: Iterable[Deed]) -> str:
        return ", ".join(self._phrases(deeds)) or "nothing"

    def _phrases(self, deeds: Iterable[Deed]) -> Iterator[str]:
        for deed, repeats in groupby(deeds):
            tell, times = _PHRASES.get(type(deed)), len(list(repeats))
            phrase = tell(self, deed) if tell else deed_text(self.content, self.run, deed)
            yield phrase if times == 1 else f"{phrase} {_times(times)}"

    def _trigger(self, trigger: Trigger) -> str:
        return f"{occasion_text(self.content, trigger)}: {self._list(trigger.actions)}."

    def _share(self, stat: Stat, permille: int, target: Target = Target.SELF) -> str:
        """A share of the actor's stat as a figure where that is known, such as `12`, or else `80% Attack`."""
        if self.run and self.actor and target is Target.SELF:
            return f"{max(1, scale(self.run.stat(self.actor, stat), permille)):,}"
        return f"{percent(permille)} {stat_name(stat)}"

    def _health(self, permille: int, target: Target, unit: str = "Health") -> str:
        """Such as `12 Health`, or else `10% Health`."""
        share = self._share(Stat.HEALTH, permille, target)
        return share if share.endswith("Health") else f"{share} {unit}"

    def _strike(self, strike: effects.Strike) -> str:
        each = f"per stack of {self.content.status[strike.per_stack].name}" if strike.per_stack else ""
        power = phrase_of(percent(strike.power), _MEASURES.get(strike.of, stat_name(strike.of)), each)
        pierced = "Defense" if strike.pierce == PERMILLE else f"{percent(strike.pierce)} of Defense"
        amount = phrase_of(self._share(strike.of, strike.power), "each" if each or strike.hits > 1 else "")
        extras = [
            f"{amount} before Defense" if self.actor else "",
            f"{percent(strike.crit, signed=True)} crit chance" if strike.crit else "",
            f"ignores {pierced}" if strike.pierce else "",
        ]
        whom = "" if strike.target is Target.FOE else _WHOM[strike.target]
        aside = f"({', '.join(filter(None, extras))})" if any(extras) else ""
        return phrase_of(
            "strike", whom, _times(strike.hits) if strike.hits > 1 else "", f"for {power}", aside
        )

    def _hurt(self, hurt: effects.Hurt) -> str:
        if hurt.share == PERMILLE and hurt.target is Target.SELF:
            return "die"
        if hurt.target is Target.SELF:
            return f"lose {self._health(hurt.share, hurt.target)}"
        return f"take {percent(hurt.share)} of full Health from {_WHOM[hurt.target]}"

    def _heal(self, heal: effects.Heal) -> str:
        if heal.share == PERMILLE:
            return phrase_of("heal", _WHOM[heal.target], "fully")
        each = f"for each stack of {self.content.status[heal.per_stack].name}" if heal.per_stack else ""
        return phrase_of("heal", _WHOM[heal.target], self._health(heal.share, heal.target), each)

    def _apply(self, apply: effects.Apply) -> str:
        status = self.content.status[apply.status]
        amounts = {
            StatusKind.DRAIN: f"{self._share(Stat.ATTACK, apply.power)} damage a round",
            StatusKind.MEND: f"heals {self._health(apply.power, apply.target)} a round",
            StatusKind.SHIELD: f"absorbs {self._health(apply.power, apply.target, 'damage')}",
        }
        stacking = f"up to {status.max_stacks} stacks" if status.max_stacks > 1 else ""
        details = ", ".join(filter(None, [amounts.get(status.kind), *self.boosts(status.boosts), stacking]))
        verb, toward = ("inflict", "on") if status.harmful else ("grant", "to")
        verb = "gain" if apply.target is Target.SELF else verb
        whom = "" if apply.target in (Target.SELF, Target.FOE) else f"{toward} {_WHOM[apply.target]}"
        turns = f"for {counted(apply.turns, 'turn')}" if apply.turns else ""
        return phrase_of(verb, status.name, details and f"({details})", whom, turns)

    def _cleanse(self, cleanse: effects.Cleanse) -> str:
        what = "every affliction" if cleanse.is_whole else counted(cleanse.count, "affliction")
        return phrase_of("cleanse", what, _WHOM[cleanse.target] and f"from {_WHOM[cleanse.target]}")

    def _summon(self, summon: effects.Summon) -> str:
        if summon.enemy is None:
            return f"split into {summon.count} at {percent(summon.size)} strength"
        return f"summon {counted(summon.count, self.content.enemy[summon.enemy].name)}"

    def _gold(self, gold: effects.Gold) -> str:
        verb = "gain" if gold.worth > 0 else "lose"
        return (
            f"{verb} {abs(spoils.gold_change(self.run, gold.worth)):,} gold" if self.run else f"{verb} gold"
        )

    def _experience(self, gain: effects.Experience) -> str:
        return f"gain {spoils.found_xp(self.run, gain.worth):,} XP" if self.run else "gain XP"

    def _grant(self, grant: Grant) -> str:
        boon = self.content.boon[grant.boon]
        return f"gain {boon.name} ({self.boon(boon).removesuffix('.')})"

    def _ally(self, _: Ally) -> str:
        return self._grant(rivals.alliance(self.run)) if self.run else "gain a rival's help for a while"

    def _gamble(self, gamble: Gamble) -> str:
        likely = percent(odds(self.run, gamble) if self.run else gamble.chance)
        helped = f"({stat_name(gamble.stat)} helps)" if gamble.per_point else ""
        chance = phrase_of(likely, "chance", helped)
        return f"{chance}: {self._list(gamble.win.deeds)}. Otherwise: {self._list(gamble.lose.deeds)}"


_PHRASES: Mapping[type, Callable[[Teller, Any], str]] = {
    effects.Strike: Teller._strike,
    effects.Hurt: Teller._hurt,
    effects.Heal: Teller._heal,
    effects.Apply: Teller._apply,
    effects.Remove: lambda teller, deed: phrase_of(
        "end", teller.content.status[deed.status].name, _WHOM[deed.target] and f"on {_WHOM[deed.target]}"
    ),
    effects.Cleanse: Teller._cleanse,
    effects.Summon: Teller._summon,
    effects.Mana: lambda _, deed: f"{'gain' if deed.amount > 0 else 'drain'} {abs(deed.amount)} mana",
    effects.Gold: Teller._gold,
    effects.Experience: Teller._experience,
    effects.Supply: lambda teller, deed: (
        f"gain {counted(deed.count, teller.content.consumable[deed.consumable].name)}"
    ),
    Grant: Teller._grant,
    Ally: Teller._ally,
    Gamble: Teller._gamble,
    effects.Refresh: lambda _, deed: (
        f"shorten cooldowns by {counted(deed.turns, 'turn')}" if deed.turns else "reset cooldowns"
    ),
}
