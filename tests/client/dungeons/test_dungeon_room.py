"""The room itself: its themes, its tiles, its doors, and the ways from one room to the next."""

import pytest

from halls_client.dungeons.hud import minimap
from halls_client.dungeons.room.brush import ABOVE_FLOOR, BELOW_FLOOR, VIEW, WIDEST_FLOOR, Camera, floor_of
from halls_client.dungeons.room.tile_looks import DOORS
from halls_client.dungeons.room.view import ABOVE_CONTROLS
from halls_client.screens.races.rivalry import Sighting
from halls_client.screens.watching.view import VIEW_BOTTOM
from halls_shared.contract import Mark
from halls_shared.dungeons import events
from halls_shared.dungeons.inputs import Verb
from halls_shared.dungeons.layout import Prize, Room, Trial
from halls_shared.dungeons.rules import doors, loot, rooms
from halls_shared.dungeons.rules.ground import REGROW_TICKS, SPIKE_CYCLE, SPIKES_UP, SPIKES_WARN
from halls_shared.dungeons.tiles import STEPS, Tile
from halls_shared.dungeons.units import NORTH, ROW, TILE, centre
from tests.support.dungeon_room import BareRoom
from tests.support.dungeons import CONTENT

pytestmark = pytest.mark.window

CELL = 3 * ROW + 3
DARKNESS = "fx/darkness"


@pytest.fixture
def room(driver):
    screen = BareRoom(driver)
    screen.clear()
    return screen


def at_cell(screen, cell):
    place = screen.view.to_canvas(*centre(cell))
    return [name for name, where, _ in screen.painted() if where == pytest.approx(place, abs=4)]


def first_room(screen, wanted):
    return next(room for room in screen.run.site.dungeon.rooms if wanted(room))


def test_each_theme_has_its_own_floor_walls_and_scenery(room):
    for row in CONTENT.themes:
        room.order(Verb.DUNGEON, 1 + [one.theme for one in CONTENT.campaign.listings].index(row.id))
        parts = ("floor-0", "path", "wall-top", "wall-face", "hanging", "ground", "scenery-0")
        assert {f"{row.id}/{part}" for part in parts} <= set(room.drawings())


@pytest.mark.parametrize("bottom", [ABOVE_CONTROLS, VIEW_BOTTOM])
def test_a_room_of_any_size_has_its_doors_in_sight_and_fills_the_space(bottom):
    for width in range(5, 13):
        for height in range(5, 10):
            laid = Room(0, 0, 0, width, height, b"", ())
            camera = Camera.framing(laid, bottom)
            floor = camera.rect(floor_of(laid))
            above = floor.y - ABOVE_FLOOR * camera.scale - VIEW.y
            below = bottom - floor.bottom - BELOW_FLOOR * camera.scale
            assert min(above, below) > -1
            assert max(above, below) < 20 or floor.width > WIDEST_FLOOR - width
            assert floor.right <= minimap.FRAME.x


def test_every_tile_is_drawn_where_it_lies_and_unlike_the_others(room):
    looks = {}
    room.run.scene.changes.append((REGROW_TICKS, CELL, Tile.SPORES))
    for tile in set(Tile) - {Tile.WALL, *DOORS}:
        room.run.scene.tiles[CELL] = tile
        looks[tile] = tuple(at_cell(room, CELL))
    alike = {tile for tile, look in looks.items() if list(looks.values()).count(look) > 1}
    assert alike == {Tile.PIT, Tile.GAP, Tile.EAST_CURRENT, Tile.WEST_CURRENT}


def test_a_current_points_the_way_that_it_flows(room):
    for tile, is_flipped in ((Tile.EAST_CURRENT, False), (Tile.WEST_CURRENT, True)):
        room.run.scene.tiles[CELL] = tile
        assert room.drawn("ocean/hazard")[2]["flip"] is is_flipped


def test_every_door_has_its_drawing_in_the_north_wall_and_the_others(room):
    laid = first_room(room, lambda one: len(one.exits) > 1 and NORTH in [way.side for way in one.exits])
    room.teleport(laid.index)
    for tile, kind in DOORS.items():
        for way in laid.exits:
            room.run.scene.tiles[way.cell] = tile
        assert {f"door/north-{kind}", f"door/side-{kind}"} <= set(room.drawings())


def test_spikes_keep_the_beat_of_the_rules(room):
    room.run.scene.tiles[CELL] = Tile.SPIKES
    beats = {SPIKES_WARN - 1: "down", SPIKES_WARN: "warn", SPIKES_UP - 1: "warn", SPIKES_UP: "up"}
    for tick, look in {**beats, SPIKE_CYCLE - 1: "up", SPIKE_CYCLE: "down"}.items():
        room.run.state.tick = tick
        assert f"prop/spikes-{look}" in at_cell(room, CELL)


