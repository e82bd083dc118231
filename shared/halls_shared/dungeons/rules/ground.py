"""What is underfoot: buttons, pits, spikes and each theme's hazard."""

from collections.abc import Callable

from halls_shared.dungeons import events
from halls_shared.dungeons.rules import fixtures, loot, rooms, walking
from halls_shared.dungeons.rules.hurt import hurt_hero
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.tiles import STEPS, Tile
from halls_shared.dungeons.units import TICKS_PER_SECOND, TILE, cell_at, centre, length, resized, ticks

SPIKE_CYCLE, SPIKES_WARN, SPIKES_UP = ticks(2400), ticks(1200), ticks(1700)
VENT_CYCLE = ticks(3500)
FUSE_TICKS = ticks(800)
"""Between a spore cap's or a vent's warning and its burst."""
BURST_RADIUS = TILE * 11 // 10
REGROW_TICKS = ticks(3000)
SINK_TICKS = ticks(1500)
CRUMBLE_TICKS = ticks(600)
CURRENT_PACE = 22
RIFT_PACE, RIFT_REACH = 12, TILE * 5 // 2


def tread(run: Run) -> None:
    hero = run.hero
    cell = cell_at(hero.x, hero.y)
    tile = run.scene.tiles[cell]
    if tile != Tile.QUICKSAND:
        hero.sunk = 0
    if tile in _UNDERFOOT and not hero.is_hooked:
        _UNDERFOOT[tile](run, cell)


def _harm(run: Run) -> None:
    hurt_hero(run, run.content.balance.hazard_power)


def _fall(run: Run, cell: int) -> None:
    run.events.append(events.HeroFell(run.hero.x, run.hero.y))
    rooms.put_at_entry(run)
    run.hero.shove_x = run.hero.shove_y = 0
    run.hero.shoved_until = run.state.tick + rooms.CORRIDOR_TICKS
    _harm(run)


def _spikes(run: Run, cell: int) -> None:
    if run.state.tick % SPIKE_CYCLE >= SPIKES_UP:
        _harm(run)


def _spores(run: Run, cell: int) -> None:
    run.set_tile(cell, Tile.BURST_SPORES)
    run.scene.changes.append((run.state.tick + REGROW_TICKS, cell, Tile.SPORES))
    run.mark_zone("spores", *centre(cell), BURST_RADIUS, FUSE_TICKS, run.content.balance.hazard_power)


def _quicksand(run: Run, cell: int) -> None:
    run.hero.sunk += 1
    if run.hero.sunk % SINK_TICKS == 0:
        _harm(run)


def _cloud(run: Run, cell: int) -> None:
    gone_at = run.state.tick + CRUMBLE_TICKS
    run.set_tile(cell, Tile.CRACKING_CLOUD)
    run.scene.changes += [(gone_at, cell, Tile.GAP), (gone_at + REGROW_TICKS, cell, Tile.CLOUD)]


_UNDERFOOT: dict[int, Callable[[Run, int], None]] = {
    Tile.SWITCH: fixtures.press_switch,
    Tile.TIMER: fixtures.press_timer,
    **dict.fromkeys(STEPS, fixtures.tread_step),
    **dict.fromkeys((Tile.PIT, Tile.GAP, Tile.RIFT), _fall),
    Tile.SPIKES: _spikes,
    Tile.SPORES: _spores,
    Tile.QUICKSAND: _quicksand,
    Tile.CLOUD: _cloud,
    Tile.EAST_CURRENT: lambda run, cell: walking.drift(run, CURRENT_PACE, 0),
    Tile.WEST_CURRENT: lambda run, cell: walking.drift(run, -CURRENT_PACE, 0),
}


def pass_time(run: Run) -> None:
    scene, tick = run.scene, run.state.tick
    if scene.changes:
        for change in [change for change in scene.changes if change[0] <= tick]:
            scene.changes.remove(change)
            run.set_tile(*change[1:])
    if tick == scene.timer_ends:
        fixtures.release_timers(run)
    for cell in run.room.hazards:
        if scene.tiles[cell] == Tile.RIFT:
            _draw_in(run, *centre(cell))
        elif (tick - scene.opens_at) % VENT_CYCLE == TICKS_PER_SECOND:
            run.mark_zone("fire", *centre(cell), BURST_RADIUS, FUSE_TICKS, run.content.balance.hazard_power)
    if run.room.ammo and tick % TICKS_PER_SECOND == 0:
        loot.restock(run)


def _draw_in(run: Run, x: int, y: int) -> None:
    hero = run.hero
    if length(x - hero.x, y - hero.y) < RIFT_REACH and run.state.tick > hero.shoved_until:
        walking.drift(run, *resized(x - hero.x, y - hero.y, RIFT_PACE))
