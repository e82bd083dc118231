"""A race for whoever is not running in it: the places as they change, and at the end the podium."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from halls_client.cosmetics.skins import dressed
from halls_client.net.race_room import Place, RaceRoom
from halls_client.screens.base import DEAF_SECONDS
from halls_client.screens.figures import clock_face, part_words
from halls_client.screens.parts import Name, heading
from halls_client.screens.races.podium import Podium
from halls_client.screens.races.room_page import RoomPage
from halls_client.screens.races.words import ordinal, seconds_left
from halls_client.screens.standings import PODIUM, PlaceRow, row_color
from halls_client.screens.ways import show_races, watch_run
from halls_client.ui import (
    CENTER,
    RIGHT,
    STARS,
    Button,
    Column,
    Fit,
    KeyPress,
    Label,
    Look,
    Panel,
    Picture,
    ScrollList,
    ToastSpot,
    Widget,
    theme,
)
from halls_client.ui.fonts import text_width
from halls_protocol.records import RacePhase, Racer, labelled
from halls_shared.wording import counted

if TYPE_CHECKING:
    from halls_client.app import App


class _Placed(NamedTuple):
    rank: int
    name: str
    is_bot: bool


class PlacesScreen(RoomPage):
    title = "Live race"
    toast_spot = ToastSpot(y=580, rises=True)
    """Clear of the race's clock."""

    def __init__(self, app: App, room: RaceRoom, ending: str = "") -> None:
        """`ending` is a sentence on how the player's own run has just ended."""
        super().__init__(app, room)
        self._ending = ending
        self._opened_at = self.stage.time
        self._figure = self.hall.glance(self.session).figure
        self._has_cheered = False
        self.tweens.after(0.4, self.on_change)

    @property
    def _is_over(self) -> bool:
        return self.room.phase is RacePhase.OVER

    def panels(self) -> list[Widget]:
        places, own = self.room.places, self.room.own
        own_place = next((place for place in places if place.racer is own), None)
        podium = Column(
            Name(self._verdict(places, own_place), theme.BANNER.sized(38), color=theme.GOLD, anchor=CENTER),
            Label(self._ending, theme.STRONG.sized(17).outlined(), anchor=CENTER, fit=Fit.WRAP),
            Podium(places[:PODIUM], own, self._figure_of, self.hall.figure_scale, self._is_over),
            gap=2,
            grow=1,
        )
        rows = []
        for place in places:
            shows = (place.rank, place.racer, place.headline, place is own_place)
            rows.append(self.kept.part(place.racer.name, shows, partial(self._row, *shows)))
        another = Button("Another race", self._race_again, look=Look.PRIMARY, icon="icon/flag", key="again")
        listing = Panel(
            self._heading(places),
            ScrollList(rows, gap=4, grow=1, key="places"),
            Label("Choose a racer to watch their run.", theme.SMALL, color=theme.IRON, anchor=CENTER),
            another,
            gap=10,
            padding=(24, 24),
            width=520,
        )
        return [podium, listing]

    def on_change(self) -> None:
        if self._is_over and not self._has_cheered:
            self._has_cheered = True
            self.stage.audio.play("victory")
            self.effects.burst(STARS._replace(speed=420, seconds=1.6), 372, 260, 60)

    def on_key(self, key: KeyPress) -> bool:
        return self.stage.time - self._opened_at < DEAF_SECONDS

    def _verdict(self, places: list[Place], own: Place | None) -> str:
        if own is None:
            leader = labelled(places[0].racer.name, places[0].racer.is_bot)
            return f"{leader} wins" if self._is_over else "The race is on"
        if not self._is_over:
            return f"You are {ordinal(own.rank)} so far"
        return "You win!" if own.rank == 1 else f"You came {ordinal(own.rank)} of {len(places)}"

    def _heading(self, places: list[Place]) -> Widget:
        if self._is_over:
            crowd = Label(counted(len(places), "racer"), theme.STRONG, color=theme.IRON)
            return heading("icon/trophy", "Final places", crowd)
        running = sum(not place.racer.is_done for place in places)
        clock = Label(self._time_left, theme.NUMBER, color=theme.WARNING)
        return heading("icon/flag", f"{running} still racing", Picture("icon/hourglass", 22), clock)

    def _time_left(self) -> str:
        return clock_face(seconds_left(self.session, self.room.race))

    def _figure_of(self, place: Place) -> str:
        figure = (place.mark and self.hall.racer_figure(self.session, place.mark)) or self._figure
        return dressed(figure, place.racer.look.skin)

    def _row(self, rank: int, racer: Racer, headline: str, is_own: bool) -> Widget:
        standing = racer.standing
        detail = Label("racing", theme.CAPTION, color=theme.SUCCESS)
        if standing is not None:
            detail = Label(part_words(standing.tie_breaks[:1]), theme.CAPTION)
        elif racer.is_done:
            detail = Label("out", theme.CAPTION)
        return PlaceRow(
            _Placed(rank, racer.name, racer.is_bot),
            detail,
            Label(
                headline,
                theme.STRONG,
                color=row_color(is_own),
                anchor=RIGHT,
                width=max(76, text_width(headline, theme.STRONG)),
            ),
            Picture("icon/play" if standing else "icon/eye", 20),
            is_own=is_own,
            is_sought=is_own,
            on_click=partial(watch_run, self, racer.run_id or 0),
            tooltip="Watch the replay" if standing else "Watch it live",
            key=("racer", racer.name),
        )

    def _race_again(self) -> None:
        self.stage.settings.last_game = self.room.race.game
        self.app.go_to_hub()
        show_races(self.app)
