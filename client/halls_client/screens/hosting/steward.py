"""Keeps track of who is in the hosted world, and asks before anything that would end their game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from halls_client.net.conversation import Status
from halls_client.net.doorway import Terms
from halls_client.ui import Screen, confirm
from halls_client.ui.buttons import Handler
from halls_protocol.community import Bond, Person
from halls_protocol.messages import ListOnline, People
from halls_protocol.records import labelled

if TYPE_CHECKING:
    from halls_client.app import App

COUNT_EVERY_SECONDS = 1.5
MOST_NAMED = 3


class Steward:
    def __init__(self, app: App) -> None:
        self.doorway = app.sessions.doorway
        self.guests: tuple[Person, ...] = ()
        """Everyone online but the player, at the last count."""
        self.is_restarting = False
        """From a change of the doorway until the player is back in their world."""
        self._app = app
        self._counted_at = -COUNT_EVERY_SECONDS
        self._is_counting = False
        self._question: Screen | None = None

    @property
    def is_hosting(self) -> bool:
        return self.doorway.terms is not None

    def tick(self) -> None:
        self.is_restarting &= self.doorway.is_changing or not self._can_count
        if (terms := self.doorway.terms) is None:
            return
        settings = self._app.stage.settings
        settings.hosting_address, settings.hosting_port = (
            terms.address.place.rpartition(":")[0],
            terms.address.port,
        )
        if not (self._app.is_own_world or self.doorway.is_changing):
            self.change(None)
        self.count()

    def count(self) -> None:
        """Asks the server now and then, however often it is called."""
        app = self._app
        is_due = app.stage.time - self._counted_at >= COUNT_EVERY_SECONDS
        if is_due and self._can_count and not self._is_counting:
            self._is_counting = True
            app.errands.run(app.session.ask(ListOnline()), self._counted, lambda _: self._counted(None))

    def change(self, terms: Terms | None) -> None:
        self.doorway.change(terms)
        self.guests, self.is_restarting = (), True

    def warn(self, title: str, verb: str, go_on: Handler) -> bool:
        """Asks first, if that would end someone's game. False if there is nothing to ask."""
        stage = self._app.stage
        if not self.is_hosting or (self._can_count and not self.guests):
            return False
        if self._question not in stage.screens:
            fate = "This ends their game for now. Their progress is saved."
            confirm(stage, title, f"{self._who()} playing in your world. {fate}", verb, go_on)
            self._question = stage.top
        return True

    def guard(self, title: str, verb: str, go_on: Handler) -> None:
        if not self.warn(title, verb, go_on):
            go_on()

    @property
    def _can_count(self) -> bool:
        app = self._app
        return app.has_session and app.is_own_world and app.session.status is Status.ONLINE

    def _counted(self, online: People | None) -> None:
        self._is_counting, self._counted_at = False, self._app.stage.time
        if online is not None:
            self.guests = tuple(person for person in online.people if person.bond is not Bond.SELF)

    def _who(self) -> str:
        if not self._can_count:
            return "Friends may be"
        *others, last = (labelled(guest.name, guest.is_bot) for guest in self.guests)
        if len(others) > MOST_NAMED:
            others, last = others[:MOST_NAMED], "others"
        return f"{', '.join(others)} and {last} are" if others else f"{last} is"
