"""Each of the twelve weapons, told apart by what it does to enemies and to tiles."""

import pytest

from halls_shared.dungeons import events
from halls_shared.dungeons.inputs import Way
from halls_shared.dungeons.layout import Trial
from halls_shared.dungeons.rules import loot
from halls_shared.dungeons.state import Bolt, Item, Stance
from halls_shared.dungeons.tiles import Tile
from halls_shared.dungeons.units import TILE, centre
from halls_shared.dungeons.views.notes import weapon_facts
from tests.support.dungeons import CONTENT, FOREVER, cell, drawn

WEAPONS = list(CONTENT.weapon)


def struck(weapon, *spots, kind="totem", table=None):
    """The damage to a sleeping enemy at each (column, row), from the hero at (3, 5)."""
    table = table or drawn()
    foes = [table.add(kind, *spot, asleep=True, health=50) for spot in spots]
    table.use(weapon, then=45)
    return [50 - foe.health for foe in foes]


def test_no_two_weapons_do_the_same_to_the_same_crowd():
    crowd = [(4, 5), (4, 4), (5, 5), (6, 5), (9, 5), (2, 5)]
    courses = set()
    for weapon in WEAPONS:
        table = drawn()
        harm = struck(weapon, *crowd, table=table)
        lone = drawn()
        foe = lone.add("slime", 5, 5, asleep=True, health=50)
        lone.use(weapon, then=20)
        moved = foe.x - centre(cell(5, 5))[0]
        courses.add((tuple(map(bool, harm)), foe.stance, (moved > 0) - (moved < 0)))
    assert len(courses) == 12


def test_the_sword_sweeps_an_arc_ahead_and_knocks_back():
    assert struck("sword", (4, 5), (4, 4), (4, 6), (2, 5), (5, 5)) == [2, 2, 2, 0, 0]
    table = drawn()
    slime = table.add("slime", 4, 5, asleep=True)
    table.use(then=5)
    assert slime.x == centre(cell(5, 5))[0]


def test_a_pellet_bounces_off_a_wall_into_what_is_behind():
    assert struck("slingshot", (1, 1), table=drawn("..H..")) == [1]
    assert struck("bow", (1, 1), table=drawn("..H..")) == [0]


def test_a_bomb_waits_for_its_fuse_then_hurts_all_round_it_the_hero_too():
    table = drawn()
    assert struck("bombs", (5, 5), (4, 4), (7, 5), table=table) == [6, 6, 0]
    assert table.ticks_of(events.HeroHurt) == [1 + 39]
    assert table.hero.stock["bombs"] == 8


def test_the_boomerang_stuns_and_comes_back_with_loot():
    table = drawn()
    slime = table.add("slime", 7, 5)
    loot.lay(table.run, Item.COIN, *centre(cell(6, 5)), 7)
    table.use("boomerang").until(lambda: table.scene.shots[0].is_returning).hold(20)
    assert (slime.stance, table.state.tally.coins, table.scene.shots) == (Stance.STUNNED, 7, [])


def test_an_arrow_passes_through_three_and_none_flies_without_ammunition():
    assert struck("bow", (5, 5), (7, 5), (9, 5), (11, 5)) == [4, 4, 4, 0]
    table = drawn()
    table.hero.stock["arrows"] = 0
    assert struck("bow", (5, 5), table=table) == [0]
    assert table.told(events.Fizzled)


@pytest.mark.parametrize(("weapon", "damage"), [("hammer", 4), ("sword", 0), ("spear", 0)])
def test_the_hammer_smashes_through_a_shell(weapon, damage):
    assert struck(weapon, (4, 5), kind="crab") == [damage]


def test_a_fireball_bursts_over_those_beside_its_mark():
    assert struck("fire-rod", (7, 5), (7, 4), (7, 6), (9, 5)) == [3, 3, 3, 0]


def test_the_grapnel_drags_a_light_enemy_to_the_hero_and_the_hero_to_a_post():
    table = drawn()
    archer = table.add("archer", 8, 5, asleep=True)
    table.use("grapnel", then=25)
    assert archer.x // TILE == 4
    table = drawn("H___.P").use("grapnel", then=25)
    assert (table.hero_cell, table.told(events.HeroFell)) == (cell(5, 1), [])


def test_the_ice_rod_freezes_an_enemy_for_a_double_blow_and_water_into_a_bridge():
    table = drawn()
    knight = table.add("totem", 4, 5, health=50)
    table.use("ice-rod", then=60)
    assert (knight.stance, knight.health, table.told(events.WindingUp)) == (Stance.FROZEN, 49, [])
    assert table.use().told(events.FoeHit)[-1].damage == 4
    assert drawn("H~~~.").use("ice-rod", then=20).hold(40, Way.EAST).hero_cell == cell(5, 1)


def test_the_spear_strikes_all_in_a_narrow_line_and_between_bars():
    assert struck("spear", (4, 5), (5, 5), (4, 4), (7, 5)) == [3, 3, 0, 0]
    assert struck("spear", (3, 1), table=drawn("H|.")) == [3]
    assert struck("spear", (3, 1), table=drawn("HI.")) == [0]


def test_the_fan_blows_shots_away_and_enemies_into_pits():
    table = drawn("H...._")
    table.add("boar", 2, 1, asleep=True)
    table.scene.bolts.append(Bolt(99, "dart", *centre(cell(4, 1)), -30, 0, FOREVER, 1000))
    table.use("fan", then=40)
    assert [event.has_fallen for event in table.told(events.FoeSlain)] == [True]
    assert not table.told(events.HeroHurt)


def test_the_storm_staff_needs_no_aim_and_leaps_between_four_over_walls():
    assert struck("storm-staff", (1, 1), (7, 1), (9, 1), (11, 1), (12, 1), table=drawn(".I.H........")) == [
        2,
        0,
        0,
        0,
        0,
    ]
    assert struck("storm-staff", (5, 3), (7, 3), (9, 3), (11, 3), (12, 3)) == [2, 2, 2, 2, 0]


def puzzle_of(weapon):
    rows = ["." * 10] * 2 + [f"..{row:.<8}" for row in weapon.puzzle] + ["." * 10, "H........."]
    return drawn("\n".join(rows), trial=Trial.WEAPON, needs=(weapon.id,))


@pytest.mark.parametrize("weapon", CONTENT.weapons, ids=WEAPONS)
def test_each_weapon_solves_its_own_puzzle_through_real_inputs(weapon):
    table = puzzle_of(weapon)
    table.let_bot_play(lambda: table.run.is_solved, limit=400)
    assert {event.weapon for event in table.told(events.WeaponUsed)} == {weapon.id}
    assert weapon_facts(weapon)[0] == ("Damage", str(weapon.damage))


def test_only_its_own_weapon_makes_way_in_a_puzzle_brambles_aside():
    def changes_anything(puzzle, weapon):
        table = puzzle_of(puzzle).put_hero(4 if puzzle.id == "grapnel" else 2, 4)
        before = bytes(table.scene.tiles)
        return bytes(table.use(weapon, then=45).scene.tiles) != before and Tile.FLOE not in table.scene.tiles

    for puzzle in CONTENT.weapons:
        expected = {"sword": {"sword", "bombs", "fire-rod"}, "ice-rod": set()}.get(puzzle.id, {puzzle.id})
        assert {weapon for weapon in WEAPONS if changes_anything(puzzle, weapon)} == expected
