"""The way into the viewer from any screen."""

from functools import partial

from halls_client.net.spectator import Spectator
from halls_client.screens.base import AppScreen
from halls_client.screens.watching.run_viewer import RunViewer


def watch(screen: AppScreen, run_id: int) -> None:
    """Opens a finished run's replay, or spectates an open one. A refusal is a toast."""

    async def join() -> Spectator:
        spectator = await Spectator.join(screen.session, run_id)
        if screen not in screen.stage.screens:
            spectator.close()
        return spectator

    def show(spectator: Spectator) -> None:
        game = spectator.simulation.game
        if hall := screen.app.halls.get(game.name):
            screen.stage.push(RunViewer(screen, hall, spectator, partial(watch, screen, run_id)))
        else:
            spectator.close()
            screen.stage.refuse(f"This version cannot show {game.title}.")

    screen.ask(join(), show)
