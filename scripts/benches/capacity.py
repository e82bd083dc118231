"""The most players with whom the server's targets hold, and what TLS costs at that number."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from benches.figure import Figure
from benches.server import DELVERS, REAL_TIME, Reading, measure

STEPS_TO_THE_TARGET = 4
MEASURE_S = 30


def _at(folder: Path, counts: Mapping[str, int], steps: int, *options: str) -> Reading:
    scaled = {game: number * steps // STEPS_TO_THE_TARGET for game, number in counts.items()}
    return measure(folder, scaled, *options, seconds=MEASURE_S)


def figures(folder: Path) -> Iterator[Figure]:
    """From the target's number, up while it holds or down until it does."""
    for name, counts in (("Delve players", DELVERS), ("real-time players", REAL_TIME)):
        readings = {(steps := STEPS_TO_THE_TARGET): _at(folder, counts, steps)}
        holds = readings[steps].holds
        while readings[steps].holds == holds and steps > 1:
            steps += 1 if holds else -1
            readings[steps] = _at(folder, counts, steps)
        most = max((steps for steps, reading in readings.items() if reading.holds), default=1)
        for steps in (most, most + 1):
            reading = readings[steps]
            verdict = "hold" if reading.holds else "do not hold"
            yield Figure(f"{reading.players:,} {name} {verdict}", "", str(reading), None)
        with_tls = _at(folder, counts, most, "--tls")
        yield Figure(f"{with_tls.players:,} {name}, with TLS", "", str(with_tls), None)
