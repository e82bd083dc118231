"""What a player with no guild sees: the way to found one, and their invitations."""

from collections.abc import Callable, Sequence
from functools import partial

from halls_client.screens.base import AppScreen
from halls_client.screens.community.guild.heraldry import banner
from halls_client.screens.community.guild.standings import guild_words
from halls_client.screens.community.rows import strip
from halls_client.screens.parts import trouble
from halls_client.ui import (
    CENTER,
    Align,
    Button,
    Fit,
    Label,
    Look,
    Picture,
    Row,
    Spacer,
    TextField,
    Widget,
    theme,
)
from halls_protocol import messages as m
from halls_protocol.community import GuildRow
from halls_protocol.names import MAX_GUILD_NAME_LENGTH
from halls_shared.community.guilds import BONUS_PER_LEVEL, LEVEL_PRICES, MAX_MEMBERS
from halls_shared.contract import Refused
from halls_shared.wording import percent

GAINS = (
    ("icon/gold", f"Up to {percent(BONUS_PER_LEVEL * len(LEVEL_PRICES))} more idle income for all."),
    ("icon/chat", "A chat and challenges of your own."),
    ("icon/season", "A place in each season's standings."),
    ("icon/people", f"Room for {MAX_MEMBERS}, by invitation."),
)


class Founding:
    def __init__(self, screen: AppScreen, then: Callable[[], object]) -> None:
        self._screen, self._then = screen, then
        self._name = TextField(
            placeholder="Its name",
            max_length=2 * MAX_GUILD_NAME_LENGTH,
            on_submit=self._found,
            key="guild-name",
        )
        self._error: str | None = None

    def build(self) -> list[Widget | None]:
        gains = [
            Row(Picture(icon, 24), Label(words, theme.SMALL.sized(15), fit=Fit.WRAP, grow=1), gap=10)
            for icon, words in GAINS
        ]
        return [
            Row(banner(self._name.text.strip(), 160), justify=Align.CENTER),
            Label("Raise a banner", theme.TITLE, anchor=CENTER),
            *([Spacer(), trouble(self._error)] if self._error else [*gains, Spacer()]),
            self._name,
            Label("It is free. The name chooses the banner.", theme.CAPTION, anchor=CENTER),
            Button("Found a guild", self._found, look=Look.PRIMARY, disabled=self._screen.busy, key="found"),
        ]

    def _found(self) -> None:
        def founded(_: m.Done) -> None:
            self._name.text, self._error = "", None
            self._screen.stage.audio.play("level-up")
            self._then()

        def refused(refusal: Refused) -> None:
            self._error = str(refusal)
            self._screen.stage.audio.play("refuse")

        self._screen.ask(self._screen.session.ask(m.FoundGuild(self._name.text)), founded, refused)


def invitation_rows(
    screen: AppScreen, guilds: Sequence[GuildRow], then: Callable[[], object]
) -> list[Widget]:
    def answer(name: str, is_accepted: bool) -> None:
        screen.ask(screen.session.ask(m.AnswerInvitation(name, is_accepted)), lambda _: then())

    own = screen.session.persona.guild
    bar = f"Leave {own} first." if own else screen.busy
    button = partial(Button, size=14, width=100, height=38)
    return [
        strip(
            *guild_words(guild),
            button(
                "Join",
                partial(answer, guild.name, True),
                look=Look.PRIMARY,
                disabled=bar,
                key=f"join-{guild.name}",
            ),
            button(
                "Decline",
                partial(answer, guild.name, False),
                disabled=screen.busy,
                key=f"decline-{guild.name}",
            ),
            accent=theme.BRASS,
            key=("invitation", guild.name),
        )
        for guild in guilds
    ]
