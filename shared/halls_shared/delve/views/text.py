"""Puts the effects vocabulary into words, so that no description can drift from the numbers that it tells."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from halls_shared.amounts import PERMILLE, scale
from halls_shared.delve.rules import gear, keepsakes, rivals, spoils
from halls_shared.delve.rules.deeds import odds
from halls_shared.delve.rules.run import Run
from halls_shared.delve.schema import effects
from halls_shared.delve.schema.effects import (
    Boost,
    Condition,
    Deed,
    Effect,
    Moment,
    Stat,
    Target,
    Test,
    Trigger,
)
from halls_shared.delve.schema.entries import Boon, Status, StatusKind
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Fighter, Item
from halls_shared.delve.views.names import finds_text, item_name
from halls_shared.delve.views.stats import figure, stat_name
from halls_shared.wording import counted, percent, sentence

_CONDITIONS = {
    Test.HEALTH_BELOW: "below {} health",
    Test.FOE_HEALTH_BELOW: "against foes below {} health",
    Test.AFFLICTED: "while afflicted",
    Test.FOE_AFFLICTED: "against afflicted foes",
    Test.ALLIED: "while an ally stands",
    Test.FIRST_ROUND: "in the first round",
    Test.HEALTH_ABOVE: "at {} health or more",
    Test.HOLDING: "while holding {status}",
    Test.FOE_HOLDING: "against foes with {status}",
    Test.FOE_MIGHTY: "against elites and bosses",
    Test.FOE_ALONE: "against a lone foe",
    Test.ODD_ROUND: "in odd rounds",
}
_MOMENTS = {
    Moment.FIGHT: "As a fight begins",
    Moment.ROUND: "Each round",
    Moment.HIT: "On a hit",
    Moment.CRIT: "On a critical hit",
    Moment.STRUCK: "When struck",
    Moment.AVOID: "On a block or dodge",
    Moment.KILL: "On a kill",
    Moment.FALL: "When about to die",
    Moment.DEATH: "On death",
    Moment.VICTORY: "After a fight",
    Moment.FLOOR: "Each floor",
    Moment.REST: "At a rest site",
    Moment.RIFT: "Through a rift",
    Moment.SKILL: "On using a skill",
    Moment.SKILL_HIT: "When a skill hits",
    Moment.HEALED: "When healed",
    Moment.LEVEL: "On gaining a level",
    Moment.DRINK: "On using a consumable",
}
_WHOM = {
    Target.SELF: "",
    Target.FOE: "the foe",
    Target.FOES: "all foes",
    Target.ALLY: "the most wounded ally",
    Target.ALLIES: "all allies",
}


def _words(*parts: str) -> str:
    return " ".join(filter(None, parts))


def _condition(condition: Condition | None) -> str:
    if condition is None:
        return ""
    if condition.test is Test.HEALTH_ABOVE and condition.permille == PERMILLE:
        return "at full health"
    status = (condition.status or "").replace("-", " ").title()
    return _CONDITIONS[condition.test].format(percent(condition.permille), status=status)


def boost_text(boost: Boost, stacks: int = 1) -> str:
    flat = figure(boost.stat, boost.flat * stacks, signed=True) if boost.flat else ""
    share = percent(boost.permille * stacks, signed=True) if boost.permille else ""
    change = _words(" and ".join(filter(None, (flat, share))), stat_name(boost.stat))
    return _words(f"Up to {change} as health falls" if boost.by_wounds else change, _condition(boost.when))


class Teller:
    """Describes effects in shares or, given an actor in a run, in the figures that they come to."""

    def __init__(self, content: Content, run: Run | None = None, actor: Fighter | None = None) -> None:
        self.content = content
        self.run = run
        self.actor = actor

    def effect(self, effect: Effect) -> list[str]:
        return [*(f"{boost_text(boost)}." for boost in effect.boosts), *map(self._trigger, effect.triggers)]

    def deeds(self, deeds: Iterable[Deed]) -> str:
        return " ".join(sentence(self._phrase(deed)) for deed in deeds)

    def boon(self, boon: Boon) -> str:
        lines = self.effect(boon.effect)
        if boon.floors:
            parting = f": {self._list(boon.parting)}" if boon.parting else ""
            lines.append(f"After {counted(boon.floors, 'floor')} it ends{parting}.")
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
        boosts = (f"{boost_text(boost, stacks)}." for boost in status.boosts)
        limit = f"Stacks up to {status.max_stacks} times." if status.max_stacks > 1 else ""
        return _words(
            own, status.hint, *boosts, limit, "Lasts from floor to floor." if status.lingers else ""
        )

    def _list(self, deeds: Iterable[Deed]) -> str:
        return ", ".join(map(self._phrase, deeds)) or "nothing"

    def _phrase(self, deed: Deed) -> str:
        return _PHRASES[type(deed)](self, deed)

    def _trigger(self, trigger: Trigger) -> str:
        moment = _MOMENTS[trigger.on]
        if trigger.every > 1:
            rounds = f"very {trigger.every} rounds"
            moment = f"E{rounds}" if trigger.on is Moment.ROUND else f"{moment}, e{rounds}"
        chance = f"({percent(trigger.chance)} chance)" if trigger.chance < PERMILLE else ""
        once = ", once a fight" if trigger.once else ""
        return f"{_words(moment, _condition(trigger.when), chance)}{once}: {self._list(trigger.actions)}."

    def _share(self, stat: Stat, permille: int, target: Target = Target.SELF) -> str:
        """A share of the actor's stat as a figure where that is known, such as `12`, or else `80% Attack`."""
        if self.run and self.actor and target is Target.SELF:
            return f"{max(1, scale(self.run.stat(self.actor, stat), permille)):,}"
        return f"{percent(permille)} {stat_name(stat)}"

    def _strike(self, strike: effects.Strike) -> str:
        each = f"a stack of {self.content.status[strike.per_stack].name}" if strike.per_stack else ""
        power = _words(percent(strike.power), stat_name(strike.of), each)
        extras = [
            f"{self._share(strike.of, strike.power)} before Defense" if self.actor else "",
            f"{percent(strike.crit, signed=True)} crit chance" if strike.crit else "",
            f"ignores {percent(strike.pierce)} of Defense" if strike.pierce else "",
        ]
        whom = "" if strike.target is Target.FOE else _WHOM[strike.target]
        aside = f"({', '.join(filter(None, extras))})" if any(extras) else ""
        return _words(
            "strike", whom, f"{strike.hits} times" if strike.hits > 1 else "", f"for {power}", aside
        )

    def _hurt(self, hurt: effects.Hurt) -> str:
        if hurt.share == PERMILLE and hurt.target is Target.SELF:
            return "die"
        if hurt.target is Target.SELF:
            return f"take {self._share(Stat.HEALTH, hurt.share)} damage"
        return f"take {percent(hurt.share)} of full Health from {_WHOM[hurt.target]}"

    def _heal(self, heal: effects.Heal) -> str:
        if heal.share == PERMILLE:
            return _words("heal", _WHOM[heal.target], "fully")
        each = f"for each stack of {self.content.status[heal.per_stack].name}" if heal.per_stack else ""
        return _words("heal", _WHOM[heal.target], self._share(Stat.HEALTH, heal.share, heal.target), each)

    def _apply(self, apply: effects.Apply) -> str:
        status = self.content.status[apply.status]
        health = self._share(Stat.HEALTH, apply.power, apply.target)
        amounts = {
            StatusKind.DRAIN: f"{self._share(Stat.ATTACK, apply.power)} damage a round",
            StatusKind.MEND: f"heals {health} a round",
            StatusKind.SHIELD: f"absorbs {health}",
        }
        stacking = f"up to {status.max_stacks} stacks" if status.max_stacks > 1 else ""
        details = ", ".join(
            filter(None, [amounts.get(status.kind), *map(boost_text, status.boosts), stacking])
        )
        verb, toward = ("inflict", "on") if status.harmful else ("grant", "to")
        verb = "gain" if apply.target is Target.SELF else verb
        whom = "" if apply.target in (Target.SELF, Target.FOE) else f"{toward} {_WHOM[apply.target]}"
        turns = f"for {counted(apply.turns, 'turn')}" if apply.turns else ""
        return _words(verb, status.name, details and f"({details})", whom, turns)

    def _cleanse(self, cleanse: effects.Cleanse) -> str:
        what = "every affliction" if cleanse.is_whole else counted(cleanse.count, "affliction")
        return _words("cleanse", what, _WHOM[cleanse.target] and f"from {_WHOM[cleanse.target]}")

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

    def _grant(self, grant: effects.Grant) -> str:
        boon = self.content.boon[grant.boon]
        return f"gain {boon.name} ({self.boon(boon).removesuffix('.')})"

    def _item(self, item: Item) -> str:
        return f"{item_name(self.content, item)} ({self.content.rarities[item.rarity].name})"

    def _duel(self, _: effects.Duel) -> str:
        if self.run is None:
            return "fight a rival for their prize"
        figures = rivals.floor_figures(self.run, rivals.rival_here(self.run).kind)
        strength = f"{figures.health:,} Health, {figures.attack:,} Attack"
        return f"beat them ({strength}) for gold, XP and their {self._item(rivals.prize(self.run))}"

    def _barter(self, _: effects.Barter) -> str:
        if self.run is None:
            return "trade your dearest worn item for a rival's prize"
        given = rivals.asking_price(self.run)
        offer = f"your {self._item(given)}" if given else "a worn item"
        return f"give {offer} for their {self._item(rivals.prize(self.run))}"

    def _ally(self, _: effects.Ally) -> str:
        return self._grant(rivals.alliance(self.run)) if self.run else "gain a rival's help for a while"

    def _rarity(self, at_least: str | None) -> str:
        rank = self.content.rarity_rank(at_least)
        return f"({self.content.rarities[rank].name} or better)" if rank else ""

    def _extract(self, _: effects.Extract) -> str:
        if self.run and not self.run.pays:
            return "end the run here"
        keep = self.content.balance.economy.portal_keep
        total = f"({scale(self.run.state.gold, keep):,})" if self.run else ""
        return _words(f"end the run, keep your gear and bank {percent(keep)} of your gold", total)

    def _remember(self, _: effects.Remember) -> str:
        is_known = self.run and not keepsakes.next_fragment(self.run)
        return (
            "learn no lore, as you know all that lies this shallow"
            if is_known
            else "learn lore, and its lasting bonus"
        )

    def _bank(self, _: effects.Bank) -> str:
        if self.run and not self.run.pays:
            return "give up an item for nothing, as this run brings nothing home"
        slots = self.run.stat(self.run.hero, Stat.VAULT_SLOTS) if self.run else 1
        return f"send {counted(slots, 'item')} home to your stash"

    def _temper(self, _: effects.Temper) -> str:
        item = self.run and gear.to_temper(self.run)
        return f"raise {f'your {self._item(item)}' if item else 'a worn item'} by one rarity"

    def _forfeit(self, _: effects.Forfeit) -> str:
        item = self.run and gear.to_forfeit(self.run)
        return f"lose your {self._item(item) if item else 'cheapest worn item'}"

    def _gamble(self, gamble: effects.Gamble) -> str:
        likely = percent(odds(self.run, gamble) if self.run else gamble.chance)
        helped = f"({stat_name(gamble.stat)} helps)" if gamble.per_point else ""
        chance = _words(likely, "chance", helped)
        return f"{chance}: {self._list(gamble.win.deeds)}. Otherwise: {self._list(gamble.lose.deeds)}"


