"""Going down: entering a room, and the choices of its event."""

from halls_shared.delve import events
from halls_shared.delve.rules import boons, callings, rivals, shops, spoils
from halls_shared.delve.rules.actions import Cast, fire
from halls_shared.delve.rules.combat import clear_fallen, start_fight
from halls_shared.delve.rules.deeds import carry_out
from halls_shared.delve.rules.run import Run
from halls_shared.delve.rules.scaling import floor_gold
from halls_shared.delve.rules.world import Room
from halls_shared.delve.schema.balance import FloorKind
from halls_shared.delve.schema.effects import Moment, Stat
from halls_shared.delve.schema.entries import Choice
from halls_shared.delve.state import TRAIL_FLOORS, Visit
from halls_shared.delve.tallies import Tally


def event_in(run: Run, room: Room) -> str:
    if room.portal_draw < run.stat(run.hero, Stat.PORTALS):
        return run.balance.floors.portal
    return run.balance.floors.vault if room.vault_draw < run.stat(run.hero, Stat.VAULTS) else room.event


def why_not_enter(run: Run, path: int) -> str:
    return "" if 0 <= path < run.path_count else "There is no such path."


def enter(run: Run, path: int) -> None:
    state, room = run.state, run.room_ahead(path)
    event = event_in(run, room)
    state.sequel = room.event if path == run.sequel_path else ""
    if state.sequel:
        state.sequels = [sequel for sequel in state.sequels if sequel.event != state.sequel]
    state.floor += 1
    state.path, state.room_drops, state.floor_seconds = path, 0, 0
    state.dice = run.stream("dice")
    state.trail = [*state.trail, Visit(state.floor, room.kind)][-TRAIL_FLOORS:]
    run.emit(events.FloorEntered(state.floor, room.kind))
    fire(run, Moment.FLOOR, run.hero)
    if room.kind is FloorKind.REST:
        fire(run, Moment.REST, run.hero)
    boons.count_down(run)
    clear_fallen(run)
    if state.ending:
        return
    if event == run.balance.floors.shrine and callings.may_be_called(run):
        callings.offer_subclass(run)
    elif event:
        state.event = event
    elif room.kind is FloorKind.SHOP:
        shops.open_shop(run)
    else:
        start_fight(run, room)


def choice_price(run: Run, choice: Choice) -> int:
    return floor_gold(run.balance, run.depth, choice.price)


def why_not_choose(run: Run, index: int) -> str:
    choices = run.content.event[run.state.event].choices
    if not 0 <= index < len(choices):
        return "There is no such choice."
    if choices[index].needs_item and not rivals.asking_price(run):
        return "You wear nothing to trade."
    return shops.why_not_pay(run, choice_price(run, choices[index]))


def choose(run: Run, index: int) -> None:
    state, event = run.state, run.content.event[run.state.event]
    choice, promised = event.choices[index], len(state.sequels)
    state.event = ""
    run.emit(events.Narrated(choice.text))
    spoils.change_gold(run, -choice_price(run, choice))
    carry_out(Cast(run, run.hero, None, event.name), choice.deeds, state.floor)
    if event.id != run.balance.floors.rest:
        run.count(Tally.EVENTS)
    if event.id == state.sequel and len(state.sequels) == promised:
        run.count(Tally.CHAINS)
    clear_fallen(run)
