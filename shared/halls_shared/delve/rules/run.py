"""A run's state together with its seed, content and loadout: the first argument of every rule and view."""

from collections.abc import Callable, Mapping, Sequence

from halls_shared.amounts import PERMILLE
from halls_shared.contract import Event
from halls_shared.delve.events import Who
from halls_shared.delve.rules.outfitter import Outfitter
from halls_shared.delve.rules.shorthand import HEALTH
from halls_shared.delve.rules.sums import Kit, swayed
from halls_shared.delve.rules.terms import Terms
from halls_shared.delve.rules.world import Room, event_room, floor_plan, room_at, rooms_at
from halls_shared.delve.schema.balance import FloorKind
from halls_shared.delve.schema.effects import Boost, Condition, Stat, Test
from halls_shared.delve.schema.endgame import Dungeon, Trial
from halls_shared.delve.schema.entries import StatusKind
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Fighter, Foe, HeldStatus, Item, State
from halls_shared.delve.tallies import Tally
from halls_shared.rng import Stream, stream

_GIVE_WAY = (FloorKind.COMBAT, FloorKind.ELITE)


class Run:
    """Lives for one step or one query, so nothing in it needs saving."""

    def __init__(
        self, terms: Terms, content: Content, state: State, outfitter: Outfitter | None = None
    ) -> None:
        self.pays = terms.pays
        """Whether gold goes home. No step's result may depend on it, as the mode must not reach the state."""
        self.terms, self.site, self.features = terms, terms.site, terms.features
        self.seed, self.loadout, self.modifiers = terms.seed, terms.loadout, terms.modifiers
        self.ghost, self.is_duel = terms.ghost, terms.is_duel
        self.content = content
        self.balance = content.balance
        self.state = state
        self.hero = state.hero
        self.events: list[Event] = []
        self.emit = self.events.append
        self.in_round = False
        self.reacting = False
        """Within a trigger. Triggers do not set each other off, so no content can loop."""
        self.has_levelled = False
        self._kits: dict[int, Kit] = {}
        self._outfitter = outfitter or Outfitter(terms, content)

    @property
    def depth(self) -> int:
        """The floor by the Halls' measure. All that grows with depth goes by this."""
        return self.site.depth(self.state.floor)

    @property
    def dungeon(self) -> Dungeon:
        return self.content.dungeon[self.loadout.dungeon]

    @property
    def trials(self) -> list[Trial]:
        return [self.content.trial[name] for name in self.loadout.trials]

    def rooms(self, floor: int) -> tuple[Room, ...]:
        """As the seed has them, before any sequel."""
        return rooms_at(self.content, self.seed, floor, self.site)

    @property
    def room(self) -> Room:
        state = self.state
        if state.sequel:
            return event_room(self.content, self.seed, self.site, state.floor, state.path, state.sequel)
        return room_at(self.content, self.seed, state.floor, state.path, self.site)

    @property
    def paths(self) -> tuple[Room, ...]:
        return tuple(map(self.room_ahead, range(self.path_count)))

    @property
    def path_count(self) -> int:
        return len(floor_plan(self.content, self.seed, self.state.floor + 1, self.site))

    def room_ahead(self, path: int) -> Room:
        floor = self.state.floor + 1
        if path != self.sequel_path:
            return room_at(self.content, self.seed, floor, path, self.site)
        event = min(self.state.sequels, key=lambda sequel: sequel.floor).event
        return event_room(self.content, self.seed, self.site, floor, path, event)

    @property
    def sequel_path(self) -> int | None:
        """Where a sequel waits on the next floor. It takes the place of a fight, but not of a boss."""
        floor, sequels = self.state.floor + 1, self.state.sequels
        if not sequels or all(sequel.floor > floor for sequel in sequels):
            return None
        plan = floor_plan(self.content, self.seed, floor, self.site)
        fights = [path for path, (kind, _) in enumerate(plan) if kind in _GIVE_WAY]
        return fights[-1] if fights else None

    def count(self, tally: Tally) -> None:
        self.state.tallies[tally] = self.state.tallies.get(tally, 0) + 1

    def stream(self, purpose: str, *place: int) -> Stream:
        return stream(self.seed, purpose, self.state.floor, self.state.path, *place)

    def kit(self, fighter: Fighter) -> Kit:
        """The methods that every blow calls repeat this line, to save a call."""
        return self._kits.get(fighter.id) or self._fit(fighter)

    def _fit(self, fighter: Fighter) -> Kit:
        if type(fighter) is Foe:
            kit = self._outfitter.foe_kit(fighter, self.state.floor)
        else:
            kit = self._outfitter.hero_kit(self.hero)
        self._kits[fighter.id] = kit
        return kit

    def kit_wearing(self, worn: Sequence[Item | None]) -> Kit:
        return self._outfitter.kit_wearing(self.hero, worn)

    def refit(self) -> None:
        """Follows any change to the hero's gear, level or boons."""
        hero = self.hero
        hero.health = min(hero.health, self._fit(hero).steady[HEALTH])
        hero.mana = min(hero.mana, self.stat(hero, Stat.MANA))

    def stat(self, fighter: Fighter, stat: Stat, foe: Fighter | None = None) -> int:
        """One of `stats`, without working out the others unless it must."""
        kit = self._kits.get(fighter.id) or self._fit(fighter)
        if fighter.statuses and stat in self.content.statuses_on:
            for held in fighter.statuses:
                if held.id in self.content.statuses_on[stat]:
                    return self.stats(fighter, foe)[stat]
        return self.stats(fighter, foe)[stat] if stat in kit.unsteady else kit.steady[stat]

    def stats(self, fighter: Fighter, foe: Fighter | None = None) -> Mapping[Stat, int]:
        """As they are at this moment, with statuses and conditions counted in."""
        kit = self._kits.get(fighter.id) or self._fit(fighter)
        if not (kit.situational or fighter.statuses):
            return kit.steady
        boosts = []
        for boost in kit.situational:
            if weight := self._weight(boost, fighter, foe):
                boosts.append((boost, weight))
        for held in fighter.statuses:
            for boost in self.content.status[held.id].boosts:
                weight = self._weight(boost, fighter, foe) if boost.when or boost.by_wounds else PERMILLE
                boosts.append((boost, held.stacks * weight))
        return swayed(kit, boosts) if boosts else kit.steady

    def _weight(self, boost: Boost, fighter: Fighter, foe: Fighter | None) -> int:
        if boost.when and not _TESTS[boost.when.test](self, fighter, foe, boost.when):
            return 0
        return PERMILLE - self.health_permille(fighter) if boost.by_wounds else PERMILLE

    def holds(self, condition: Condition | None, fighter: Fighter, foe: Fighter | None) -> bool:
        return condition is None or _TESTS[condition.test](self, fighter, foe, condition)

    def max_health(self, fighter: Fighter) -> int:
        return self.kit(fighter).steady[HEALTH]

    def health_permille(self, fighter: Fighter) -> int:
        kit = self._kits.get(fighter.id) or self._fit(fighter)
        return fighter.health * PERMILLE // kit.steady[HEALTH]

    def afflictions(self, fighter: Fighter) -> list[HeldStatus]:
        return [held for held in fighter.statuses if self.content.status[held.id].harmful]

    def held(self, fighter: Fighter, kind: StatusKind) -> list[HeldStatus]:
        return [held for held in fighter.statuses if self.content.status[held.id].kind is kind]

    def allies(self, fighter: Fighter) -> list[Fighter]:
        """The living on a fighter's side, itself among them."""
        side: Sequence[Fighter] = [self.hero] if fighter is self.hero else self.state.enemies
        return [ally for ally in side if ally.health]

    def foes(self, fighter: Fighter) -> list[Fighter]:
        side: Sequence[Fighter] = self.state.enemies if fighter is self.hero else [self.hero]
        return [foe for foe in side if foe.health]

    def nearest_foe(self, fighter: Fighter) -> Fighter | None:
        """Of the living."""
        for foe in self.state.enemies if fighter is self.hero else (self.hero,):
            if foe.health:
                return foe
        return None

    def enemy(self, target: int) -> Foe | None:
        """The enemy with this id, or else the nearest."""
        for enemy in self.state.enemies:
            if enemy.id == target:
                return enemy
        return self.state.enemies[0] if self.state.enemies else None

    def is_boss(self, enemy: Foe) -> bool:
        return not enemy.champion and enemy.kind in self.content.boss

    def is_mighty(self, fighter: Fighter) -> bool:
        return (
            not isinstance(fighter, Foe) or bool(fighter.elite or fighter.champion) or self.is_boss(fighter)
        )

    def who(self, fighter: Fighter) -> Who:
        return (self._kits.get(fighter.id) or self._fit(fighter)).who


