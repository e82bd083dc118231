"""One thirtieth of a second."""

from halls_shared.amounts import scale
from halls_shared.arena.inputs import CAST, LINGER
from halls_shared.arena.rules import drops, foes, harm, milestones, orders, shots, waves
from halls_shared.arena.rules.run import Run
from halls_shared.arena.state import Ending
from halls_shared.arena.units import FINE, HEIGHT, TICKS_PER_SECOND, WIDTH, ticks
from halls_shared.contract import Input, Refused

UPKEEP_TICKS = 6
"""Mana flows, and milestones are looked for, this often. They are looked for once more as a run ends."""


def play(run: Run, move: Input) -> None:
    if len(move) != 5:
        raise Refused("A tick's controls are five numbers.")
    held, aim_x, aim_y, verb, subject = move
    if not (0 <= held <= CAST | LINGER and 0 <= aim_x <= WIDTH and 0 <= aim_y <= HEIGHT):
        raise Refused("Those controls are out of range.")
    if verb or subject:
        orders.obey(run, verb, subject)
    run.state.tick += 1
    if not run.state.ending:
        _advance(run, held, aim_x, aim_y)
    if run.state.ending:
        milestones.check_milestones(run)


def _advance(run: Run, held: int, aim_x: int, aim_y: int) -> None:
    state = run.state
    if held & CAST and state.tick >= state.ready_at:
        shots.cast(run, aim_x, aim_y)
    if state.shots:
        shots.fly(run)
    if state.tick % harm.PULSE_TICKS == 0:
        harm.pulse(run)
    if run.fallen:
        foes.leave_remains(run)
    foes.march(run)
    if not state.ending:
        drops.gather_due(run)
        _pass_time(run, is_held=bool(held & LINGER) and waves.is_resting(run))


def mana_per_second(run: Run) -> int:
    return scale(run.state.spell.powers.mana_per_second * FINE, run.terms.acceleration.income)


def _pass_time(run: Run, is_held: bool) -> None:
    state = run.state
    if is_held:
        state.phase_ends += 1
    waves.turn_cycle(run)
    is_overdue = waves.is_overdue(run)
    if state.tick % UPKEEP_TICKS == 0:
        if not is_overdue:
            run.gain_mana(mana_per_second(run) * UPKEEP_TICKS // TICKS_PER_SECOND)
        milestones.check_milestones(run)
    if not is_overdue and state.tick % ticks(run.balance.charge.decay_ms) == 0:
        run.gain_charge(-FINE)
    if state.tick == run.terms.last_tick:
        run.end(Ending.TIME)
