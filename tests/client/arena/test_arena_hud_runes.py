"""The Runes tab, the recent spells and the spellbook, by mouse and by keyboard."""

from itertools import combinations_with_replacement

import pytest

from halls_client.arena.hud import look
from halls_client.arena.hud.panel import Tab
from halls_client.ui import Fit
from halls_client.ui.typeset import typeset
from halls_shared.arena.inputs import set_runes
from halls_shared.arena.rules.run import Run
from halls_shared.arena.state import State
from halls_shared.arena.units import ELEMENTS, MAX_SLOTS
from halls_shared.arena.views.spell import UNKNOWN, preview

pytestmark = pytest.mark.window
FIRE, ICE, ARCANE, VOID = ELEMENTS


def holding(dueling, *runes):
    dueling.screen.order(set_runes(runes))
    dueling.advance(0.1)


def runes(dueling):
    dueling.advance(0.1)
    return dueling.state.spell.runes


def cast(dueling):
    casts = dueling.state.tally.casts
    dueling.click("cast")
    dueling.advance_until(lambda: dueling.state.tally.casts > casts, 5)


@pytest.fixture
def mage(dueling):
    dueling.begin()
    holding(dueling, FIRE, ICE, VOID)
    return dueling


def test_a_slot_cycles_by_click_key_right_click_and_wheel(mage):
    mage.click("slot-1")
    mage.press("3")
    assert runes(mage) == (ICE, ICE, FIRE)
    mage.click("slot-3", secondary=True)
    mage.scroll("slot-2", 1)
    assert runes(mage) == (ICE, FIRE, VOID)
    assert mage.sees("Ice Fan")


def test_two_presses_within_a_tick_both_count(mage):
    for _ in range(2):
        mage.key_down("1")
        mage.key_up("1")
    assert runes(mage) == (ARCANE, ICE, VOID)


def test_dragging_reorders_and_stops_at_the_last_open_slot(mage):
    mage.drag("slot-3", "slot-1")
    assert runes(mage) == (VOID, FIRE, ICE)
    mage.drag("slot-1", "slot-5")
    assert runes(mage) == (FIRE, ICE, VOID)
    mage.drag("slot-4", "slot-1")
    assert runes(mage) == (FIRE, ICE, VOID)


def test_the_keyboard_reorders_too(mage):
    mage.tab_to("slot-1")
    mage.press("Right", "Right", "Right", shift=True)
    assert runes(mage) == (ICE, VOID, FIRE)


def test_a_sealed_slot_says_what_opens_it(mage):
    mage.press("4")
    assert mage.sees(mage.screen.arena.content.upgrade["fourth-slot"].name)
    assert runes(mage) == (FIRE, ICE, VOID)


def test_a_combination_is_named_only_after_its_first_cast_which_gets_a_plaque(mage):
    holding(mage, FIRE, FIRE, FIRE)
    assert mage.sees(UNKNOWN)
    assert not mage.sees("Inferno")
    cast(mage)
    mage.wait_for("NEW COMBINATION", 10)
    assert mage.sees("Inferno")
    assert not mage.sees(UNKNOWN)
    assert "discovery" in mage.audio.played
    assert Tab.SPELLBOOK in mage.screen.hud.panel.unread


def test_the_accounts_spellbook_loads_with_a_click_and_is_no_news(dueling):
    dueling.set_progress(spellbook=["shatter", "prism"], trophies=["first-spark", "first-word"])
    dueling.begin()
    content = dueling.screen.arena.content
    dueling.click("tab-spellbook")
    assert dueling.sees(content.combination["blizzard"].hint)
    assert not dueling.sees("Blizzard")
    dueling.click("page-shatter")
    dueling.click("page-blizzard")
    dueling.click("page-prism")
    assert runes(dueling) == content.combination["shatter"].runes
    assert dueling.sees("Prism takes 4 slots.")
    dueling.click("tab-runes")
    cast(dueling)
    dueling.advance(0.5)
    assert dueling.state.found == ["shatter"]
    assert not {"NEW COMBINATION", "FEAT"} & set(dueling.texts())


def test_one_key_flips_between_two_spells_and_one_click_loads_a_third(mage):
    mage.press("X")
    assert mage.sees("Cast another spell first.")
    rows = [(FIRE, ICE, VOID), (ICE, FIRE, VOID), (VOID, FIRE, ICE)]
    for row in rows:
        holding(mage, *row)
        cast(mage)
    mage.press("X")
    assert runes(mage) == rows[1]
    mage.press("X")
    assert runes(mage) == rows[2]
    mage.click("recent-2")
    assert runes(mage) == rows[0]


def test_the_folded_panel_still_plays_and_gives_the_floor_more_room(mage):
    before = mage.screen.hud.floor
    mage.click("fold")
    assert mage.screen.hud.floor.bottom > before.bottom
    mage.click("slot-1")
    cast(mage)
    assert runes(mage) == (ICE, ICE, VOID)
    assert mage.audit() == []
    mage.press("F")
    assert mage.screen.hud.floor == before


def test_the_cast_button_casts_for_as_long_as_it_is_held(mage):
    mage.mouse_down("cast")
    mage.advance_until(lambda: mage.state.tally.casts == 3)
    mage.mouse_up((640, 100))
    mage.advance(3)
    assert mage.state.tally.casts == 3


def test_the_cast_button_says_when_mana_is_short(mage):
    assert not mage.sees("Not enough mana")
    mage.mouse_down((640, 100))
    mage.advance_until(lambda: mage.state.mana < mage.state.spell.cost)
    assert mage.sees("Not enough mana")


@pytest.mark.parametrize("choice", ["splash", "piercing"])
def test_the_longest_spells_fit_the_preview(mage, choice):
    arena, room = mage.screen.arena, mage.find("preview").rect.width
    levels = {"fourth-slot": 1, "fifth-slot": 1, "void-mastery": 10, choice: 1}
    run = Run(arena.content, arena.terms, State(arena.state.spell, 1, 0, 0, levels=levels))
    for form in ELEMENTS:
        for riders in combinations_with_replacement(ELEMENTS, MAX_SLOTS - 1):
            traits = preview(run, (form, *riders), ()).traits
            assert len(typeset(traits, look.FINE_PRINT, room, Fit.WRAP).lines) <= 2, traits
