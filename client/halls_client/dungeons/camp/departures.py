"""The ways into a dungeon. An account has one open quest and one open practice, so a second asks first."""

from collections.abc import Callable
from functools import partial

from halls_client.dungeons.epilogue import plan_of
from halls_client.errands import Work
from halls_client.net.live_run import LiveRun
from halls_client.screens.base import AppScreen
from halls_client.screens.entry import open_run, teach_first
from halls_client.ui import confirm
from halls_shared.codes import seed_code
from halls_shared.dungeons.game import DUNGEONS, PRACTICE, QUEST
from halls_shared.dungeons.generator.plans import seed_of
from halls_shared.modes import Mode

GIVING_UP = {
    QUEST: "You keep your supplies, coins and any heart piece, but that dungeon starts afresh next time.",
    PRACTICE: "Nothing is lost but your place in it.",
}


def enter_quest(screen: AppScreen, number: int) -> None:
    _set_out(
        screen, QUEST, number, partial(screen.session.start_run, DUNGEONS.name, QUEST.name, place=str(number))
    )


def practise(screen: AppScreen, number: int) -> None:
    seed = seed_code(seed_of(number))
    _set_out(
        screen, PRACTICE, number, partial(screen.session.start_run, DUNGEONS.name, PRACTICE.name, seed=seed)
    )


def start_timed(screen: AppScreen, mode: Mode, place: str = "") -> None:
    """Or continues the run that is open there."""

    def start() -> None:
        screen.ask(screen.session.start_run(DUNGEONS.name, mode.name, place=place), screen.app.play)

    teach_first(screen, screen.app.halls[DUNGEONS.name], mode, start)


def _set_out(screen: AppScreen, mode: Mode, number: int, start: Callable[[], Work[LiveRun]]) -> None:
    # The server answers with the open run if there is one, so its answer is checked like any other.
    def arrive(run: LiveRun) -> None:
        if run.simulation.header.seed == seed_of(number):
            screen.app.play(run)
            return
        title = f"Give up your {mode.title.lower()}?"
        question = f"To start dungeon {number}, you must leave {plan_of(run).name}. {GIVING_UP[mode]}"
        confirm(screen.stage, title, question, "Give it up", lambda: screen.ask(replace(run), arrive))

    async def replace(run: LiveRun) -> LiveRun:
        if run.is_open:
            await screen.session.abandon(run)
        return await start()

    if under_way := open_run(screen.session, DUNGEONS.name, mode.name):
        arrive(under_way)
    else:
        screen.ask(start(), arrive)
