"""One trial's time, luck and events. Whatever happens is a timer of the story, so a seed repeats exactly."""

import heapq
from collections import Counter
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from hashlib import blake2b
from itertools import count
from random import Random
from typing import Any, NamedTuple

from twisted.internet.defer import Deferred
from twisted.python.failure import Failure


class Breach(NamedTuple):
    rule: str
    detail: str


@dataclass(slots=True)
class Alarm:
    call: Callable[[], object] | None

    def cancel(self) -> None:
        self.call = None


class Story:
    def __init__(self, seed: int) -> None:
        self.luck = Random(seed)
        self.now_s = 0.0
        self.faults: frozenset[str] = frozenset()
        """The kinds that may strike now."""
        self.struck: Counter[str] = Counter()
        self.played: Counter[str] = Counter()
        self.breaches: list[Breach] = []
        self.events: list[tuple[float, str, object]] = []
        self.digest = blake2b(digest_size=8)
        self._alarms: list[tuple[float, int, Alarm]] = []
        self._order = count()

    def note(self, who: str, what: object, data: bytes = b"") -> None:
        if not self.breaches:
            self.events.append((self.now_s, who, what))
            self.digest.update(f"{self.now_s}{who}".encode() + (data or str(what).encode()))

    def strike(self, fault: str, detail: object = "") -> None:
        self.struck[fault] += 1
        self.note("FAULT", f"{fault} {detail}")

    def strikes(self, fault: str, chance: float, detail: object = "") -> bool:
        if is_struck := fault in self.faults and self.luck.random() < chance:
            self.strike(fault, detail)
        return is_struck

    def require(self, holds: object, rule: str, detail: str) -> None:
        """It raises nothing, since the server would catch that."""
        if not holds:
            self.breaches.append(Breach(rule, detail))

    def start(self, task: Coroutine[Any, Any, None]) -> None:
        Deferred.fromCoroutine(task).addErrback(self._note_escape)

    def at(self, due_s: float, call: Callable[[], object]) -> Alarm:
        heapq.heappush(self._alarms, (due_s, next(self._order), alarm := Alarm(call)))
        return alarm

    def after(self, delay_s: float, call: Callable[[], object]) -> Alarm:
        return self.at(self.now_s + delay_s, call)

    def pass_time(self, seconds: float) -> None:
        """A timer may call this too, and then stands for a thread that waits while all else goes on."""
        end_s = self.now_s + seconds
        while self._alarms and self._alarms[0][0] <= end_s and not self.breaches:
            self.now_s, _, alarm = heapq.heappop(self._alarms)
            try:
                if alarm.call is not None:
                    alarm.call()
            except Exception:
                self._note_escape(Failure())
        self.now_s = max(self.now_s, end_s)

    def _note_escape(self, failure: Failure) -> None:
        self.breaches.append(Breach("no exception", failure.getTraceback()))


@dataclass
class Machine:
    """Its wall clock outlasts its processes, and setting it moves no timer."""

    wall_offset_s: float


class Process:
    """One process's clock. Once it is killed, none of its timers fires."""

    def __init__(self, story: Story, machine: Machine) -> None:
        self.is_alive = True
        self._story, self._machine = story, machine

    def seconds(self) -> float:
        return self._machine.wall_offset_s + self._story.now_s

    def callLater(self, delay: float, call: Callable[..., Any], /, *args: Any) -> Alarm:
        return self._story.after(delay, lambda: self.is_alive and call(*args))

    def callFromThread(self, call: Callable[..., Any], /, *args: Any) -> None:
        self.callLater(0, call, *args)
