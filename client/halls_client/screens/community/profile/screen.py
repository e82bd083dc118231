"""Any player's profile, with their records, honours and runs. One's own also has the account's settings."""

from __future__ import annotations

from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING

from halls_client.net.session import News
from halls_client.screens.community.deeds import Deeds
from halls_client.screens.community.frame import CommunityPage, Section
from halls_client.screens.community.profile.card import player_card
from halls_client.screens.community.profile.honours import honour_shelves
from halls_client.screens.community.profile.own_account import OwnAccount
from halls_client.screens.community.profile.records import hall_records
from halls_client.screens.feed import Feed
from halls_client.screens.parts import trouble
from halls_client.screens.ranking import name_field
from halls_client.screens.refusals import NO_NAME
from halls_client.screens.watching.history import History
from halls_client.ui import Align, Button, Divider, Panel, Row, ScrollList, Spacer, Tabs, Widget
from halls_protocol.community import Bond, Person
from halls_protocol.messages import GetPlayer, ListFriends, PersonaChanged, PlayerPage
from halls_protocol.names import name_key
from halls_protocol.records import PlayerRecord
from halls_shared.contract import Refused

if TYPE_CHECKING:
    from halls_client.app import App

CARD_WIDTH = 328
NO_HONOURS = "No honours yet. Trophies and achievements are won in the halls, and laurels on the ladders."


class Tab(StrEnum):
    RECORDS = "Records"
    HONOURS = "Honours"
    RUNS = "Runs"
    ACCOUNT = "My account"


class ProfileScreen(CommunityPage):
    title = "Profile"

    def __init__(self, app: App, player: str = "", tab: Tab = Tab.RECORDS) -> None:
        """With no name, it is the player's own."""
        super().__init__(app)
        self._name = name_field(self._find)
        self._name_error: str | None = None
        self._tab, self._account = tab, OwnAccount(self)
        self._friends = Feed(self, lambda: self.session.ask(ListFriends()))
        self._deeds = Deeds(self, self._friends.ask_anew)
        self._show(player.strip() or self.session.welcome.name)

    def panels(self) -> list[Widget]:
        names = {tab: tab.value for tab in Tab if self._is_own or tab is not Tab.ACCOUNT}
        tabs = Tabs(names, self._tab, partial(setattr, self, "_tab"))
        tabs.children[list(names).index(self._tab)].autofocus = True
        top = Row(tabs, Spacer(), self._history.picker() if self._tab is Tab.RUNS else None, height=40)
        return [self._side(), Panel(top, *self._page(), grow=1)]

    def on_news(self, news: News) -> None:
        if isinstance(news, PersonaChanged):
            self._record.renew()
            self._friends.renew()
            self.refresh()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._record.update()
        if not self._is_own:
            self._friends.update()
        if self._tab is Tab.RUNS:
            self._history.update()

    def _show(self, player: str) -> None:
        self._is_own = name_key(player) == name_key(self.session.welcome.name)
        self.section = Section.PROFILE if self._is_own else None
        self._record = Feed(self, lambda: self.session.ask(GetPlayer(player)))
        self._history = History(self, player, is_own=self._is_own)
        if self._tab is Tab.ACCOUNT and not self._is_own:
            self._tab = Tab.RECORDS

    def _side(self) -> Widget:
        page = self._record.value
        find = Button(
            "", self._find, icon="icon/search", size=16, height=40, tooltip="Find that player", key="find"
        )
        return Panel(
            ScrollList([player_card(self, page.player)], grow=1, key="card") if page else Spacer(),
            self._dealings(page.player) if page and not self._is_own else None,
            Divider(),
            trouble(self._name_error) if self._name_error else None,
            Row(self._name, find, gap=5),
            width=CARD_WIDTH,
        )

    def _dealings(self, record: PlayerRecord) -> Widget | None:
        if (known := self._friends.value) is None:
            return None
        stranger = Person(record.name, record.is_bot, record.look, record.guild, Bond.NONE, False, False)
        person = next((one for one in known.people if one.name == record.name), stranger)
        return Row(self._deeds.row(person, worded=False), justify=Align.CENTER)

    def _page(self) -> list[Widget | None]:
        if self._tab is Tab.ACCOUNT:
            return [*self._account.build()]
        if self._tab is Tab.RUNS:
            return self._history.build()
        feed, rows_of = self._record, hall_records if self._tab is Tab.RECORDS else honour_shelves
        rows = feed.scroll_list(
            rows_of(self, feed.value.player) if feed.value else [],
            gap=12,
            empty=NO_HONOURS,
            grow=1,
            key=self._tab,
        )
        return [rows]

    def _find(self) -> None:
        def found(page: PlayerPage) -> None:
            self._name.text, self._name_error = "", None
            self._show(page.player.name)

        def refused(refusal: Refused) -> None:
            self._name_error = str(refusal)

        if self._name.text.strip():
            self.ask(self.session.ask(GetPlayer(self._name.text)), found, refused)
        else:
            self._name_error = NO_NAME
