"""The top bar, goals, hints and notices, and what a frame rebuilds."""

import pytest

from halls_client.arena.hud import hints
from halls_client.ui import WIDTH
from halls_shared.arena import events
from halls_shared.arena.game import ARENA
from halls_shared.arena.rules.forge import overdrive_cost
from halls_shared.arena.rules.harm import wave_element
from halls_shared.arena.units import FINE, TICKS_PER_SECOND

pytestmark = pytest.mark.window


def test_the_charge_bar_refuses_until_it_can_overdrive(dueling):
    dueling.begin()
    dueling.click("charge")
    assert dueling.sees("charge first.")
    cost = overdrive_cost(dueling.screen.arena) * FINE
    state = dueling.play_until(lambda state: state.tally.overdrives and state.charge > cost + FINE)
    used = state.tally.overdrives
    assert dueling.sees("OVERDRIVE (O)")
    dueling.click("charge")
    dueling.advance(0.1)
    assert dueling.state.tally.overdrives == used + 1
    assert dueling.sees("CAST NOW")


def test_more_capacity_makes_a_longer_charge_bar(dueling):
    dueling.begin("practice")
    short = dueling.find("charge").rect.width
    dueling.set_progress(permanents={"charge-cap": 3})
    dueling.begin()
    assert dueling.find("charge").rect.width > short


def test_iron_counts_up_and_pulses_when_it_is_earned(dueling):
    dueling.begin()
    iron = dueling.screen.hud.top_bar.iron
    dueling.fly()
    dueling.advance_until(lambda: dueling.state.iron)
    dueling.screen.pilot, earned = None, dueling.state.iron
    assert iron.pulse > 0
    assert iron.shown < earned
    dueling.advance(0.6)
    assert (iron.shown, iron.pulse) == (earned, 0)


def test_a_timed_run_with_a_champion_fits_and_every_plate_explains_itself(hasty):
    hasty.begin()
    assert not {"TIME", "WEAK TO"} & set(hasty.texts())
    hasty.run = hasty.testbed.wait(hasty.session.enter_challenge(hasty.testbed.create_challenge(ARENA)))
    hasty.app.play(hasty.run)
    hasty.screen = hasty.top
    arena = hasty.screen.arena
    state = hasty.play_until(lambda state: state.wave == arena.balance.waves.champion_from)
    minutes = (arena.terms.last_tick - state.tick + TICKS_PER_SECOND - 1) // TICKS_PER_SECOND // 60
    assert any(text.startswith(f"{minutes}:") for text in hasty.texts())
    titles = {
        "mana": "You hold up to",
        "iron": "Buys upgrades",
        "charge": "Charge and Overdrive",
        "wave": "Clear it within",
        "foes": "1 Champion",
        "weakness": f"Weak to {wave_element(state.wave).title()}",
        "clock": "Time left",
        "health": "Ward takes",
    }
    for key, title in titles.items():
        hasty.hover(key)
        hasty.advance(0.3)
        assert hasty.sees(title), key
        assert hasty.audit() == [], key


def test_a_goal_gives_way_to_the_next_and_a_followed_hint_never_returns(dueling):
    dueling.begin()
    assert dueling.sees("Cast a spell")
    assert dueling.sees(hints.CAST.text)
    dueling.click("cast")
    dueling.wait_for("FEAT", 5)
    assert not dueling.sees("Cast a spell")
    dueling.begin("practice")
    assert dueling.sees("Cast a spell")
    assert not dueling.sees(hints.CAST.text)


def test_each_hint_comes_up_in_a_first_run(dueling):
    dueling.begin()
    shown, hud = set(), dueling.screen.hud
    dueling.key_down("Space")
    while not shown >= set(hints.HINTS) and dueling.state.wave < 3 and not dueling.state.ending:
        shown.add(hud.hints.shown)
        dueling.stage.update(1 / 30)
    assert shown >= set(hints.HINTS)


def test_three_toasts_show_at_most_and_keep_to_the_side(dueling):
    dueling.begin()
    dueling.screen.hud.hear([events.WaveTimedOut(wave, is_boosted=True) for wave in range(1, 6)])
    dueling.advance(0.6)
    painter = dueling.stage.painter
    painter.transcript = lines = []
    dueling.stage.toasts.draw(painter)
    assert sum("ran out of time" in line.text for line in lines) == 3
    assert all(line.rect.x > 0.75 * WIDTH for line in lines)
    assert all(dueling.screen.hud.floor.contains(*line.rect.center) for line in lines)


def test_a_fight_rebuilds_nothing_for_its_numbers_and_little_for_a_rune(dueling):
    dueling.stage.settings.seen_cards += [hint.id for hint in hints.HINTS]
    dueling.begin()
    state = dueling.play_until(lambda state: state.wave == 4 and state.foes)
    dueling.key_down("Space")
    dueling.advance(0.2)
    root, before, casts = dueling.screen.root, set(dueling.screen.widgets), state.tally.casts
    dueling.advance(2)
    assert state.tally.casts > casts
    assert dueling.screen.root is root
    dueling.press("1")
    assert len(set(dueling.screen.widgets) - before) < len(before) / 4
