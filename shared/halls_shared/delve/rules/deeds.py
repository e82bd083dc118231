"""Carries out what an event's choice does."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from halls_shared.amounts import clamp
from halls_shared.delve import events
from halls_shared.delve.rules import boons, gear, keepsakes, rivals, shops, sparring, spoils
from halls_shared.delve.rules.actions import Cast, fire, perform
from halls_shared.delve.rules.combat import open_fight, start_fight
from halls_shared.delve.rules.run import Run
from halls_shared.delve.rules.world import next_stop
from halls_shared.delve.schema import effects
from halls_shared.delve.schema.effects import Deed, Moment, Stat
from halls_shared.delve.state import Ending, Sequel
from halls_shared.delve.tallies import Tally

BEST_ODDS = 950


def odds(run: Run, gamble: effects.Gamble) -> int:
    helped = run.stat(run.hero, gamble.stat) * gamble.per_point + run.stat(run.hero, Stat.OMENS)
    return clamp(gamble.chance + helped, 0, BEST_ODDS)


def carry_out(cast: Cast, deeds: Iterable[Deed], floor: int) -> None:
    """A deed that kills, ends the run, starts a fight or leaves the floor is the last."""
    state = cast.run.state
    for deed in deeds:
        if not state.hero.health or state.ending or state.enemies or state.floor != floor:
            return
        if isinstance(deed, effects.Action):
            perform(cast, (deed,))
        else:
            _HANDLERS[type(deed)](cast, deed)


def _gamble(cast: Cast, gamble: effects.Gamble) -> None:
    run = cast.run
    is_won = run.stream("gamble").chance(odds(run, gamble))
    result = gamble.win if is_won else gamble.lose
    if is_won:
        run.count(Tally.GAMBLES_WON)
    run.emit(events.Narrated(result.text))
    carry_out(cast, result.deeds, run.state.floor)


def _descend(cast: Cast, descend: effects.Descend) -> None:
    run, state = cast.run, cast.run.state
    drop = run.stream("rift").between(descend.least, descend.most)
    if skipped := min(state.floor + drop, next_stop(run.content, state.floor, run.site)) - state.floor - 1:
        state.floor, state.path, state.sequel = state.floor + skipped, 0, ""
        run.emit(events.FloorsSkipped(skipped))
        fire(run, Moment.RIFT, run.hero)


def _duel(cast: Cast, _: effects.Duel) -> None:
    rival = rivals.rival_here(cast.run)
    sparring.take_the_field(cast.run, rival, rivals.floor_figures(cast.run, rival.kind))
    open_fight(cast.run)


def _promise(cast: Cast, promise: effects.Promise) -> None:
    """A sequel that is already waiting is not promised twice, which also bounds the list."""
    state = cast.run.state
    if all(sequel.event != promise.event for sequel in state.sequels):
        state.sequels.append(Sequel(promise.event, state.floor + promise.floors))


_HANDLERS: Mapping[type, Callable[[Cast, Any], None]] = {
    effects.Grant: lambda cast, deed: boons.grant(cast.run, deed.boon),
    effects.Draw: lambda cast, deed: boons.draw(cast.run, deed.kind),
    effects.Lift: lambda cast, deed: boons.lift(cast.run),
    effects.Loot: lambda cast, deed: spoils.drop_item(cast.run, deed.at_least),
    effects.Trade: lambda cast, deed: shops.open_shop(cast.run, deed.at_least),
    effects.Ambush: lambda cast, deed: start_fight(cast.run, cast.run.room),
    effects.Duel: _duel,
    effects.Barter: lambda cast, deed: rivals.barter(cast.run),
    effects.Ally: lambda cast, deed: boons.grant(cast.run, rivals.alliance(cast.run).boon),
    effects.Descend: _descend,
    effects.Extract: lambda cast, deed: spoils.end_run(cast.run, Ending.EXTRACTED),
    effects.Gamble: _gamble,
    effects.Promise: _promise,
    effects.Remember: lambda cast, deed: keepsakes.remember(cast.run),
    effects.Bank: lambda cast, deed: keepsakes.open_vault(cast.run),
    effects.Find: lambda cast, deed: keepsakes.unearth(cast.run, deed.materials, deed.keys),
    effects.Temper: lambda cast, deed: gear.temper(cast.run),
    effects.Forfeit: lambda cast, deed: gear.forfeit(cast.run),
}
