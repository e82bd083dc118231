"""The player's guild, or the ways into one."""

from __future__ import annotations

from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING

from halls_client.net.session import News
from halls_client.screens.community.frame import CommunityPage, Section
from halls_client.screens.community.guild.contests import GuildContests
from halls_client.screens.community.guild.heraldry import banner
from halls_client.screens.community.guild.outside import Founding, invitation_rows
from halls_client.screens.community.guild.roles import role_table
from halls_client.screens.community.guild.roster import Roster
from halls_client.screens.community.guild.standings import GuildTable
from halls_client.screens.community.guild.treasury import treasury
from halls_client.screens.community.rows import vacancy
from halls_client.screens.community.ways import show_chat
from halls_client.screens.feed import Feed
from halls_client.screens.parts import Name
from halls_client.ui import (
    CENTER,
    Align,
    Button,
    Label,
    Panel,
    Row,
    ScrollList,
    Spacer,
    Tabs,
    Widget,
    confirm,
    theme,
)
from halls_protocol import messages as m
from halls_protocol.community import Channel, Guild
from halls_shared.community.guilds import MAX_MEMBERS, Role

if TYPE_CHECKING:
    from halls_client.app import App

UNINVITED = "A guild's leader or officers can invite you. Ask in the hall's chat, or found your own."


class Leaf(StrEnum):
    ROSTER = "Roster"
    CHALLENGES = "Challenges"
    INVITATIONS = "Invitations"
    STANDINGS = "Standings"
    ROLES = "Roles"


class GuildScreen(CommunityPage):
    title = "Guild"
    section = Section.GUILD

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._page = Feed(self, lambda: self.session.ask(m.GetGuild()))
        self._founding, self._roster = Founding(self, self._page.ask_anew), Roster(self)
        self._contests, self._table = GuildContests(self), GuildTable(self)
        self._chosen: Leaf | None = None

    def panels(self) -> list[Widget]:
        feed = self._page
        if (page := feed.value) is None:
            return [Panel(feed.scroll_list([], grow=1), grow=1)]
        side = self._standard(page.guild) if page.guild else self._founding.build()
        tabs = Tabs(
            {leaf: leaf.value for leaf in self._leaves}, self._leaf, partial(setattr, self, "_chosen")
        )
        return [
            Panel(*side, padding=(22, 22), width=350),
            Panel(tabs, *self._leaf_content(page), padding=(24, 22), grow=1),
        ]

    def on_show(self) -> None:
        self._contests.pages.ask_anew()

    def on_news(self, news: News) -> None:
        if isinstance(news, m.GuildChanged | m.PersonaChanged | m.SeasonTurned):
            for feed in (self._page, self._contests.pages, self._table.pages):
                feed.ask_anew()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._page.update()
        if self._leaf is Leaf.CHALLENGES:
            self._contests.pages.update()
        elif self._leaf is Leaf.STANDINGS:
            self._table.pages.update()

    @property
    def _leaves(self) -> list[Leaf]:
        page = self._page.value
        if page is None or page.guild is None:
            return [Leaf.INVITATIONS, Leaf.STANDINGS]
        return [leaf for leaf in Leaf if page.invitations or leaf is not Leaf.INVITATIONS]

    @property
    def _leaf(self) -> Leaf:
        return self._chosen if self._chosen and self._chosen in self._leaves else self._leaves[0]

    @property
    def _role(self) -> Role:
        return self.session.persona.role or Role.MEMBER

    def _leaf_content(self, page: m.GuildPage) -> list[Widget | None]:
        match self._leaf:
            case Leaf.ROSTER if page.guild:
                return self._roster.build(page.guild, self._role)
            case Leaf.CHALLENGES:
                return self._contests.build(self._role)
            case Leaf.STANDINGS:
                return self._table.build()
            case Leaf.ROLES:
                return role_table(self._role)
        rows = invitation_rows(self, page.invitations, self._answered)
        return [ScrollList(rows, grow=1) if rows else vacancy("icon/letter", "No invitations", UNINVITED)]

    def _answered(self) -> None:
        self._chosen = None
        self._page.ask_anew()

    def _standard(self, guild: Guild) -> list[Widget | None]:
        online = sum(member.is_online for member in guild.members)
        facts = f"{len(guild.members)} of {MAX_MEMBERS} members  ·  {online} online"
        button = partial(Button, size=14, height=38, grow=1)
        return [
            Row(banner(guild.name, 170), justify=Align.CENTER),
            Name(guild.name, theme.TITLE, anchor=CENTER, height=36),
            Label(facts, theme.SMALL.sized(15), color=theme.IRON, anchor=CENTER),
            Spacer(),
            treasury(self, guild, self._role),
            Row(
                button("Guild chat", partial(show_chat, self.app, Channel.GUILD), icon="icon/chat"),
                button(
                    "Leave", partial(self._ask_to_leave, guild), icon="icon/flee", sound=None, key="leave"
                ),
                gap=6,
            ),
        ]

    def _ask_to_leave(self, guild: Guild) -> None:
        others = [member.name for member in guild.members if member.name != self.session.welcome.name]
        if others:
            heir = f"{others[0]} will lead it. " if self._role is Role.LEADER else ""
            question = f"{heir}You lose its bonus, and need an invitation to come back. What you gave stays."
        else:
            question = "You are its last member, so the guild ends. Its treasury and its bonus are lost."
        confirm(
            self.stage,
            "Leave the guild?",
            question,
            "Leave",
            lambda: self.ask(self.session.ask(m.LeaveGuild())),
        )