_PHRASES: Mapping[type, Callable[[Teller, Any], str]] = {
    effects.Strike: Teller._strike,
    effects.Hurt: Teller._hurt,
    effects.Heal: Teller._heal,
    effects.Apply: Teller._apply,
    effects.Remove: lambda teller, deed: _words(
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
    effects.Grant: Teller._grant,
    effects.Draw: lambda _, deed: f"gain a random {deed.kind}",
    effects.Lift: lambda *_: "lift your oldest curse",
    effects.Loot: lambda teller, deed: _words("find an item", teller._rarity(deed.at_least)),
    effects.Trade: lambda teller, deed: _words("browse items for sale", teller._rarity(deed.at_least)),
    effects.Ambush: lambda *_: "fight an elite for its loot",
    effects.Duel: Teller._duel,
    effects.Barter: Teller._barter,
    effects.Ally: Teller._ally,
    effects.Descend: lambda _, deed: (
        f"go {deed.least} to {deed.most} floors down, stopping at a boss or the shrine"
    ),
    effects.Extract: Teller._extract,
    effects.Gamble: Teller._gamble,
    effects.Refresh: lambda _, deed: (
        f"shorten cooldowns by {counted(deed.turns, 'turn')}" if deed.turns else "reset cooldowns"
    ),
    effects.Promise: lambda *_: "hear more of this deeper down",
    effects.Remember: Teller._remember,
    effects.Bank: Teller._bank,
    effects.Find: lambda _, deed: f"find {finds_text(deed.materials, deed.keys)}",
    effects.Temper: Teller._temper,
    effects.Forfeit: Teller._forfeit,
}
