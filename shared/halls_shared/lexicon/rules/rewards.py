"""Between duels: taking, upgrading or removing one tile.

One tile in a hundred would seldom be seen. So a taken or upgraded tile comes early in every later duel, and
the tiles that can be upgraded or removed are those of the next opening hand.
"""

from msgspec.structs import replace

from halls_shared.lexicon import events
from halls_shared.lexicon.rules import tiles
from halls_shared.lexicon.rules.chart import node_at
from halls_shared.lexicon.rules.run import Run
from halls_shared.lexicon.schema import Role
from halls_shared.lexicon.state import Tile
from halls_shared.rng import stream


def offers(run: Run) -> list[Tile]:
    """The prize that the map showed, and then other kinds that any duel may give."""
    content, plan, chapter, lane = run.content, run.balance.rewards, run.state.won - 1, run.state.trail[-1]
    prize, dice = (
        node_at(content, run.terms.seed, chapter, lane).prize,
        stream(run.terms.seed, "offers", chapter, lane),
    )
    others = dice.shuffled([kind for kind in content.kinds if kind.weight and kind.id != prize])
    number = len(tiles.starting_deck(content, run.terms.twists)) + chapter
    return [
        Tile(number, dice.pick(plan.letters) if kind.role is Role.LETTER else "", kind.id, is_early=True)
        for kind in [content.kind[prize], *others][: plan.offered]
    ]


def next_hand(run: Run) -> list[Tile]:
    return tiles.opening_bag(run)[: run.terms.hand]


def upgraded(run: Run, tile: Tile) -> Tile:
    return replace(tile, bonus=tile.bonus + run.balance.rewards.upgrade, is_early=True)


def why_not_take(run: Run, offer: int) -> str:
    return "" if 0 <= offer < len(offers(run)) else "No such tile is on offer."


def why_not_remove(run: Run, place: int) -> str:
    return "" if 0 <= place < run.terms.hand else "Your next hand has no such tile."


def why_not_upgrade(run: Run, place: int) -> str:
    return why_not_remove(run, place) or (
        "" if next_hand(run)[place].letter else "Only a letter can be upgraded."
    )


def take(run: Run, offer: int) -> None:
    run.state.deck.append(tile := offers(run)[offer])
    run.emit(events.TileTaken(tile))
    move_on(run)


def upgrade(run: Run, place: int) -> None:
    deck, tile = run.state.deck, next_hand(run)[place]
    better = deck[deck.index(tile)] = upgraded(run, tile)
    run.emit(events.TileUpgraded(better))
    move_on(run)


def remove(run: Run, place: int) -> None:
    run.state.deck.remove(tile := next_hand(run)[place])
    run.emit(events.TileRemoved(tile))
    move_on(run)


def move_on(run: Run) -> None:
    run.state.is_owed_reward = False
