"""One thirtieth of a second."""

from halls_shared.contract import Input, Refused
from halls_shared.dungeons.inputs import SWORD, TOOL, WAYS
from halls_shared.dungeons.rules import foes, ground, loot, missiles, orders, rooms, walking, weapons
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.state import Ending
from halls_shared.dungeons.units import TICKS_PER_SECOND

RISE_TICKS = TICKS_PER_SECOND


def play(run: Run, move: Input) -> None:
    if len(move) != 4:
        raise Refused("A tick's controls are four numbers.")
    way, buttons, verb, subject = move
    if not (0 <= way < len(WAYS) and 0 <= buttons <= SWORD | TOOL):
        raise Refused("Those controls are out of range.")
    if verb or subject:
        orders.obey(run, verb, subject)
    state = run.state
    state.tick += 1
    if run.hero.fell_at:
        if buttons & SWORD and state.tick >= run.hero.fell_at + RISE_TICKS:
            rooms.rise(run)
    elif state.tick >= run.scene.opens_at:
        _advance(run, way, buttons)
    if state.tick == run.terms.last_tick:
        run.end(Ending.TIME)


def _advance(run: Run, way: int, buttons: int) -> None:
    scene = run.scene
    walking.walk(run, WAYS[way])
    if rooms.leave_by_door(run):
        return
    ground.tread(run)
    if scene.foes:
        foes.act(run)
    weapons.press(run, buttons)
    if scene.shots:
        missiles.fly_shots(run)
    if scene.bolts:
        missiles.fly_bolts(run)
    if scene.zones:
        missiles.erupt(run)
    if scene.pickups:
        loot.gather(run)
    ground.pass_time(run)
