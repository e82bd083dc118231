"""Locks, shutters and secret walls, and the solving of a room, which raises shutters."""

from halls_shared.dungeons import events
from halls_shared.dungeons.layout import Door, Trial
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.state import State
from halls_shared.dungeons.tiles import UNDONE, Tile


def is_open(state: State, door: Door) -> bool:
    return door.tile is Tile.DOORWAY or door.id in state.opened or door.keeper in state.solved


def is_shut_in(run: Run) -> bool:
    return run.room.trial in (Trial.AMBUSH, Trial.BOSS) and bool(run.room.foes) and not run.is_solved


def _tile_now(run: Run, door: Door) -> Tile:
    if not is_open(run.state, door):
        return door.tile
    return Tile.SHUTTER if is_shut_in(run) else Tile.DOORWAY


def hang(run: Run) -> None:
    """As the hero comes in."""
    for way in run.room.exits:
        run.scene.tiles[way.cell] = _tile_now(run, way.door)
    if is_shut_in(run):
        run.events.append(events.DoorsShut())


def _swing(run: Run) -> None:
    tiles = run.scene.tiles
    for way in run.room.exits:
        if (tile := _tile_now(run, way.door)) != tiles[way.cell]:
            run.events.append(events.DoorOpened(way.cell, tiles[way.cell]))
            tiles[way.cell] = tile


def open_at(run: Run, cell: int) -> None:
    run.state.opened += [way.door.id for way in run.room.exits if way.cell == cell]
    run.note_advance()
    _swing(run)


def unlock(run: Run, cell: int) -> bool:
    state, is_small = run.state, run.scene.tiles[cell] == Tile.LOCK
    if not (state.keys if is_small else state.has_boss_key):
        return False
    state.keys -= is_small
    open_at(run, cell)
    return True


def solve(run: Run) -> None:
    if run.is_solved:
        return
    run.state.solved.append(run.room.index)
    run.scene.timer_ends = 0
    run.note_advance()
    if run.room.trial is not Trial.NONE:
        run.events.append(events.RoomSolved())
    _swing(run)


def solve_if_done(run: Run) -> None:
    """After a change of tiles."""
    is_puzzle = run.room.trial in (Trial.ROCKS, Trial.LEVERS, Trial.TIMERS, Trial.WEAPON)
    if is_puzzle and not any(tile in run.scene.tiles for tile in UNDONE):
        solve(run)