def test_steps_light_as_they_are_trodden_and_timers_show_their_time(room):
    room.run.state.solved.clear()
    room.run.scene.tiles[CELL : CELL + 3] = bytes(STEPS[:3])
    room.run.scene.steps = 2
    assert ["prop/step-lit" in at_cell(room, CELL + step) for step in range(3)] == [True, True, False]
    room.order(Verb.DUNGEON, 93)
    room.teleport(first_room(room, lambda one: one.trial is Trial.TIMERS).index)
    room.run.scene.timer_ends = room.run.state.tick + 75
    assert room.driver.sees("2.5")


def test_a_great_chest_is_chained_until_the_room_is_solved_and_its_prize_is_held_aloft(room):
    room.teleport(first_room(room, lambda one: one.prize is Prize.BOSS_KEY).index)
    run, cell = room.run, room.run.scene.tiles.index(Tile.CHEST)
    run.state.solved.clear()
    assert {"prop/great-chest", "shot/chain"} <= set(at_cell(room, cell))
    doors.solve(run)
    assert "shot/chain" not in room.drawings()
    loot.open_chest(run, cell)
    room.view.show(run.events)
    room.driver.advance(0.5)
    assert {"prop/great-chest-open", "hero/cheer", "item/boss-key", DARKNESS} <= set(room.drawings())
    assert "great-chest" in room.driver.audio.played
    room.driver.advance(3)
    assert not {"hero/cheer", "item/boss-key", DARKNESS} & set(room.drawings())


def test_a_rock_slides_to_its_new_place(room):
    room.run.scene.tiles[CELL + 1] = Tile.ROCK
    room.view.show([events.RockPushed(CELL, CELL + 1)])
    assert "prop/rock" in at_cell(room, CELL)
    room.driver.advance(0.3)
    assert "prop/rock" in at_cell(room, CELL + 1)


def walk_through(screen, way):
    run = screen.run
    rooms.enter(run, way.beyond, way.side)
    screen.view.show(run.events)


def test_the_rooms_slide_while_the_hero_is_in_the_corridor(room):
    walk_through(room, room.run.room.exits[0])
    places = []
    while room.run.state.tick < room.run.scene.opens_at:
        places.append(room.drawn("prop/stairs")[1])
        room.play()
    assert len(set(places)) == rooms.CORRIDOR_TICKS
    assert "prop/stairs" not in room.drawings()
    assert room.drawn("hero/")[1][0] == pytest.approx(room.view.to_canvas(room.run.hero.x, 0)[0])


def test_a_slide_lays_out_the_walls_and_the_floor_in_frames_of_their_own(room):
    walk_through(room, room.run.room.exits[0])
    walls, floors = [], []
    for ticks in (0, 0, 2):
        room.play(ticks=ticks)
        drawings = room.drawings()
        walls.append(sum(name.endswith("/wall-face") for name in drawings))
        floors.append(sum("/floor-" in name for name in drawings))
    assert walls[0] < walls[1] == walls[2]
    assert floors[0] == floors[1] < floors[2]


def test_with_reduced_motion_nothing_slides_or_shakes(room):
    room.view.show([events.HeroHurt(1)])
    room.stage.update(0.02)
    assert room.view.chamber.props.tremor != (0, 0)
    room.stage.settings.reduced_motion = True
    assert room.view.chamber.props.tremor == (0, 0)
    walk_through(room, room.run.room.exits[0])
    assert "prop/stairs" not in room.drawings()


def test_shutters_slam_once_the_hero_is_in(room):
    way = next(
        way
        for laid in room.run.site.dungeon.rooms
        for way in laid.exits
        if way.door.tile is Tile.DOORWAY and room.run.site.dungeon.rooms[way.beyond].trial is Trial.AMBUSH
    )
    walk_through(room, way)
    room.play(ticks=rooms.CORRIDOR_TICKS - 1)
    assert "shut" not in room.driver.audio.played
    room.play(ticks=8)
    assert "shut" in room.driver.audio.played
    assert not [name for name in room.drawings() if name.endswith("-open")]


def test_the_hint_points_at_its_cell(room):
    assert "fx/arrow" not in room.drawings()
    room.view.pointer = CELL
    assert room.drawn("fx/arrow")[1][0] == room.view.to_canvas(*centre(CELL))[0]


def test_a_rival_glides_between_marks_and_is_seen_only_in_the_same_room(room):
    def sight(area, x):
        mark = Mark(0, 1000, area, x, 2 * TILE)
        room.sighting = Sighting("Corvin", True, mark, mark, False)
        return next((where[0] for name, where, _ in room.painted() if name.startswith("hero/")), None)

    room.view.ghost_lead = "-2.4s"
    start, goal = sight(0, 2 * TILE), room.view.to_canvas(3 * TILE, 0)[0]
    assert sight(0, 3 * TILE) == start
    room.stage.update(0.1)
    assert start < sight(0, 3 * TILE) < goal
    assert "ui/disc" in room.drawings()
    assert [text for text in room.driver.texts() if text.startswith("Corvin") and text.endswith("-2.4s")]
    sight(1, 3 * TILE)
    assert not room.driver.sees("Corvin")
    assert sum(name.startswith("hero/") for name in room.drawings()) == 1
