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
from halls_shared.delve.schema import deeds, effects
from halls_shared.delve.schema.effects import Moment, Stat
from halls_shared.delve.state import Ending, Sequel
from halls_shared.delve.tallies import Tally

BEST_ODDS = 950


def odds(run: Run, gamble: deeds.Gamble) -> int:
    helped = run.stat(run.hero, gamble.stat) * gamble.per_point + run.stat(run.hero, Stat.OMENS)
    return clamp(gamble.chance + helped, 0, BEST_ODDS)


def carry_out(cast: Cast, due: Iterable[deeds.Deed], floor: int) -> None:
    """A deed that kills, ends the run, starts a fight or leaves the floor is the last."""
    state = cast.run.state
    for deed in due:
        if not state.hero.health or state.ending or state.enemies or state.floor != floor:
            return
        if isinstance(deed, effects.Action):
            perform(cast, (deed,))
        else:
            _HANDLERS[type(deed)](cast, deed)


def _gamble(cast: Cast, gamble: deeds.Gamble) -> None:
    run = cast.run
    is_won = run.stream("gamble").chance(odds(run, gamble))
    result = gamble.win if is_won else gamble.lose
    if is_won:
        run.count(Tally.GAMBLES_WON)
    run.emit(events.Narrated(result.text))
    carry_out(cast, result.deeds, run.state.floor)


def _descend(cast: Cast, descend: deeds.Descend) -> None:
    run, state = cast.run, cast.run.state
    drop = run.stream("rift").between(descend.least, descend.most)
    if skipped := min(state.floor + drop, next_stop(run.content, state.floor, run.site)) - state.floor - 1:
        state.floor, state.path, state.sequel = state.floor + skipped, 0, ""
        run.emit(events.FloorsSkipped(skipped))
        fire(run, Moment.RIFT, run.hero)


def _duel(cast: Cast, _: deeds.Duel) -> None:
    rival = rivals.rival_here(cast.run)
    sparring.take_the_field(cast.run, rival, rivals.floor_figures(cast.run, rival.kind))
    open_fight(cast.run)


def _promise(cast: Cast, promise: deeds.Promise) -> None:
    """A sequel that is already waiting is not promised twice, which also bounds the list."""
    state = cast.run.state
    if all(sequel.event != promise.event for sequel in state.sequels):
        state.sequels.append(Sequel(promise.event, state.floor + promise.floors))


_HANDLERS: Mapping[type, Callable[[Cast, Any], None]] = {
    deeds.Grant: lambda cast, deed: boons.grant(cast.run, deed.boon),
    deeds.Draw: lambda cast, deed: boons.draw(cast.run, deed.kind),
    deeds.Lift: lambda cast, deed: boons.lift(cast.run),
    deeds.Loot: lambda cast, deed: spoils.drop_item(cast.run, deed.at_least),
    deeds.Trade: lambda cast, deed: shops.open_shop(cast.run, deed.at_least),
    deeds.Ambush: lambda cast, deed: start_fight(cast.run, cast.run.room),
    deeds.Duel: _duel,
    deeds.Barter: lambda cast, deed: rivals.barter(cast.run),
    deeds.Ally: lambda cast, deed: boons.grant(cast.run, rivals.alliance(cast.run).boon),
    deeds.Descend: _descend,
    deeds.Extract: lambda cast, deed: spoils.end_run(cast.run, Ending.EXTRACTED),
    deeds.Gamble: _gamble,
    deeds.Promise: _promise,
    deeds.Remember: lambda cast, deed: keepsakes.remember(cast.run),
    deeds.Bank: lambda cast, deed: keepsakes.open_vault(cast.run),
    deeds.Find: lambda cast, deed: keepsakes.unearth(cast.run, deed.materials, deed.keys),
    deeds.Temper: lambda cast, deed: gear.temper(cast.run),
    deeds.Forfeit: lambda cast, deed: gear.forfeit(cast.run),
}
