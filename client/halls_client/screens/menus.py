"""The buttons that lead from the hub and from each game's home to the menus of competition."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Unpack

from halls_client.screens import ways
from halls_client.screens.refusals import NO_GAMES
from halls_client.ui import Button, Column, Painter, Rect, Row, Widget, theme
from halls_client.ui.widget import Options

if TYPE_CHECKING:
    from halls_client.app import App

BADGE_SIZE = 24
MOST_ON_A_BADGE = 99


class _InboxButton(Button):
    """Its badge follows the session by itself."""

    app: App

    def draw_face(self, painter: Painter) -> None:
        super().draw_face(painter)
        if unread := self.app.session.unread_letters:
            disc = Rect(self.rect.right - BADGE_SIZE + 6, self.rect.y - 8, BADGE_SIZE, BADGE_SIZE)
            painter.glow(*disc.center, 26, theme.RED, 0.45 + 0.2 * self.stage.sway(1.6))
            painter.picture("ui/disc", disc.inset(-2, -2), tint=theme.INK)
            painter.picture("ui/disc", disc, tint=theme.RED)
            painter.text_in(str(min(unread, MOST_ON_A_BADGE)), disc, theme.BADGE.sized(13).outlined(1.5))


def inbox_button(app: App, text: str, *, size: float, **options: Unpack[Options]) -> Widget:
    options["key"] = "inbox"
    button = _InboxButton(text, partial(ways.show_inbox, app), icon="icon/letter", size=size, **options)
    button.app = app
    return button


def hub_menu(app: App, challenge_code: str | None) -> Widget:
    large = partial(Button, stacked=True, size=16, grow=1, height=92)
    small = partial(Button, size=14, grow=1, height=36)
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
            gap=6,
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
