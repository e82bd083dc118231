"""The ways to play the Delve."""

from halls_shared.modes import Loadout, Mode, Opponent, SeedSource, competitive_modes

DESCENT = Mode("descent", "Descent", SeedSource.FRESH, Loadout.OWN, pays=True, opponent=Opponent.DRAWN)
PRACTICE = Mode("practice", "Practice", SeedSource.CHOSEN, Loadout.STANDARD)
DUEL = Mode("duel", "Duel", SeedSource.FRESH, Loadout.OWN, opponent=Opponent.CHOSEN)
ABYSS = Mode("abyss", "The Abyss", SeedSource.FRESH, Loadout.OWN, pays=True)
DAILY_ABYSS = Mode("daily-abyss", "Daily Abyss", SeedSource.DAILY, Loadout.OWN, 1, pays=True, board=True)
WEEKLY_BOSS = Mode("weekly-boss", "Weekly Boss", SeedSource.WEEKLY, Loadout.OWN, 3, pays=True, board=True)

MODES = (DESCENT, PRACTICE, DUEL, *competitive_modes("Delve", timed=False), ABYSS)
