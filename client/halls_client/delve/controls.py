"""The strip of keys under the run, which lists those that do something in the scene on the stage."""

from typing import NamedTuple

from halls_client.delve import actions
from halls_client.screens.run import MENU
from halls_client.ui import ControlsStrip, Widget
from halls_client.ui.keycaps import Control

KEYS_LISTED = 4
"""Of skills, and of supplies. The strip has no room for the rest, which show on their tiles."""
_ALWAYS: tuple[Control, ...] = (
    (actions.AUTO, "Auto"),
    (actions.SPEED, "Speed"),
    actions.PACK,
    actions.CALLING,
    actions.LOG,
)


class Situation(NamedTuple):
    has_hero: bool
    is_duel: bool
    awaits_reader: bool
    choices: int
    skills: int


def controls_strip(now: Situation) -> Widget:
    own: tuple[Control, ...] = ((actions.CHOICES[: now.choices], "Choose"), ("Tab", "Inspect"))
    if now.awaits_reader:
        own = ((actions.ATTACK, "Continue"),)
    elif not now.choices:
        skills, supplies = actions.SKILLS[: min(now.skills, KEYS_LISTED)], actions.SUPPLIES[:KEYS_LISTED]
        own = (actions.ATTACK, (skills, "Skills"), (supplies, "Supplies"))
        own = own if now.is_duel else (*own, (actions.TARGET, "Target"))
    way_out: Control = (actions.FLEE, "Yield") if now.is_duel else actions.FLEE
    return ControlsStrip(*own, *((*_ALWAYS, way_out) if now.has_hero else ()), MENU, gap=20)
