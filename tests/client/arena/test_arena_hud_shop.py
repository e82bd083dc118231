"""The shopping tabs, the wait between waves, and prestige."""

import pytest

from halls_client.arena.hud.panel import Tab
from halls_client.arena.hud.prestige import PrestigeQuestion
from halls_shared.arena.inputs import Verb
from halls_shared.arena.rules.forge import next_price
from halls_shared.arena.state import Ending, Phase
from halls_shared.arena.views.prestige import payout
from halls_shared.contract import Skill

pytestmark = pytest.mark.window


def save_up(dueling, predicate):
    """The bot fights but buys nothing, and stops between waves."""
    simulation, state = dueling.run.simulation, dueling.state

    def frugal():
        *controls, verb, subject = simulation.rules.bot(state, Skill.EXPERT)
        return (*controls, 0, 0) if verb in (Verb.BUY, Verb.CONVERT) else (*controls, verb, subject)

    dueling.screen.pilot = frugal
    while not (state.phase is Phase.BREATHER and predicate(state)):
        assert not simulation.is_over
        dueling.stage.update(1 / 30)
    dueling.screen.pilot = None
    dueling.advance()


def at_rest_after(waves):
    return lambda state: state.tally.waves >= waves and state.phase is Phase.BREATHER and not state.foes


def test_a_tab_arrives_with_a_dot_that_goes_when_it_is_opened(dueling):
    dueling.begin()
    panel = dueling.screen.hud.panel
    assert not {"Forge", "Mastery", "Prestige"} & set(dueling.texts())
    save_up(dueling, lambda state: "forge" in state.reached)
    assert {Tab.FORGE, Tab.MASTERY} <= panel.unread
    dueling.click("tab-forge")
    assert Tab.FORGE not in panel.unread
    assert Tab.MASTERY in panel.unread


def test_the_mouse_buys_one_of_a_pair_and_is_told_why_not_the_other(dueling):
    dueling.begin()
    price = dueling.screen.arena.content.upgrade["rapid"].price.iron
    save_up(dueling, lambda state: state.iron >= price and "second-tier" in state.reached)
    dueling.click("tab-forge")
    dueling.click("rapid")
    dueling.advance(0.3)
    assert dueling.state.levels == {"rapid": 1}
    assert "purchase" in dueling.audio.played
    assert {"OWNED", "RULED OUT", "LOCKED", "OR"} <= set(dueling.texts())
    dueling.click("overcharged")
    dueling.wait_for("You chose Rapid Casting instead.", 1)
    assert dueling.audio.played.count("refuse") == 1
    assert dueling.state.levels == {"rapid": 1}


def test_the_keyboard_buys_a_mastery_and_its_tooltip_follows(dueling):
    dueling.begin()
    ice = dueling.screen.arena.content.upgrade["ice-mastery"]
    save_up(dueling, lambda state: state.iron >= ice.price.iron)
    dueling.press("E", "E", "Right", "Enter")
    dueling.advance(0.4)
    assert dueling.state.levels == {ice.id: 1}
    assert dueling.sees(f"Level 1 of {ice.max_level}.")
    assert str(next_price(dueling.screen.arena, ice).iron) in dueling.texts()
    dueling.press("Q", "Q")
    dueling.advance(0.4)
    assert not dueling.screen.hud.is_shopping
    assert not dueling.stage.keyboard_in_use


def test_iron_becomes_essence_which_then_shows_in_the_top_bar(dueling):
    dueling.begin()
    price = dueling.screen.arena.balance.drops.iron_per_essence
    save_up(dueling, lambda state: state.iron >= price)
    assert "ESSENCE" not in dueling.texts()
    dueling.click("tab-forge")
    dueling.click("convert")
    dueling.advance(0.2)
    assert dueling.state.essence == 1
    assert "ESSENCE" in dueling.texts()


@pytest.mark.parametrize("by_key", [False, True])
def test_the_wave_waits_for_a_shopper_until_it_is_called(dueling, by_key):
    dueling.begin()
    dueling.play_until(at_rest_after(1))
    dueling.click("tab-spellbook")
    dueling.advance(2 * dueling.screen.arena.balance.waves.breather_ms / 1000)
    assert dueling.state.phase is Phase.BREATHER
    assert dueling.sees("It waits while you shop")
    dueling.press("N") if by_key else dueling.click("call")
    dueling.advance(0.1)
    assert (dueling.state.wave, dueling.state.phase) == (2, Phase.COUNTDOWN)
    assert not dueling.screen.hud.is_shopping


def test_prestige_is_teased_then_asks_first_and_pays_what_it_said(dueling):
    dueling.begin()
    rules = dueling.screen.arena.balance.prestige
    dueling.play_until(lambda state: rules.teased_by in state.reached)
    dueling.click("tab-prestige")
    dueling.click("prestige")
    assert dueling.top is dueling.screen
    dueling.play_until(lambda state: rules.needs in state.reached)
    for tab in Tab:
        dueling.click(f"tab-{tab}")
        dueling.advance(0.3)
        assert dueling.audit() == [], tab
    dueling.click("prestige")
    dueling.wait_for(PrestigeQuestion)
    assert dueling.audit() == []
    dueling.press("Enter")
    dueling.advance(0.3)
    assert (dueling.top, dueling.state.ending) == (dueling.screen, None)
    dueling.press("Enter")
    dueling.wait_for(PrestigeQuestion)
    promised = payout(dueling.screen.arena).total
    assert dueling.sees(f"+{promised} essence")
    dueling.click("End the run")
    dueling.advance_until(lambda: dueling.run.result)
    assert dueling.state.ending is Ending.PRESTIGE
    assert dueling.session.progress("arena").essence == promised


def test_a_run_that_pays_nothing_offers_no_prestige_and_no_essence(dueling):
    dueling.begin("practice", "hud")
    needs = dueling.screen.arena.balance.prestige.teased_by
    dueling.play_until(lambda state: needs in state.reached)
    dueling.click("tab-forge")
    assert not any(word in " ".join(dueling.texts()).lower() for word in ("prestige", "essence"))
