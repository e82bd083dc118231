"""How long a very large challenge takes to answer, from the request to the decoded reply."""

import random
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from benches.figure import Figure
from halls_protocol.limits import MAX_STANDINGS_PAGE
from halls_server.store import accounts, challenges, entries, runs
from halls_shared.outcome import Outcome, Part
from tests.support.sprint import SPRINT
from tests.support.testbed import Testbed

ENTRIES = 100_000
SCORES = 200
"""Few, so that hundreds tie on each."""
TARGET_MS = 20
ASKS = 21


def fill(testbed: Any, code: str, reader_id: int) -> None:
    """The reader is last, which is the dearest rank to count."""
    dice = random.Random(1)
    with testbed.database.transaction() as tx:
        board = challenges.by_code(tx, code)
        assert board is not None
        others = (accounts.create(tx, f"Bot {number}", None, True, 0) for number in range(ENTRIES - 1))
        for moment_ms, account_id in enumerate((*others, reader_id)):
            run_id = runs.create(tx, runs.Terms(account_id, board.plan.header, 0, board.id), "bench", None)
            rocks = 0 if account_id == reader_id else dice.randrange(SCORES)
            outcome = Outcome("", f"{rocks} rocks", (Part("dodged", "Rocks dodged", rocks, 20),))
            entries.rank_run(tx, board.id, account_id, run_id, outcome, moment_ms, knew_seed=False)


def figures(folder: Path) -> Iterator[Figure]:
    testbed = Testbed(folder, paced=False)
    code, reader = testbed.create_challenge(SPRINT), testbed.player("Reader")
    fill(testbed, code, reader.welcome.account_id)

    def cost_ms(**page: object) -> float:
        started = time.perf_counter()
        found = testbed.wait(reader.standings(code, **page))
        assert (len(found.rows), found.own.rank) == (MAX_STANDINGS_PAGE, ENTRIES)
        return (time.perf_counter() - started) * 1000

    offsets = (number * (ENTRIES - MAX_STANDINGS_PAGE) // (ASKS - 1) for number in range(ASKS))
    for name, costs_ms in (
        ("A page", [cost_ms(offset=offset) for offset in offsets]),
        ("Around me", [cost_ms(around="Reader") for _ in range(ASKS)]),
    ):
        measured = f"median {median(costs_ms):.1f} ms, slowest of {ASKS} {max(costs_ms):.1f} ms"
        title = f"{name}, with my rank, of {ENTRIES:,}"
        yield Figure(title, f"{TARGET_MS} ms", measured, max(costs_ms) < TARGET_MS)
    testbed.kill_server()
