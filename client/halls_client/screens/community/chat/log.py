"""The lines of a room as they are shown: what each player said in a row, and then what is not yet sent."""

from functools import partial
from itertools import groupby

from halls_client.net.conversation import Status
from halls_client.screens.base import AppScreen
from halls_client.screens.community.chat.rooms import Room, Unsent
from halls_client.screens.community.deeds import Deeds
from halls_client.screens.community.rows import name_and_title
from halls_client.screens.community.ways import show_profile
from halls_client.screens.parts import time_ago
from halls_client.screens.standings import OWN_TINT
from halls_client.ui import Button, Clickable, Fit, Label, Panel, Picture, Row, Spacer, Widget, theme
from halls_protocol.community import ChatLine

SPELL_MS = 5 * 60_000
"""One player's lines within the same such stretch stand under one heading."""
_small_button = partial(Button, size=13, height=28)


def speeches(screen: AppScreen, room: Room, deeds: Deeds) -> list[Widget]:
    runs = groupby(room.lines or (), lambda line: (line.name, line.at_ms // SPELL_MS))
    said = [_speech(screen, list(lines), deeds) for _, lines in runs]
    return [*said, *(_unsent(screen, room, unsent) for unsent in room.unsent)]


def _speech(screen: AppScreen, lines: list[ChatLine], deeds: Deeds) -> Widget:
    last = lines[-1]
    is_own = last.name == screen.session.welcome.name
    speaker = Clickable(
        name_and_title(last.name, last.is_bot, last.title, theme.GOLD if is_own else theme.SKY),
        partial(show_profile, screen.app, last.name),
        tooltip="See the profile",
    )
    mute = Clickable(
        Picture("icon/mute", 22, opacity=0.6),
        partial(deeds.mute, last.name),
        tooltip="Mute this player",
        key=f"mute-{lines[0].id}",
    )
    when = Label(lambda: time_ago(screen.session.server_now_ms, last.at_ms), theme.CAPTION, color=theme.IRON)
    return Panel(
        Row(speaker, Spacer(), when, Spacer(22) if is_own else mute),
        *(Label(line.text, color=theme.WHITE, fit=Fit.WRAP) for line in lines),
        skin="ui/row",
        tint=OWN_TINT if is_own else theme.RAISED,
        gap=2,
        padding=(12, 6),
        key=("speech", lines[0].id),
    )


def _unsent(screen: AppScreen, room: Room, unsent: Unsent) -> Widget:
    def progress() -> str:
        is_online = screen.session.status is Status.ONLINE
        return "Sending…" if is_online else "It will be sent when the server answers."

    if unsent.refusal is None:
        state = Row(Picture("icon/hourglass", 18), Label(progress, theme.SMALL, color=theme.IRON), gap=6)
    else:
        state = Row(
            Picture("icon/warning", 18),
            Label(f"Not sent. {unsent.refusal}", theme.SMALL, color=theme.DANGER, fit=Fit.WRAP, grow=1),
            _small_button("Send again", partial(room.send, unsent)),
            _small_button("Discard", partial(room.discard, unsent)),
            gap=6,
        )
    return Panel(
        state,
        Label(unsent.text, color=theme.IRON, fit=Fit.WRAP),
        skin="ui/inset",
        accent=theme.DANGER if unsent.refusal else None,
        gap=2,
        padding=(12, 6),
        key=("unsent", id(unsent)),
    )
