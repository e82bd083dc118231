"""What the camp and its pages share: the land behind them, the top bar and the account."""

from __future__ import annotations

from typing import TYPE_CHECKING

from halls_client.dungeons.epilogue import DAWN, NIGHT
from halls_client.net.live_run import LiveRun
from halls_client.screens.entry import open_run
from halls_client.screens.home import HomeScreen
from halls_client.ui import Widget
from halls_shared.dungeons.game import DUNGEONS, QUEST
from halls_shared.dungeons.progress import COINS, DungeonsProgress, Progress
from halls_shared.dungeons.schema.pack import Content
from halls_shared.dungeons.units import DUNGEON_COUNT

if TYPE_CHECKING:
    from halls_client.app import App


class CampScreen(HomeScreen):
    game = DUNGEONS
    purse_note = "Coins. Quests pay them, and the pedlar takes them."

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.backdrop = DAWN if self.progress.cleared == DUNGEON_COUNT else NIGHT

    @property
    def content(self) -> Content:
        content: Content = self.session.content(DUNGEONS.name)
        return content

    @property
    def progress(self) -> Progress:
        progress: Progress = self.session.progress(DUNGEONS.name)
        return progress

    @property
    def rules(self) -> DungeonsProgress:
        return DungeonsProgress(self.content)

    @property
    def quest(self) -> LiveRun | None:
        return open_run(self.session, DUNGEONS.name, QUEST.name)

    @property
    def quest_number(self) -> int:
        """Zero while none is open."""
        return int(self.quest.simulation.header.place) if self.quest else 0

    def bar(self, page: str = "") -> Widget:
        return self.top_bar(COINS, self.progress.coins, page)
