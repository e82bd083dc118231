"""Turns the mouse and the keys into each tick's aim, and into orders to lock and to collect."""

from collections.abc import Callable, Sequence
from math import atan2, cos, degrees, dist, radians, sin

from halls_client.arena import actions
from halls_client.arena.field.field import Field
from halls_client.arena.field.sights import Intent
from halls_client.arena.orders import Orders
from halls_client.ui import Action, Stage
from halls_client.ui.geometry import clamp
from halls_client.ui.marks import Point
from halls_shared.arena import events
from halls_shared.arena.inputs import Order, Verb
from halls_shared.arena.state import Drop, DropKind, Foe
from halls_shared.arena.units import SUBPIXELS
from halls_shared.contract import Event

CAST_BUTTON = "cast"
AIM_REACH = 250
WIDEST_AIM_DEGREES = 105
NUDGE_DEGREES = 2
FIRST_TURN_DEGREES_PER_SECOND, FULL_TURN_DEGREES_PER_SECOND = 50, 190
TURN_RAMP_SECONDS = 0.35
"""A held key turns the aim slowly at first, so that a tap is fine and a sweep is quick."""
LOW_MANA_CASTS = 3
TURNS = {actions.AIM_LEFT: -1, actions.AIM_RIGHT: 1}
ARROW_TURNS = {actions.ARROW_LEFT: -1, actions.ARROW_RIGHT: 1}
_WORTH = (DropKind.SPRITE, DropKind.ESSENCE, DropKind.IRON, DropKind.MANA)


class Controls:
    def __init__(self, stage: Stage, field: Field, orders: Orders, order: Callable[[Order], None]) -> None:
        self._stage, self._field, self._orders, self._order = stage, field, orders, order
        self._aim: Point | None = None
        """Where the player last pointed. A lock or a new wave forgets it."""
        self._aims_by_mouse = self._holds_floor = self._owes_cast = False
        self._turning_seconds = 0.0

    @property
    def intent(self) -> Intent:
        return Intent(None if self._lock else self._aim, self._pointer)

    def cast_once(self) -> None:
        self._owes_cast = True

    def let_go(self) -> None:
        self._holds_floor = self._owes_cast = False

    def press_floor(self, x: float, y: float, *, secondary: bool) -> None:
        """The right button lets go of both the lock and the aim."""
        if secondary:
            self._aim = None
            self._set_lock(0)
            return
        foe, drop = self._field.foes.at(x, y), self._field.drops.at(x, y)
        if drop:
            self._collect(drop)
        if foe or not drop:
            self._holds_floor = self._owes_cast = self._aims_by_mouse = True
            self._aim = None if foe else (x, y)
            self._set_lock(foe.id if foe else 0)

    def turn(self, angle: float) -> None:
        """Degrees clockwise, from wherever the next spell would have gone."""
        mage_x, mage_y = self._field.props.mage
        x, y = self._target() or self._ahead
        heading = degrees(atan2(x - mage_x, mage_y - y)) + angle
        heading = radians(clamp(heading, -WIDEST_AIM_DEGREES, WIDEST_AIM_DEGREES))
        self._aim = (mage_x + AIM_REACH * sin(heading), mage_y - AIM_REACH * cos(heading))
        self._aims_by_mouse = False
        self._set_lock(0)

    def lock_next(self) -> None:
        if ids := [foe.id for foe in sorted(self._field.props.state.foes, key=self._distance)]:
            self._aim = None
            self._set_lock(ids[(ids.index(self._lock) + 1) % len(ids)] if self._lock in ids else ids[0])

    def collect_best(self) -> None:
        """Mana when it runs short. Else a sprite, which would fade, and then what is rarest."""
        state = self._field.props.state
        is_short = state.mana < LOW_MANA_CASTS * state.spell.cost

        def rank(drop: Drop) -> tuple[bool, int, int]:
            return not (is_short and drop.kind is DropKind.MANA), _WORTH.index(drop.kind), -drop.amount

        if lying := [drop for drop in state.drops if Order(Verb.COLLECT, drop.id) not in self._orders]:
            self._collect(min(lying, key=rank))

    def update(self, dt: float, turns: dict[Action, int]) -> None:
        """Each frame of play. `turns` are the keys that now turn the aim, each with its direction."""
        held, pointer = self._stage.keyboard.held, self._pointer
        self._holds_floor &= self._stage.pointer.down
        if side := clamp(sum(side for action, side in turns.items() if held(action)), -1, 1):
            self._turning_seconds += dt
            gain = FULL_TURN_DEGREES_PER_SECOND - FIRST_TURN_DEGREES_PER_SECOND
            speed = FIRST_TURN_DEGREES_PER_SECOND + gain * min(1, self._turning_seconds / TURN_RAMP_SECONDS)
            self.turn(side * speed * dt)
        else:
            self._turning_seconds = 0
        if pointer is None:
            return
        steers = self._holds_floor or (self._aim and self._aims_by_mouse and held(actions.CAST))
        if steers and not self._lock:
            self._aim = pointer
        if (drop := self._field.drops.at(*pointer)) and drop.kind is DropKind.SPRITE:
            self._collect(drop)

    def cast_at(self) -> tuple[int, int] | None:
        """This tick's aim, if it casts. With nothing to aim at, a held key saves its mana."""
        is_held = self._holds_floor or self._stage.keyboard.held(actions.CAST)
        is_held = is_held or self._stage.pointer.holds(CAST_BUTTON)
        if not (is_held or self._owes_cast) or self._orders.latest(Verb.LOCK) is not None:
            return None
        target = self._target() or (self._ahead if self._owes_cast else None)
        return (round(target[0]), round(target[1])) if target else None

    def hear(self, happenings: Sequence[Event]) -> None:
        for event in happenings:
            if isinstance(event, events.Cast | events.Fizzled):
                self._owes_cast = False
            elif isinstance(event, events.WaveAnnounced):
                self._aim = None

    @property
    def _pointer(self) -> Point | None:
        """Where the mouse is, if it is in use and over the floor."""
        pointer = self._stage.pointer
        is_free = pointer.over is None and not self._stage.keyboard_in_use
        return pointer.position if is_free and self._field.props.floor.contains(*pointer.position) else None

    @property
    def _ahead(self) -> Point:
        x, y = self._field.props.mage
        return x, y - AIM_REACH

    @property
    def _lock(self) -> int:
        """As it will be once the waiting orders are played."""
        ordered = self._orders.latest(Verb.LOCK)
        return self._field.props.state.lock if ordered is None else ordered

    def _set_lock(self, foe_id: int) -> None:
        if foe_id != self._lock:
            self._order(Order(Verb.LOCK, foe_id))

    def _collect(self, drop: Drop) -> None:
        if (order := Order(Verb.COLLECT, drop.id)) not in self._orders:
            self._order(order)

    def _target(self) -> Point | None:
        arena = self._field.props.arena
        foe = arena.foe(self._lock)
        if foe is None and self._aim:
            return self._aim
        foe = foe or min(arena.state.foes, key=self._distance, default=None)
        return (foe.x / SUBPIXELS, foe.y / SUBPIXELS) if foe else None

    def _distance(self, foe: Foe) -> float:
        return dist((foe.x / SUBPIXELS, foe.y / SUBPIXELS), self._field.props.mage)
