"""What settling a Delve town costs after a month away, against what it costs after a minute."""

import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benches.figure import Figure
from halls_shared.delve.account.document import Progress
from halls_shared.delve.town.estate import HOUR_MS, MINUTE_MS
from tests.support.delve_accounts import RULES, late_account
from tests.support.delve_home import ACCOUNT, bustling, copy

MONTH_MS = 30 * 24 * HOUR_MS
ROUNDS = 2001
TARGET = 2


def cost_us(account: Progress, away_ms: int, *, is_capped: bool) -> float:
    progress, now_ms = copy(account), account.settled_ms + away_ms
    if not is_capped:
        RULES.attend(progress, now_ms)
    started = time.perf_counter()
    RULES.settle(progress, now_ms, 0)
    return (time.perf_counter() - started) * 1e6


def figures(folder: Path) -> Iterator[Figure]:
    account = late_account()
    account.town, account.keepsakes = bustling().town, [row.id for row in ACCOUNT.keepsakes]
    for name, is_capped in (("a month away", True), ("a month with no cap", False)):
        # In turns, so that a busy moment of the machine slows both alike.
        pairs = [
            [cost_us(account, away_ms, is_capped=is_capped) for away_ms in (MINUTE_MS, MONTH_MS)]
            for _ in range(ROUNDS)
        ]
        minute_us, month_us = map(median, zip(*pairs, strict=True))
        yield Figure(
            f"Settling a Delve town after {name}",
            f"{TARGET} times a minute's",
            f"{month_us / minute_us:.2f} times ({month_us:.0f} µs against {minute_us:.0f} µs)",
            month_us <= TARGET * minute_us,
        )
