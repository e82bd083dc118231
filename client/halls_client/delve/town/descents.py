"""The ways down from the town: into the Halls, or into a dungeon that a key opens."""

from functools import partial

from halls_client.screens.base import AppScreen
from halls_client.ui import confirm
from halls_shared.delve.account import departure
from halls_shared.delve.game import DELVE
from halls_shared.delve.modes import DESCENT
from halls_shared.delve.schema.endgame import Dungeon
from halls_shared.wording import counted


def descend(screen: AppScreen, dungeon: str = "") -> None:
    choices = {departure.DUNGEON: dungeon} if dungeon else {}
    screen.ask(screen.session.start_run(DELVE.name, DESCENT.name, choices=choices), screen.app.play)


def unlock(screen: AppScreen, dungeon: Dungeon) -> None:
    cost = counted(dungeon.keys, "Dungeon Key")
    question = f"This spends {cost}. You go down with the gear and supplies that you have made ready."
    confirm(screen.stage, dungeon.name, question, "Enter", partial(descend, screen, dungeon.id), danger=False)
