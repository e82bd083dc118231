"""Doors, puzzles, what a room keeps, and dying."""

import pytest

from halls_shared.contract import Refused
from halls_shared.dungeons import events
from halls_shared.dungeons.inputs import SWORD, WAY_OF_SIDE, Verb, Way
from halls_shared.dungeons.layout import Prize, Trial
from halls_shared.dungeons.rules import blows
from halls_shared.dungeons.rules.hurt import hurt_hero
from halls_shared.dungeons.state import Ending
from halls_shared.dungeons.tiles import Tile
from halls_shared.dungeons.units import centre
from halls_shared.dungeons.views.chart import chart, is_dark
from tests.support.dungeons import cell, drawn, find, practice


def at_door(tile, numbers=range(1, 101)):
    """A hero who stands before the first such door, in a room with no enemy left."""

    def exits(room):
        return [way for way in room.exits if way.door.tile is tile and way.door.rooms[0] == room.index]

    table, room = find(lambda room: room.trial is Trial.NONE and exits(room), numbers)
    table.state.cleared.append(room.index)
    way = exits(room)[0]
    table.order(Verb.TELEPORT, room.index)
    table.hero.x, table.hero.y = centre(way.apron)
    table.hero.facing = WAY_OF_SIDE[way.side]
    return table, way


def goes_through(table, way):
    return table.hold(12, WAY_OF_SIDE[way.side]).scene.room == way.beyond


def come_back(table):
    room = table.scene.room
    return table.order(Verb.TELEPORT, 0).order(Verb.TELEPORT, room)


def is_gate(room):
    return any(way.door.is_on_spine and way.door.keeper == room.index for way in room.exits)


def slay_all(table):
    while table.scene.foes:
        blows.slay(table.run, table.scene.foes[0])
    return table


def test_a_door_leads_through_a_corridor_in_which_nothing_moves():
    table, way = at_door(Tile.DOORWAY)
    table.until(lambda: table.scene.room == way.beyond, WAY_OF_SIDE[way.side])
    assert table.told(events.RoomEntered)[-1] == events.RoomEntered(way.beyond, way.side, True)
    assert table.hold(11, Way.NORTH_EAST).hero_cell == table.scene.entry


def test_a_lock_takes_one_key_and_stays_open():
    table, way = at_door(Tile.LOCK)
    assert not goes_through(table, way) and table.told(events.Barred)
    table.state.keys = 2
    assert goes_through(table, way) and table.state.keys == 1
    assert table.order(Verb.TELEPORT, way.door.rooms[0]).scene.tiles[way.cell] == Tile.DOORWAY


def test_only_the_boss_key_opens_the_lair_which_shuts_behind_the_hero():
    table, way = at_door(Tile.BOSS_LOCK)
    table.state.keys = 5
    assert not goes_through(table, way)
    table.state.has_boss_key = True
    assert goes_through(table, way) and table.state.keys == 5
    assert Tile.SHUTTER in table.scene.tiles and Tile.DOORWAY not in table.scene.tiles


@pytest.mark.parametrize(
    ("tile", "fails", "opens"), [(Tile.CRACK, "sword", "bombs"), (Tile.HOLLOW, "slingshot", "sword")]
)
def test_a_secret_wall_gives_way_to_the_right_weapon_and_only_then_is_on_the_map(tile, fails, opens):
    table, way = at_door(tile, range(6, 101))
    table.order(Verb.INVINCIBLE).state.has_map = True
    assert table.use(fails, then=45).scene.tiles[way.cell] == tile
    assert way.door not in [charted.door for charted in chart(table.run)[1]]
    assert come_back(table.use(opens, then=45)).scene.tiles[way.cell] == Tile.DOORWAY
    assert way.door in [charted.door for charted in chart(table.run)[1]]


