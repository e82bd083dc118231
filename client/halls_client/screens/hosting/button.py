"""The way to the hosting screen, which also tells how hosting goes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Unpack

from halls_client.ui import Button, Widget
from halls_client.ui.widget import Options

if TYPE_CHECKING:
    from halls_client.app import App


def hosting_words(app: App) -> str:
    if not app.steward.is_hosting:
        return "Host for friends"
    return f"Hosting: {len(app.steward.guests)} online" if app.steward.guests else "Hosting: invite friends"


def host_button(app: App, **options: Unpack[Options]) -> Widget:
    reason = None if app.has_session and app.is_own_world else "Go to your own world first."
    options["key"] = "host"
    return Button(
        hosting_words(app), app.show_hosting, icon="icon/people", size=14, disabled=reason, **options
    )
