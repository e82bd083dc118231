"""Going down: entering a room, and the choices of its event."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from halls_shared.amounts import clamp
from halls_shared.delve import events
from halls_shared.delve.rules import rivals, shops, sparring, spoils
from halls_shared.delve.rules.actions import Cast, fire, perform
from halls_shared.delve.rules.combat import clear_fallen, open_fight, start_fight
from halls_shared.delve.rules.run import Run
from halls_shared.delve.rules.scaling import floor_gold
from halls_shared.delve.rules.world import Room, next_stop
from halls_shared.delve.schema import effects
from halls_shared.delve.schema.balance import FloorKind
from halls_shared.delve.schema.effects import BoonKind, Deed, Moment, Stat
from halls_shared.delve.schema.entries import Choice
from halls_shared.delve.state import Ending, HeldBoon, Visit

BEST_ODDS = 950


def event_in(run: Run, room: Room) -> str:
    return run.balance.floors.portal if room.portal_draw < run.stat(run.hero, Stat.PORTALS) else room.event


def why_not_enter(run: Run, path: int) -> str:
    return "" if 0 <= path < len(run.paths) else "There is no such path."


def enter(run: Run, path: int) -> None:
    state, room = run.state, run.paths[path]
    event = event_in(run, room)
    state.floor += 1
    state.path, state.room_drops = path, 0
    state.dice = run.stream("dice")
    state.trail.append(Visit(state.floor, room.kind))
    run.emit(events.FloorEntered(state.floor, room.kind))
    fire(run, Moment.FLOOR, run.hero)
    if room.kind is FloorKind.REST:
        fire(run, Moment.REST, run.hero)
    _count_down_boons(run)
    clear_fallen(run)
    if state.ending:
        return
    if event:
        state.event = event
    elif room.kind is FloorKind.SHOP:
        shops.open_shop(run)
    else:
        start_fight(run, room)


def _count_down_boons(run: Run) -> None:
    for held in [held for held in run.hero.boons if held.floors]:
        held.floors -= 1
        if not held.floors:
            boon = run.content.boon[held.id]
            _lose_boon(run, held)
            perform(Cast(run, run.hero, None, boon.name), boon.parting)


def choice_price(run: Run, choice: Choice) -> int:
    return floor_gold(run.balance, run.state.floor, choice.price)


def odds(run: Run, gamble: effects.Gamble) -> int:
    return clamp(gamble.chance + run.stat(run.hero, gamble.stat) * gamble.per_point, 0, BEST_ODDS)


def curses(run: Run) -> list[HeldBoon]:
    return [held for held in run.hero.boons if run.content.boon[held.id].kind is BoonKind.CURSE]


def why_not_choose(run: Run, index: int) -> str:
    choices = run.content.event[run.state.event].choices
    if not 0 <= index < len(choices):
        return "There is no such choice."
    if choices[index].needs_item and not rivals.asking_price(run):
        return "You wear nothing to trade."
    return shops.why_not_pay(run, choice_price(run, choices[index]))


def choose(run: Run, index: int) -> None:
    event = run.content.event[run.state.event]
    choice, floor = event.choices[index], run.state.floor
    run.state.event = ""
    run.emit(events.Narrated(choice.text))
    spoils.change_gold(run, -choice_price(run, choice))
    _carry_out(Cast(run, run.hero, None, event.name), choice.deeds, floor)
    clear_fallen(run)


def _carry_out(cast: Cast, deeds: Iterable[Deed], floor: int) -> None:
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
    result = gamble.win if run.stream("gamble").chance(odds(run, gamble)) else gamble.lose
    run.emit(events.Narrated(result.text))
    _carry_out(cast, result.deeds, run.state.floor)


def _grant(run: Run, boon: str) -> None:
    run.hero.boons.append(HeldBoon(boon, run.content.boon[boon].floors))
    run.refit()
    run.emit(events.BoonGained(boon))


def _draw(cast: Cast, draw: effects.Draw) -> None:
    run = cast.run
    pool = run.stream(draw.kind).shuffled([boon.id for boon in run.content.boons if boon.kind is draw.kind])
    held = [boon.id for boon in run.hero.boons]
    _grant(run, min(pool, key=held.count))


def _lift(cast: Cast, _: effects.Lift) -> None:
    for held in curses(cast.run)[:1]:
        _lose_boon(cast.run, held)


def _lose_boon(run: Run, held: HeldBoon) -> None:
    run.hero.boons.remove(held)
    run.refit()
    run.emit(events.BoonLost(held.id))


def _descend(cast: Cast, descend: effects.Descend) -> None:
    run, state = cast.run, cast.run.state
    depth = run.stream("rift").between(descend.least, descend.most)
    if skipped := min(state.floor + depth, next_stop(run.content, state.floor)) - state.floor - 1:
        state.floor, state.path = state.floor + skipped, 0
        run.emit(events.FloorsSkipped(skipped))
        fire(run, Moment.RIFT, run.hero)


def _duel(cast: Cast, _: effects.Duel) -> None:
    rival = rivals.rival_here(cast.run)
    sparring.take_the_field(cast.run, rival, rivals.floor_figures(cast.run, rival.kind))
    open_fight(cast.run)


_HANDLERS: Mapping[type, Callable[[Cast, Any], None]] = {
    effects.Grant: lambda cast, deed: _grant(cast.run, deed.boon),
    effects.Draw: _draw,
    effects.Lift: _lift,
    effects.Loot: lambda cast, deed: spoils.drop_item(cast.run, deed.at_least),
    effects.Trade: lambda cast, deed: shops.open_shop(cast.run, deed.at_least),
    effects.Ambush: lambda cast, deed: start_fight(cast.run, cast.run.room),
    effects.Duel: _duel,
    effects.Barter: lambda cast, deed: rivals.barter(cast.run),
    effects.Ally: lambda cast, deed: _grant(cast.run, rivals.alliance(cast.run).boon),
    effects.Descend: _descend,
    effects.Extract: lambda cast, deed: spoils.end_run(cast.run, Ending.EXTRACTED),
    effects.Gamble: _gamble,
}
