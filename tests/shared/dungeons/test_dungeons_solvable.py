"""The hundred dungeons are proved solvable, by a checker that is shown to fail and to stand alone."""

import ast
from dataclasses import replace
from pathlib import Path

import pytest

import solvability
from halls_shared.dungeons.generator.plans import NUMBERS, seed_of
from halls_shared.dungeons.layout import Prize, Trial
from halls_shared.dungeons.site import site_of
from halls_shared.dungeons.tiles import Tile
from solvability.floor import Unsolvable
from solvability.proof import prove
from tests.support.dungeons import CONTENT, early_vault, find


@pytest.mark.parametrize("tier", range(10))
def test_the_dungeons_are_solvable_from_every_reachable_state(tier):
    for number in NUMBERS[10 * tier : 10 * tier + 10]:
        assert prove(CONTENT, site_of(CONTENT, seed_of(number)).dungeon) >= 3


def with_room(dungeon, room, **changes):
    rooms = tuple(replace(each, **changes) if each.index == room.index else each for each in dungeon.rooms)
    return replace(dungeon, rooms=rooms)


def swapped(old, new, count=-1):
    return lambda room: {"tiles": room.tiles.replace(old, new, count)}


def walled_apron(room):
    tiles = bytearray(room.tiles)
    tiles[room.exits[0].apron] = Tile.PILLAR
    return {"tiles": bytes(tiles)}


def foe_in_a_wall(room):
    return {"foes": (("slime", 0),)}


BREAKAGES = {
    "no boss key": (
        lambda room: room.prize is Prize.BOSS_KEY,
        lambda room: {"prize": Prize.COINS},
        "boss is cut off",
    ),
    "no weapon": (
        lambda room: room.prize is Prize.WEAPON,
        lambda room: {"prize": Prize.COINS},
        "boss is cut off",
    ),
    "no chest": (lambda room: room.prize is Prize.MAP, swapped(b"$", b"."), "chest is lost"),
    "blocked door": (lambda room: len(room.exits) > 2 and room.index, walled_apron, "cannot be walked to"),
    "one-way door": (
        lambda room: len(room.exits) > 1,
        lambda room: {"exits": room.exits[1:]},
        "no other side",
    ),
    "lost rock": (lambda room: room.trial is Trial.ROCKS, swapped(b"O", b".", 1), "no rock can be pushed"),
    "short solution": (
        lambda room: room.pushes,
        lambda room: {"pushes": room.pushes[:-1]},
        "leave a plate bare",
    ),
    "odd lever": (
        lambda room: room.tiles.count(b"l") + room.tiles.count(b"L") == 5 and b"L" in room.tiles,
        lambda room: {"tiles": room.tiles.replace(b"L", b"l").replace(b"l", b"L", 4)},
        "no pulls light",
    ),
    "lost step": (lambda room: room.trial is Trial.STEPS, swapped(b"2", b"."), "step is missing"),
    "short timer": (lambda room: room.trial is Trial.TIMERS, lambda room: {"timer_ticks": 60}, "too soon"),
    "unreachable enemy": (lambda room: room.trial is Trial.AMBUSH, foe_in_a_wall, "out of reach"),
    "no arrows": (lambda room: room.needs == ("bow",), lambda room: {"ammo": ()}, "cut off|cannot be solved"),
    "walled-in bell": (
        lambda room: room.needs == ("slingshot",),
        swapped(b"_", b"X"),
        "cut off|cannot be solved",
    ),
    "weapon not yet owned": (
        lambda room: room.needs == ("sword",),
        swapped(b"%", b"n"),
        "cut off|cannot be solved",
    ),
    "no post to return by": (lambda room: room.needs == ("grapnel",), swapped(b"P", b".", 1), "no way back"),
}


@pytest.mark.parametrize("breakage", BREAKAGES)
def test_a_dungeon_broken_on_purpose_is_rejected(breakage):
    is_wanted, changes, fault = BREAKAGES[breakage]
    table, room = find(is_wanted)
    with pytest.raises(Unsolvable, match=fault):
        prove(CONTENT, with_room(table.site.dungeon, room, **changes(room)))


def test_a_dungeon_that_only_one_order_of_opening_locks_spoils_is_rejected():
    """The vault's key is moved behind the spine's lock, so a player who opens the vault first is stuck."""
    number, spine_lock, vault_lock = early_vault()
    dungeon = site_of(CONTENT, seed_of(number)).dungeon
    spare = [room for room in dungeon.rooms if room.prize is Prize.KEY and room.index not in dungeon.errands]
    broken = with_room(dungeon, spare[0], prize=Prize.COINS)
    beyond = dungeon.rooms[spine_lock.rooms[1]]
    tiles = bytearray(beyond.tiles)
    tiles[17] = Tile.CHEST
    broken = with_room(broken, beyond, prize=Prize.KEY, tiles=bytes(tiles).replace(b"u", b"."))
    with pytest.raises(Unsolvable, match=rf"boss is cut off after opening the locks \[{vault_lock.id}\]"):
        prove(CONTENT, broken)


def test_the_checker_imports_only_the_shapes_of_the_data():
    files = Path(solvability.__file__).parent.glob("*.py")
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8")))]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    modules |= {name.name for node in nodes if isinstance(node, ast.Import) for name in node.names}
    assert {name.removeprefix("halls_shared.dungeons.") for name in modules if name.startswith("halls")} == {
        "layout",
        "schema.pack",
        "schema.weapons",
    }
