"""The open challenges that are the guild's alone."""

from functools import partial

from halls_client.screens.base import AppScreen
from halls_client.screens.community.rows import vacancy
from halls_client.screens.contests.cards import challenge_card
from halls_client.screens.contests.make import offer_challenge
from halls_client.screens.paging import Pages
from halls_client.screens.refusals import NO_GAMES
from halls_client.screens.ways import show_challenges
from halls_client.ui import Button, Label, Look, Row, Widget, theme
from halls_protocol.messages import Challenges, ListChallenges
from halls_shared.community.guilds import Power, Role, why_not

PRIVATE = "Only members can find, enter or watch them."


class GuildContests:
    def __init__(self, screen: AppScreen) -> None:
        self._screen = screen
        self.pages: Pages[Challenges] = Pages(
            screen, lambda offset: screen.session.ask(ListChallenges(offset=offset, is_guild_only=True))
        )

    def build(self, role: Role) -> list[Widget | None]:
        screen = self._screen
        game = screen.app.game_to_offer()
        make = Button(
            "Set a challenge",
            partial(offer_challenge, screen, game, for_guild=True),
            look=Look.PRIMARY,
            icon="icon/trophy",
            size=16,
            sound=None,
            disabled=why_not(role, Power.CHALLENGE) or (None if game else NO_GAMES),
            key="set-challenge",
        )
        return [
            self._cards(),
            self.pages.pager(),
            Row(Label(PRIVATE, theme.SMALL, color=theme.IRON, grow=1), make),
        ]

    def _cards(self) -> Widget:
        screen, pages = self._screen, self.pages
        if pages.value and not pages.value.challenges:
            return vacancy(
                "icon/trophy", "No challenge is open", "The leader and officers can set one in any game."
            )
        cards = [
            challenge_card(screen, each, (), partial(show_challenges, screen.app, each.code), selected=False)
            for each in (pages.value.challenges if pages.value else ())
        ]
        return pages.scroll_list(cards, grow=1, key="contests")
