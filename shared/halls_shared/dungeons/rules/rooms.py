"""Coming into a room and leaving it: what is kept, what comes back, and which doors stand open."""

from halls_shared.amounts import scale
from halls_shared.dungeons import events
from halls_shared.dungeons.generator.plans import weapons_before
from halls_shared.dungeons.inputs import WAY_OF_SIDE, Way
from halls_shared.dungeons.layout import ENTRANCE, Prize, Trial
from halls_shared.dungeons.loadout import max_health
from halls_shared.dungeons.rules import doors
from halls_shared.dungeons.rules.run import Run, Terms
from halls_shared.dungeons.rules.spawning import spawn
from halls_shared.dungeons.schema.pack import Content
from halls_shared.dungeons.site import Site
from halls_shared.dungeons.state import Hero, Scene, State, Tally
from halls_shared.dungeons.tiles import Tile, table
from halls_shared.dungeons.units import cell_at, centre
from halls_shared.rng import stream

CORRIDOR_TICKS = 12
_PASSING = table([Tile.BURST_SPORES, Tile.CRACKING_CLOUD, Tile.GAP])
"""Tiles that are as they were when the hero comes back."""


def opening_state(content: Content, site: Site, terms: Terms) -> State:
    kit, plan = terms.kit, site.dungeon.plan
    health = max(1, scale(max_health(content, kit.bosses, kit.pieces), site.twist.health))
    earned = weapons_before(content, kit.bosses + 1)
    weapons = [
        row.id for row in content.weapons if row.id in earned + plan.weapons or site.twist.has_all_weapons
    ]
    hero = Hero(health, health, weapons, dict(kit.stock), weapons[-1] if len(weapons) > 1 else "")
    had = {Prize.HEART_PIECE: kit.has_this_piece, Prize.WEAPON: plan.new_weapon in weapons}
    looted = [room.index for room in site.dungeon.rooms if room.prize and had.get(room.prize)]
    entrance = site.dungeon.rooms[ENTRANCE]
    scene = Scene(
        ENTRANCE, bytearray(entrance.tiles), entrance.start, 0, stream(site.dungeon.seed, "fight", 0)
    )
    run = Run(content, site, terms, State(hero, scene, Tally(), looted=looted))
    enter(run, ENTRANCE)
    return run.state


def leave_by_door(run: Run) -> bool:
    cell = cell_at(run.hero.x, run.hero.y)
    if run.scene.tiles[cell] != Tile.DOORWAY:
        return False
    way = next(way for way in run.room.exits if way.cell == cell)
    enter(run, way.beyond, way.side)
    return True


def enter(run: Run, index: int, side: int = 0) -> None:
    """`side` is the one that the last room was left by, if any."""
    state, dungeon = run.state, run.site.dungeon
    _remember(run)
    run.room = room = dungeon.rooms[index]
    entry = next((way.apron for way in room.exits if way.side == -side), room.start)
    opens_at = state.tick + CORRIDOR_TICKS * bool(side)
    tiles = bytearray(room.tiles)
    run.scene = state.scene = Scene(index, tiles, entry, opens_at, stream(dungeon.seed, "fight", index))
    for cell, tile in state.altered.get(index, ()):
        tiles[cell] = tile
    if index in state.looted:
        tiles[:] = tiles.replace(bytes([Tile.CHEST]), bytes([Tile.OPEN_CHEST]))
    put_at_entry(run)
    run.hero.facing = WAY_OF_SIDE.get(side, Way.NORTH)
    run.events.append(events.RoomEntered(index, side, index not in state.seen))
    if index not in state.seen:
        state.seen.append(index)
        run.note_advance()
    if index not in state.cleared:
        for slot, (kind, cell) in enumerate(room.foes):
            spawn(run, kind, *centre(cell)).slot = slot
    doors.hang(run)
    if room.trial is Trial.NONE or (room.trial is Trial.AMBUSH and not room.foes):
        doors.solve(run)


def _remember(run: Run) -> None:
    room, tiles = run.room, run.scene.tiles
    if room.trial in (Trial.ROCKS, Trial.TIMERS) and not run.is_solved:
        return
    door_cells = [way.cell for way in room.exits]
    altered = [
        (cell, tile)
        for cell, (tile, laid) in enumerate(zip(tiles, room.tiles, strict=True))
        if tile != laid and not _PASSING[tile] and cell not in door_cells
    ]
    if altered or room.index in run.state.altered:
        run.state.altered[room.index] = altered


def put_at_entry(run: Run) -> None:
    hero = run.hero
    hero.x, hero.y = centre(run.scene.entry)
    hero.dx = hero.dy = hero.shoved_until = hero.busy_until = hero.lean = hero.sunk = hero.queued = 0
    hero.is_hooked = False


def rise(run: Run) -> None:
    """Back at the entrance, whole. The enemies are back too."""
    hero = run.hero
    hero.fell_at = hero.chilled_until = 0
    hero.health = hero.max_health
    run.state.cleared.clear()
    enter(run, ENTRANCE)
    hero.sword_at = run.state.tick + CORRIDOR_TICKS
