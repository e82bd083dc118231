"""Where the result's main button leads, after the descents that another like them would not follow."""

from functools import partial

from halls_client.delve.town.descents import descend, unlock
from halls_client.hall import Sequel
from halls_client.net.live_run import LiveRun
from halls_client.screens.base import AppScreen
from halls_shared.delve.account import departure
from halls_shared.delve.game import DELVE
from halls_shared.delve.loadout import read_loadout
from halls_shared.delve.state import Ending


def sequel(screen: AppScreen, run: LiveRun) -> Sequel | None:
    simulation, session = run.simulation, screen.session
    if simulation.state.ending is Ending.ASCENDED:
        return Sequel("To the Spire", "delve/emblem/points", partial(_visit_spire, screen))
    content = session.content(DELVE.name)
    been = read_loadout(simulation.header.loadout, simulation.content).dungeon
    dungeon = next((row for row in departure.variants(content) if row.id == been), None)
    if dungeon is None:
        return None
    if departure.why_not_enter(content, session.progress(DELVE.name), dungeon):
        return Sequel("To the Halls", "icon/play", partial(descend, screen))
    return Sequel("Unlock again", "delve/emblem/key", partial(unlock, screen, dungeon))


def _visit_spire(screen: AppScreen) -> None:
    from halls_client.delve.town.spire import Spire

    screen.app.enter(screen.app.halls[DELVE.name])
    screen.stage.push(Spire(screen.app))
