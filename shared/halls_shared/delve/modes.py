"""The ways to play the Delve."""

from halls_shared.contract import Billing
from halls_shared.delve.schema.pack import Content
from halls_shared.modes import Loadout, Mode, Opponent, SeedSource, competitive_modes
from halls_shared.rng import stream

DESCENT = Mode("descent", "Descent", SeedSource.FRESH, Loadout.OWN, pays=True, opponent=Opponent.DRAWN)
PRACTICE = Mode("practice", "Practice", SeedSource.CHOSEN, Loadout.STANDARD)
DUEL = Mode("duel", "Duel", SeedSource.FRESH, Loadout.OWN, opponent=Opponent.CHOSEN)
ABYSS = Mode("abyss", "The Abyss", SeedSource.FRESH, Loadout.OWN, pays=True, leaves_ghost=False)
DAILY_ABYSS = Mode("daily-abyss", "Daily Abyss", SeedSource.DAILY, Loadout.OWN, 1, pays=True, board=True)
WEEKLY_BOSS = Mode("weekly-boss", "Weekly Boss", SeedSource.WEEKLY, Loadout.OWN, 3, pays=True, board=True)

MODES = (DESCENT, PRACTICE, DUEL, *competitive_modes("Delve", timed=False), ABYSS, DAILY_ABYSS, WEEKLY_BOSS)


def billing(content: Content, mode: Mode, period: int) -> Billing:
    """The day's mutators, or the week's boss. Every server with the same content has the same."""
    dungeons = content.balance.dungeons
    if mode is DAILY_ABYSS:
        drawn = stream(period, "mutators").shuffled([row.id for row in content.modifiers])
        return Billing(tuple(sorted(drawn[: dungeons.daily_mutators])))
    if mode is WEEKLY_BOSS and (bosses := content.dungeon[dungeons.weekly].bosses):
        return Billing(place=bosses[period % len(bosses)])
    return Billing()
