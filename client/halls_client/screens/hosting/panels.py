"""What the hosting screen shows: the invite, who is online, and what the network needs."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from halls_client.screens.community.rows import lamp, name_and_title, note, strip
from halls_client.screens.parts import heading
from halls_client.ui import (
    Button,
    Column,
    Divider,
    Fit,
    Label,
    Look,
    Panel,
    Picture,
    Row,
    ScrollList,
    Spacer,
    Stage,
    Tone,
    Widget,
    theme,
)
from halls_protocol.community import Person

if TYPE_CHECKING:
    from halls_client.app import App

NEEDS = (
    (
        "icon/defense",
        "On your home network",
        "If the firewall asks, let the game in. It needs TCP port {port}.",
    ),
    (
        "icon/signal",
        "Over the internet",
        "On your router, forward TCP port {port} to this computer, and give your public address here.",
    ),
)
PROMISES = (
    (
        "icon/letter",
        "You get an invite",
        "Only those who have it can sign up, and the connection is encrypted.",
    ),
    ("icon/hourglass", "Open while you play", "It closes when you quit. Everyone's progress waits here."),
)


def invite_card(stage: Stage, invite: str) -> Widget:
    def copy() -> None:
        stage.display.write_clipboard(invite)
        stage.toast("Invite copied", "Friends paste it under Servers.", tone=Tone.SUCCESS, icon="icon/copy")

    words = Label(invite, theme.BODY.sized(15), color=theme.PARCHMENT, fit=Fit.WRAP, grow=1)
    button = Button("Copy", copy, icon="icon/copy", look=Look.PRIMARY, size=16, autofocus=True, key="copy")
    return Column(
        Panel(Row(words, button, gap=14), skin="ui/inset", accent=theme.BRASS, padding=(14, 10)),
        note("Send it to your friends. They paste it under Servers, and sign up."),
    )


def needs(port: int) -> Widget:
    return Column(*(_point(icon, title, words.format(port=port), 30) for icon, title, words in NEEDS), gap=10)


def how_it_works(port: str) -> Widget:
    points = [_point(icon, title, words.format(port=port), 44) for icon, title, words in (*PROMISES, *NEEDS)]
    return side(heading("icon/help", "How it works"), Divider(), Column(*points, gap=44, padding=(0, 28)))


def roster(app: App) -> Widget:
    guests = app.steward.guests
    rows = ScrollList(list(map(partial(_guest, app), guests)), empty="No friend is here yet.", gap=4, grow=1)
    count = Label(f"{len(guests)} online", theme.STRONG, color=theme.SUCCESS) if guests else None
    return side(heading("icon/people", "In your world", count), Divider(), rows)


def side(*parts: Widget | None) -> Widget:
    return Panel(*parts, gap=10, padding=(28, 24), grow=1)


def _guest(app: App, guest: Person) -> Widget:
    hall = app.halls.get(guest.game)
    doing = Label(hall.game.title if hall else "In the halls", theme.SMALL, color=theme.IRON)
    return strip(lamp(True), name_and_title(guest.name, guest.is_bot, ""), Spacer(), doing, height=44)


def _point(icon: str, title: str, words: str, size: float) -> Widget:
    is_large = size > 32
    text = Column(
        Label(title, theme.STRONG.sized(18 if is_large else 15), color=theme.PARCHMENT),
        Label(words, theme.BODY if is_large else theme.SMALL, color=theme.IRON, fit=Fit.WRAP),
        gap=1,
        grow=1,
    )
    return Row(Picture(icon, size), text, gap=14)
