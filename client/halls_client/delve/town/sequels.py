"""Where the result's main button leads, after the descents that another like them would not follow."""

from functools import partial

from halls_client.hall import Sequel
from halls_client.net.live_run import LiveRun
from halls_client.screens.base import AppScreen
from halls_client.ui import confirm
from halls_shared.delve.account import departure
from halls_shared.delve.game import DELVE
from halls_shared.delve.loadout import read_loadout
from halls_shared.delve.modes import DESCENT
from halls_shared.delve.schema.endgame import Dungeon
from halls_shared.delve.state import Ending
from halls_shared.wording import counted


def sequel(screen: AppScreen, run: LiveRun) -> Sequel | None:
    simulation, session = run.simulation, screen.session
    if simulation.state.ending is Ending.ASCENDED:
        return Sequel("To the Spire", "delve/emblem/points", partial(_visit_spire, screen))
    content, been = (
        session.content(DELVE.name),
        read_loadout(simulation.header.loadout, simulation.content).dungeon,
    )
    dungeon = next((row for row in departure.variants(content) if row.id == been), None)
    if dungeon is None:
        return None
    if departure.why_not_enter(content, session.progress(DELVE.name), dungeon):
        return Sequel("To the Halls", "icon/play", partial(descend, screen))
    return Sequel("Unlock again", "delve/emblem/key", partial(unlock, screen, dungeon))


def descend(screen: AppScreen, dungeon: str = "") -> None:
    choices = {departure.DUNGEON: dungeon} if dungeon else {}
    screen.ask(screen.session.start_run(DELVE.name, DESCENT.name, choices=choices), screen.app.play)


def unlock(screen: AppScreen, dungeon: Dungeon) -> None:
    cost = counted(dungeon.keys, "Dungeon Key")
    question = f"This spends {cost}. You go down with the gear and supplies that you have made ready."
    confirm(screen.stage, dungeon.name, question, "Enter", partial(descend, screen, dungeon.id), danger=False)


def _visit_spire(screen: AppScreen) -> None:
    from halls_client.delve.town.spire import Spire

    screen.app.enter(screen.app.halls[DELVE.name])
    screen.stage.push(Spire(screen.app))
