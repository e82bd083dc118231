"""The ways to the community's pages. They lead to one another, so each is imported late."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from halls_client.app import App


def show_people(app: App) -> None:
    app.stage.refuse("People is not open yet.")


def show_chat(app: App) -> None:
    app.stage.refuse("Chat is not open yet.")


def show_guild(app: App) -> None:
    app.stage.refuse("The guild is not open yet.")


def show_notices(app: App) -> None:
    app.stage.refuse("Notices are not open yet.")


def show_post(app: App) -> None:
    from halls_client.screens.community.post.screen import PostScreen

    if hall := next((hall for hall in app.open_halls if hall.market), None):
        app.stage.push(PostScreen(app, hall))
    else:
        app.stage.refuse("None of this server's games has goods to trade.")


def show_season(app: App) -> None:
    from halls_client.screens.community.season.screen import SeasonScreen

    app.stage.push(SeasonScreen(app))


def show_profile(app: App, name: str = "") -> None:
    """With no name, the player's own."""
    from halls_client.screens.community.profile.screen import ProfileScreen

    app.stage.push(ProfileScreen(app, name))


def show_wardrobe(app: App) -> None:
    from halls_client.screens.community.wardrobe.screen import WardrobeScreen

    app.stage.push(WardrobeScreen(app))
