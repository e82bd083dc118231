"""The camp: the Hundred Dungeons' title screen."""

from halls_client.net.live_run import LiveRun
from halls_client.screens.home import HomeScreen
from halls_client.ui import CENTER, Panel, Row, Stack, Widget
from halls_shared.dungeons.game import DUNGEONS, QUEST


class Camp(HomeScreen):
    game = DUNGEONS
    backdrop = "dungeons/backdrop"
    main_mode = QUEST.name
    invitation = "Enter the dungeon"
    practice_note = "The same seed holds the same dungeon."

    def build(self) -> Widget:
        return Stack(Panel(self.main_button(), Row(*self.small_buttons(16)), width=400).at(640, 360, CENTER))

    def continue_words(self, run: LiveRun) -> str:
        return "Continue"
