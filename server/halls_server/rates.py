"""Rate limits, as token buckets."""

from collections.abc import Hashable
from dataclasses import dataclass


@dataclass(frozen=True)
class Rate:
    burst: int
    per_second: float


class Bucket:
    def __init__(self, rate: Rate, now_s: float) -> None:
        self._rate = rate
        self._tokens = float(rate.burst)
        self._filled_s = now_s

    def level(self, now_s: float) -> float:
        gained = max(0, now_s - self._filled_s) * self._rate.per_second
        self._tokens, self._filled_s = min(self._rate.burst, self._tokens + gained), now_s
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
