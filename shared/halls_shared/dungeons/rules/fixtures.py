"""What a room's fixtures do when they are walked into, trodden on or struck."""

from halls_shared.dungeons import events
from halls_shared.dungeons.grid import members
from halls_shared.dungeons.rules import doors, loot
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.schema.weapons import Weapon
from halls_shared.dungeons.tiles import SPENT, STEPS, Tile, table
from halls_shared.dungeons.units import ROW, TILE, centre, length

PUSH_TICKS = 7
"""A rock moves, and a lever is pulled, only after this long: so neither happens in passing."""
LEVERS = table([Tile.LEVER, Tile.LIT_LEVER])


def lean_on(run: Run, cell: int, side: int) -> None:
    """Each tick that the hero walks straight into a solid tile."""
    tile, hero = run.scene.tiles[cell], run.hero
    hero.lean += 1
    if tile in (Tile.ROCK, Tile.SET_ROCK) and hero.lean >= PUSH_TICKS and not run.is_solved:
        _push(run, cell, side)
    elif LEVERS[tile] and hero.lean == PUSH_TICKS:
        pull(run, cell)
    elif tile == Tile.CHEST and run.is_solved:
        loot.open_chest(run, cell)
    elif tile in (Tile.LOCK, Tile.BOSS_LOCK) and doors.unlock(run, cell):
        hero.lean = 0
    elif tile in (Tile.CHEST, Tile.LOCK, Tile.BOSS_LOCK, Tile.SHUTTER) and hero.lean == 1:
        run.events.append(events.Barred(cell))


def _push(run: Run, cell: int, side: int) -> None:
    """A rock never reaches the walk along the walls."""
    tiles, to = run.scene.tiles, cell + side
    is_inner = 1 < to % ROW < run.room.width and 1 < to // ROW < run.room.height
    if is_inner and tiles[to] in (Tile.FLOOR, Tile.PLATE):
        tiles[cell] = Tile.PLATE if tiles[cell] == Tile.SET_ROCK else Tile.FLOOR
        tiles[to] = Tile.SET_ROCK if tiles[to] == Tile.PLATE else Tile.ROCK
        run.hero.lean = 0
        run.events.append(events.RockPushed(cell, to))
        doors.solve_if_done(run)


def pull(run: Run, cell: int) -> None:
    """A lever turns its own lamp and those beside it."""
    if run.is_solved:
        return
    levers = list(members(run.cells(LEVERS)))
    index = levers.index(cell)
    for lever in levers[max(0, index - 1) : index + 2]:
        run.set_tile(lever, Tile.LIT_LEVER if run.scene.tiles[lever] == Tile.LEVER else Tile.LEVER)
    doors.solve_if_done(run)


def press_switch(run: Run, cell: int) -> None:
    run.set_tile(cell, Tile.PRESSED_SWITCH)
    doors.solve_if_done(run)


def press_timer(run: Run, cell: int) -> None:
    run.scene.timer_ends = run.scene.timer_ends or run.state.tick + run.room.timer_ticks
    run.set_tile(cell, Tile.PRESSED_TIMER)
    doors.solve_if_done(run)


def release_timers(run: Run) -> None:
    run.scene.timer_ends = 0
    for cell in members(run.cells(table([Tile.PRESSED_TIMER]))):
        run.set_tile(cell, Tile.TIMER)
    run.events.append(events.PuzzleReset())


def tread_step(run: Run, cell: int) -> None:
    """One that is lit already does no harm. One out of turn puts them all out."""
    scene = run.scene
    number = scene.tiles[cell] - Tile.STEP_1 + 1
    if run.is_solved or number <= scene.steps:
        return
    if number == scene.steps + 1:
        scene.steps = number
        run.events.append(events.StepTrodden(cell, number))
        if number == len(STEPS) or STEPS[number] not in scene.tiles:
            doors.solve(run)
    elif scene.steps:
        scene.steps = 0
        run.events.append(events.PuzzleReset())


def strike_tile(run: Run, cell: int, weapon: Weapon) -> None:
    tile = run.scene.tiles[cell]
    if not weapon.tiles[tile]:
        return
    if tile in (Tile.CRACK, Tile.HOLLOW):
        doors.open_at(run, cell)
        return
    run.set_tile(cell, SPENT[Tile(tile)])
    if tile == Tile.POT:
        loot.drop(run, "pot", cell, *centre(cell))
    doors.solve_if_done(run)


def workable_within(run: Run, weapon: Weapon, x: int, y: int, radius: int) -> list[int]:
    """The cells that a weapon works on, of those whose centres are within half a tile of the circle."""
    cells = members(run.cells(weapon.tiles))
    return [cell for cell in cells if length(centre(cell)[0] - x, centre(cell)[1] - y) <= radius + TILE // 2]
