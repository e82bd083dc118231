"""Racing another player in one step."""

from functools import partial

from halls_client.net.race_room import RaceRoom
from halls_client.screens.base import AppScreen
from halls_client.screens.races.arrival import show_room
from halls_client.screens.races.lobby_form import USUAL_LENGTH_MS
from halls_client.ui import Tone
from halls_protocol.community import Person
from halls_protocol.messages import InviteToRace, OpenRace
from halls_shared.contract import Refused


def race(screen: AppScreen, person: Person, game: str) -> None:
    """Joins the lobby that they wait in, or else opens an unlisted one in `game` and invites them."""
    app = screen.app

    async def invite() -> RaceRoom:
        room = await app.race_rooms.open(OpenRace(game, USUAL_LENGTH_MS, is_listed=False))
        try:
            await screen.session.ask(InviteToRace(person.name))
        except Refused:
            await room.leave()
            raise
        return room

    def invited(room: RaceRoom) -> None:
        show_room(app, room)
        app.stage.toast(
            f"{person.name} is invited", "Wait for them here.", tone=Tone.SUCCESS, icon="icon/flag"
        )

    if person.race:
        screen.ask(app.race_rooms.enter(person.race), partial(show_room, app))
    else:
        screen.ask(invite(), invited)
