"""The debug keys and the console of a practice run."""

import json

import pytest

from halls_shared.codes import seed_code
from halls_shared.dungeons.generator.plans import seed_of
from tests.support.adventuring import Adventuring

pytestmark = pytest.mark.window


@pytest.fixture
def window(testbed):
    window = Adventuring(testbed)
    window.practise(1)
    return window


def test_the_debug_keys_show_skip_protect_and_spawn(window):
    window.press("F3", "F4", "F4", "F1")
    window.advance(0.1)
    assert [foe.kind for foe in window.state.scene.foes] == ["slime", "bat"]
    assert window.state.is_invincible
    for words in ("Invincible", f"Seed {seed_code(seed_of(1))}", "Room 0", "chase: ", "slime "):
        assert window.sees(words)
    window.press("F2", "F1")
    assert window.state.scene.room != 0
    assert not window.sees("Seed")


def test_commands_are_taken_in_any_form_and_the_server_replays_them(window, testbed):
    window.press("F5")
    name = window.bound.content.campaign.listings[6].name
    for line in ("generateDungeon(7)", "  GENERATEDUNGEON  007 ", f'generatedungeon ("{name.lower()}");'):
        assert window.command(line).startswith(f"Dungeon 7, {name}")
    for line in ("giveWeapon('fire-rod')", "giveweapon War Hammer", 'giveWeapon("ICE ROD")'):
        window.command(line)
    window.command("teleportToRoom(boss)")
    assert window.bound.boss
    window.command("teleportToRoom 0")
    window.command("spawnEnemy(Wraith)")
    assert {"fire-rod", "hammer", "ice-rod"} < set(window.state.hero.weapons)
    assert "detour: 7" in window.command("dumpState()")
    dumped = json.loads(window.clipboard)
    assert (dumped["keys"], [foe["kind"] for foe in dumped["scene"]["foes"]]) == (0, ["wraith"])
    testbed.until(lambda: not window.run.unconfirmed)
    assert window.run.desyncs == 0


def test_a_bad_command_says_what_is_wrong_and_what_is_right(window):
    window.press("F5")
    steps = window.run.simulation.steps
    answers = {
        "fly()": "no command “fly”. The commands are: generateDungeon, spawnEnemy,",
        "(7)": "no command “(7)”.",
        "spawnEnemy(dragon)": "no enemy “dragon”. Choose from: slime, bat,",
        "giveWeapon()": "Which weapon? Choose from: sword, slingshot,",
        "generateDungeon 101": "no dungeon “101”. Give a number from 1 to 100",
        "teleportToRoom(-1)": "no room “-1”. Give a number from 0 to 19",
        "teleportToRoom 1.5": "no room “1.5”.",
        "dumpState(all)": "dumpState takes nothing",
    }
    for line, answer in answers.items():
        assert answer in window.command(line)
    assert "teleportToRoom(idx)" in window.command("HELP")
    assert window.run.simulation.steps == steps


def test_the_console_recalls_its_lines_and_its_key_closes_it(window):
    window.press("F5")
    for line in ("spawnEnemy bat", "help", "help"):
        window.command(line)
    window.press("F5")
    assert window.screen.is_top
    window.press("F5", "Up", "Up", "Up", "Down", "Up", "Enter")
    assert [foe.kind for foe in window.state.scene.foes] == ["bat", "bat"]
