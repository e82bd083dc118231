"""A run in a live race: the places around the player, news of those who finish, and the way to the podium."""

from __future__ import annotations

from typing import TYPE_CHECKING

from halls_client.net.race_room import Place, RaceRoom, nearest_rival, neighbours
from halls_client.screens.figures import clock_face
from halls_client.screens.races.cards import HEAD_HEIGHT, ROW_HEIGHT, RaceCard, RaceRow, paint_race_card
from halls_client.screens.races.rivalry import Rivalry, Sighting
from halls_client.screens.races.words import ordinal, seconds_left
from halls_client.ui import Painter, Recording, Rect, Tone, theme
from halls_protocol.records import labelled
from halls_shared.contract import Refused
from halls_shared.wording import counted

if TYPE_CHECKING:
    from halls_client.screens.run import RunScreen

ROWS = 4
HURRY_SECONDS = 10
NEWS_SECONDS = 4
"""Between two toasts. Those who finish meanwhile share the next."""


class LiveRivalry(Rivalry):
    """All places are the server's, the player's own too, so that every one of them is equally late."""

    def __init__(self, screen: RunScreen, code: str) -> None:
        super().__init__(screen)
        self._room: RaceRoom | None = None
        self._is_refused = False
        self._card = RaceCard("Live race", "", theme.PARCHMENT, ())
        self._changes = -1
        self._told: set[str] = set()
        self._untold: list[Place] = []
        self._told_at = screen.stage.time - NEWS_SECONDS
        self._recording = Recording()
        screen.app.errands.run(screen.app.race_rooms.follow(code), self._follow, self._refused)

    @property
    def stakes(self) -> list[str]:
        return ["The best score wins, once every run has ended or time is up."]

    @property
    def warning(self) -> str:
        return "The race does not wait: its clock runs on while you are paused or away."

    @property
    def forfeit(self) -> str:
        return "You cannot rejoin the race."

    def keep_up(self) -> None:
        if (room := self._room) is None:
            return
        if room.changes != self._changes:
            self._changes = room.changes
            self._read_places(room)
        if (seconds := seconds_left(self._screen.session, room.race)) != self.seconds_left:
            self.seconds_left, is_late = seconds, seconds <= HURRY_SECONDS
            color = theme.DANGER if is_late else theme.PARCHMENT
            self._card = self._card._replace(clock=clock_face(seconds), clock_color=color)
            if is_late and seconds:
                self._screen.stage.audio.play("lock")
        # When time is up everyone finishes, which is no news.
        if self._untold and seconds and self._screen.stage.time - self._told_at >= NEWS_SECONDS:
            self._tell()

    def draw_card(self, painter: Painter, rect: Rect) -> None:
        painter.recall(self._recording, paint_race_card, rect, self._card)

    def show_ending(self) -> None:
        from halls_client.screens.races.places import PlacesScreen

        screen = self._screen
        if self._room is not None:
            screen.app.go_to_hub()
            screen.stage.push(PlacesScreen(screen.app, self._room, screen.hall.epilogue(screen.run).text))
        elif self._is_refused:
            super().show_ending()

    def _follow(self, room: RaceRoom) -> None:
        self._room, self.closes_ms = room, room.race.closes_ms
        self._told = {racer.name for racer in room.race.racers if racer.standing}
        self.card_height = HEAD_HEIGHT + ROW_HEIGHT * min(ROWS, len(room.race.racers)) + 2
        self._screen.refresh()

    def _refused(self, refusal: Refused) -> None:
        self._is_refused = True

    def _read_places(self, room: RaceRoom) -> None:
        places, own = room.places, room.own
        own_place = next(place for place in places if place.racer is own)
        rival = nearest_rival(places, own_place)
        self.sighting = None
        if rival is not None and rival.mark is not None:
            racer = rival.racer
            self.sighting = Sighting(
                racer.name, racer.is_bot, rival.mark, rival.mark, bool(racer.standing), racer.look
            )
        rows = tuple(self._row(place, own_place, rival) for place in neighbours(places, own_place, ROWS))
        standing = f"{ordinal(own_place.rank)} of {len(places)}"
        if not any(place.headline for place in places):
            standing = counted(len(places), "racer")
        self._card = self._card._replace(standing=standing, rows=rows)
        for place in places:
            if place.racer.standing and place is not own_place and place.racer.name not in self._told:
                self._told.add(place.racer.name)
                self._untold.append(place)

    def _row(self, place: Place, own: Place, rival: Place | None) -> RaceRow:
        """Of those who are still running it gives the gap, which changes more often than their headline."""
        racer, words = place.racer, place.headline
        if place.mark and own.mark and place is not own and racer.standing is None:
            lead = self._screen.lead(place.mark, own.mark)
            words = f"{'+' if lead.amount > 0 else '−'}{lead.words}" if lead.amount else "level"
        color = theme.GOLD if place is own else theme.GHOST if place is rival else theme.TEXT
        return RaceRow(
            place.rank, racer.name, racer.is_bot, words, color, racer.standing is not None, racer.look.title
        )

    def _tell(self) -> None:
        best, *others = sorted(self._untold, key=lambda place: place.rank)
        self._untold, self._told_at = [], self._screen.stage.time
        who = labelled(best.racer.name, best.racer.is_bot)
        title = (
            f"{who} and {counted(len(others), 'other')} have finished" if others else f"{who} has finished"
        )
        self._screen.stage.toast(
            title, f"{best.headline}, {ordinal(best.rank)} so far", tone=Tone.REWARD, icon="icon/flag"
        )
