"""Lays curves out as a chart. Places are in percent, so that it fits any width with text of one size."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from halls_protocol.records import Standing
from halls_server.web.curves import Curve
from halls_shared.contract import AnyGame

MOST_INTERVALS = 6
COLOURS = 6
"""So many runs stand out from the rest, each in its own colour."""
_ROUND_SECONDS = (1, 2, 5, 10, 15, 30)


class Tick(NamedTuple):
    place: float
    label: str


class Line(NamedTuple):
    standing: Standing
    points: str
    end_x: float
    end_y: float
    colour: int | None

    @property
    def is_coloured(self) -> bool:
        return self.colour is not None


class Chart(NamedTuple):
    across_title: str
    up_title: str
    across: list[Tick]
    up: list[Tick]
    lines: list[Line]


def lay_out(
    game: AnyGame, rows: Sequence[Standing], curves: Sequence[Curve], sought: Standing | None
) -> Chart:
    """The first rows get the colours, and so does the one that the visitor has searched for."""
    is_timed, steps_per_unit = game.ticks_per_second > 0, game.ticks_per_second or 1
    points = [point for curve in curves for point in curve.points]
    longest = max(point.step for point in points) / steps_per_unit
    across = _marks(longest, _round_times() if is_timed else _round_numbers())
    up = _marks(max(point.progress for point in points), _round_numbers())
    coloured = sorted(rows, key=lambda row: row != sought)[:COLOURS]

    def line(row: Standing, curve: Curve) -> Line:
        places = {
            (_percent(step / steps_per_unit, across), _percent(up[-1] - max(0, progress), up)): None
            for step, progress in curve.points
        }
        path = " ".join(f"{x:g},{y:g}" for x, y in places)
        return Line(row, path, *list(places)[-1], coloured.index(row) if row in coloured else None)

    across_label: Callable[[int], str] = _clock_time if is_timed else "{:,}".format
    return Chart(
        "Time played" if is_timed else "Moves made",
        game.progress_title,
        [Tick(_percent(mark, across), across_label(mark)) for mark in across],
        [Tick(_percent(up[-1] - mark, up), f"{mark:,}") for mark in up],
        [line(row, curve) for row, curve in zip(rows, curves, strict=True)],
    )


def _marks(largest: float, intervals: Iterator[int]) -> range:
    """Round numbers from zero to the first that reaches `largest`."""
    interval = next(interval for interval in intervals if interval * MOST_INTERVALS >= largest)
    reach = max(1, int(-(-largest // interval))) * interval
    return range(0, reach + 1, interval)


def _percent(value: float, marks: range) -> float:
    return round(100 * value / marks[-1], 1)


def _round_numbers() -> Iterator[int]:
    return (digit * 10**power for power in count() for digit in (1, 2, 5))


def _round_times() -> Iterator[int]:
    yield from _ROUND_SECONDS
    yield from (60 * minutes for minutes in _round_numbers())


def _clock_time(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
