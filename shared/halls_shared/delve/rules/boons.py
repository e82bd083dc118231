"""Blessings, curses and gifts: gaining them, counting them down and losing them."""

from halls_shared.delve import events
from halls_shared.delve.rules.actions import Cast, perform
from halls_shared.delve.rules.run import Run
from halls_shared.delve.schema.effects import BoonKind
from halls_shared.delve.state import HeldBoon
from halls_shared.delve.tallies import Tally

_TALLIES = {BoonKind.BLESSING: Tally.BLESSINGS, BoonKind.CURSE: Tally.CURSES}


def grant(run: Run, name: str, *, is_bound: bool = False) -> None:
    boon = run.content.boon[name]
    run.hero.boons.append(HeldBoon(name, 0 if is_bound else boon.floors, is_bound))
    run.refit()
    if boon.kind in _TALLIES:
        run.count(_TALLIES[boon.kind])
    run.emit(events.BoonGained(name))


def draw(run: Run, kind: BoonKind, *, is_bound: bool = False) -> None:
    pool = run.stream(kind).shuffled([boon.id for boon in run.content.boons if boon.kind is kind])
    held = [boon.id for boon in run.hero.boons]
    if pool:
        grant(run, min(pool, key=held.count), is_bound=is_bound)


def curses(run: Run) -> list[HeldBoon]:
    """Those that can be lifted, oldest first."""
    boons = run.content.boon
    return [held for held in run.hero.boons if boons[held.id].kind is BoonKind.CURSE and not held.is_bound]


def lift(run: Run) -> None:
    for held in curses(run)[:1]:
        _lose(run, held)


def count_down(run: Run) -> None:
    for held in [held for held in run.hero.boons if held.floors]:
        held.floors -= 1
        if not held.floors:
            boon = run.content.boon[held.id]
            _lose(run, held)
            perform(Cast(run, run.hero, None, boon.name), boon.parting)


def _lose(run: Run, held: HeldBoon) -> None:
    run.hero.boons.remove(held)
    run.refit()
    run.emit(events.BoonLost(held.id))
