"""The guild's members, those whom it has invited, and the way to invite more."""

from functools import partial

from halls_client.screens.base import AppScreen
from halls_client.screens.community.guild.member import MemberCard
from halls_client.screens.community.guild.roles import ICONS
from halls_client.screens.community.rows import lamp, name_and_title, strip
from halls_client.screens.community.ways import show_profile
from halls_client.screens.parts import Name
from halls_client.screens.ranking import name_field
from halls_client.screens.refusals import NO_NAME
from halls_client.ui import RIGHT, Button, Card, Column, Label, Picture, Row, ScrollList, Tone, Widget, theme
from halls_protocol import messages as m
from halls_protocol.community import Guild, Member
from halls_shared.community.guilds import Power, Role, why_not


class Roster:
    def __init__(self, screen: AppScreen) -> None:
        self._screen = screen
        self._name = name_field(self._invite_typed, "A player to invite")

    def build(self, guild: Guild, role: Role) -> list[Widget | None]:
        bar = why_not(role, Power.INVITE)
        rows = [*map(self._member, guild.members), *(self._invited(name, bar) for name in guild.invited)]
        invite = Button(
            "Invite",
            self._invite_typed,
            icon="icon/letter",
            size=15,
            height=40,
            disabled=bar or self._screen.busy,
            key="invite",
        )
        return [
            ScrollList(rows, gap=4, grow=1, key="roster"),
            Row(Label(bar, theme.SMALL, color=theme.IRON, grow=1) if bar else self._name, invite, gap=6),
        ]

    def _member(self, member: Member) -> Widget:
        screen = self._screen
        is_own = member.name == screen.session.welcome.name
        state = f"{member.role.capitalize()}  ·  {'Online' if member.is_online else 'Offline'}"
        words = Column(
            name_and_title(
                member.name, member.is_bot, member.title, theme.GOLD if is_own else theme.PARCHMENT
            ),
            Row(lamp(member.is_online), Label(state, theme.SMALL, color=theme.IRON), gap=5),
            gap=1,
            grow=1,
        )
        line = Row(
            Picture(ICONS[member.role], 34),
            words,
            self._figure(member.given, "gold given"),
            self._figure(member.points, "season points"),
            gap=10,
        )
        return Card(
            line, on_click=partial(self._choose, member, is_own), padding=(14, 7), key=f"member-{member.name}"
        )

    def _choose(self, member: Member, is_own: bool) -> None:
        if is_own:
            show_profile(self._screen.app, member.name)
        else:
            self._screen.stage.push(MemberCard(self._screen, member))

    def _figure(self, amount: int, caption: str) -> Widget:
        figure = Label(self._screen.stage.number(amount), theme.STRONG.sized(17), anchor=RIGHT)
        return Column(figure, Label(caption, theme.CAPTION, anchor=RIGHT), gap=0, width=92)

    def _invited(self, name: str, bar: str) -> Widget:
        screen = self._screen
        withdraw = Button(
            "Withdraw",
            lambda: screen.ask(screen.session.ask(m.InviteToGuild(name, is_invited=False))),
            size=13,
            disabled=bar or screen.busy,
            key=f"withdraw-{name}",
        )
        return strip(
            Picture("icon/letter", 26, opacity=0.7),
            Name(name, theme.STRONG, color=theme.IRON, grow=1),
            Label("Invited", theme.CAPTION),
            withdraw,
            height=44,
            key=("invited", name),
        )

    def _invite_typed(self) -> None:
        screen = self._screen

        def invited(_: m.Done) -> None:
            self._name.text = ""
            screen.stage.toast(f"{name} is invited", tone=Tone.SUCCESS, icon="icon/guild")

        if name := self._name.text.strip():
            screen.ask(screen.session.ask(m.InviteToGuild(name)), invited)
        else:
            screen.stage.refuse(NO_NAME)
