"""Who is online, the player's friends, and those whom they have muted."""

from __future__ import annotations

from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING

from halls_client.cosmetics.pictures import portrait
from halls_client.cosmetics.titles import title_of
from halls_client.net.session import News
from halls_client.screens.community.deeds import Deeds
from halls_client.screens.community.frame import CommunityPage, Section
from halls_client.screens.community.people.row import muted_row, person_row
from halls_client.screens.community.rows import note, vacancy
from halls_client.screens.paging import Pages
from halls_client.screens.parts import Name, game_picker, trouble
from halls_client.screens.ranking import name_field
from halls_client.screens.refusals import NO_NAME
from halls_client.screens.watching.watchable import WATCHABLE, watchable_toggle
from halls_client.ui import (
    CENTER,
    Align,
    Button,
    Divider,
    Label,
    Panel,
    Row,
    Spacer,
    Tabs,
    Tone,
    Widget,
    theme,
)
from halls_protocol import messages as m
from halls_protocol.community import Bond, Person
from halls_protocol.limits import MAX_LISTED
from halls_shared.contract import Refused

if TYPE_CHECKING:
    from halls_client.app import App

RENEW_SECONDS = 4
"""The server sends no news of who comes and goes."""
MUTING = "Nothing they say, ask or offer will reach you. They are not told."


class Company(StrEnum):
    ONLINE = "Online"
    FRIENDS = "Friends"
    MUTED = "Muted"


VACANCIES = {
    Company.ONLINE: (
        "icon/people",
        "The halls are quiet",
        "To meet others, join or host a server under Servers.",
    ),
    Company.FRIENDS: ("icon/befriend", "No friends yet", "Add one by name, or from those who are online."),
    Company.MUTED: ("icon/mute", "Nobody is muted", f"Mute a player from a list or from chat. {MUTING}"),
}


class PeopleScreen(CommunityPage):
    title = "People"
    section = Section.PEOPLE

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._company = Company.ONLINE
        self._pages: Pages[m.People] = Pages(self, self._fetch, RENEW_SECONDS)
        self._deeds = Deeds(self, self._pages.ask_anew)
        self._name = name_field(self._add_typed)
        self._error: str | None = None
        self._race_game = app.game_to_offer()

    def panels(self) -> list[Widget]:
        tabs = Tabs({each: each.value for each in Company}, self._company, self._show)
        top = Row(tabs, Spacer(), self._pages.pager("Previous", "Next"))
        return [Panel(top, *self._list(), padding=(22, 22), grow=1), self._own_side()]

    def on_news(self, news: News) -> None:
        if isinstance(news, m.PersonaChanged):
            self._pages.ask_anew()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._pages.update()

    async def _fetch(self, offset: int) -> m.People:
        if (company := self._company) is Company.ONLINE:
            return await self.session.ask(m.ListOnline(offset))
        known = (await self.session.ask(m.ListFriends())).people
        people = [
            one for one in known if (one.is_muted if company is Company.MUTED else one.bond != Bond.NONE)
        ]
        return m.People(tuple(people[offset : offset + MAX_LISTED]), len(people) > offset + MAX_LISTED)

    def _list(self) -> list[Widget]:
        pages = self._pages
        people = pages.value.people if pages.value else ()
        if pages.value and not pages.offset and all(one.bond is Bond.SELF for one in people):
            return [*map(self._row, people), vacancy(*VACANCIES[self._company])]
        rows = pages.scroll_list(
            [self._row(person) for person in people], gap=4, grow=1, key=(self._company, pages.offset)
        )
        return [rows]

    def _row(self, person: Person) -> Widget:
        if self._company is Company.MUTED:
            return muted_row(self, person, self._deeds)
        return person_row(self, person, self._deeds, self._race_game)

    def _own_side(self) -> Widget:
        look, caption = self.session.persona.look, partial(Label, style=theme.HEADING.sized(16))
        add = Button(
            "", self._add_typed, icon="icon/befriend", height=40, tooltip="Ask them", key="add-friend"
        )
        picker = self._race_game and game_picker(
            self.app, self._race_game, partial(setattr, self, "_race_game")
        )
        return Panel(
            Row(portrait(look, 104), justify=Align.CENTER),
            Name(self.session.welcome.name, theme.HEADING.sized(22), anchor=CENTER, height=30),
            Label(title, color=theme.PRESTIGE, anchor=CENTER) if (title := title_of(look.title)) else None,
            Divider(),
            caption("Add a friend"),
            Row(self._name, add, gap=4),
            trouble(self._error) if self._error else note("You are friends once they accept."),
            Spacer(),
            caption("Invite to race in") if picker else None,
            picker or None,
            Divider(),
            Row(Label(WATCHABLE, theme.BODY.sized(15), grow=1), watchable_toggle(self.app), gap=4),
            padding=(22, 22),
            width=290,
        )

    def _show(self, company: Company) -> None:
        self._company = company
        self._pages.restart()

    def _add_typed(self) -> None:
        def asked(_: m.Done) -> None:
            self._name.text, self._error = "", None
            self.stage.toast(f"You have asked {name}", tone=Tone.SUCCESS, icon="icon/befriend")
            self._show(Company.FRIENDS)

        if name := self._name.text.strip():
            self.ask(self.session.ask(m.SetFriend(name)), asked, self._refused)
        else:
            self._refused(Refused(NO_NAME))

    def _refused(self, refusal: Refused) -> None:
        self._error = str(refusal)
        self.stage.audio.play("refuse")
