"""Runs of the Hundred Dungeons, wound forward by the bot, and accounts that have come some way."""

from halls_shared.contract import Skill
from halls_shared.dungeons.progress import Record
from halls_shared.dungeons.units import TICKS_PER_SECOND

LEAP_TICKS = 20 * TICKS_PER_SECOND
"""Played between two words with the server: well inside what a client may have unconfirmed."""
LONGEST_RUN_TICKS = 1800 * TICKS_PER_SECOND


def shrink(document):
    """Every dungeon is as small as the first, and its enemies leave coins at a blow."""
    tiers = document["balance"]["tiers"]
    tiers[:] = [tiers[0] | {"foes": [1, 1], "hit": 1}] * len(tiers)
    document["balance"]["drops"] |= {"heart": 0, "ammo": 0, "coin": 1000}
    for creature in (*document["enemies"], *document["bosses"]):
        creature["health"] = min(creature["health"], 2)


def wind(testbed, run, until=lambda state: False, skill=Skill.EXPERT):
    """The bot plays to that or to the end, and the wall clock moves on by the time this would have taken."""
    simulation = run.simulation

    def is_there():
        return simulation.is_over or until(simulation.state)

    while not is_there():
        first = simulation.steps
        assert first < LONGEST_RUN_TICKS, "half an hour of play has not come to that"
        while simulation.steps < first + LEAP_TICKS and not is_there():
            run.play(simulation.rules.bot(simulation.state, skill))
        testbed.skip((simulation.steps - first) / TICKS_PER_SECOND)
        testbed.until(lambda: run.result or not run.unconfirmed)
    if simulation.is_over:
        testbed.until(lambda: run.result)
    return run


def veteran(cleared):
    """The fields of the progress of one who has cleared that many, and found two heart pieces in three."""
    records = {
        number: Record(2400 + 211 * number, 30 + 7 * number, number % 3 != 0, 15 + number // 2)
        for number in range(1, cleared + 1)
    }
    return {"cleared": cleared, "records": records, "kills": 61 * cleared, "deaths": cleared // 2}
