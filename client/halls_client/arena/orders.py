"""The player's orders that wait for a tick, since a tick carries only one."""

from collections import deque

from halls_shared.arena.inputs import NO_ORDER, Order, Verb
from halls_shared.contract import Refused

MOST_ORDERS = 30
_SETTINGS = (Verb.RUNES, Verb.LOCK)
"""Of two of these in a row, only the later matters."""


class Orders:
    def __init__(self) -> None:
        self._waiting: deque[Order] = deque()

    def __contains__(self, order: Order) -> bool:
        return order in self._waiting

    def add(self, order: Order) -> None:
        if order.verb in _SETTINGS and self._waiting and self._waiting[-1].verb is order.verb:
            self._waiting.pop()
        if len(self._waiting) >= MOST_ORDERS:
            raise Refused(f"{MOST_ORDERS} orders are waiting already.")
        self._waiting.append(order)

    def take(self) -> Order:
        return self._waiting.popleft() if self._waiting else NO_ORDER

    def latest(self, verb: Verb) -> int | None:
        """The subject of the last waiting order with this verb."""
        return next((order.subject for order in reversed(self._waiting) if order.verb is verb), None)

    def clear(self) -> None:
        self._waiting.clear()
