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
    app.stage.refuse("The trading post is not open yet.")


def show_season(app: App) -> None:
    app.stage.refuse("The season is not open yet.")


def show_profile(app: App, name: str = "") -> None:
    """With no name, the player's own."""
    app.stage.refuse("The profile is not open yet.")


def show_wardrobe(app: App) -> None:
    app.stage.refuse("The wardrobe is not open yet.")
