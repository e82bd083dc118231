"""The ways to the community's pages. They lead to one another, so each is imported late."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from halls_client.app import App
    from halls_protocol.community import Channel


def show_people(app: App) -> None:
    from halls_client.screens.community.people.screen import PeopleScreen

    app.stage.push(PeopleScreen(app))


def show_chat(app: App, channel: Channel | None = None) -> None:
    from halls_client.screens.community.chat.screen import ChatScreen

    app.stage.push(ChatScreen(app, channel))


def show_guild(app: App) -> None:
    from halls_client.screens.community.guild.screen import GuildScreen

    app.stage.push(GuildScreen(app))


def show_notices(app: App) -> None:
    from halls_client.screens.community.notices.screen import NoticesScreen

    app.stage.push(NoticesScreen(app))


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
