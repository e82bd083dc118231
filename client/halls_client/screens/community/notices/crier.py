"""Tells of notices as they arrive. It is not ticked during a run, so those wait until that is left."""

from __future__ import annotations

from typing import TYPE_CHECKING

from halls_client.screens.community.frame import CommunityPage, Section
from halls_client.screens.community.notices.words import wording
from halls_protocol.community import Notice

if TYPE_CHECKING:
    from halls_client.app import App

MOST_TOLD_SINGLY = 2


class Crier:
    def __init__(self, app: App) -> None:
        self._app = app
        self._told: tuple[Notice, ...] = ()

    def tick(self) -> None:
        app, stage = self._app, self._app.stage
        notices = app.session.persona.notices
        if notices is self._told:
            return
        fresh, self._told = [notice for notice in notices if notice not in self._told], notices
        if isinstance(stage.top, CommunityPage) and stage.top.section is Section.NOTICES:
            return
        if len(fresh) > MOST_TOLD_SINGLY:
            stage.toast(f"{len(fresh)} new notices", "Read them under the hub's bell.", icon="icon/bell")
            return
        for notice in reversed(fresh):
            icon, title, detail = wording(app, notice)
            stage.toast(title, detail, icon=icon)
