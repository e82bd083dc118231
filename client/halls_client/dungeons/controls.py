"""Turns the keys and the gamepad into each tick's way, buttons and order."""

from collections import deque

from halls_client.dungeons import actions
from halls_client.ui import Action, Stage
from halls_shared.contract import Input, Refused
from halls_shared.dungeons.inputs import NO_ORDER, SWORD, TOOL, Order, Verb, Way, tick, way_of
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.units import TILE

BUTTONS = {actions.SWORD: SWORD, actions.SWORD_TOO: SWORD, actions.TOOL: TOOL}
HANDS = (*actions.MOVES, *BUTTONS)
_ACROSS = {actions.LEFT: -1, actions.RIGHT: 1}
_DOWN = {actions.UP: -1, actions.DOWN: 1}


class Controls:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._latest_first = list(HANDS)
        self._tapped: set[Action] = set()
        """Since the last tick, so that a press counts even if it is over by the next."""
        self._orders: deque[Order] = deque()

    def press(self, action: Action) -> None:
        self._tapped.add(action)
        self._latest_first.sort(key=lambda other: other != action)

    def order(self, order: Order) -> None:
        """Queues it for the coming ticks, which take one each."""
        self._orders.append(order)

    def wield(self, run: Run, place: int) -> None:
        weapons = run.content.weapons
        if place >= len(weapons) or weapons[place].id not in run.hero.weapons:
            raise Refused("You have not found that tool yet.")
        self.order(Order(Verb.WIELD, place))

    def switch(self, run: Run, turn: int) -> None:
        self.wield(run, self.next_tool(run, turn))

    def next_tool(self, run: Run, turn: int) -> int:
        """The place of the next or the one before, counting from any that is still to be taken up."""
        ids = [weapon.id for weapon in run.content.weapons]
        places = [ids.index(name) for name in run.hero.weapons[1:]]
        if not places:
            raise Refused("You have not found a tool yet.")
        ordered = [order.subject for order in self._orders if order.verb is Verb.WIELD]
        held = ordered[-1] if ordered else ids.index(run.hero.tool)
        return places[(places.index(held) + turn) % len(places)]

    def let_go(self) -> None:
        self._tapped.clear()
        self._orders.clear()

    def next_move(self) -> Input:
        held = self._stage.keyboard.held
        down = [action for action in self._latest_first if action in self._tapped or held(action)]
        self._tapped.clear()
        buttons = sum({BUTTONS[action] for action in down if action in BUTTONS})
        return tick(self._way(down), buttons, self._orders.popleft() if self._orders else NO_ORDER)

    def _way(self, down: list[Action]) -> Way:
        """Of two opposite keys the later wins, so that a turn never stops the hero."""
        x, y = self._stage.gamepad.tilt
        if not (x or y):
            x, y = (next((axis[key] for key in down if key in axis), 0) for axis in (_ACROSS, _DOWN))
        return way_of(round(x * TILE), round(y * TILE))
