"""The screen of a run. It plays the ticks that come due, and hands their events to the field and the bars."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from halls_client.arena import actions
from halls_client.arena.binding import bound
from halls_client.arena.controls import ARROW_TURNS, NUDGE_DEGREES, TURNS, Controls
from halls_client.arena.field.field import Field
from halls_client.arena.field.sights import Intent
from halls_client.arena.hud.hud import Hud
from halls_client.arena.orders import Orders
from halls_client.net.live_run import LiveRun
from halls_client.screens.races.cards import CARD_WIDTH
from halls_client.screens.races.rivalry import Lead
from halls_client.screens.real_time import RealTimeScreen
from halls_client.ui import BOTTOM_RIGHT, WIDTH, Action, Painter, Stack, Widget
from halls_shared.arena.inputs import NO_ORDER, Order, Verb, read_runes, tick
from halls_shared.arena.rules.run import Run
from halls_shared.arena.rules.waves import why_not_call
from halls_shared.arena.state import Phase
from halls_shared.arena.units import Element
from halls_shared.contract import Event, Input, Mark, Refused
from halls_shared.wording import counted

if TYPE_CHECKING:
    from halls_client.app import App

RESUME_SECONDS = 1.5
_ALL_TURNS = TURNS | ARROW_TURNS


class ArenaScreen(RealTimeScreen):
    racing_verbs = (Verb.LOCK, Verb.COLLECT, Verb.CALL_WAVE)

    def __init__(self, app: App, run: LiveRun) -> None:
        super().__init__(app, run)
        self.field = Field(self.stage, self.arena, self.effects, self.look)
        self.tier = self.field.props.tier
        self.backdrop, self.music = self.field.backdrop, self.field.music
        self._orders = Orders()
        self._controls = controls = Controls(self.stage, self.field, self._orders, self.order)
        self._handlers: dict[Action, Callable[[], None]] = {
            actions.CAST: controls.cast_once,
            actions.TARGET: controls.lock_next,
            actions.COLLECT: controls.collect_best,
            **{action: partial(controls.turn, side * NUDGE_DEGREES) for action, side in _ALL_TURNS.items()},
        }
        self.actions = actions.ACTIONS
        self.hud = Hud(self)
        if self.arena.state.tick:
            self.clock.countdown_seconds = RESUME_SECONDS

    @property
    def arena(self) -> Run:
        return bound(self.run.simulation)

    @property
    def runes(self) -> tuple[Element, ...]:
        """As they will be once the waiting orders are played."""
        ordered = self._orders.latest(Verb.RUNES)
        return self.arena.state.spell.runes if ordered is None else read_runes(ordered)

    @property
    def intent(self) -> Intent:
        return self._controls.intent

    @property
    def is_animating(self) -> bool:
        return self.field.veil.is_closing

    def order(self, order: Order) -> None:
        """Queues it for the coming ticks, which take one each."""
        try:
            self._orders.add(order)
        except Refused as refusal:
            self.stage.refuse(str(refusal))

    def cast_once(self) -> None:
        """As soon as it can: at the lock, the last aim or the nearest enemy."""
        self._controls.cast_once()

    def hear(self, events: Sequence[Event]) -> None:
        self.field.hear(self.arena, events)
        self._controls.hear(events)
        self.hud.hear(events)

    def build(self) -> Widget:
        parts, card = self.hud.build(), self.rival_card()
        if card is not None:
            # No foe walks through this corner. The toasts that rise from it make room.
            edge = self.toast_spot.y
            above = edge - self.rivalry.card_height - 8
            self.toast_spot = self.toast_spot._replace(y=above, width=CARD_WIDTH, most=2)
            parts.insert(0, card.at(WIDTH - 14, edge, BOTTOM_RIGHT))
        return Stack(*parts)

    def lead(self, own: Mark, other: Mark) -> Lead:
        kills = own.progress - other.progress
        return Lead(kills, counted(abs(kills), "kill"))

    def update(self, dt: float) -> None:
        self.play_on(dt)
        self.hud.update(dt)
        self.actions = actions.ACTIONS if self.hud.is_shopping else (*actions.ACTIONS, *ARROW_TURNS)
        self.field.update(dt, self.between_ticks, self.hud.floor)
        self.field.shade.follow(self.rivalry.sighting)
        self.music = self.field.music

    def draw_behind(self, painter: Painter) -> None:
        is_at_hand = self.can_play and not self.pilot
        waiting = self.clock.countdown_seconds / RESUME_SECONDS if is_at_hand else 0
        self.field.draw(painter, self.intent if is_at_hand else Intent(), waiting)

    def draw_over(self, painter: Painter) -> None:
        self.hud.draw_over(painter)
        self.field.veil.draw_ending(painter)

    def on_show(self) -> None:
        self._controls.let_go()
        self.stage.keyboard_in_use &= self.hud.is_shopping  # Or a tooltip would lie over the fight.
        state = self.arena.state
        if state.phase is Phase.FIGHT or state.foes:
            self.clock.countdown_seconds = RESUME_SECONDS

    def on_action(self, action: Action) -> None:
        if action in self._handlers:
            self._handlers[action]()
        else:
            self.hud.on_action(action)

    def on_pointer(self, x: float, y: float, *, secondary: bool) -> None:
        if self.hud.floor.contains(x, y):
            self._controls.press_floor(x, y, secondary=secondary)

    def on_rollback(self) -> None:
        self._orders.clear()
        self.field.reset(self.arena)
        self.hud.reset()

    def steer(self, dt: float) -> None:
        self._controls.update(dt, TURNS if self.hud.is_shopping else _ALL_TURNS)

    def next_move(self) -> Input:
        order = self._orders.take()
        if order == NO_ORDER and self.stage.keyboard.held(actions.CALL_WAVE) and not why_not_call(self.arena):
            order = Order(Verb.CALL_WAVE)
        return tick(order, aim=self._controls.cast_at(), linger=self.hud.is_shopping)
