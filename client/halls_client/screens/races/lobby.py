"""A race's lobby: its code and terms, who is in it, and getting ready. To leave the page is to leave it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from halls_client.errands import Work
from halls_client.net.race_room import RaceRoom
from halls_client.screens.contests.modifiers import modifier_chips
from halls_client.screens.lessons import HowToPlay
from halls_client.screens.parts import copy, heading
from halls_client.screens.races.places import PlacesScreen
from halls_client.screens.races.room_page import RoomPage
from halls_client.screens.races.seats import seats
from halls_client.screens.races.words import length_words
from halls_client.ui import (
    CENTER,
    Align,
    Button,
    Card,
    Divider,
    Fit,
    Label,
    Look,
    Panel,
    Picture,
    Row,
    Spacer,
    Tone,
    Widget,
    confirm,
    theme,
)
from halls_protocol.limits import MAX_RACERS
from halls_protocol.records import RacePhase, Racer
from halls_shared.contract import Refused
from halls_shared.wording import counted

if TYPE_CHECKING:
    from halls_client.app import App

CALLED_OFF = "A lobby is called off when everyone has left it, or when it has stood for an hour."


class LobbyScreen(RoomPage):
    title = "Race lobby"

    def __init__(self, app: App, room: RaceRoom) -> None:
        super().__init__(app, room)
        self._headcount = len(room.race.racers)
        self._is_setting_off = False

    def panels(self) -> list[Widget]:
        is_off = self.room.phase is RacePhase.CALLED_OFF
        return [
            Panel(*self._terms(), gap=10, padding=(28, 24), width=380),
            Panel(*(self._called_off() if is_off else self._racers()), gap=10, padding=(28, 24), grow=1),
        ]

    def on_change(self) -> None:
        room = self.room
        if room.race.starts_ms is None:
            if len(room.race.racers) > self._headcount:
                self.stage.audio.play("door")
            self._headcount = len(room.race.racers)
        elif not room.is_racing:
            if room.own is None:
                self.stage.toast("The race has begun without you", "You were not ready.", tone=Tone.WARNING)
            self.close()
            self.stage.push(PlacesScreen(self.app, room))
        elif not self._is_setting_off:
            self._is_setting_off = True
            self.app.errands.run(room.own_run(), self.app.play, self._held_back)

    def back(self) -> None:
        if self.room.phase is RacePhase.LOBBY and len(self.room.race.racers) == 1:
            question = "Nobody else is in it, so the race is called off and its code stops working."
            confirm(self.stage, "Leave the lobby?", question, "Call it off", self.close)
        else:
            super().back()

    def on_close(self) -> None:
        if self.room.phase is RacePhase.LOBBY:
            self.app.errands.forget(self.room.leave())

    def _held_back(self, refusal: Refused) -> None:
        self._is_setting_off = False
        self.stage.refuse(str(refusal))

    def _terms(self) -> list[Widget | None]:
        race, hall = self.room.race, self.hall
        code = Card(
            Row(Label(race.code, theme.NUMBER.sized(36)), Picture("icon/copy", 26), justify=Align.CENTER),
            on_click=partial(copy, self.stage, "Code", race.code),
            tooltip="Copy the code",
            key="code",
        )
        rules = f"One seed and one loadout for all. The best score after {length_words(race.length_ms)} wins."
        return [
            Label(hall.game.title, theme.TITLE, anchor=CENTER),
            Picture(hall.door, height=60, grow=1),
            Label(rules, anchor=CENTER, fit=Fit.WRAP),
            Row(*modifier_chips(race.modifiers), justify=Align.CENTER) if race.modifiers else None,
            code if self.room.phase is not RacePhase.CALLED_OFF else None,
            Button("How to play", self._show_lessons, icon="icon/help", size=15, height=40, sound=None),
        ]

    def _racers(self) -> list[Widget | None]:
        racers, own = self.room.race.racers, self.room.own
        ready = sum(racer.is_ready for racer in racers)
        count = Label(f"{len(racers)} of {MAX_RACERS}  ·  {ready} ready", theme.STRONG, color=theme.IRON)
        return [
            heading("icon/person", "Racers", count),
            seats(self.kept, racers, own),
            Divider(),
            Label(self._outlook(racers, own), anchor=CENTER, color=theme.PARCHMENT),
            self._buttons(racers, own) if own else None,
        ]

    def _outlook(self, racers: tuple[Racer, ...], own: Racer | None) -> str:
        waited_for = sum(not racer.is_ready for racer in racers)
        if own is None:
            return "You are no longer in this lobby."
        if len(racers) == 1:
            return "A race needs two. Share the code."
        if not own.is_ready:
            return "The countdown begins when everyone is ready."
        return f"Waiting for {counted(waited_for, 'racer')}." if waited_for else "Everyone is ready."

    def _buttons(self, racers: tuple[Racer, ...], own: Racer) -> Widget:
        host, *guests = racers
        start = Button(
            "Start now",
            partial(self._once_taught, self.room.start),
            icon="icon/flag",
            tooltip="Those who are not ready are left behind.",
            disabled=self.busy if any(guest.is_ready for guest in guests) else "No other racer is ready.",
            key="start",
        )
        ready = Button(
            "Not ready" if own.is_ready else "Ready",
            partial(self._once_taught, partial(self.room.set_ready, not own.is_ready)),
            look=Look.PLAIN if own.is_ready else Look.PRIMARY,
            icon="icon/cross" if own.is_ready else "icon/check",
            width=220,
            disabled=self.busy,
            autofocus=True,
            key="ready",
        )
        leave = Button("Leave", self.back, icon="icon/back", sound=None, key="leave")
        return Row(leave, Spacer(), start if own == host else None, ready, gap=12)

    def _called_off(self) -> list[Widget | None]:
        return [
            Spacer(),
            Picture("icon/flag", height=72, opacity=0.5),
            Label("This race has been called off", theme.TITLE, anchor=CENTER),
            Label(CALLED_OFF, anchor=CENTER, fit=Fit.WRAP),
            Row(Button("Leave", self.back, look=Look.PRIMARY, width=220, sound=None), justify=Align.CENTER),
            Spacer(),
        ]

    def _show_lessons(self, then: Callable[[], object] | None = None) -> None:
        self.stage.push(HowToPlay(self.stage, self.hall, then))

    def _once_taught(self, request: Callable[[], Work[None]]) -> None:
        """Read once the race has begun, the how-to-play card would spend its time."""
        if self.hall.game.name in self.stage.settings.seen_cards:
            self.ask(request())
        else:
            self._show_lessons(lambda: self.ask(request()))
