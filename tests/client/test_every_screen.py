"""Every screen, reached by real play: laid out soundly, and proof against random clicks and keys."""

import random
from collections import Counter
from importlib import import_module
from pkgutil import walk_packages

import pytest

import halls_client
from halls_client.ui import HEIGHT, WIDTH, Screen
from halls_server.ranked import house
from halls_shared.contract import Skill
from halls_shared.registry import GAMES
from tests.support.testbed import Testbed
from tests.support.tour import WALKS, Tour, go_to

pytestmark = pytest.mark.window

KEYS = [*"1234567QWEZXCVTASBLFDON", *["Enter", "Space", "Tab", "Up", "Down", "Left", "Right"] * 3, "Escape"]
KEYS += ["Backspace", "Delete", "Home", "End", "Page Up", "Page Down"]
TEXTS = ["a", " ", "Zoë", "勇者", "W" * 300, "halls://x:1/", "\x00\x1b\n", "{0}%s<b>", "🗡"]
INPUTS_PER_SIGHT = 150
SIGHTS = {
    sight: game for game, walk in WALKS.items() for sights in walk.SHORTCUTS.values() for sight in sights
}


@pytest.fixture
def testbed(tmp_path):
    bed = Testbed(tmp_path, games=GAMES)
    yield bed
    bed.kill_server()


def concrete_screens():
    for module in walk_packages(halls_client.__path__, "halls_client."):
        if not module.name.endswith(("__main__", ".device")):
            import_module(module.name)
    found, waiting = set(), [Screen]
    while waiting:
        heirs = [
            heir for heir in waiting.pop().__subclasses__() if heir.__module__.startswith("halls_client")
        ]
        found |= set(heirs)
        waiting += heirs
    return {kind for kind in found if not any(heir in found for heir in kind.__subclasses__())}


def namesakes(screen):
    """Of two controls with one key, the second loses its click and the focus to the first at each rebuild."""
    counts = Counter(widget.identity for widget in screen.widgets if widget.focusable)
    return [f"two controls are {identity}" for identity, count in counts.items() if count > 1]


def random_input(window, dice):
    window.top.settle()
    controls = [widget for widget in window.top.widgets if widget.interactive]
    point = (dice.uniform(0, WIDTH), dice.uniform(0, HEIGHT))
    acts = {
        lambda: window.click(dice.choice(controls) if controls else point): 30,
        lambda: window.click(point, secondary=dice.random() < 0.3): 12,
        lambda: window.press(dice.choice(KEYS), shift=dice.random() < 0.1, command=dice.random() < 0.05): 40,
        lambda: dice.choice([window.key_down, window.key_up])(dice.choice(KEYS)): 6,
        lambda: dice.choice([window.mouse_down, window.mouse_up])(point): 4,
        lambda: window.type(dice.choice(TEXTS)): 3,
        lambda: window.paste(dice.choice(TEXTS)): 2,
        lambda: window.scroll(point, dice.choice([-5, -1, 1, 5])): 3,
        lambda: window.drag(dice.choice(controls) if controls else point, point): 3,
        lambda: window.send("on_deactivate") or window.send("on_activate"): 1,
        lambda: window.advance(dice.choice([0.4, 0.4, 2])): 10,
        lambda: dice.choice([window.device.network.go_down, window.device.network.come_back])(): 1,
    }
    dice.choices(list(acts), list(acts.values()))[0]()


@pytest.mark.long
def test_the_tour_reaches_every_screen_and_none_clips_or_overlaps_at_the_extremes(testbed):
    walk, faults, shown = Tour(testbed, (1111, 777), extreme=True), {}, {}
    for sight in walk:
        shown[sight] = type(walk.window.top)
        if found := walk.window.audit() + namesakes(walk.window.top):
            faults[sight] = found
    assert faults == {}
    assert concrete_screens() - set(shown.values()) == set()
    assert set(shown.values()) == {shown[sight] for sight in SIGHTS}, "a new screen needs its random inputs"


@pytest.mark.parametrize("sight", SIGHTS)
def test_random_clicks_and_keys_from_there_raise_nothing(testbed, sight, caplog, monkeypatch):
    # A stray click on Ranked has the house bots play, and the one that dies soonest will do.
    monkeypatch.setattr(house, "BOTS", {Skill.IDLE: house.BOTS[Skill.IDLE]})
    window, dice = go_to(testbed, SIGHTS[sight], sight), random.Random(sight)
    for _ in range(INPUTS_PER_SIGHT):
        random_input(window, dice)
    assert [record.getMessage() for record in caplog.records if record.levelname == "ERROR"] == []
    assert testbed.faults() == []
