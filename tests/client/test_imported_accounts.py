"""Whatever an import lets in, the window can show."""

import pytest
from hypothesis import given

from halls_client.halls import HALLS
from halls_client.screens.community.profile.screen import ProfileScreen
from halls_shared.registry import GAMES
from tests.support.forging import EXTREMES, FORGERIES, take_in_forgery, utmost
from tests.support.fuzzing import trying
from tests.support.playing import Playing
from tests.support.testbed import ADDRESS, Testbed

pytestmark = pytest.mark.window
BUILDINGS = (
    "tax-office",
    "tavern",
    "barracks",
    "forge",
    "yard",
    "market",
    "gate",
    "spire",
    "graveyard",
    "rift",
)


@pytest.fixture
def window(tmp_path):
    testbed = Testbed(tmp_path, games=GAMES, paced=False)
    yield Playing(testbed)
    testbed.kill_server()


def is_shown(window, forgery):
    """By the hub, every home, each of the town's buildings and the profile. False if it is refused."""
    if not (session := take_in_forgery(window.testbed, forgery, f"Ada {len(window.testbed.sessions)}")):
        return False
    window.app.join(session, ADDRESS, None)
    window.advance(0.2)
    assert window.session is session
    for hall in reversed(HALLS):
        window.app.enter(hall)
        window.advance(0.05)
    for building in BUILDINGS:
        window.app.enter(HALLS[0])
        window.advance(0.3)
        window.click(building)
        window.advance(0.05)
    window.stage.push(ProfileScreen(window.app))
    window.advance(0.3)
    return True


@trying(2)
@given(forgery=FORGERIES)
def test_a_fuzzed_export_is_refused_or_shown(window, forgery):
    is_shown(window, forgery)


@pytest.mark.parametrize("extreme", EXTREMES)
def test_the_utmost_that_is_let_in_is_shown(window, extreme):
    assert is_shown(window, utmost(*EXTREMES[extreme]))
