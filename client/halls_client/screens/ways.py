"""The ways to the menus of competition. They lead to one another, so each is imported late."""

from __future__ import annotations

from typing import TYPE_CHECKING

from halls_client.screens.base import AppScreen

if TYPE_CHECKING:
    from halls_client.app import App


def show_challenges(app: App, code: str | None = None, game: str = "") -> None:
    from halls_client.screens.contests.challenges import ChallengesScreen

    app.stage.push(ChallengesScreen(app, code, game))


def show_ranked(app: App, game: str | None = None, season: int = 0) -> None:
    from halls_client.screens.ranked.ladder import RankedScreen

    app.stage.push(RankedScreen(app, game, season))


def show_duels(app: App, game: str) -> None:
    from halls_client.screens.ranked.duels import DuelsScreen

    app.stage.push(DuelsScreen(app, game))


def show_inbox(app: App) -> None:
    from halls_client.screens.ranked.inbox import InboxScreen

    app.stage.push(InboxScreen(app))


def show_races(app: App, code: str | None = None) -> None:
    from halls_client.screens.races.listing import RacesScreen

    app.stage.push(RacesScreen(app, code))


def show_live(app: App) -> None:
    from halls_client.screens.watching.live import LiveScreen

    app.stage.push(LiveScreen(app))


def show_history(app: App, player: str = "") -> None:
    from halls_client.screens.community.profile.screen import ProfileScreen, Tab

    app.stage.push(ProfileScreen(app, player, Tab.RUNS))


def watch_run(screen: AppScreen, run_id: int) -> None:
    from halls_client.screens.watching.opening import watch

    watch(screen, run_id)
