"""What can be done about one member: their profile, their role, and their removal."""

from functools import partial

from halls_client.screens.base import AppScreen
from halls_client.screens.community.guild.roles import ICONS
from halls_client.screens.community.rows import name_and_title
from halls_client.screens.community.ways import show_profile
from halls_client.screens.parts import time_ago
from halls_client.ui import Button, Column, Dialog, Label, Look, Picture, Row, Widget, confirm, grid, theme
from halls_protocol import messages as m
from halls_protocol.community import Member
from halls_shared.community.guilds import Power, Role, why_not, why_not_remove


class MemberCard(Dialog):
    def __init__(self, screen: AppScreen, member: Member) -> None:
        super().__init__(screen.stage, member.role.capitalize(), width=560)
        self._screen, self._member = screen, member

    def content(self) -> list[Widget | None]:
        member, session = self._member, self._screen.session
        own = session.persona.role or Role.MEMBER
        joined = f"Joined {time_ago(session.server_now_ms, member.joined_ms).lower()}"
        words = Column(
            name_and_title(member.name, member.is_bot, member.title),
            Label(joined, theme.SMALL, color=theme.IRON),
            gap=2,
            grow=1,
        )
        other = Role.MEMBER if member.role is Role.OFFICER else Role.OFFICER
        button, bar = partial(Button, size=16, height=44), why_not(own, Power.APPOINT) or None
        deeds: list[Widget] = [
            button("Profile", self._show_profile, icon="icon/person"),
            button(
                f"Make {other}",
                partial(self._do, m.SetRole(member.name, other)),
                icon=ICONS[other],
                disabled=bar,
            ),
            button("Hand over", self._ask_to_hand_over, icon="icon/crown", disabled=bar),
            button(
                "Remove",
                self._ask_to_remove,
                look=Look.DANGER,
                disabled=why_not_remove(own, member.role) or None,
            ),
        ]
        return [
            Row(Picture(ICONS[member.role], 52), words, gap=14),
            grid(deeds, 2),
            button("Close", self.back, sound=None),
        ]

    def _show_profile(self) -> None:
        self.close()
        show_profile(self._screen.app, self._member.name)

    def _ask_to_hand_over(self) -> None:
        name = self._member.name
        question = f"{name} will lead the guild, and you will be an officer. Only they can hand it back."
        confirm(
            self.stage,
            "Hand over the guild?",
            question,
            "Hand over",
            partial(self._do, m.SetRole(name, Role.LEADER)),
        )

    def _ask_to_remove(self) -> None:
        name = self._member.name
        question = (
            f"{name} loses the guild's bonus, chat and challenges. What they gave stays in the treasury."
        )
        confirm(
            self.stage, "Remove this member?", question, "Remove", partial(self._do, m.RemoveMember(name))
        )

    def _do(self, request: m.Request[m.Done]) -> None:
        self.close()
        self._screen.ask(self._screen.session.ask(request))
