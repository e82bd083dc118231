"""The season's page: the one under way, and the archive."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from halls_client.net.session import News
from halls_client.screens.community.frame import CommunityPage, Section
from halls_client.screens.community.season.archive import past_seasons
from halls_client.screens.community.season.present import present_season, standing
from halls_client.screens.feed import Feed
from halls_client.screens.paging import Pages
from halls_client.ui import Panel, Row, Spacer, Tabs, Widget
from halls_protocol.messages import GetSeason, GetSeasonArchive, PersonaChanged, SeasonTurned

if TYPE_CHECKING:
    from halls_client.app import App


class SeasonScreen(CommunityPage):
    title = "Season"
    section = Section.SEASON

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._present = Feed(self, lambda: self.session.ask(GetSeason()))
        self._past = Pages(self, lambda offset: self.session.ask(GetSeasonArchive(offset)))
        self._shows_past = False

    def panels(self) -> list[Widget]:
        feed, page = self._present, self._present.value
        if page:
            self.title = f"Season {page.season.number:,}"
        tabs = Tabs(
            {False: "This season", True: "Past seasons"},
            self._shows_past,
            partial(setattr, self, "_shows_past"),
        )
        top = Row(tabs, Spacer(), *(standing(self, page) if page else ()), height=46)
        if self._shows_past:
            body = past_seasons(self, self._past)
        elif page:
            body = [*present_season(self, page)]
        else:
            body = [feed.scroll_list([], grow=1)]
        return [Panel(top, *body, gap=10, grow=1)]

    def on_news(self, news: News) -> None:
        if isinstance(news, SeasonTurned | PersonaChanged):
            self._present.renew()
            self._past.renew()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._present.update()
        if self._shows_past:
            self._past.update()
