"""A challenge as a card in a list."""

from collections.abc import Sequence
from functools import partial

from halls_client.screens import entry
from halls_client.screens.base import AppScreen
from halls_client.screens.contests import modifiers
from halls_client.screens.contests.marks import streak_flame, streak_in
from halls_client.screens.entry import Phase
from halls_client.ui import Card, Column, Fit, Label, Picture, Row, Spacer, Widget, theme
from halls_client.ui.buttons import Handler
from halls_protocol.records import Challenge, Streak
from halls_shared.wording import counted

TIME_COLORS = {Phase.OPEN: theme.WARNING, Phase.UPCOMING: theme.SKY, Phase.CLOSED: theme.SECONDARY}


def challenge_card(
    screen: AppScreen, challenge: Challenge, streaks: Sequence[Streak], on_click: Handler, *, selected: bool
) -> Widget:
    session = screen.session
    hall, phase = screen.app.halls.get(challenge.game), entry.phase(session, challenge)
    name = Row(
        Label(challenge.name, theme.STRONG, color=theme.PARCHMENT, fit=Fit.WRAP, grow=1),
        Picture("icon/guild", 18) if challenge.guild else None,
        Picture(modifiers.ICON, 18) if challenge.modifiers else None,
        Picture("icon/lock", 18) if challenge.sealed else None,
        streak_flame(streak_in(challenge, streaks)) if phase is Phase.OPEN else None,
        gap=4,
    )
    terms = Row(
        Label(
            partial(entry.time_words, session, challenge), theme.CAPTION.sized(14), color=TIME_COLORS[phase]
        ),
        Spacer(),
        Label(_standing_words(screen, challenge), theme.SMALL, color=theme.IRON),
    )
    return Card(
        Row(Picture(hall.icon if hall else "icon/help", 34), Column(name, terms, gap=1, grow=1), gap=10),
        on_click=on_click,
        selected=selected,
        padding=(12, 9),
        key=challenge.code,
    )


def _standing_words(screen: AppScreen, challenge: Challenge) -> str:
    if challenge.own_rank is not None and not entry.attempt_under_way(screen.session, challenge):
        return f"Rank {challenge.own_rank:,} of {challenge.entrants:,}"
    if entry.phase(screen.session, challenge) is Phase.CLOSED:
        return counted(challenge.entrants, "player")
    return entry.attempt_words(screen.session, challenge)
