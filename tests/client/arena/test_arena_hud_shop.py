"""The shopping tabs, the wait between waves, and prestige."""

import pytest

from halls_client.arena.hud.panel import Tab
from halls_client.arena.hud.prestige import PrestigeQuestion
from halls_shared.arena.rules.forge import next_price
from halls_shared.arena.state import Ending, Phase
from halls_shared.arena.views.prestige import payout

pytestmark = pytest.mark.window


def save_up(dueling, predicate):
    """The bot fights but buys nothing, and stops between waves."""
    dueling.play_until(lambda state: state.phase is Phase.BREATHER and predicate(state), buys=False)


def at_rest_after(waves):
    return lambda state: state.tally.waves >= waves and state.phase is Phase.BREATHER and not state.foes


def test_a_tab_arrives_with_a_dot_that_goes_when_it_is_opened(hasty):
    hasty.begin()
    panel = hasty.screen.hud.panel
    assert not {"Forge", "Mastery", "Prestige"} & set(hasty.texts())
    save_up(hasty, lambda state: "forge" in state.reached)
    assert {Tab.FORGE, Tab.MASTERY} <= panel.unread
    hasty.click("tab-forge")
    assert Tab.FORGE not in panel.unread
    assert Tab.MASTERY in panel.unread


def test_the_mouse_buys_one_of_a_pair_and_is_told_why_not_the_other(hasty):
    hasty.begin()
    price = hasty.screen.arena.content.upgrade["rapid"].price.iron
    save_up(hasty, lambda state: state.iron >= price and "second-tier" in state.reached)
    hasty.click("tab-forge")
    hasty.click("rapid")
    hasty.advance(0.3)
    assert hasty.state.levels == {"rapid": 1}
    assert "purchase" in hasty.audio.played
    assert {"OWNED", "RULED OUT", "LOCKED", "OR"} <= set(hasty.texts())
    hasty.click("overcharged")
    hasty.wait_for("You chose Rapid Casting instead.", 1)
    assert hasty.audio.played.count("refuse") == 1
    assert hasty.state.levels == {"rapid": 1}


def test_the_keyboard_buys_a_mastery_and_its_tooltip_follows(hasty):
    hasty.begin()
    ice = hasty.screen.arena.content.upgrade["ice-mastery"]
    save_up(hasty, lambda state: state.iron >= ice.price.iron)
    hasty.press("E", "E", "Right", "Enter")
    hasty.advance(0.4)
    assert hasty.state.levels == {ice.id: 1}
    assert hasty.sees(f"Level 1 of {ice.max_level}.")
    assert str(next_price(hasty.screen.arena, ice).iron) in hasty.texts()
    hasty.press("Q", "Q")
    hasty.advance(0.4)
    assert not hasty.screen.hud.is_shopping
    assert not hasty.stage.keyboard_in_use


def test_iron_becomes_essence_which_then_shows_in_the_top_bar(hasty):
    hasty.begin()
    price = hasty.screen.arena.balance.drops.iron_per_essence
    save_up(hasty, lambda state: state.iron >= price)
    assert "ESSENCE" not in hasty.texts()
    hasty.click("tab-forge")
    hasty.click("convert")
    hasty.advance(0.2)
    assert hasty.state.essence == 1
    assert "ESSENCE" in hasty.texts()


@pytest.mark.parametrize("by_key", [False, True])
def test_the_wave_waits_for_a_shopper_until_it_is_called(hasty, by_key):
    hasty.begin()
    hasty.play_until(at_rest_after(1))
    hasty.click("tab-spellbook")
    hasty.advance(2 * hasty.screen.arena.balance.waves.breather_ms / 1000)
    assert hasty.state.phase is Phase.BREATHER
    assert hasty.sees("It waits while you shop")
    hasty.press("N") if by_key else hasty.click("call")
    hasty.advance(0.1)
    assert (hasty.state.wave, hasty.state.phase) == (2, Phase.COUNTDOWN)
    assert not hasty.screen.hud.is_shopping


def test_prestige_is_teased_then_asks_first_and_pays_what_it_said(hasty):
    hasty.begin()
    rules = hasty.screen.arena.balance.prestige
    hasty.play_until(lambda state: rules.teased_by in state.reached)
    hasty.click("tab-prestige")
    hasty.click("prestige")
    assert hasty.top is hasty.screen
    hasty.play_until(lambda state: rules.needs in state.reached)
    for tab in Tab:
        hasty.click(f"tab-{tab}")
        hasty.advance(0.3)
        assert hasty.audit() == [], tab
    hasty.click("prestige")
    hasty.wait_for(PrestigeQuestion)
    assert hasty.audit() == []
    hasty.press("Enter")
    hasty.advance(0.3)
    assert (hasty.top, hasty.state.ending) == (hasty.screen, None)
    hasty.press("Enter")
    hasty.wait_for(PrestigeQuestion)
    promised = payout(hasty.screen.arena).total
    assert hasty.sees(f"+{promised} essence")
    hasty.click("End the run")
    hasty.advance_until(lambda: hasty.run.result)
    assert hasty.state.ending is Ending.PRESTIGE
    assert hasty.session.progress("arena").essence == promised


def test_a_run_that_pays_nothing_offers_no_prestige_and_no_essence(hasty):
    hasty.begin("practice", "hud")
    needs = hasty.screen.arena.balance.prestige.teased_by
    hasty.play_until(lambda state: needs in state.reached)
    hasty.click("tab-forge")
    assert not any(word in " ".join(hasty.texts()).lower() for word in ("prestige", "essence"))
