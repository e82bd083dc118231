"""Whatever an import lets in, the window can show."""

import pytest
from hypothesis import example, given

from halls_client.halls import HALLS
from halls_client.screens.community.profile.screen import ProfileScreen
from halls_shared.registry import GAMES
from tests.support.forging import FORGERIES, take_in_forgery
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


def test_a_fuzzed_export_is_refused_or_shown_by_the_hub_and_every_home(tmp_path):
    testbed = Testbed(tmp_path, games=GAMES, paced=False)
    window = Playing(testbed)

    @trying(5)
    @given(FORGERIES)
    @example([])
    def show(forgery):
        if not (session := take_in_forgery(testbed, forgery, f"Ada {len(testbed.sessions)}")):
            return
        window.app.join(session, ADDRESS, None)
        window.advance(0.2)
        assert window.session is session
        for hall in reversed(HALLS):
            window.app.enter(hall)
            window.advance(0.05)
        for building in BUILDINGS:
            window.app.enter(HALLS[0])
            window.advance(0.3)
            town = window.top
            window.click(building)
            window.advance(0.05)
            assert window.top is not town, building
        window.stage.push(ProfileScreen(window.app, session.welcome.name))
        window.advance(0.3)

    show()
    testbed.kill_server()
