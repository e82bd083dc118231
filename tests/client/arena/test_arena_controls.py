"""Playing on the floor, by the mouse alone and by the keyboard alone."""

from math import atan2, degrees, dist

import pytest

from halls_client.arena.controls import LOW_MANA_CASTS, WIDEST_AIM_DEGREES
from halls_client.arena.field.props import place_of
from halls_client.arena.hud.prestige import PrestigeQuestion
from halls_client.arena.run_screen import RESUME_SECONDS
from halls_client.screens.pause import PauseMenu
from halls_shared.arena.inputs import Order, Verb
from halls_shared.arena.rules.forge import why_not_buy, why_not_overdrive
from halls_shared.arena.rules.waves import is_resting
from halls_shared.arena.state import DropKind, Ending, Phase

pytestmark = pytest.mark.window
UP_LEFT, UP_RIGHT = (440, 290), (840, 290)
"""45 degrees to either side of the mage."""


@pytest.fixture
def mage(dueling):
    dueling.begin()
    return dueling


def until(mage, predicate, seconds=20):
    mage.advance_until(lambda: predicate(mage.state), seconds)


def next_heading(mage):
    """Of the next spell, in degrees clockwise from straight up."""
    casts = mage.state.tally.casts
    until(mage, lambda state: state.tally.casts > casts, 2)
    return last_heading(mage)


def last_heading(mage):
    shot = mage.state.shots[-1]
    return degrees(atan2(shot.dx, -shot.dy))


def casts_within(mage, seconds):
    casts = mage.state.tally.casts
    mage.advance(seconds)
    return mage.state.tally.casts - casts


def wind_to(mage, predicate):
    """The bot plays up to there, and leaves its iron and no lock."""
    mage.play_until(predicate, buys=False)
    mage.screen.order(Order(Verb.LOCK, 0))
    mage.advance()
    return mage.state


def nearest_first(mage):
    at = mage.screen.field.props.mage
    return sorted(mage.state.foes, key=lambda foe: dist(place_of(foe), at))


def lying(state, *kinds):
    return [drop for drop in state.drops if drop.kind in kinds]


def test_a_click_casts_once_at_the_spot_and_a_held_button_follows_the_pointer(mage):
    mage.click(UP_LEFT)
    assert last_heading(mage) == pytest.approx(-45, abs=1)
    assert casts_within(mage, 1) == 0
    mage.mouse_down(UP_LEFT)
    mage.hover(UP_RIGHT)
    assert next_heading(mage) == pytest.approx(45, abs=1)
    mage.mouse_up(UP_RIGHT)
    assert casts_within(mage, 1) == 0


def test_a_click_during_the_cooldown_is_cast_when_that_ends(mage):
    mage.click(UP_LEFT)
    mage.click(UP_RIGHT)
    assert mage.state.tally.casts == 1
    assert next_heading(mage) == pytest.approx(45, abs=1)


def test_a_click_on_a_bar_casts_nothing(mage):
    for spot in ((520, 28), (640, 705), (236, 640)):
        mage.click(spot)
    mage.advance(0.3)
    assert mage.state.tally.casts == 0


def test_a_click_locks_an_enemy_and_the_other_button_lets_go(mage):
    until(mage, lambda state: state.foes)
    foe = mage.state.foes[0]
    mage.click(place_of(foe))
    mage.advance(0.1)
    assert mage.state.lock == foe.id
    assert [shot.target for shot in mage.state.shots] == [foe.id]
    assert "lock" in mage.audio.played
    mage.click(UP_LEFT, secondary=True)
    assert mage.state.lock == 0


def test_a_drop_tells_its_worth_and_a_click_takes_it_without_casting(mage):
    state = wind_to(mage, lambda state: lying(state, DropKind.IRON) and not state.foes)
    [drop, *_], iron = lying(state, DropKind.IRON), state.iron
    mage.advance(0.4)
    mage.hover(place_of(drop))
    assert mage.sees(f"+{drop.amount} iron")
    casts = state.tally.casts
    mage.click(place_of(drop))
    assert state.iron == iron + drop.amount
    mage.advance(1)
    assert state.tally.casts == casts


def test_pointing_at_a_sprite_catches_it(hasty):
    mage = hasty
    mage.begin()
    state = wind_to(mage, lambda state: lying(state, DropKind.SPRITE))
    [sprite] = lying(state, DropKind.SPRITE)
    mage.hover(mage.screen.field.drops.place(sprite))
    mage.advance(0.1)
    assert sprite not in state.drops
    assert "sprite" in mage.audio.played


def test_a_held_key_saves_its_mana_until_an_enemy_comes_and_then_slays_it(mage):
    mage.key_down("Space")
    assert casts_within(mage, 2) == 1
    until(mage, lambda state: state.tally.kills)
    mage.key_up("Space")
    assert casts_within(mage, 2) == 0


@pytest.mark.parametrize(("key", "side"), [("A", -1), ("D", 1), ("Left", -1), ("Right", 1)])
def test_a_tap_nudges_the_aim_and_a_held_key_sweeps_it_to_its_limit(mage, key, side):
    mage.press(key, "Space")
    assert 1 < side * last_heading(mage) < 5
    mage.key_down(key)
    mage.advance(1.2)
    mage.key_up(key)
    mage.press("Space")
    assert last_heading(mage) == pytest.approx(side * WIDEST_AIM_DEGREES, abs=1)


