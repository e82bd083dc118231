"""Spellforge Arena as the rest of the window knows it. Its screens are imported when first shown."""

from __future__ import annotations

from typing import TYPE_CHECKING

from halls_client.arena import actions
from halls_client.hall import Emblem, Epilogue, Glance, Hall, Lesson, Purse
from halls_client.net.live_run import LiveRun
from halls_client.screens.run import RunScreen
from halls_client.ui import Screen, theme
from halls_shared.arena.game import ARENA
from halls_shared.arena.progress import ESSENCE

if TYPE_CHECKING:
    from halls_client.app import App


def _run_screen(app: App, run: LiveRun) -> RunScreen:
    from halls_client.arena.run_screen import ArenaScreen

    return ArenaScreen(app, run)


ARENA_HALL = Hall(
    game=ARENA,
    door="hub/door/arena",
    color=theme.ARCANE,
    icon="arena/tab/runes",
    home_name="Sanctum",
    home_screen=lambda app: Screen(app.stage),
    run_screen=_run_screen,
    actions=actions.ACTIONS,
    lessons=(Lesson("arena/shot/fire", "Hold to cast", "Slay them all.", (actions.CAST,)),),
    glance=lambda session: Glance("", "", Purse(ESSENCE, 0, 0, ""), "arena/mage/idle", "arena/portrait"),
    holding=lambda session, holding: Emblem("Essence", "arena/drop/essence"),
    award=lambda session, award: Emblem(award.name, "icon/trophy"),
    epilogue=lambda run: Epilogue("The end", "", False),
)
