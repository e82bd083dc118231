"""Ascending at a rest site, the Prestige Points that a run is worth, and the Speedrun's clock."""

from halls_shared.amounts import PERMILLE, scale
from halls_shared.delve.rules import spoils, vitals
from halls_shared.delve.rules.combat import clear_fallen
from halls_shared.delve.rules.run import Run
from halls_shared.delve.state import Ending


def points(run: Run) -> int:
    """This run's, or those of an earlier one since the last prestige if they are more."""
    prestige, floor = run.balance.prestige, run.state.floor
    if run.site.dungeon or floor < prestige.floor:
        return run.loadout.points
    multipliers = [trial.multiplier for trial in run.trials]
    return max(run.loadout.points, scale(floor * floor, PERMILLE, *multipliers) // prestige.points_divisor)


def why_not_ascend(run: Run) -> str:
    if not run.pays or run.site.dungeon:
        return "You can ascend only from a descent into the Halls."
    if not points(run):
        return f"Reach floor {run.balance.prestige.floor} first."
    return "" if run.state.event == run.balance.floors.rest else "You can ascend only at a rest site."


def ascend(run: Run) -> None:
    spoils.end_run(run, Ending.ASCENDED)


def time_limit(run: Run) -> int:
    """The seconds allowed on each floor, or none."""
    return min((trial.floor_seconds for trial in run.trials if trial.floor_seconds), default=0)


def why_not_tick(run: Run) -> str:
    return "" if time_limit(run) else "This run has no clock."


def tick(run: Run) -> None:
    """The gate is no floor, and has no limit."""
    state = run.state
    state.seconds += 1
    state.floor_seconds += bool(state.floor)
    if state.floor_seconds > time_limit(run):
        damage = max(1, scale(run.max_health(run.hero), run.balance.combat.overtime_share))
        vitals.suffer(run, run.hero, damage, "Overtime")
        clear_fallen(run)
