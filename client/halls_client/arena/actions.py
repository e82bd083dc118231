"""The Arena's keys."""

from halls_client.ui import Action
from halls_shared.arena.units import MAX_SLOTS

CAST = Action("arena.cast", "Cast", "Space", is_quiet=True)
SLOTS = tuple(Action(f"arena.slot-{n}", f"Rune slot {n}", str(n)) for n in range(1, MAX_SLOTS + 1))
SWAP = Action("arena.swap", "Last spell", "X")
TARGET = Action("arena.target", "Next target", "T", is_quiet=True)
AIM_LEFT = Action("arena.aim-left", "Aim left", "A", is_quiet=True)
AIM_RIGHT = Action("arena.aim-right", "Aim right", "D", is_quiet=True)
COLLECT = Action("arena.collect", "Collect", "C", is_quiet=True)
OVERDRIVE = Action("arena.overdrive", "Overdrive", "O")
NEXT_TAB = Action("arena.next-tab", "Next tab", "E")
PREVIOUS_TAB = Action("arena.previous-tab", "Previous tab", "Q")
CALL_WAVE = Action("arena.call-wave", "Call the wave", "N")
FOLD = Action("arena.fold", "Fold the panel", "F")

ARROW_LEFT = Action("arena.arrow-left", "Aim left", "Left", is_quiet=True)
ARROW_RIGHT = Action("arena.arrow-right", "Aim right", "Right", is_quiet=True)
"""These two aim only while the Runes tab shows. In the other tabs, arrows move the focus."""

ACTIONS = (
    CAST,
    *SLOTS,
    SWAP,
    TARGET,
    AIM_LEFT,
    AIM_RIGHT,
    COLLECT,
    OVERDRIVE,
    NEXT_TAB,
    PREVIOUS_TAB,
    CALL_WAVE,
    FOLD,
)
