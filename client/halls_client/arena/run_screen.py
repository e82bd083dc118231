"""The screen of a run."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from halls_client.arena import actions
from halls_client.arena.hud.hud import Hud
from halls_client.net.live_run import LiveRun
from halls_client.screens.clock import FixedStep
from halls_client.screens.run import RunScreen
from halls_client.ui import Action, Painter, Stack, Widget
from halls_shared.arena.game import ArenaRules
from halls_shared.arena.inputs import NO_ORDER, WAIT, Order, Verb, read_runes, tick
from halls_shared.arena.loadout import visual_tier
from halls_shared.arena.rules.run import Run
from halls_shared.arena.units import TICKS_PER_SECOND, Element
from halls_shared.contract import Input, Refused

if TYPE_CHECKING:
    from halls_client.app import App


class ArenaScreen(RunScreen):
    actions = actions.ACTIONS
    music = "arena"

    def __init__(self, app: App, run: LiveRun) -> None:
        super().__init__(app, run)
        self.tier = visual_tier(self.arena.content, self.arena.terms.loadout.prestiges)
        self.backdrop = f"arena/backdrop/{self.tier}"
        self.pilot: Callable[[], Input] | None = None
        self.clock = FixedStep(TICKS_PER_SECOND)
        self._orders: deque[Order] = deque()
        self.hud = Hud(self)

    @property
    def arena(self) -> Run:
        simulation = self.run.simulation
        assert isinstance(simulation.rules, ArenaRules)
        return simulation.rules.bind(simulation.state)

    @property
    def runes(self) -> tuple[Element, ...]:
        rows = [order.subject for order in self._orders if order.verb is Verb.RUNES]
        return read_runes(rows[-1]) if rows else self.arena.state.spell.runes

    def order(self, order: Order) -> None:
        self._orders.append(order)

    def cast_once(self) -> None:
        pass

    def step(self, move: Input) -> None:
        try:
            events = self.run.play(move)
        except Refused as refusal:
            self.stage.refuse(str(refusal))
            events = self.run.play(WAIT)
        self.hud.hear(events)

    def build(self) -> Widget:
        return Stack(*self.hud.build())

    def update(self, dt: float) -> None:
        for _ in range(self.clock.advance(dt) if self.can_play else 0):
            if self.can_play:
                order = self._orders.popleft() if self._orders else NO_ORDER
                self.step(self.pilot() if self.pilot else tick(order, linger=self.hud.is_shopping))
        self.hud.update(dt)

    def draw_over(self, painter: Painter) -> None:
        self.hud.draw_over(painter)

    def on_action(self, action: Action) -> None:
        if action not in (actions.CAST, actions.TARGET, actions.AIM_LEFT, actions.AIM_RIGHT, actions.COLLECT):
            self.hud.on_action(action)

    def on_rollback(self) -> None:
        self._orders.clear()
        self.hud.reset()
