"""What the hundred dungeons hold."""

from collections import Counter

import pytest

from halls_shared.codes import seed_from_text
from halls_shared.dungeons.catalog import catalog
from halls_shared.dungeons.generator.plans import NUMBERS, seed_of
from halls_shared.dungeons.layout import Prize, Trial
from halls_shared.dungeons.site import site_of
from halls_shared.dungeons.tiles import Tile
from tests.support.dungeons import CONTENT

HAZARD_TILES = dict(
    zip(CONTENT.theme, map(set, (b"y", b"q", b"/", b"w", b"><", b"k", b"g", b"r")), strict=True)
)


@pytest.fixture(scope="module")
def hundred():
    return [site_of(CONTENT, seed_of(number)).dungeon for number in NUMBERS]


def test_each_has_its_own_name_and_boss_and_the_size_and_theme_of_its_number(hundred):
    plans = [dungeon.plan for dungeon in hundred]
    for trait in (lambda plan: plan.name, lambda plan: plan.boss, lambda plan: (plan.body, plan.aspect)):
        assert len(set(map(trait, plans))) == 100
    assert [len(dungeon.rooms) for dungeon in hundred] == [
        max(20, 10 * (1 + index // 10)) for index in range(100)
    ]
    assert [plan.theme for plan in plans] == list(CONTENT.theme)[:7] * 14 + ["final"] * 2
    assert [plan.number for plan in plans if plan.new_weapon] == list(range(2, 33, 3))


def test_any_other_seed_is_a_wild_dungeon_of_twenty_rooms():
    wild = [site_of(CONTENT, seed).dungeon for seed in range(12)]
    assert {(dungeon.plan.number, len(dungeon.rooms)) for dungeon in wild} == {(0, 20)}
    assert len({dungeon.plan.boss for dungeon in wild}) > 8
    assert site_of(CONTENT, seed_from_text(" Dungeons/7 ")).dungeon.plan.number == 7


def test_each_hides_one_map_compass_heart_piece_and_boss_key_and_a_key_for_every_lock(hundred):
    for dungeon in hundred:
        prizes = Counter(room.prize for room in dungeon.rooms)
        assert [prizes[prize] for prize in (Prize.MAP, Prize.COMPASS, Prize.HEART_PIECE, Prize.BOSS_KEY)] == [
            1
        ] * 4
        assert prizes[Prize.KEY] == sum(door.tile is Tile.LOCK for door in dungeon.doors) >= 2
        assert prizes[Prize.WEAPON] == bool(dungeon.plan.new_weapon)
        assert any(room.is_secret for room in dungeon.rooms)
        assert all(room.prize for room in dungeon.rooms[dungeon.spine :] if len(room.exits) == 1)


def test_about_one_door_in_seven_closes_a_loop(hundred):
    needed = sum(len(dungeon.rooms) - 1 for dungeon in hundred)
    assert 0.14 <= sum(len(dungeon.doors) for dungeon in hundred) / needed - 1 <= 0.16


def test_the_way_to_the_boss_is_thirty_rooms_at_most(hundred):
    for dungeon in hundred:
        way = set()
        for index in dungeon.errands:
            while index:
                way.add(index)
                index = dungeon.rooms[index].exits[0].beyond
        assert len(way) + 1 <= 30


def test_rooms_keep_to_their_sizes_and_fights_have_space(hundred):
    for room in (room for dungeon in hundred for room in dungeon.rooms):
        assert 5 <= room.width <= 12 and 5 <= room.height <= 12
        if room.foes:
            assert min(room.width, room.height) >= 7
            assert room.width * room.height >= 12 * len(room.foes)


def test_enemies_grow_in_number_and_kind_with_difficulty_until_all_are_met(hundred):
    def met(dungeons):
        return [[kind for kind, _ in room.foes] for each in dungeons for room in each.rooms if room.foes]

    early, late, every = met(hundred[:10]), met(hundred[90:]), met(hundred)
    assert sum(map(len, late)) / len(late) > 2 * sum(map(len, early)) / len(early)
    assert {CONTENT.creature[kind].tier for kinds in early for kind in kinds} == {1}
    assert {kind for kinds in every for kind in kinds} == set(CONTENT.creature)


def test_each_theme_has_its_own_hazard_and_mix_of_enemies(hundred):
    hazards = set().union(*HAZARD_TILES.values())
    for dungeon in hundred:
        tiles = {tile for room in dungeon.rooms for tile in room.tiles}
        assert tiles & hazards == HAZARD_TILES[dungeon.plan.theme]
    assert len({frozenset(theme.enemies) for theme in CONTENT.themes}) == 8


def test_every_trial_and_every_weapon_has_its_rooms_and_a_new_weapon_bars_the_way(hundred):
    rooms = [room for dungeon in hundred for room in dungeon.rooms]
    assert {room.trial for room in rooms} == set(Trial)
    assert {name for room in rooms for name in room.needs} == set(CONTENT.weapon)
    assert any(room.is_dark for room in rooms)
    for dungeon in (dungeon for dungeon in hundred if dungeon.plan.new_weapon):
        assert any(dungeon.rooms[index].needs == (dungeon.plan.new_weapon,) for index in dungeon.errands)


def test_the_catalog_maps_every_room_and_its_solution_can_be_walked():
    dungeon, rows = site_of(CONTENT, seed_of(95)).dungeon, catalog(CONTENT, seed_of(95))
    drawing = "\n".join(row["text"] for row in rows if row["part"] == "map")
    assert all(f"{index:02}" in drawing for index in range(100))
    here, sides = 0, {"north": -16, "east": 1, "south": 16, "west": -1}
    for line in (row["text"] for row in rows if row["part"] == "solution"):
        steps, goal = line.removeprefix("Go ").partition(":")[0].split(" to ")
        for step in steps.split(", "):
            here = next(way.beyond for way in dungeon.rooms[here].exits if way.side == sides[step.split()[0]])
        assert here == int(goal)
    assert here == dungeon.lair
