"""The most players with whom the server's targets still hold."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

from benches.figure import Figure
from benches.server import DELVERS, REAL_TIME, measure

STEP = 0.25
"""Of the number that the targets name."""
MEASURE_S = 40


def figures(folder: Path) -> Iterator[Figure]:
    for name, counts in (("Delve players", DELVERS), ("real-time players", REAL_TIME)):
        held = f"no more than {sum(counts.values()):,}"
        for steps in count(1):
            more = {game: round(number * (1 + STEP * steps)) for game, number in counts.items()}
            reading = measure(folder, more, seconds=MEASURE_S)
            if not reading.holds:
                yield Figure(f"The most {name}", "", f"{held}. With {reading.players:,}: {reading}", None)
                break
            held = f"{reading.players:,}: {reading}"
