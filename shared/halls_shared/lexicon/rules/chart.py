"""The map: a row of duels for each chapter, and the paths between them. It follows from the seed alone."""

from functools import lru_cache
from typing import NamedTuple

from halls_shared.lexicon.schema import Content
from halls_shared.rng import stream

LANES = {1: (1,), 2: (0, 2), 3: (0, 1, 2)}
"""Where the duels of a row stand, by their number."""


class Node(NamedTuple):
    lane: int
    enemy: str
    is_elite: bool
    prize: str
    """The kind of the first tile on offer after it. None follows the last chapter."""
    onward: tuple[int, ...]
    """The lanes of the next chapter to which it leads."""


@lru_cache(maxsize=1024)
def chart_of(content: Content, seed: int) -> tuple[tuple[Node, ...], ...]:
    return tuple(_row(content, seed, chapter) for chapter in range(len(content.chapters)))


def _lanes(content: Content, chapter: int) -> tuple[int, ...]:
    is_past_end = chapter == len(content.chapters)
    return () if is_past_end else LANES[min(len(content.chapters[chapter].enemies), len(LANES))]


def _row(content: Content, seed: int, chapter: int) -> tuple[Node, ...]:
    row, dice = content.chapters[chapter], stream(seed, "map", chapter)
    lanes, following = _lanes(content, chapter), _lanes(content, chapter + 1)
    elite_lane = dice.pick(lanes) if row.has_elite else None

    def node(lane: int, enemy: str) -> Node:
        is_elite = lane == elite_lane
        odds = [(kind.id, kind.elite_weight if is_elite else kind.weight) for kind in content.kinds]
        prize = dice.weighted(odds) if following else ""
        return Node(lane, enemy, is_elite, prize, onward(lane))

    def onward(lane: int) -> tuple[int, ...]:
        """Between two full rows it leads straight on and to one or both neighbours, and otherwise to all."""
        if len(lanes) < len(LANES) or len(following) < len(LANES):
            return following
        near = [other for other in following if abs(other - lane) == 1]
        crossings = [other for other in near if dice.chance(content.balance.map.crossing_chance)]
        return tuple(sorted([lane, *(crossings or [dice.pick(near)])]))

    return tuple(map(node, lanes, dice.shuffled(row.enemies)))


def node_at(content: Content, seed: int, chapter: int, lane: int) -> Node:
    return next(node for node in chart_of(content, seed)[chapter] if node.lane == lane)


def open_lanes(content: Content, seed: int, trail: list[int]) -> tuple[int, ...]:
    return node_at(content, seed, len(trail) - 1, trail[-1]).onward if trail else _lanes(content, 0)
