"""Rate limits, as token buckets."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import Enum

from halls_protocol.limits import CHAT_BURST, CHAT_INTERVAL_S


@dataclass(frozen=True)
class Rate:
    burst: int
    per_second: float


class Pace(Enum):
    """What one account may do only so often, each with what it is told."""

    CONTESTS = (Rate(20, 1 / 30), "You have opened many contests just now: wait half a minute.")
    CHAT = (Rate(CHAT_BURST, 1 / CHAT_INTERVAL_S), "You are writing too fast: wait a moment.")
    APPROACHES = (Rate(20, 1 / 15), "You have sent many requests and invitations: wait a little.")
    CHANGES = (Rate(40, 1), "That is many changes at once: wait a moment.")
    SEARCHES = (Rate(20, 2), "That is many searches at once: wait a moment.")
    PASSWORDS = (Rate(5, 1 / 30), "Too many tries at your password: wait half a minute.")
    EXPORTS = (Rate(3, 1 / 300), "You have just exported your account: wait five minutes.")


class Bucket:
    def __init__(self, rate: Rate, now_s: float) -> None:
        self._rate = rate
        self._tokens = float(rate.burst)
        self._filled_s = now_s

    def level(self, now_s: float) -> float:
        if now_s > self._filled_s:
            tokens = self._tokens + (now_s - self._filled_s) * self._rate.per_second
            self._tokens = tokens if tokens < self._rate.burst else self._rate.burst
        self._filled_s = now_s
        return self._tokens

    def take(self, now_s: float) -> bool:
        """False, and nothing is taken, if the bucket is empty."""
        if self.level(now_s) < 1:
            return False
        self._tokens -= 1
        return True


class Buckets:
    """One bucket for each key, kept only while it is not full."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: dict[Hashable, Bucket] = {}

    def take(self, key: Hashable, now_s: float) -> bool:
        return self._buckets.setdefault(key, Bucket(self._rate, now_s)).take(now_s)

    def refill(self, key: Hashable) -> None:
        self._buckets.pop(key, None)

    def forget_full(self, now_s: float) -> None:
        self._buckets = {key: b for key, b in self._buckets.items() if b.level(now_s) < self._rate.burst}
