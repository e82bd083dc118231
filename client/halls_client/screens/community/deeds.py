"""What a player can do about another: befriend, mute, and invite to the guild."""

from collections.abc import Callable
from functools import partial

from halls_client.screens.base import AppScreen
from halls_client.ui import Button, Row, Tone, Widget, confirm
from halls_protocol import messages as m
from halls_protocol.community import Bond, Person
from halls_shared.community.guilds import Power, why_not

BUTTON_HEIGHT = 38


class Deeds:
    """`then` is called after each one, for the screen to ask anew."""

    def __init__(self, screen: AppScreen, then: Callable[[], object]) -> None:
        self._screen, self._then = screen, then

    def row(self, person: Person, *, worded: bool = True) -> Widget:
        """Empty for the player's own self. Without words, the buttons are icons with tooltips."""
        if person.bond is Bond.SELF:
            return Row()
        name = person.name
        bonds: dict[Bond, tuple[str, str, Callable[[], object]]] = {
            Bond.NONE: ("Add friend", "icon/befriend", partial(self.befriend, name)),
            Bond.ASKING: ("Accept friend", "icon/befriend", partial(self.befriend, name)),
            Bond.ASKED: ("Withdraw request", "icon/hourglass", partial(self.part, name)),
            Bond.FRIEND: ("Remove friend", "icon/heart", partial(self.ask_to_part, name)),
        }
        muting = ("Unmute", "icon/chat") if person.is_muted else ("Mute", "icon/mute")
        button = partial(self._button, name, worded)
        return Row(
            button("friend", *bonds[person.bond]),
            button("invite", "Invite to guild", "icon/guild", partial(self.invite, name), self._bar(person)),
            button("mute", *muting, partial(self.mute, name, not person.is_muted)),
            gap=4,
        )

    def befriend(self, name: str) -> None:
        self._do(m.SetFriend(name))

    def part(self, name: str) -> None:
        self._do(m.SetFriend(name, is_friend=False))

    def ask_to_part(self, name: str) -> None:
        question = f"To be friends with {name} again, you would both have to agree."
        confirm(self._screen.stage, "Remove this friend?", question, "Remove", partial(self.part, name))

    def mute(self, name: str, is_muted: bool = True) -> None:
        told = (
            (f"{name} is muted", "Undo it under People, in Muted.")
            if is_muted
            else (f"{name} is no longer muted", "")
        )
        self._do(m.SetMuted(name, is_muted), *told)

    def invite(self, name: str) -> None:
        self._do(m.InviteToGuild(name), f"{name} is invited", f"To {self._screen.session.persona.guild}.")

    def _bar(self, person: Person) -> str | None:
        persona = self._screen.session.persona
        if persona.role is None:
            return "You are in no guild."
        if person.guild == persona.guild:
            return "They are in your guild."
        return why_not(persona.role, Power.INVITE) or None

    def _button(
        self,
        name: str,
        worded: bool,
        key: str,
        words: str,
        icon: str,
        deed: Callable[[], object],
        disabled: str | None = None,
    ) -> Widget:
        return Button(
            words if worded else "",
            deed,
            icon=icon,
            size=14 if worded else 17,
            height=BUTTON_HEIGHT,
            tooltip=None if worded else words,
            disabled=disabled or self._screen.busy,
            key=f"{key}-{name}",
        )

    def _do(self, request: m.Request[m.Done], title: str = "", detail: str = "") -> None:
        def done(_: m.Done) -> None:
            if isinstance(request, m.SetMuted):
                self._screen.app.chat.reload()
            if title:
                self._screen.stage.toast(title, detail, tone=Tone.SUCCESS)
            self._then()

        self._screen.ask(self._screen.session.ask(request), done)
