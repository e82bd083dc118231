"""Collecting cyclic garbage in pauses that play does not notice.

Python waits for the number of objects to grow. Runs replace their objects without growing, so the young ones
pile up, and one collection of them took 80 ms with 2,000 players.
"""

import gc
import sys

from halls_protocol.reactor import Clock, sleep

YOUNG_EVERY_S = 0.25
YOUNG_PER_LOOK = 20
GROWTH = 1.5
"""A full collection walks every open run, so it waits until there are this many times the objects."""
_NEVER = 2**31 - 1


async def collect_garbage(clock: Clock) -> None:
    """Runs until the process ends. What start-up has made lives for ever, and is never walked."""
    gc.freeze()
    gc.set_threshold(10_000, _NEVER, _NEVER)
    kept = sys.getallocatedblocks()
    while True:
        for _ in range(YOUNG_PER_LOOK):
            await sleep(clock, YOUNG_EVERY_S)
            gc.collect(0)
        if sys.getallocatedblocks() > GROWTH * kept:
            gc.collect()
            kept = sys.getallocatedblocks()
