"""The deck, its shuffles, and the hand.

Each tile draws its own place in a shuffle, so taking or removing one leaves the others in their order.
"""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from halls_shared.lexicon import events
from halls_shared.lexicon.ghosts import MOST_TILES
from halls_shared.lexicon.rules.run import Run
from halls_shared.lexicon.schema import Content, Design, Twist
from halls_shared.lexicon.state import Tile
from halls_shared.rng import stream


def starting_deck(content: Content, twists: Sequence[Twist] = ()) -> list[Tile]:
    plain = [Design(None, row.letter) for row in content.deck.letters for _ in range(row.count)]
    standard = [*plain, *content.deck.specials]
    designs = [*standard, *(design for twist in twists for design in twist.tiles)]
    return [
        Tile(number, design.letter or "", design.kind or "", is_early=number >= len(standard))
        for number, design in enumerate(designs)
    ]


def shuffled(
    content: Content, seed: int, tiles: Sequence[Tile], chapter: int, shuffle: int = 0
) -> list[Tile]:
    dice, haste = stream(seed, "bag", chapter, shuffle), content.balance.rewards.haste
    draws = [dice.next_u32() for _ in range(1 + max(tile.id for tile in tiles))]
    return sorted(tiles, key=lambda tile: draws[tile.id] // (haste if tile.is_early else 1))


def opening_bag(run: Run) -> list[Tile]:
    """That of the next duel. A ghost's tiles come first, under ids of their own."""
    state, ghost = run.state, run.terms.ghost
    lent = [replace(tile, id=len(state.deck) + at) for at, tile in enumerate(ghost.tiles if ghost else ())]
    return lent + shuffled(run.content, run.terms.seed, state.deck, state.won)


def refill(run: Run) -> None:
    state, duel = run.state, run.duel
    while wanted := run.terms.hand - len(duel.hand):
        if not duel.bag:
            duel.shuffles += 1
            spent = [tile for tile in state.deck if tile not in duel.hand]
            duel.bag = shuffled(run.content, run.terms.seed, spent, state.won, duel.shuffles)
            run.emit(events.Reshuffled())
        drawn, duel.bag = duel.bag[:wanted], duel.bag[wanted:]
        duel.hand += drawn
        state.first_tiles += drawn[: MOST_TILES - len(state.first_tiles)]
        run.emit(events.Drew(tuple(drawn)))


def discard(run: Run, ids: Iterable[int], *, is_stolen: bool) -> None:
    hand, gone = run.duel.hand, set(ids)
    if tiles := tuple(tile for tile in hand if tile.id in gone):
        hand[:] = [tile for tile in hand if tile.id not in gone]
        run.emit(events.Discarded(tiles, is_stolen))
