"""Keys can be rebound without leaving an action, or a menu, out of reach."""

import pytest

from halls_client.settings import Settings
from halls_client.ui.keys import Action, Bindings

JUMP, CLIMB = Action("cave.jump", "Jump", "J"), Action("cave.climb", "Climb", "W", arrow="Up")
CAST = Action("tower.cast", "Cast", "J")


@pytest.fixture
def keys():
    bindings = Bindings(Settings())
    bindings.declare([JUMP, CLIMB, CAST])
    return bindings


def test_taking_a_used_key_swaps_within_that_game_only(keys):
    assert keys.rebind(CLIMB, "J") == JUMP
    assert [keys.key(action) for action in (JUMP, CLIMB, CAST)] == ["W", "J", "J"]


def test_the_arrow_works_whatever_is_bound(keys):
    keys.rebind(CLIMB, "Z")
    assert [keys.matches(CLIMB, key) for key in ("Z", "Up", "W")] == [True, True, False]


def test_menu_keys_cannot_be_taken(keys):
    with pytest.raises(ValueError, match="Escape is kept"):
        keys.rebind(JUMP, "Escape")
    assert Bindings(Settings(keys={JUMP.id: "Escape"})).key(JUMP) == "J"


def test_reset_restores_the_defaults(keys):
    keys.rebind(JUMP, "K")
    keys.reset()
    assert keys.key(JUMP) == "J"


def test_a_game_cannot_declare_one_default_twice(keys):
    with pytest.raises(ValueError, match="both default to J"):
        keys.declare([Action("cave.jab", "Jab", "J")])


def test_no_swap_gives_a_key_that_types_to_an_action_beside_typing():
    sword, console = (
        Action("cave.sword", "Sword", "J"),
        Action("cave.console", "Console", "F5", is_beside_typing=True),
    )
    keys = Bindings(Settings())
    keys.declare([sword, console])
    with pytest.raises(ValueError, match="Console has F5"):
        keys.rebind(sword, "F5")
    assert (keys.key(sword), keys.key(console)) == ("J", "F5")
