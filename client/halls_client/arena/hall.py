"""Spellforge Arena as the rest of the window knows it. Its screens are imported when first shown."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from halls_client.arena import actions
from halls_client.arena.goals import next_goal, trophies
from halls_client.arena.tiers import backdrop
from halls_client.cosmetics.skins import dressed
from halls_client.hall import Emblem, Epilogue, Glance, Hall, Lesson, Purse
from halls_client.net.live_run import LiveRun
from halls_client.net.session import Session
from halls_client.screens.run import RunScreen
from halls_client.ui import Screen, theme
from halls_shared.amounts import PERMILLE
from halls_shared.arena.game import ARENA
from halls_shared.arena.loadout import read_loadout, visual_tier
from halls_shared.arena.progress import ESSENCE
from halls_shared.arena.schema.pack import Content
from halls_shared.arena.state import Ending
from halls_shared.contract import Award
from halls_shared.wording import counted, percent

if TYPE_CHECKING:
    from halls_client.app import App
    from halls_client.net.playback import Playback
    from halls_client.screens.watching.view import View

MAGE = "arena/mage/idle"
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


def _sanctum(app: App) -> Screen:
    from halls_client.arena.sanctum.screen import Sanctum

    return Sanctum(app)


def _ascension(run: LiveRun, app: App, onward: Callable[[], None]) -> Screen:
    from halls_client.arena.sanctum.ascension import Ascension

    return Ascension(app, run, onward)


def _run_screen(app: App, run: LiveRun) -> RunScreen:
    from halls_client.arena.run_screen import ArenaScreen

    return ArenaScreen(app, run)


def _view(screen: Screen, playback: Playback, opponent: str) -> View:
    from halls_client.arena.watch import ArenaView

    return ArenaView(screen, playback, opponent)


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
        return Emblem(trophy.name, trophy.art, "Trophy", f"{trophy.task}.")
    return Emblem(award.name, "icon/trophy", "Trophy")


def _epilogue(run: LiveRun) -> Epilogue:
    simulation = run.simulation
    content, state = simulation.content, simulation.state
    prestiges = read_loadout(simulation.header.loadout, content).prestiges
    if state.ending is Ending.PRESTIGE:
        return Epilogue(
            "Transcendence",
            f"You gave up your spells after wave {state.tally.waves:,}, and kept their essence.",
            True,
            "arena/mage/cast",
            backdrop(visual_tier(content, prestiges + 1)),
            "A prestige pays the whole bonus.",
            partial(_ascension, run),
        )
    told = partial(Epilogue, figure=MAGE, backdrop=backdrop(visual_tier(content, prestiges)))
    where, share = f"wave {state.wave:,}", _death_share(content)
    if state.ending is Ending.DIED:
        note = f"A death pays {share} of the bonus. A prestige pays all of it."
        return told(
            "The circle breaks", f"You were overrun in {where}.", False, pay_note=note, has_fallen=True
        )
    if state.ending is Ending.TIME:
        return told("Time is up", f"Your circle still stood in {where}.", True)
    note = f"Leaving pays {share} of the bonus, as a death does."
    return told("The runes go dark", f"The run got as far as {where}.", False, pay_note=note)


def _death_share(content: Content) -> str:
    share = content.balance.prestige.death_share
    return "half" if 2 * share == PERMILLE else percent(share)


ARENA_HALL = Hall(
    game=ARENA,
    door="hub/door/arena",
    color=theme.ARCANE,
    icon="arena/tab/runes",
    home_name="Sanctum",
    home_screen=_sanctum,
    run_screen=_run_screen,
    view=_view,
    actions=actions.ACTIONS,
    lessons=LESSONS,
    glance=_glance,
    holding=lambda session, holding: Emblem("Essence", "arena/drop/essence"),
    award=_award,
    trophies=lambda session: trophies(session.content(ARENA.name)),
    epilogue=_epilogue,
    endings={Ending.DIED: "Overrun", Ending.PRESTIGE: "Prestiged", Ending.TIME: "Lasted to the end"},
    figure_scale=1.9,
)
