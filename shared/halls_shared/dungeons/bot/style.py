"""How the casual and the expert bot differ."""

from dataclasses import dataclass

from halls_shared.contract import Skill


@dataclass(frozen=True)
class Style:
    is_direct: bool
    """It knows the way, as if it had practised the seed. Otherwise it explores, and fights all it meets."""
    notices: int
    """Of ten attacks, how many it tries to dodge."""
    reaction_ticks: int
    look_ticks: int
    """How long it takes in a new room."""
    ponder_ticks: int
    """How long it takes over a puzzle."""
    dawdle_ticks: int
    """Of each two seconds, how many it does nothing in."""
    uses_tools: bool


STYLES = {
    Skill.CASUAL: Style(False, 6, 8, 45, 150, 18, False),
    Skill.EXPERT: Style(True, 10, 0, 0, 0, 0, True),
}