def test_an_ambush_shuts_the_doors_and_seals_the_chest_until_all_are_slain():
    table, room = find(lambda room: room.trial is Trial.AMBUSH and room.prize is Prize.BOSS_KEY)
    table.order(Verb.INVINCIBLE).order(Verb.TELEPORT, room.index)
    chest = table.scene.tiles.index(Tile.CHEST)
    table.put_hero(chest % 16 - 1, chest // 16).hold(5, Way.EAST)
    assert Tile.DOORWAY not in table.scene.tiles and not table.state.has_boss_key
    slay_all(table).hold(5, Way.EAST)
    assert Tile.DOORWAY in table.scene.tiles and table.state.has_boss_key
    assert come_back(table).scene.tiles[chest] == Tile.OPEN_CHEST


def test_rocks_are_pushed_after_a_moment_and_never_to_the_walls_or_into_each_other():
    table = drawn("....... H.O.x.. .......", trial=Trial.ROCKS).hold(12, Way.EAST)
    assert table.tile(3, 2) is Tile.ROCK
    assert table.hold(60, Way.EAST).run.is_solved and table.tile(5, 2) is Tile.SET_ROCK
    for drawing in ("..... H..O. ...x.", "...... HOO... ...x.."):
        assert not drawn(drawing, trial=Trial.ROCKS).hold(60, Way.EAST).told(events.RockPushed)


def test_unsolved_rocks_go_back_on_leaving_or_on_request_and_solved_ones_stay():
    table, room = find(lambda room: len(room.pushes) > 2 and is_gate(room))
    table.order(Verb.TELEPORT, room.index)
    laid = bytes(table.scene.tiles)
    for undo in (come_back, lambda table: table.order(Verb.RESET_ROOM)):
        table.let_bot_play(lambda: table.scene.tiles != laid)
        assert undo(table).scene.tiles == laid
    solved = bytes(table.let_bot_play(lambda: table.run.is_solved).scene.tiles)
    assert come_back(table).scene.tiles == solved
    with pytest.raises(Refused, match="no rocks"):
        table.order(Verb.RESET_ROOM)


def test_a_lever_turns_its_neighbours_by_sword_or_by_leaning_and_stays_as_left():
    table = drawn("l.L.l.l H......", trial=Trial.LEVERS).put_hero(3, 2).hold(1, Way.NORTH).use()
    assert [table.tile(column, 1) is Tile.LIT_LEVER for column in (1, 3, 5, 7)] == [True, False, True, False]
    table.put_hero(1, 2).hold(60, Way.NORTH)
    assert [table.tile(column, 1) is Tile.LIT_LEVER for column in (1, 3, 5, 7)] == [False, True, True, False]
    table, room = find(lambda room: room.trial is Trial.LEVERS and is_gate(room))
    table.order(Verb.TELEPORT, room.index).let_bot_play(lambda: table.told(events.TileChanged))
    left = bytes(table.scene.tiles)
    assert come_back(table).scene.tiles == left


def test_steps_must_be_trodden_in_order():
    assert drawn("H1.2.3.", trial=Trial.STEPS).hold(45, Way.EAST).run.is_solved
    table = drawn("H1.3.2.", trial=Trial.STEPS).hold(45, Way.EAST)
    assert (table.run.is_solved, table.scene.steps, len(table.told(events.PuzzleReset))) == (False, 0, 1)


def test_timers_pop_up_again_unless_all_are_pressed_in_time():
    assert drawn("Ht...t", trial=Trial.TIMERS, timer_ticks=30).hold(45, Way.EAST).run.is_solved
    table = drawn("Ht...t", trial=Trial.TIMERS, timer_ticks=20).hold(30, Way.EAST)
    assert (table.run.is_solved, table.tile(2, 1)) == (False, Tile.TIMER)


@pytest.mark.parametrize(("weapon", "ammo"), [("bow", "arrows"), ("bombs", "bombs")])
def test_a_room_that_takes_ammunition_gives_more_each_time_it_runs_out(weapon, ammo):
    table, room = find(lambda room: weapon in room.needs, range(12, 101))
    slay_all(table.order(Verb.TELEPORT, room.index)).scene.pickups.clear()
    assert not table.hold(60).scene.pickups
    for _ in range(2):
        table.put_hero(room.start % 16, room.start // 16).hero.stock[ammo] = 0
        table.hold(31).put_hero(room.supply % 16, room.supply // 16).hold()
        assert table.hero.stock[ammo] > 0


def test_a_cleared_room_stays_clear_until_death_which_keeps_all_else():
    table, room = find(lambda room: room.trial is Trial.NONE and len(room.foes) > 1)
    blows.slay(table.order(Verb.TELEPORT, room.index).run, table.scene.foes[0])
    assert len(come_back(table).scene.foes) == len(room.foes)
    assert come_back(slay_all(table)).scene.foes == []
    table.state.keys, table.hero.health = 1, 1
    hurt_hero(table.run, 1000)
    assert table.hold(20, buttons=SWORD).hold(60).hero.fell_at
    table.hold(buttons=SWORD)
    assert (table.scene.room, table.hero.health, table.state.keys, table.state.ending) == (0, 12, 1, None)
    assert len(table.order(Verb.TELEPORT, room.index).scene.foes) == len(room.foes)


@pytest.mark.parametrize(("mode", "ending"), [("challenge", Ending.DIED), ("trial", None), ("quest", None)])
def test_death_ends_a_challenge_but_not_a_time_trial_or_a_quest(mode, ending):
    table = practice(1, mode)
    table.hero.health = 1
    hurt_hero(table.run, 1000)
    assert table.state.ending is ending


def test_what_an_enemy_leaves_does_not_depend_on_when_or_in_what_order_it_dies():
    def left(order, wait):
        table, room = find(lambda room: room.trial is Trial.NONE and len(room.foes) > 3, [60])
        table.order(Verb.INVINCIBLE).hold(wait).order(Verb.TELEPORT, room.index)
        for foe in order(table.scene.foes[:]):
            blows.slay(table.run, foe)
        return sorted((each.item, each.amount) for each in table.scene.pickups)

    assert left(list, 0) == left(reversed, 77) != []


def test_a_potion_fills_the_hearts_and_is_not_wasted_on_full_ones():
    table = drawn()
    with pytest.raises(Refused, match="full"):
        table.order(Verb.DRINK)
    table.hero.health = 1
    assert (table.order(Verb.DRINK).hero.health, table.hero.stock["potions"]) == (200, 8)


@pytest.mark.parametrize(
    ("prize", "holds"),
    [
        (Prize.KEY, lambda table: table.state.keys == 1),
        (Prize.MAP, lambda table: table.state.has_map),
        (Prize.COMPASS, lambda table: table.state.has_compass),
        (Prize.POTION, lambda table: table.hero.stock["potions"] == 1),
        (Prize.ARROWS, lambda table: table.hero.stock["arrows"] == 9),
        (Prize.BOMBS, lambda table: table.hero.stock["bombs"] == 6),
        (Prize.COINS, lambda table: table.state.tally.coins == 10),
        (Prize.HEART_PIECE, lambda table: table.hero.health == 200),
    ],
)
def test_a_chest_gives_its_prize_once(prize, holds):
    table = drawn("H$", prize=prize)
    table.hero.stock, table.hero.health = dict.fromkeys(table.hero.stock, 0), 1
    assert not holds(table)
    assert holds(table.hold(30, Way.EAST)) and table.told(events.ChestOpened)[0].cell == cell(2, 1)


def test_the_map_shows_every_room_but_secrets_and_the_compass_the_boss_and_chests():
    table = practice(40)
    rooms = table.site.dungeon.rooms
    assert len(chart(table.run)[0]) <= 5
    table.state.has_map = True
    charted = chart(table.run)[0]
    assert [each.room for each in charted] == [room for room in rooms if not room.is_secret]
    assert not any(each.is_lair or each.prize for each in charted)
    table.state.has_compass = True
    assert sum(each.is_lair for each in chart(table.run)[0]) == 1
    assert sum(bool(each.prize) for each in chart(table.run)[0]) == sum(bool(room.prize) for room in rooms)


def test_the_fire_rod_lights_a_dark_room():
    table = drawn(is_dark=True)
    assert is_dark(table.run) and not is_dark(table.order(Verb.WIELD, 6).run)