def holding(fighter: Fighter, status: str | None) -> HeldStatus | None:
    for held in fighter.statuses:
        if held.id == status:
            return held
    return None


def stacks_of(fighter: Fighter | None, status: str | None) -> int:
    return held.stacks if fighter and (held := holding(fighter, status)) else 0


_TESTS: Mapping[Test, Callable[[Run, Fighter, Fighter | None, Condition], bool]] = {
    Test.HEALTH_BELOW: lambda run, fighter, foe, when: run.health_permille(fighter) < when.permille,
    Test.HEALTH_ABOVE: lambda run, fighter, foe, when: run.health_permille(fighter) >= when.permille,
    Test.FOE_HEALTH_BELOW: lambda run, _, foe, when: (
        foe is not None and run.health_permille(foe) < when.permille
    ),
    Test.AFFLICTED: lambda run, fighter, foe, _: bool(run.afflictions(fighter)),
    Test.FOE_AFFLICTED: lambda run, fighter, foe, _: foe is not None and bool(run.afflictions(foe)),
    Test.HOLDING: lambda run, fighter, foe, when: stacks_of(fighter, when.status) > 0,
    Test.FOE_HOLDING: lambda run, fighter, foe, when: stacks_of(foe, when.status) > 0,
    Test.ALLIED: lambda run, fighter, foe, _: len(run.allies(fighter)) > 1,
    Test.FOE_MIGHTY: lambda run, fighter, foe, _: foe is not None and run.is_mighty(foe),
    Test.FOE_ALONE: lambda run, fighter, foe, _: len(run.foes(fighter)) == 1,
    Test.FIRST_ROUND: lambda run, fighter, foe, _: run.state.round == 1,
    Test.ODD_ROUND: lambda run, fighter, foe, _: run.state.round % 2 == 1,
}
