"""The screen of a run. It plays the ticks that come due, and hands their events to the room and the HUD."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from halls_client.dungeons import actions
from halls_client.dungeons.binding import bound
from halls_client.dungeons.controls import HANDS, Controls
from halls_client.dungeons.hud.death import DeathScreen
from halls_client.dungeons.hud.full_map import FullMap
from halls_client.dungeons.hud.hud import Hud
from halls_client.dungeons.hud.inventory import Inventory
from halls_client.dungeons.hud.practice import Practice
from halls_client.dungeons.lead import Splits, progress_lead
from halls_client.dungeons.room.view import RoomView
from halls_client.net.live_run import LiveRun
from halls_client.screens.races.rivalry import Lead
from halls_client.screens.real_time import RealTimeScreen
from halls_client.ui import Action, Painter, Widget
from halls_shared.contract import Event, Input, Mark, Refused
from halls_shared.dungeons.inputs import SWORD, WAIT, Order, Verb, tick
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.rules.tick import RISE_TICKS
from halls_shared.dungeons.scoring import percent_done

if TYPE_CHECKING:
    from halls_client.app import App

RESUME_SECONDS = 0.8
"""Enemies wait this long after a pause, or until the player moves."""


class DungeonScreen(RealTimeScreen):
    actions = actions.ACTIONS

    def __init__(self, app: App, run: LiveRun) -> None:
        super().__init__(app, run)
        self.room = RoomView(self, self.bind, look=self.look)
        self.controls = controls = Controls(self.stage)
        self.practice = Practice(self)
        self.hud = Hud(self)
        self._restart_splits()
        self._handlers: dict[Action, Callable[[], None]] = {
            actions.PREVIOUS_TOOL: lambda: controls.switch(self.bind(), -1),
            actions.NEXT_TOOL: lambda: controls.switch(self.bind(), 1),
            actions.POTION: partial(controls.order, Order(Verb.DRINK)),
            actions.RESET_ROCKS: partial(controls.order, Order(Verb.RESET_ROOM)),
            actions.MAP: lambda: self.stage.push(FullMap(self)),
            actions.INVENTORY: lambda: self.stage.push(Inventory(self)),
            actions.HINT: self.hud.guide.ask,
            **{action: partial(self._wield, place) for place, action in enumerate(actions.TOOLS, 1)},
            **{action: partial(self.practice.on_action, action) for action in actions.PRACTICE},
        }

    @property
    def is_animating(self) -> bool:
        return self.room.is_animating

    def bind(self) -> Run:
        return bound(self.run.simulation)

    def obey(self, order: Order) -> None:
        """Plays a tick with that order at once, even under an overlay. Raises `Refused`."""
        self.hear(self.run.play(tick(order=order)))

    def rise(self) -> None:
        self.step(tick(buttons=SWORD))

    def next_move(self) -> Input:
        """A sword that is still being swung must not raise the hero before the player has chosen."""
        move = self.controls.next_move()
        return WAIT if self.run.simulation.state.hero.fell_at else move

    def hear(self, events: Sequence[Event]) -> None:
        run = self.bind()
        self.room.show(events)
        self.hud.hear(run, events)
        if self.run.rival is not None:
            self._splits.follow(percent_done(run), run.state.tick)
        elif sighting := self.rivalry.sighting:
            simulation = self.run.simulation
            self._show_lead(progress_lead(simulation.rules.mark(simulation.state), sighting.mark))

    def lead(self, own: Mark, other: Mark) -> Lead:
        ghost = self.rivalry.ghost
        if ghost is None:
            return progress_lead(own, other)
        lead = self._splits.lead(ghost) or progress_lead(own, other)
        self._show_lead(lead)
        return lead

    def build(self) -> Widget:
        return self.hud.build()

    def update(self, dt: float) -> None:
        self.play_on(dt)
        run = self.bind()
        self.hud.update(run, dt)  # Before the room, so that its few words are rehearsed before many drawings.
        self.room.update(dt)
        self.music = "lair" if run.boss else "dungeon"
        has_lain = run.hero.fell_at and run.state.tick >= run.hero.fell_at + RISE_TICKS
        if has_lain and self.can_play and not self.pilot:
            self.stage.push(DeathScreen(self))

    def draw_behind(self, painter: Painter) -> None:
        self.room.draw(painter, self.between_ticks, self.rivalry.sighting)
        self.practice.draw(painter)
        self.hud.draw_behind(painter)

    def on_show(self) -> None:
        self.controls.let_go()
        self.stage.keyboard_in_use = False  # Or a tooltip would lie over the fight.
        if self.bind().scene.foes:
            self.clock.countdown_seconds = RESUME_SECONDS

    def on_action(self, action: Action) -> None:
        self.stage.keyboard_in_use = False
        if not self.can_play:
            return
        if action in HANDS:
            self.stage.pointer.leave()  # A mouse that rests on the HUD would keep a tooltip up.
            self.controls.press(action)
            self.clock.countdown_seconds = 0
            return
        try:
            self._handlers[action]()
        except Refused as refusal:
            self.stage.refuse(str(refusal))

    def on_rollback(self) -> None:
        self.controls.let_go()
        self.room.reset()
        self.hud.reset()
        self._restart_splits()

    def _show_lead(self, lead: Lead) -> None:
        self.room.ghost_lead = f"{'+' if lead.amount > 0 else '−'}{lead.words}" if lead.amount else ""

    def _wield(self, place: int) -> None:
        self.controls.wield(self.bind(), place)

    def _restart_splits(self) -> None:
        run = self.bind()
        self._splits = Splits(percent_done(run), run.state.tick)
