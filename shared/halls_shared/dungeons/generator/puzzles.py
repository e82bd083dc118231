"""Puzzles, each built from its solution. All keep off the walk along the walls, so none cuts a door off."""

from collections.abc import Sequence

from halls_shared.dungeons.generator.draft import Draft
from halls_shared.dungeons.grid import as_set, cells_of, flood
from halls_shared.dungeons.layout import Push
from halls_shared.dungeons.schema.balance import TierNumbers
from halls_shared.dungeons.schema.weapons import Weapon
from halls_shared.dungeons.tiles import GROUND, STEPS, Tile
from halls_shared.dungeons.units import ROW, SIDES, TICKS_PER_SECOND, TILE


def _lattice(draft: Draft) -> list[int]:
    """Inner cells of which no two touch, in a random order."""
    return draft.luck.shuffled([cell for cell in draft.inner() if cell % 2 == cell // ROW % 2 == 0])


def lay_rocks(draft: Draft, numbers: TierNumbers) -> None:
    """Sets the rocks on their plates and pulls them away, as far as the hero could then push them back."""
    spots = _lattice(draft)
    plates, stones = spots[: numbers.rocks], spots[numbers.rocks : 2 * numbers.rocks]
    draft.put(stones, Tile.STONE)
    ground, inner = cells_of(bytes(draft.tiles), GROUND), as_set(draft.inner())
    rocks, hero, pushes = list(plates), draft.start, list[Push]()
    layouts = [as_set(rocks)]
    for turn in range(numbers.rocks * numbers.pulls):
        rock, free = rocks[turn % len(rocks)], ground & ~layouts[-1]
        reach = flood(1 << hero, free)
        sides = [
            side
            for side in SIDES
            if (inner & reach) >> rock + side & 1
            and reach >> rock + 2 * side & 1
            and rock + side not in plates
            and layouts[-1] ^ 1 << rock ^ 1 << rock + side not in layouts
        ]
        if not sides:
            continue
        side = draft.luck.pick(sides)
        layout = layouts[-1] ^ 1 << rock ^ 1 << rock + side
        if flood(1 << draft.start, ground & ~layout) >> rock + 2 * side & 1:
            rocks[turn % len(rocks)], hero = rock + side, rock + 2 * side
            pushes.append(Push(rock + side, -side))
            layouts.append(layout)
    draft.put(plates, Tile.PLATE)
    for rock in rocks:
        draft.put([rock], Tile.SET_ROCK if rock in plates else Tile.ROCK)
    draft.pushes = tuple(reversed(pushes))


def lay_levers(draft: Draft, numbers: TierNumbers) -> None:
    """Starts with all lit and pulls some. A pull undoes itself, so every state that follows can be solved."""
    count = min(numbers.pieces, (draft.width - 1) // 2)
    first = 3 * ROW + (draft.width - 2 * count + 3) // 2
    is_lit = [True] * count
    while all(is_lit):
        for pulled in draft.luck.shuffled(range(count))[: count // 2 + 1]:
            for index in range(max(0, pulled - 1), min(count, pulled + 2)):
                is_lit[index] = not is_lit[index]
    for index in range(count):
        draft.put([first + 2 * index], Tile.LIT_LEVER if is_lit[index] else Tile.LEVER)


def lay_steps(draft: Draft, numbers: TierNumbers) -> None:
    for cell, tile in zip(_lattice(draft), STEPS[: numbers.pieces], strict=False):
        draft.put([cell], tile)


def lay_timers(draft: Draft, stride: int) -> None:
    """One in each corner, round a block, with a second more than the long way takes."""
    draft.put(draft.mirrored([2 * ROW + 2]), Tile.TIMER)
    middle = draft.box(4, 4, draft.width - 3, draft.height - 3)
    draft.put(middle, draft.luck.pick((Tile.WATER, Tile.PIT, Tile.SPIKES)))
    across, down = draft.width - 3, draft.height - 3
    draft.timer_ticks = (2 * max(across, down) + min(across, down)) * TILE // stride + TICKS_PER_SECOND


def width_for(weapons: Sequence[Weapon]) -> int:
    return sum(len(weapon.puzzle[0]) + 1 for weapon in weapons) + 1


def lay_weapon_puzzles(draft: Draft, weapons: Sequence[Weapon]) -> None:
    """Side by side, a tile apart."""
    column = 2 + (draft.width - width_for(weapons)) // 2
    for weapon in weapons:
        top = (draft.height - len(weapon.puzzle)) // 2 + 1
        for row, line in enumerate(weapon.puzzle, top):
            draft.tiles[row * ROW + column : row * ROW + column + len(line)] = line.encode()
        column += len(weapon.puzzle[0]) + 1
