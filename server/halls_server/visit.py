"""What the server knows of one connection, for the functions that answer its messages."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeAlias

from halls_protocol import messages as m
from halls_protocol.errors import Code, Failure
from halls_protocol.reactor import now_ms
from halls_server.door import Line
from halls_server.following import Following
from halls_server.rates import Pace
from halls_server.runs.referee import Seat
from halls_server.services import Services
from halls_server.store.accounts import Player


class Visit:
    def __init__(self, services: Services, line: Line, hello: m.Hello) -> None:
        self.services = services
        self.store = services.store
        self.line = line
        self.rules = hello.rules
        self.following = Following(services.clock, services.bus, line.send, lambda: self.account_id)
        self.seat: Seat | None = None
        self._known_packs = set(hello.packs)

    @property
    def now_ms(self) -> int:
        return now_ms(self.services.clock)

    @property
    def taken_seat(self) -> Seat:
        if self.seat is None:
            raise Failure(Code.BAD_LOGIN, "Log in first.")
        return self.seat

    @property
    def player(self) -> Player:
        return self.taken_seat.player

    @property
    def account_id(self) -> int | None:
        return None if self.seat is None else self.seat.player.account_id

    def supply_pack(self, pack_hash: str) -> None:
        if pack_hash not in self._known_packs:
            self._known_packs.add(pack_hash)
            self.line.send(m.PackData(self.services.content.library.packs[pack_hash].data))

    def keep_to(self, pace: Pace) -> None:
        """Needs a login. An unpaced server lifts every limit but that on guessing passwords."""
        services, account_id = self.services, self.player.account_id
        is_limited = services.paced or pace is Pace.PASSWORDS
        if is_limited and not services.paces[pace].take(account_id, services.clock.seconds()):
            raise Failure(Code.TOO_FAST, pace.value[1])


Answers: TypeAlias = Mapping[type[m.ClientMessage], Callable[[Visit, Any], Awaitable[m.Reply | None]]]
