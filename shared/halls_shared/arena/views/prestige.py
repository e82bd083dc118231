"""What a prestige would pay and change, as the run stands."""

from enum import StrEnum
from typing import NamedTuple

from halls_shared.amounts import PERMILLE
from halls_shared.arena.loadout import acceleration
from halls_shared.arena.rules.prestige import essence_bonus, essence_found
from halls_shared.arena.rules.run import Run
from halls_shared.arena.state import Ending
from halls_shared.wording import factor, percent

RESETS = ("The wave, back to 1", "Mana, iron and charge", "Forge upgrades and masteries")
KEEPS = ("All your essence", "Permanent upgrades", "The spellbook and trophies")


class Prospect(StrEnum):
    HIDDEN = "hidden"
    TEASED = "Prestige draws near"
    OPEN = "Prestige is open"
    RECOMMENDED = "Prestige is recommended"


class Payout(NamedTuple):
    found: int
    bonus: int
    on_death: int
    """In all."""

    @property
    def total(self) -> int:
        return self.found + self.bonus


def prospect(run: Run) -> Prospect:
    rules, state = run.balance.prestige, run.state
    if not run.terms.pays:
        return Prospect.HIDDEN
    if rules.needs in state.reached:
        return Prospect.RECOMMENDED if state.tally.waves >= rules.recommended_wave else Prospect.OPEN
    return Prospect.TEASED if rules.teased_by in state.reached else Prospect.HIDDEN


def payout(run: Run) -> Payout:
    found = essence_found(run)
    return Payout(found, essence_bonus(run, Ending.PRESTIGE), found + essence_bonus(run, Ending.DIED))


def changes(run: Run) -> list[str]:
    """How later runs would differ from a first one, where this prestige moves that on."""
    now, then = run.terms.acceleration, acceleration(run.content, run.terms.loadout.prestiges + 1)
    lines = (
        (then.pace != now.pace, f"Waves at {factor(then.pace)} the pace"),
        (then.income != now.income, f"{factor(then.income)} mana and iron"),
        (then.unlock_price != now.unlock_price, f"Unlocks {percent(PERMILLE - then.unlock_price)} cheaper"),
    )
    return [line for differs, line in lines if differs]
