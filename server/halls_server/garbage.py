"""Collecting cyclic garbage in pauses that play does not notice.

Python waits for the number of objects to grow. Runs replace their objects without growing, so the young ones
pile up, and one collection of them took 80 ms with 2,000 players.
"""

import gc
import sys
from collections.abc import Callable

from halls_protocol.reactor import Clock, sleep

YOUNG_EVERY_S = 1
YOUNG_PER_LOOK = 5
GROWTH, BLOCKS_A_RUN = 1.5, 700
"""A full collection walks every open run, which takes half a second for 2,000. So it waits until there are
this many times the objects, beside those that newly opened runs explain."""
_NEVER = 2**31 - 1


async def collect_garbage(clock: Clock, open_runs: Callable[[], int]) -> None:
    """Runs until the process ends. What start-up has made lives for ever, and is never walked."""
    gc.freeze()
    gc.set_threshold(10_000, _NEVER, _NEVER)
    kept, runs = sys.getallocatedblocks(), open_runs()
    while True:
        for _ in range(YOUNG_PER_LOOK):
            await sleep(clock, YOUNG_EVERY_S)
            gc.collect(0)
        if sys.getallocatedblocks() > GROWTH * kept + BLOCKS_A_RUN * max(0, open_runs() - runs):
            gc.collect()
            kept, runs = sys.getallocatedblocks(), open_runs()
