"""Walking, being hurt, and what is underfoot."""

import random

import pytest

from halls_shared.dungeons import events
from halls_shared.dungeons.inputs import SWORD, Verb, Way
from halls_shared.dungeons.rules.walking import HALF
from halls_shared.dungeons.tiles import SOLID, Tile
from halls_shared.dungeons.units import TILE, cell_at, centre, length
from tests.support.dungeons import cell, drawn, practice


def walked(table, ticks, way):
    x, y = table.hero.x, table.hero.y
    table.hold(ticks, way)
    return length(table.hero.x - x, table.hero.y - y)


def test_all_eight_ways_are_as_fast_and_the_hero_starts_and_stops_at_once():
    distances = [walked(drawn().put_hero(6, 5), 15, way) for way in list(Way)[1:]]
    assert 2.1 * TILE < min(distances) <= max(distances) < 2.3 * TILE
    table = drawn()
    assert walked(table, 1, Way.EAST) == 38
    assert walked(table, 1, Way.NONE) == 0


def test_the_hero_slides_along_a_wall_and_round_a_corner_but_not_round_what_is_met_squarely():
    table = drawn("H.... .....").hold(20, Way.NORTH_EAST)
    assert table.hero_cell == cell(3, 1)
    for offset, column in ((0, 2), (40, 2), (100, 5), (180, 5), (-180, 5)):
        table = drawn("..... H.I.. .....")
        table.hero.y += offset
        assert table.hold(40, Way.EAST).hero_cell % 16 == column


def test_a_gap_one_tile_wide_is_found_from_off_its_middle():
    table = drawn("..I.. H.... ..I..")
    table.hero.y += 110
    assert table.hold(40, Way.EAST).hero_cell == cell(5, 2)


def test_a_swing_lands_at_once_holds_the_facing_and_a_press_just_too_soon_is_kept():
    table = drawn()
    table.add("totem", 4, 5, asleep=True, health=99)
    table.hold(buttons=SWORD).hold(2, Way.WEST)
    assert table.ticks_of(events.FoeHit) == [1]
    assert table.hero.facing is Way.EAST
    table.hold(buttons=SWORD).hold(3).hold(buttons=SWORD).hold(30)
    assert table.ticks_of(events.WeaponUsed) == [1, 11]


def test_a_hit_knocks_the_hero_back_and_gives_one_second_of_safety():
    table = drawn()
    x = table.hero.x
    table.run.mark_zone("fire", x + 10, table.hero.y, 5 * TILE, 1, 1000).until = 100
    table.hold(6)
    assert x - table.hero.x == pytest.approx(TILE, abs=5)
    assert table.hold(60).ticks_of(events.HeroHurt) == [1, 31, 61]


@pytest.mark.parametrize("number", [4, 33, 48, 66, 100])
def test_random_play_never_leaves_the_hero_in_a_wall_or_anything_outside_the_room(number):
    table, dice = practice(number).order(Verb.INVINCIBLE), random.Random(number)
    for index in range(12):
        table.order(Verb.GIVE, index)
    for _ in range(12):
        table.order(
            Verb.TELEPORT, dice.choice([room.index for room in table.site.dungeon.rooms if room.foes[1:]])
        )
        for _ in range(25):
            table.order(Verb.WIELD, dice.randrange(1, 12)).hold(8, dice.choice(list(Way)), dice.randrange(4))
            hero, room = table.hero, table.run.room
            corners = [cell_at(hero.x + x, hero.y + y) for x in (-HALF, HALF) for y in (-HALF, HALF)]
            assert hero.is_hooked or not any(SOLID[table.scene.tiles[corner]] for corner in corners)
            for foe in table.scene.foes:
                assert 1 <= foe.x // TILE <= room.width and 1 <= foe.y // TILE <= room.height


def test_water_stops_the_hero_and_a_pit_throws_the_hero_back_to_the_door():
    assert drawn("H~.").hold(30, Way.EAST).hero_cell == cell(1, 1)
    table = drawn("H.._.")
    table.until(lambda: table.told(events.HeroFell), Way.EAST)
    assert (table.hero_cell, table.told(events.HeroHurt)) == (cell(1, 1), [events.HeroHurt(1)])


def test_spikes_hurt_only_while_they_are_up():
    assert drawn("H^").put_hero(2, 1).hold(130).ticks_of(events.HeroHurt) == [51, 123]


def test_spores_burst_a_moment_after_they_are_trodden_on_and_grow_back():
    lingers, hurries = (
        drawn("Hy....").put_hero(2, 1).hold(30),
        drawn("Hy....").put_hero(2, 1).hold(30, Way.EAST),
    )
    assert (len(lingers.told(events.HeroHurt)), len(hurries.told(events.HeroHurt))) == (1, 0)
    assert (hurries.tile(2, 1), hurries.hold(70).tile(2, 1)) == (Tile.BURST_SPORES, Tile.SPORES)


def test_quicksand_halves_the_pace_and_hurts_one_who_lingers():
    table = drawn("Hqqqq").put_hero(2, 1)
    assert walked(table, 10, Way.EAST) == 190
    assert table.hold(40).ticks_of(events.HeroHurt) == [45]


def test_ice_is_slow_to_start_on_and_carries_the_hero_on():
    table = drawn("H//////////").put_hero(2, 1)
    assert walked(table, 2, Way.EAST) < 20
    assert walked(table.hold(20, Way.EAST), 20, Way.NONE) > TILE // 2


def test_a_vent_erupts_on_its_beat_over_the_tiles_beside_it():
    assert len(drawn("Hw...").hold(60).told(events.HeroHurt)) == 1
    assert drawn("H.w..").hold(200).ticks_of(events.Burst) == [54, 159]


def test_currents_carry_the_hero_their_way():
    assert drawn("H>>>..").put_hero(2, 1).hold(60).hero_cell == cell(5, 1)
    assert drawn("H.<<<.").put_hero(5, 1).hold(60).hero_cell == cell(2, 1)


def test_a_cloud_bears_one_who_keeps_moving_and_drops_one_who_stops():
    assert not drawn("Hkkk.").hold(40, Way.EAST).told(events.HeroFell)
    table = drawn("Hk").put_hero(2, 1).hold(25)
    assert table.told(events.HeroFell)
    assert (table.tile(2, 1), table.hold(100).tile(2, 1)) == (Tile.GAP, Tile.CLOUD)


def test_no_weapon_works_in_gloom():
    table = drawn("Hg").put_hero(2, 1).use().use("bow")
    assert (len(table.told(events.Fizzled)), table.told(events.WeaponUsed)) == (2, [])
    assert table.hero.stock["arrows"] == 9


def test_a_rift_draws_in_one_who_is_near():
    assert drawn("H.r").hold(60).told(events.HeroFell)
    assert (far := drawn("H..r").hold(60).hero).x == centre(cell(1, 1))[0] and far.health == far.max_health