def test_the_target_key_goes_round_from_the_nearest_and_aiming_lets_go(mage):
    state = wind_to(mage, lambda state: len(state.foes) > 1 and not state.shots)
    ids, locks = [foe.id for foe in nearest_first(mage)], []
    for _ in range(len(ids) + 1):
        mage.press("T")
        locks.append(state.lock)
    assert locks == [*ids, ids[0]]
    mage.press("A")
    assert state.lock == 0


@pytest.mark.parametrize("is_short", [False, True])
def test_the_collect_key_takes_iron_before_mana_unless_mana_is_short(mage, is_short):
    def has_choice(state):
        casts = state.mana / state.spell.cost
        fits = casts < LOW_MANA_CASTS - 1 if is_short else casts > LOW_MANA_CASTS
        return fits and [drop.kind for drop in state.drops] == [DropKind.MANA, DropKind.IRON]

    mage.key_down("Space")
    if is_short:
        mage.press("A")  # With an aim, the key casts at the empty floor too.
        until(mage, lambda state: state.foes and state.mana < 2 * state.spell.cost)
        mage.press("T")
    until(mage, has_choice)
    mage.key_up("Space")
    mage.press("C")
    assert [drop.kind for drop in mage.state.drops] == [DropKind.IRON if is_short else DropKind.MANA]
    mage.press("C", "C")
    assert mage.state.drops == []


@pytest.mark.parametrize("is_held", [False, True])
def test_a_held_call_key_brings_the_next_enemy_as_soon_as_the_floor_is_clear(mage, is_held):
    mage.key_down("Space")
    if is_held:
        mage.key_down("N")
    until(mage, lambda state: state.tally.kills)
    mage.advance(0.1)
    assert bool(mage.state.foes) == is_held


def test_an_order_whose_moment_has_passed_costs_no_tick_and_no_complaint(mage):
    tick = mage.state.tick
    mage.screen.order(Order(Verb.COLLECT, 999))
    mage.advance()
    assert mage.state.tick == tick + 1
    assert "refuse" not in mage.audio.played


@pytest.mark.parametrize("hold", ["Space", "A", "mouse"])
def test_losing_focus_pauses_and_leaves_nothing_held(mage, hold):
    until(mage, lambda state: state.foes)
    mage.mouse_down(UP_LEFT) if hold == "mouse" else mage.key_down(hold)
    mage.advance(0.1)
    mage.send("on_deactivate")
    mage.wait_for(PauseMenu, 1)
    tick, aim = mage.state.tick, mage.screen.intent.aim
    mage.send("on_activate")
    mage.press("Enter")
    mage.advance(RESUME_SECONDS - 0.3)
    assert mage.sees("Get ready")
    assert mage.state.tick == tick
    assert casts_within(mage, 2) == 0
    assert mage.state.tick > tick
    assert mage.screen.intent.aim == aim


MOUSE = {
    "rune": ["slot-1"],
    "cast": ["cast"],
    "swap": ["recent-1"],
    "overdrive": ["charge"],
    "buy": ["tab-forge", "spell-power"],
    "call": ["call"],
    "ask": ["tab-prestige", "prestige"],
    "agree": ["End the run"],
}
KEYBOARD = {
    "rune": ["1"],
    "cast": ["Space"],
    "swap": ["X"],
    "overdrive": ["O"],
    "buy": ["E", "Enter"],
    "call": ["N"],
    "ask": ["Q", "Enter"],
    "agree": ["Right", "Enter"],
}


@pytest.mark.parametrize("device", [MOUSE, KEYBOARD], ids=["mouse", "keyboard"])
def test_one_device_alone_plays_from_the_first_rune_to_a_prestige(hasty, device):
    mage = hasty
    mage.begin()

    def do(*deeds):
        for deed in deeds:
            for control in device[deed]:
                (mage.click if device is MOUSE else mage.press)(control)
                mage.advance(0.4)

    state, arena = mage.state, mage.screen.arena
    first = state.spell.runes
    do("cast", "rune", "cast")
    assert state.tally.casts == 2
    assert state.spell.runes != first
    do("swap")
    assert state.spell.runes == first

    wind_to(mage, lambda state: not why_not_overdrive(arena))
    do("overdrive")
    assert state.overdrive_until > state.tick
    do("cast", "cast")
    assert state.overdrive_until == 0

    power = arena.content.upgrade["spell-power"]
    wind_to(mage, lambda state: is_resting(arena) and not why_not_buy(arena, power))
    level, wave = state.levels.get(power.id, 0), state.wave
    do("buy", "call")
    assert state.levels[power.id] == level + 1
    assert (state.wave, state.phase) == (wave + 1, Phase.COUNTDOWN)

    wind_to(mage, lambda state: arena.balance.prestige.needs in state.reached)
    do("ask")
    assert isinstance(mage.top, PrestigeQuestion)
    do("agree")
    mage.advance_until(lambda: mage.run.result)
    assert state.ending is Ending.PRESTIGE
    assert mage.testbed.faults() == []


def test_a_keyboard_player_comes_out_of_a_menu_with_no_tooltip_over_the_fight(mage):
    mage.press("Escape")
    mage.tab_to("Resume")
    mage.press("Enter")
    mage.advance(1)
    assert mage.screen.is_top and not mage.sees("Shape your spell.")


def test_the_cast_button_is_explained_only_until_it_has_been_used(mage):
    mage.hover("cast")
    mage.advance(1)
    assert mage.sees("Hold it to keep on")
    mage.click("cast")
    mage.advance(1)
    assert not mage.sees("Hold it to keep on")
