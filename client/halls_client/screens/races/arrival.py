"""Which screen a race is met on, as things stand with it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from halls_client.net.race_room import RaceRoom
from halls_client.screens.races.lobby import LobbyScreen
from halls_client.screens.races.places import PlacesScreen
from halls_client.screens.refusals import UNKNOWN_GAME
from halls_shared.contract import Refused

if TYPE_CHECKING:
    from halls_client.app import App


def show_room(app: App, room: RaceRoom) -> None:
    """The lobby, the player's own run while that goes on, or else the places."""
    if room.race.game not in app.halls:
        app.stage.refuse(UNKNOWN_GAME)
    elif room.race.starts_ms is None:
        app.stage.push(LobbyScreen(app, room))
    elif room.is_racing:
        app.errands.run(room.own_run(), app.play, partial(_refused, app))
    else:
        app.stage.push(PlacesScreen(app, room))


def _refused(app: App, refusal: Refused) -> None:
    app.stage.refuse(str(refusal))
