"""Each of the 22 enemies, told apart by what it does."""

import pytest

from halls_shared.dungeons import events
from halls_shared.dungeons.inputs import Way
from halls_shared.dungeons.schema.creatures import Behaviour
from halls_shared.dungeons.state import Item, Stance
from halls_shared.dungeons.units import TILE, cell_at, length
from tests.support.dungeons import CONTENT, drawn

ENEMIES = [enemy.id for enemy in CONTENT.enemies]
MAZE = """
    .....I......
    H....I......
    .....I......
    .....I......
    ............
"""


def facing(kind, column=6, row=5, table=None):
    table = table or drawn()
    return table, table.add(kind, column, row)


def gap(table, foe):
    return length(foe.x - table.hero.x, foe.y - table.hero.y)


def first_attack(table):
    return table.until(lambda: table.told(events.Attacked))


def trail(table, foe, ticks):
    return [cell_at(foe.x, foe.y) for _ in range(ticks) if table.hold()]


def test_there_are_22_over_the_seven_behaviours():
    assert len(ENEMIES) == 22
    assert {enemy.phases[0].behaviour for enemy in CONTENT.enemies} == set(Behaviour)


@pytest.mark.parametrize("kind", ENEMIES)
def test_each_attacks_and_never_without_a_wind_up_of_half_a_second(kind):
    table, foe = facing(kind, 5)
    foe.beat = -1
    table.until(lambda: table.told(events.HeroHurt))
    first_sign = table.ticks_of(events.WindingUp)[0]
    assert table.ticks_of(events.Attacked)[0] - first_sign >= 15
    assert table.ticks_of(events.HeroHurt)[0] - first_sign >= 15


def test_touching_an_enemy_that_is_not_attacking_does_no_harm():
    table = drawn()
    table.add("boar", 4, 5, asleep=True)
    assert not table.hold(30, Way.EAST).told(events.HeroHurt)


def test_a_slime_finds_its_way_round_a_wall_and_hops_a_short_way():
    table, slime = facing("slime", 8, 1, drawn(MAZE))
    table.until(lambda: slime.stance is Stance.DASHING)
    assert gap(table, slime) < 1.7 * TILE
    assert abs(slime.dx) * (slime.wakes - slime.since) < 2 * TILE


def test_a_bat_crosses_water_that_stops_a_slime():
    def reaches(kind):
        return bool(facing(kind, 8, 1, drawn("H.~~~~~. ..~~~~~."))[0].hold(400).told(events.HeroHurt))

    assert (reaches("bat"), reaches("slime")) == (True, False)


def test_a_skeleton_rises_once_from_its_bones_unless_they_are_struck():
    table, skeleton = facing("skeleton", 4)
    skeleton.health = 1
    assert table.use(then=5) and skeleton.stance is Stance.BONES
    table.until(lambda: skeleton.stance is not Stance.BONES)
    assert skeleton.health == 4
    table, skeleton = facing("skeleton", 4)
    skeleton.health = 1
    assert table.use().use().told(events.FoeSlain)


def test_a_guard_blocks_from_the_front_but_not_from_behind_or_after_its_swing():
    for face_x, is_hit in ((-256, False), (256, True)):
        table, knight = facing("knight", 4)
        knight.face_x, knight.face_y = face_x, 0
        assert bool(table.use().told(events.FoeHit)) == is_hit
    table, knight = facing("knight", 4)
    table.state.is_invincible = True
    assert first_attack(table).use().told(events.FoeHit)


def test_an_ooze_leaps_onto_the_hero_and_splits_in_two():
    table, ooze = facing("ooze")
    table.state.is_invincible = True
    table.until(lambda: ooze.stance is Stance.LEAPING).until(lambda: ooze.stance is not Stance.LEAPING)
    assert gap(table, ooze) < TILE
    ooze.health = 1
    assert [foe.kind for foe in table.use("hammer").use("storm-staff").scene.foes] == ["slime", "slime"]


