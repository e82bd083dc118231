"""Seasons that have ended: who won each ladder, and how the player did."""

from datetime import UTC, datetime
from functools import partial

from halls_client.hall import Hall
from halls_client.screens.base import AppScreen
from halls_client.screens.community.season.laurels import LAURELS
from halls_client.screens.paging import Pages
from halls_client.screens.parts import Name, chip
from halls_client.screens.ways import show_ranked
from halls_client.ui import Card, Column, Label, Panel, Picture, Row, Spacer, Widget, theme
from halls_protocol.community import SeasonResult
from halls_protocol.messages import SeasonArchive
from halls_shared.community.seasons import Laurel
from halls_shared.wording import counted

EMPTY = "This is the first season. When it ends, its champions and its ladders are kept here."


def past_seasons(screen: AppScreen, feed: Pages[SeasonArchive]) -> list[Widget | None]:
    seasons = feed.scroll_list(
        [_season(screen, result) for result in feed.value.seasons] if feed.value else [],
        gap=8,
        empty=EMPTY,
        grow=1,
        key=("seasons", feed.offset),
    )
    return [seasons, feed.pager()]


def _day(at_ms: int) -> str:
    day = datetime.fromtimestamp(at_ms / 1000, UTC)
    return f"{day.day} {day:%b %Y}"


def _season(screen: AppScreen, result: SeasonResult) -> Widget:
    season = result.season
    title = Row(
        Label(f"Season {season.number:,}", theme.HEADING.sized(21)),
        Label(f"{_day(season.opens_ms)} to {_day(season.closes_ms - 1)}", theme.CAPTION),
        Spacer(),
        chip("icon/guild", f"Best guild: {result.best_guild}", theme.PARCHMENT)
        if result.best_guild
        else None,
        chip("icon/season", f"You earned {counted(result.own_points, 'point')}", theme.GOLD),
        gap=10,
    )
    ladders = Row(*(_ladder(screen, hall, result) for hall in screen.app.open_halls), gap=6)
    return Panel(title, ladders, skin="ui/inset", padding=(14, 10))


def _ladder(screen: AppScreen, hall: Hall, result: SeasonResult) -> Widget:
    game, number = hall.game, result.season.number
    champion, rank = result.champions.get(game.name), result.own_ranks.get(game.name)
    words = Column(
        Name(
            champion or "No champion",
            theme.STRONG,
            color=theme.GOLD if champion else theme.SECONDARY,
            height=36,
        ),
        Label(f"Your rank: {rank:,}" if rank else "You were not on it", theme.CAPTION),
        gap=0,
        grow=1,
    )
    return Card(
        Row(
            Picture(hall.icon, 22),
            Label(game.title, theme.HEADING.sized(15), grow=1),
            Picture("icon/play", 14),
            gap=6,
        ),
        Row(Picture(LAURELS[Laurel.CHAMPION].art, 52, opacity=1 if champion else 0.3), words),
        on_click=partial(show_ranked, screen.app, game.name, number),
        gap=2,
        padding=(12, 10),
        grow=1,
        tooltip="See the ladder as it ended",
        key=("ladder", number, game.name),
    )
