"""Spellforge Arena as the rest of the window knows it. Its screens are imported when first shown."""

from halls_client.arena import actions
from halls_client.arena.epilogue import MAGE, epilogue
from halls_client.arena.goals import next_goal, trophies
from halls_client.cosmetics.skins import dressed
from halls_client.hall import Emblem, Glance, Hall, Lesson, Purse, late
from halls_client.net.session import Session
from halls_client.ui import theme
from halls_shared.arena.game import ARENA
from halls_shared.arena.progress import ESSENCE
from halls_shared.arena.state import Ending
from halls_shared.contract import Award
from halls_shared.wording import counted

LESSONS = (
    Lesson(
        "arena/shot/fire",
        "Hold to cast",
        "Keep enemies out of your circle. The key casts at the nearest, and the mouse aims.",
        (actions.CAST,),
    ),
    Lesson(
        "arena/rune/arcane",
        "Forge your spell from runes",
        "Click a slot to change its rune. The first sets the form, and the rest add to it.",
        actions.SLOTS[:3],
    ),
    Lesson(
        "arena/fx/reticle",
        "Pick your target",
        "Click an enemy to lock on to it. Some are weak to one element and resist another.",
        (actions.TARGET,),
    ),
    Lesson(
        "arena/drop/iron",
        "Collect, then upgrade",
        "Click a drop to have it at once. Mana pays for spells, and iron for upgrades.",
        (actions.COLLECT, actions.NEXT_TAB),
    ),
    Lesson(
        "arena/drop/charge",
        "Hits build charge",
        "Spend it on Overdrive, which makes your next spell far stronger.",
        (actions.OVERDRIVE,),
    ),
    Lesson(
        "arena/drop/essence",
        "Essence is yours to keep",
        "It buys lasting upgrades in the Sanctum. Last long enough to prestige, and later trials go faster.",
    ),
)


def _glance(session: Session) -> Glance:
    content, progress = session.content(ARENA.name), session.progress(ARENA.name)
    best = progress.records.best_wave
    caption = f"Best: {counted(best, 'wave')}" if best else "Forge spells in real time"
    return Glance(
        f"{caption}, prestige {progress.prestiges:,}" if progress.prestiges else caption,
        next_goal(content, progress),
        Purse(ESSENCE, progress.essence, 0, "Trials in the Arena pay it, and it buys lasting upgrades."),
        dressed(MAGE, session.persona.look.skin),
        dressed("arena/portrait", session.persona.look.skin),
    )


def _award(session: Session, award: Award) -> Emblem:
    """The run may have begun on content that the host has since changed."""
    if trophy := trophies(session.content(ARENA.name)).get(award.name):
        return trophy.emblem
    return Emblem(award.name, "icon/trophy", "Trophy")


ARENA_HALL = Hall(
    game=ARENA,
    door="hub/door/arena",
    color=theme.ARCANE,
    icon="arena/tab/runes",
    home_name="Sanctum",
    home_screen=late("halls_client.arena.sanctum.screen:Sanctum"),
    run_screen=late("halls_client.arena.run_screen:ArenaScreen"),
    view=late("halls_client.arena.watch:ArenaView"),
    actions=actions.ACTIONS,
    lessons=LESSONS,
    glance=_glance,
    holding=lambda session, holding: Emblem("Essence", "arena/drop/essence"),
    award=_award,
    trophies=lambda session: trophies(session.content(ARENA.name)),
    epilogue=epilogue,
    endings={Ending.DIED: "Overrun", Ending.PRESTIGE: "Prestiged", Ending.TIME: "Lasted to the end"},
    figure_scale=1.9,
)