def test_a_beetle_walks_to_and_fro_and_a_crab_round_the_room_and_neither_follows_the_hero():
    def rows_and_columns(kind):
        table, foe = facing(kind, 8, 3, drawn("H~~~~....... .~~~~....... .~~~~....... .~~~~......."))
        foe.beat = 1
        cells = trail(table, foe, 400)
        return len({each // 16 for each in cells}), len({each % 16 for each in cells})

    assert (rows_and_columns("beetle"), rows_and_columns("crab")) == ((1, 7), (4, 7))


def test_a_crab_is_shut_on_all_sides_until_it_attacks():
    table, crab = facing("crab", 2, 1, drawn("H.."))
    crab.face_x, crab.face_y = 256, 0
    assert table.use().told(events.FoeBlocked)
    table.until(lambda: crab.stance is Stance.WINDING)
    assert table.use("storm-staff").told(events.FoeHit)


def test_a_snail_leaves_fire_where_it_has_been():
    table, snail = facing("snail", 11, 2)
    passed = trail(table, snail, 120)
    fires = {cell_at(zone.x, zone.y) for zone in table.scene.zones}
    assert len(fires) >= 2 and fires <= set(passed)


def test_an_archer_backs_away_and_shoots_one_dart_that_a_pillar_stops():
    table, archer = facing("archer", 4)
    archer.rested_at = 90
    assert gap(table.hold(80), archer) > 2.5 * TILE
    assert len(first_attack(table).scene.bolts) == 1
    assert not facing("archer", 5, 1, drawn("H.I.."))[0].hold(200).told(events.Attacked)


def test_a_frostling_throws_three_shards_that_slow():
    table, _ = facing("frostling", 7)
    assert len(first_attack(table).scene.bolts) == 3
    table.until(lambda: table.told(events.HeroHurt)).hold(6).hold(1, Way.SOUTH)
    assert table.hero.dy == 19


def test_a_toad_lobs_over_cover():
    table, _ = facing("toad", 5, 1, drawn("H.I.."))
    assert table.hold(120).told(events.HeroHurt)


def test_a_shaman_mends_an_ally_and_its_hex_follows():
    table, _ = facing("shaman", 10)
    ally = table.add("totem", 12, 1, asleep=True, health=1)
    hex_bolt = first_attack(table).scene.bolts[0]
    table.put_hero(7, 9).hold(20)
    assert hex_bolt.dy > 10
    table.until(lambda: table.told(events.FoeHealed))
    assert ally.health == 4


@pytest.mark.parametrize(
    ("kind", "near", "bolts", "zones", "foes"),
    [("snapvine", 5, 0, 3, 1), ("totem", 7, 8, 0, 1), ("hive", 9, 0, 0, 2)],
)
def test_what_is_stationary_sleeps_until_the_hero_is_near(kind, near, bolts, zones, foes):
    table, foe = facing(kind, 12)
    assert len(set(trail(table, foe, 120))) == 1 and not table.told(events.WindingUp)
    table.put_hero(15 - near, 5).until(lambda: table.told(events.WindingUp))
    assert len(table.scene.zones) == zones
    assert (len(first_attack(table).scene.bolts), len(table.scene.foes)) == (bolts, foes)


def test_a_roost_keeps_three_bats_at_most():
    table, _ = facing("hive")
    assert len(table.hold(900).scene.foes) == 4


def test_a_boar_lines_up_charges_to_the_wall_and_is_dazed_there():
    table, boar = facing("boar", 9, 1)
    table.until(lambda: boar.stance is Stance.WINDING)
    assert min(abs(boar.x - table.hero.x), abs(boar.y - table.hero.y)) < TILE
    table.put_hero(12, 9).until(lambda: boar.stance is Stance.RECOVERING)
    assert boar.wakes - boar.since == 18 + 21


def test_a_roller_rebounds_from_three_walls():
    table, roller = facing("roller", 4, 1, drawn("H...."))
    table.until(lambda: roller.stance is Stance.DASHING)
    headings = [roller.dx > 0]
    while roller.stance is Stance.DASHING:
        headings += [roller.dx > 0] * ((roller.dx > 0) != headings[-1])
        table.hold()
    assert headings == [False, True, False, True]


def test_a_magpie_steals_coins_and_drops_them_when_slain():
    table, magpie = facing("magpie")
    table.state.tally.coins = 8
    table.until(lambda: table.told(events.Robbed))
    assert table.state.tally.coins == 3
    magpie.health = 1
    table.hero.shoved_until = 0
    table.use("storm-staff")
    assert (
        table.state.tally.coins + sum(each.amount for each in table.scene.pickups if each.item is Item.COIN)
        == 8
    )


@pytest.mark.parametrize(("kind", "least", "most"), [("wraith", 0.8, 1.5), ("warlock", 2, 5)])
def test_what_teleports_cannot_be_struck_while_gone_and_comes_back_at_its_distance(kind, least, most):
    table, foe = facing(kind, 7, table=drawn().put_hero(6, 5))
    table.until(lambda: foe.stance is Stance.VANISHED)
    assert not table.use().told(events.FoeHit)
    table.until(lambda: foe.stance is Stance.WINDING)
    assert least * TILE <= gap(table, foe) <= most * TILE
    assert (
        (foe.x < table.hero.x and len(table.scene.zones) == 1)
        if kind == "wraith"
        else len(table.scene.zones) > 6
    )


def test_a_fusecap_blows_itself_up_and_hurts_its_friends():
    table, _ = facing("fusecap", 8)
    friend = table.add("totem", 4, 4, asleep=True)
    first_attack(table)
    assert (table.scene.foes, friend.health, table.told(events.HeroHurt)) == (
        [friend],
        1,
        [events.HeroHurt(3)],
    )


def test_an_urchin_bursts_into_spines_when_its_time_is_up_however_far_the_hero_is():
    table, urchin = facing("urchin", 12, 9, drawn().put_hero(1, 1))
    first_attack(table)
    assert gap(table, urchin) > 5 * TILE
    assert (table.scene.foes, len(table.scene.bolts)) == ([], 10)


def test_a_blow_breaks_a_light_enemys_wind_up_but_not_a_heavy_ones():
    for kind, is_hurt in (("skeleton", False), ("snapvine", True)):
        table, foe = facing(kind, 4)
        table.until(lambda foe=foe: foe.stance is Stance.WINDING).use(then=22)
        assert bool(table.told(events.HeroHurt)) == is_hurt
