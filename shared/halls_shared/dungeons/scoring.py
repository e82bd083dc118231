"""How far a run has come, and how that ranks: finishers first, by time, and the rest by progress."""

import msgspec

from halls_shared.amounts import PERMILLE
from halls_shared.dungeons.layout import Prize
from halls_shared.dungeons.progress import Spoils
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.state import Ending
from halls_shared.dungeons.units import TICKS_PER_SECOND
from halls_shared.outcome import Outcome, Part
from halls_shared.wording import stopwatch

BOSS_PERCENT = 20


def clock_time(ticks: int) -> str:
    """Such as `1:47.33`. No two ticks read alike."""
    return stopwatch(ticks, TICKS_PER_SECOND)


def percent_done(run: Run) -> int:
    """Rooms along the spine and errands count alike, and the boss's health is the rest. It never falls."""
    state, dungeon = run.state, run.site.dungeon
    furthest = max(index for index in state.seen if index < dungeon.spine)
    errands = dungeon.errands[:-1]
    done = sum(index in (state.looted if dungeon.rooms[index].prize else state.solved) for index in errands)
    way = (furthest + done) * (100 - BOSS_PERCENT) // (dungeon.lair + len(errands))
    return (
        100 if state.ending is Ending.CLEARED else way + state.tally.boss_permille * BOSS_PERCENT // PERMILLE
    )


def outcome_of(run: Run) -> Outcome:
    state, dungeon, percent = run.state, run.site.dungeon, percent_done(run)
    is_cleared = state.ending is Ending.CLEARED
    parts = (
        Part("progress", "Progress", percent, bits=7, unit="%"),
        Part(
            "ticks",
            "Time",
            state.tick * is_cleared,
            bits=19,
            fewer_is_better=True,
            per_second=TICKS_PER_SECOND,
        ),
        Part("rooms", "Rooms found", len(state.seen)),
        Part("secrets", "Secrets found", sum(dungeon.rooms[index].is_secret for index in state.seen)),
        Part("kills", "Enemies slain", state.tally.kills),
        Part("deaths", "Deaths", state.tally.deaths),
        Part("coins", "Coins found", state.tally.coins),
    )
    has_piece = any(dungeon.rooms[index].prize is Prize.HEART_PIECE for index in state.looted)
    spoils = msgspec.msgpack.encode(Spoils(dungeon.plan.number, has_piece, run.hero.stock))
    headline = clock_time(state.tick) if is_cleared else f"{percent}% done"
    return Outcome(state.ending.value if state.ending else "", headline, parts, spoils)
