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


STYLES = {
    Skill.CASUAL: Style(
        is_direct=False, notices=6, reaction_ticks=8, look_ticks=180, ponder_ticks=600, dawdle_ticks=20
    ),
    Skill.EXPERT: Style(
        is_direct=True, notices=10, reaction_ticks=0, look_ticks=0, ponder_ticks=0, dawdle_ticks=0
    ),
}
