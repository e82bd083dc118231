"""The keys that only a practice run has."""

from __future__ import annotations

from typing import TYPE_CHECKING

from halls_client.dungeons import actions
from halls_client.dungeons.hud.commands import Commands
from halls_client.dungeons.hud.console import Console
from halls_client.dungeons.hud.debug import draw_debug
from halls_client.ui import Action, Painter
from halls_shared.contract import Refused
from halls_shared.dungeons.inputs import Order, Verb

if TYPE_CHECKING:
    from halls_client.dungeons.run_screen import DungeonScreen


class Practice:
    def __init__(self, screen: DungeonScreen) -> None:
        self._screen = screen
        self.commands = Commands(screen)
        self._shows_debug = False
        self._spawned = 0

    def on_action(self, action: Action) -> None:
        screen, run = self._screen, self._screen.bind()
        if not run.terms.allows_debugging:
            raise Refused(f"{screen.stage.keys.key(action)} ({action.label.lower()}) works in practice only.")
        if action == actions.DEBUG:
            self._shows_debug = not self._shows_debug
        elif action == actions.CONSOLE:
            screen.stage.push(Console(screen.stage, self.commands))
        elif action == actions.SPAWN:
            screen.obey(Order(Verb.SPAWN, self._spawned % len(run.content.enemies)))
            self._spawned += 1
        else:
            screen.obey(Order(Verb.SKIP if action == actions.SKIP else Verb.INVINCIBLE))

    def draw(self, painter: Painter) -> None:
        if self._shows_debug:
            draw_debug(painter, self._screen.bind(), self._screen.room)
