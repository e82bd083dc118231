"""The wardrobe, and what the Delve's town shows of gravestones and trophies."""

import pytest

from halls_client.delve.town.trophy_wall import TrophyCase, exhibits
from halls_client.screens.community.wardrobe.words import BLURBS, how_earned
from halls_client.screens.community.ways import show_wardrobe
from halls_client.ui.atlas import Atlas
from halls_shared.community.bonuses import TROPHY
from halls_shared.community.cosmetics import COSMETICS, PLAIN, Look, Slot
from halls_shared.contract import Award
from halls_shared.registry import GAMES
from tests.support.delve_accounts import mid_account
from tests.support.dressing import drawn, dress, earn, grant
from tests.support.testbed import Testbed
from tests.support.townsfolk import Townsfolk

pytestmark = pytest.mark.window


@pytest.fixture
def testbed(tmp_path):
    bed = Testbed(tmp_path, games=GAMES)
    yield bed
    bed.kill_server()


@pytest.fixture
def window(testbed):
    return Townsfolk(testbed)


def open_wardrobe(window):
    show_wardrobe(window.app)
    window.advance(0.3)


@pytest.mark.parametrize("by_mouse", [True, False])
def test_what_is_worn_outlasts_a_restart_and_can_be_taken_off(testbed, window, by_mouse):
    earn(testbed, window.session, "shade", "glacier")
    window.reconnect()
    window.by_mouse = by_mouse
    open_wardrobe(window)
    window.use(("cosmetic", "shade"), "Theme", ("cosmetic", "glacier"))
    assert window.sees("2 of 33 earned") and "delve/hero/knight@shade" in drawn(window)
    window.app.close()
    testbed.restart_server()
    window = Townsfolk(testbed)
    window.wait_for("Next goal")
    assert window.session.persona.look == Look(skin="shade", theme="glacier")
    assert window.stage.painter.livery == "glacier"
    open_wardrobe(window)
    window.use(("cosmetic", ""), "Theme", ("cosmetic", ""))
    assert (window.session.persona.look, window.stage.painter.livery) == (PLAIN, "")


def test_a_locked_one_is_tried_on_and_never_worn(window):
    open_wardrobe(window)
    window.use("Theme", ("cosmetic", "crimson"))
    assert window.sees("Trying on") and window.sees("Ascend in the Delve")
    assert (
        window.sees("This season's track: step 4, at 320 points") and window.stage.painter.livery == "crimson"
    )
    window.press("Escape")
    assert (window.session.persona.look, window.stage.painter.livery) == (PLAIN, "")


def test_the_mirror_plays_an_effect_again_and_again_unless_motion_is_reduced(window):
    open_wardrobe(window)
    window.use("Death", ("cosmetic", "shatter"))
    assert "cosmetics/mote/shard" in drawn(window, 0.3)
    window.advance_until(lambda: not window.top.mirror.effects.particles)
    window.advance_until(lambda: window.top.mirror.effects.particles, limit_seconds=4)
    window.stage.settings.reduced_motion = True
    window.use("Loot", ("cosmetic", "bubbles"))
    assert "cosmetics/mote/bubble" not in drawn(window, 0.5) and window.sees("Reduced motion is on")


def test_each_cosmetic_is_described_and_says_how_it_is_earned():
    assert list(BLURBS) == [one.id for one in COSMETICS.values() if one.slot is not Slot.TITLE]
    assert not any(
        "later" in how_earned(one, season) for one in COSMETICS.values() for season in (1, 2, None)
    )
    assert [how_earned(COSMETICS["frost"], season)[:11] for season in (1, 2)] == [
        "Next season",
        "This season",
    ]


def test_the_graveyard_has_the_worn_stone(testbed, window):
    window.become(mid_account())
    window.visit("graveyard")
    assert "cosmetics/stone/blade" not in drawn(window)
    dress(testbed, window.session, "blade")
    window.stage.refresh()
    assert "cosmetics/stone/blade" in drawn(window)


def test_trophies_stand_in_the_town_and_their_bonus_shows_with_the_income(testbed, window):
    window.visit()
    assert {name for name in drawn(window) if name.startswith("trophy/")} == {"trophy/niche"}
    assert window.sees("+120 gold an hour") and not window.sees("bonus")
    grant(testbed, window.session, "lexicon", Award(TROPHY, "lich"), Award(TROPHY, "summit"))
    grant(testbed, window.session, "arena", Award(TROPHY, "stonebreaker"))
    window.reconnect()
    won = {"trophy/lexicon/lich", "trophy/lexicon/summit", "trophy/arena/stonebreaker"}
    assert {name for name in drawn(window) if name.startswith("trophy/")} == {"trophy/niche", *won}
    assert window.sees("+121 gold an hour with +1.2% bonus")
    window.hover((720, 310))
    window.wait_for("Stonebreaker Slay a Golem. Won in Spellforge Arena.", limit_seconds=2)
    window.click((720, 310))
    window.wait_for(TrophyCase, limit_seconds=1)
    assert window.sees("3 of 18 won") and window.sees("Clear dungeon 100")


def test_every_trophy_has_a_statuette_of_its_own(window):
    atlas = Atlas()
    assert len({atlas.picture(exhibit.statuette, 1).tobytes() for exhibit in exhibits(window.app)}) == 18
