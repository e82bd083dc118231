"""The buttons that lead from the hub and from each game's home to the menus that the games share."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Unpack

from halls_client.screens import ways
from halls_client.screens.badges import BadgedButton
from halls_client.screens.community.ways import show_notices, show_people
from halls_client.screens.refusals import NO_GAMES
from halls_client.ui import Button, Column, Row, Widget
from halls_client.ui.widget import Options

if TYPE_CHECKING:
    from halls_client.app import App


def inbox_button(app: App, text: str, *, size: float, **options: Unpack[Options]) -> Widget:
    options["key"] = "inbox"
    button = BadgedButton(text, partial(ways.show_inbox, app), icon="icon/letter", size=size, **options)
    return button.counting(lambda: app.session.unread_letters)


def notices_button(app: App) -> Widget:
    button = BadgedButton(
        "", partial(show_notices, app), icon="icon/bell", size=17, height=40, tooltip="Notices", key="notices"
    )
    return button.counting(lambda: len(app.session.persona.notices))


def hub_menu(app: App, challenge_code: str | None) -> Widget:
    large = partial(Button, stacked=True, size=14, grow=1, height=92)
    small = partial(Button, size=14, grow=1, height=36)
    community = BadgedButton(
        "Community",
        partial(show_people, app),
        icon="icon/people",
        stacked=True,
        size=14,
        grow=1,
        height=92,
        key="community",
    )
    no_games = None if app.open_halls else NO_GAMES
    return Column(
        Row(
            large(
                "Challenges",
                partial(ways.show_challenges, app, challenge_code),
                icon="icon/trophy",
                key="challenges",
            ),
            large(
                "Ranked", partial(ways.show_ranked, app), icon="icon/ghost", disabled=no_games, key="ranked"
            ),
            large("Races", partial(ways.show_races, app), icon="icon/flag", disabled=no_games, key="races"),
            community.counting(lambda: app.chat.unread),
            gap=4,
        ),
        Row(
            small("Watch live", partial(ways.show_live, app), icon="icon/eye", key="live"),
            small("History", partial(ways.show_history, app), icon="icon/log", key="history"),
            inbox_button(app, "Inbox", size=14, grow=1, height=36),
            gap=6,
        ),
        gap=4,
    )


def home_menu(app: App, game: str) -> Widget:
    button, sign = partial(Button, size=14, height=40), partial(Button, "", size=17, height=40)
    return Row(
        button(
            "Challenges", partial(ways.show_challenges, app, game=game), icon="icon/trophy", key="challenges"
        ),
        button("Ranked", partial(ways.show_ranked, app, game), icon="icon/ghost", key="ranked"),
        button("Races", partial(ways.show_races, app), icon="icon/flag", key="races"),
        sign(partial(ways.show_live, app), icon="icon/eye", tooltip="Watch live", key="live"),
        sign(partial(ways.show_history, app), icon="icon/log", tooltip="History", key="history"),
        inbox_button(app, "", size=17, height=40, tooltip="Inbox"),
        gap=5,
    )
