"""The Hundred Dungeons as the rest of the window knows it. Its screens are imported when first shown."""

from halls_client.cosmetics.skins import dressed
from halls_client.dungeons import actions
from halls_client.dungeons.epilogue import STANDING, epilogue, sequel
from halls_client.dungeons.goals import TROPHY_CASE, next_goal
from halls_client.hall import Emblem, Glance, Hall, Lesson, Purse, late
from halls_client.net.session import Session
from halls_client.ui import theme
from halls_shared.dungeons.game import DUNGEONS
from halls_shared.dungeons.progress import COINS
from halls_shared.dungeons.state import Ending
from halls_shared.dungeons.units import DUNGEON_COUNT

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


def _glance(session: Session) -> Glance:
    content, progress = session.content(DUNGEONS.name), session.progress(DUNGEONS.name)
    return Glance(
        f"{progress.cleared} of {DUNGEON_COUNT} cleared" if progress.cleared else "Swords, keys and puzzles",
        next_goal(content, progress),
        Purse(COINS, progress.coins, 0, "Quests in the Dungeons pay them, and the pedlar takes them."),
        dressed(STANDING, session.persona.look.skin),
        dressed("dungeons/portrait", session.persona.look.skin),
    )


DUNGEONS_HALL = Hall(
    game=DUNGEONS,
    door="hub/door/dungeons",
    color=theme.GREEN,
    icon="dungeons/item/key",
    home_name="Camp",
    home_screen=late("halls_client.dungeons.camp.title:Camp"),
    run_screen=late("halls_client.dungeons.run_screen:DungeonScreen"),
    view=late("halls_client.dungeons.watch:DungeonsView"),
    actions=actions.ACTIONS,
    lessons=LESSONS,
    glance=_glance,
    holding=lambda session, holding: Emblem("Coins", "dungeons/item/coin"),
    award=lambda session, award: TROPHY_CASE[award.name].emblem,
    trophies=lambda session: TROPHY_CASE,
    epilogue=epilogue,
    sequel=sequel,
    endings={Ending.CLEARED: "Cleared", Ending.DIED: "Fell", Ending.TIME: "Ran out of time"},
    figure_scale=2.3,
)
