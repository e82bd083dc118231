"""The Arena's keys."""

from halls_client.ui import Action
from halls_shared.arena.units import MAX_SLOTS

CAST = Action("arena.cast", "Cast", "Space")
SLOTS = tuple(Action(f"arena.slot-{n}", f"Rune slot {n}", str(n)) for n in range(1, MAX_SLOTS + 1))
TARGET = Action("arena.target", "Next target", "T")
AIM_LEFT = Action("arena.aim-left", "Aim left", "A")
AIM_RIGHT = Action("arena.aim-right", "Aim right", "D")
COLLECT = Action("arena.collect", "Collect", "C")
OVERDRIVE = Action("arena.overdrive", "Overdrive", "O")
NEXT_TAB = Action("arena.next-tab", "Next tab", "E")
PREVIOUS_TAB = Action("arena.previous-tab", "Previous tab", "Q")
CALL_WAVE = Action("arena.call-wave", "Call the wave", "N")
FOLD = Action("arena.fold", "Fold the panel", "F")

ACTIONS = (
    CAST,
    *SLOTS,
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
