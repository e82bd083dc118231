"""The Hundred Dungeons as the rest of the window knows it. Its screens are imported when first shown."""

from __future__ import annotations

from typing import TYPE_CHECKING

from halls_client.cosmetics.skins import dressed
from halls_client.dungeons import actions
from halls_client.dungeons.epilogue import STANDING, epilogue, sequel
from halls_client.dungeons.goals import TROPHY_CASE, next_goal
from halls_client.hall import Emblem, Glance, Hall, Lesson, Purse
from halls_client.net.live_run import LiveRun
from halls_client.net.session import Session
from halls_client.screens.run import RunScreen
from halls_client.ui import Screen, theme
from halls_shared.contract import Award
from halls_shared.dungeons.game import DUNGEONS
from halls_shared.dungeons.progress import COINS
from halls_shared.dungeons.state import Ending
from halls_shared.dungeons.units import DUNGEON_COUNT

if TYPE_CHECKING:
    from halls_client.app import App
    from halls_client.net.playback import Playback
    from halls_client.screens.watching.view import View

LESSONS = (
    Lesson(
        "dungeons/portrait",
        "Find the boss",
        "Keys open locked doors, and the boss key opens the last.",
        actions.MOVES,
    ),
    Lesson(
        "dungeons/weapon/sword",
        "Strike, then step away",
        "An enemy glows before it attacks.",
        (actions.SWORD,),
    ),
    Lesson(
        "dungeons/weapon/boomerang",
        "Carry a tool in your other hand",
        "Each weapon that you find fights in its own way, and solves its own puzzle.",
        (actions.TOOL, actions.PREVIOUS_TOOL, actions.NEXT_TOOL),
    ),
    Lesson(
        "dungeons/item/potion",
        "Mind your hearts",
        "A potion fills them. If you fall on a quest, you wake at the entrance.",
        (actions.POTION,),
    ),
    Lesson(
        "dungeons/item/heart-piece",
        "Every dungeon hides a heart piece",
        "Four make a heart. Look for loose bricks and cracked walls.",
        (actions.MAP,),
    ),
    Lesson(
        "dungeons/prop/rock",
        "Stuck?",
        "Ask for a hint, or put a room's rocks back. Timed runs have no hints.",
        (actions.HINT, actions.RESET_ROCKS),
    ),
)


def _camp(app: App) -> Screen:
    from halls_client.dungeons.camp.title import Camp

    return Camp(app)


def _run_screen(app: App, run: LiveRun) -> RunScreen:
    from halls_client.dungeons.run_screen import DungeonScreen

    return DungeonScreen(app, run)


def _view(screen: Screen, playback: Playback, opponent: str) -> View:
    from halls_client.dungeons.watch import DungeonsView

    return DungeonsView(screen, playback, opponent)


def _glance(session: Session) -> Glance:
    content, progress = session.content(DUNGEONS.name), session.progress(DUNGEONS.name)
    return Glance(
        f"{progress.cleared} of {DUNGEON_COUNT} cleared" if progress.cleared else "Swords, keys and puzzles",
        next_goal(content, progress),
        Purse(COINS, progress.coins, 0, "Quests in the Dungeons pay them, and the pedlar takes them."),
        dressed(STANDING, session.persona.look.skin),
        dressed("dungeons/portrait", session.persona.look.skin),
    )


def _award(session: Session, award: Award) -> Emblem:
    trophy = TROPHY_CASE[award.name]
    return Emblem(trophy.name, trophy.art, "Trophy", f"{trophy.task}.")


DUNGEONS_HALL = Hall(
    game=DUNGEONS,
    door="hub/door/dungeons",
    color=theme.GREEN,
    icon="dungeons/item/key",
    home_name="Camp",
    home_screen=_camp,
    run_screen=_run_screen,
    view=_view,
    actions=actions.ACTIONS,
    lessons=LESSONS,
    glance=_glance,
    holding=lambda session, holding: Emblem("Coins", "dungeons/item/coin"),
    award=_award,
    trophies=lambda session: TROPHY_CASE,
    epilogue=epilogue,
    sequel=sequel,
    endings={Ending.CLEARED: "Cleared", Ending.DIED: "Fell", Ending.TIME: "Ran out of time"},
    figure_scale=2.3,
)
