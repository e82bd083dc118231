"""Lists of inputs as they travel and are stored: run-length coded, since controls are held for many ticks."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby, repeat
from operator import itemgetter
from typing import Annotated, TypeAlias

from msgspec import Meta

from halls_shared.contract import MAX_INPUT_LENGTH, Input
from halls_shared.simulation import MAX_STEPS

_Number: TypeAlias = Annotated[int, Meta(ge=-(2**31), lt=2**31)]
BoundedInput: TypeAlias = Annotated[tuple[_Number, ...], Meta(max_length=MAX_INPUT_LENGTH)]
Repeat: TypeAlias = tuple[Annotated[int, Meta(ge=1, le=MAX_STEPS)], BoundedInput]
"""How many times in a row, and which input."""
_TIMES = itemgetter(0)


def pack_inputs(moves: Iterable[Input]) -> list[Repeat]:
    return [(len(list(same)), move) for move, same in groupby(moves)]


def unpack_inputs(repeats: Iterable[Repeat]) -> Iterator[Input]:
    return chain.from_iterable(repeat(move, times) for times, move in repeats)


def count_inputs(repeats: Iterable[Repeat]) -> int:
    return sum(map(_TIMES, repeats))
