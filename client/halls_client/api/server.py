"""A bot's login to a server, behind calls that block.

The link runs on a reactor of its own, in another thread, so it stays up while the bot thinks and a program
may have any number. The session is ticked by the caller, and only while one of these calls waits.
"""

import sys
import time
from collections.abc import Callable, Coroutine
from contextlib import ExitStack, closing
from typing import Any, Self, TypeVar

from twisted.internet.defer import Deferred

from halls_client.api.records import Move, Result, result_of
from halls_client.api.runs import Run
from halls_client.net import bot
from halls_client.net.client import Client
from halls_client.net.live_run import LiveRun
from halls_client.net.reactor_thread import running
from halls_protocol.address import Address
from halls_protocol.home import Home
from halls_protocol.names import MAX_PASSWORD_LENGTH, tidy_name
from halls_shared.contract import Refused

if sys.platform == "linux":
    from twisted.internet.pollreactor import PollReactor as Reactor
else:
    from twisted.internet.selectreactor import SelectReactor as Reactor

T = TypeVar("T")
_POLL_S = 0.005
_MODES = ("solo", "daily", "weekly", "ranked")


class Line:
    """A session whose coroutines are waited for."""

    def __init__(self, address: Address, name: str, password: str) -> None:
        self.reactor: Any = Reactor()
        with ExitStack() as stack:
            stack.callback(self.reactor.waker.connectionLost, None)  # Stopping leaves its pipe open.
            stack.enter_context(running(self.reactor))
            client = Client(self.reactor, Home.default())
            self.session = client.log_in(address, name, password, sign_up=True, is_bot=True)
            stack.enter_context(closing(self.session))
            self.wait(self.session.ready())
            self.close = stack.pop_all().close

    def wait(self, work: Coroutine[Any, Any, T]) -> T:
        answers: list[T] = []
        failures: list[Any] = []
        Deferred.fromCoroutine(work).addCallbacks(answers.append, failures.append)
        self.wait_until(lambda: bool(answers or failures))
        if failures:
            failures[0].raiseException()
        return answers[0]

    def wait_until(self, is_met: Callable[[], bool]) -> None:
        """A session that has stopped is no refusal, since a bot may answer one by trying another move."""
        while True:
            self.session.tick()
            if (failure := self.session.failure) is not None:
                raise ConnectionError(str(failure)) from failure
            if is_met():
                return
            time.sleep(_POLL_S)


class RemoteRun(Run):
    def __init__(self, line: Line, live: LiveRun) -> None:
        super().__init__(live.simulation)
        self._line, self._live = line, live
        line.wait(bot.starting_signal(line.session, live))
        self._pace = bot.Pace(line.reactor, line.session, live)
        self._wait_for_turn()

    def finish(self) -> Result:
        line, live = self._line, self._live
        if not self.is_over:
            line.wait(line.session.abandon(live))
        if live.is_open:
            line.wait_until(lambda: not live.is_open)
        if (result := live.result) is None:
            raise Refused(live.fault)
        return result_of(live.simulation.header, result.outcome, result.steps, result.rank)

    def replay(self) -> bytes:
        self.finish()
        return self._line.wait(self._line.session.replay(self._live.run_id))

    @property
    def _is_closed(self) -> bool:
        return not self._live.is_open

    def _play(self, move: Move) -> None:
        if self._live.is_paused:  # An outage has outlasted the bot's thinking.
            self._wait_for_turn()
        if not self.is_over:
            self._live.play(move)
            self._wait_for_turn()

    def _wait_for_turn(self) -> None:
        self._line.wait_until(lambda: self.is_over or self._pace.allows_a_step())


class Server:
    def __init__(self, line: Line) -> None:
        self._line = line

    def enter(self, code: str) -> Run:
        """An attempt at a challenge, or the one under way. In a race's lobby it waits for the start."""
        line = self._line
        return RemoteRun(line, line.wait(bot.enter(line.session, code)))

    def start(self, game: str, mode: str = "solo") -> Run:
        """A run of that mode, or the one under way."""
        line, session = self._line, self._line.session
        rules, kind = session.library.game(game.strip().lower()), mode.strip().lower()
        if kind not in _MODES:
            raise Refused(f"There is no mode named {mode!r}. There are: {', '.join(_MODES)}.")
        if kind == "ranked":
            starting = session.start_match(rules.name)
        else:
            starting = session.start_run(rules.name, bot.solo_mode(rules).name if kind == "solo" else kind)
        return RemoteRun(line, line.wait(starting))

    def close(self) -> None:
        """Unfinished runs stay open on the server."""
        self._line.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def connect(address: str, name: str, password: str) -> Server:
    """Logs in, and signs up as a bot if the name is free. Raises `ConnectionError` if it cannot."""
    if len(password) > MAX_PASSWORD_LENGTH or not password.isprintable():
        raise Refused(f"A password has up to {MAX_PASSWORD_LENGTH} printable characters.")
    return Server(Line(Address.parse(address), tidy_name(name), password))
