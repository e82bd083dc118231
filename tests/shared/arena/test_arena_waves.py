"""Who comes in a wave, the cycle of waves, and the ways to stall or hurry it."""

from collections import Counter

import pytest

from halls_shared.arena import events
from halls_shared.arena.inputs import WAIT, Verb, tick
from halls_shared.arena.rules.waves import plan_wave
from halls_shared.arena.state import Ending, Phase
from halls_shared.contract import Skill
from tests.support.arena import CONTENT, NEVER, SECOND, Arena, about, drill, taken
from tests.support.events import only

HOLD = tick(linger=True)


@pytest.mark.parametrize("seed", range(3))
def test_a_wave_holds_what_its_number_says(seed):
    for wave in range(1, 31):
        arrivals, count = plan_wave(CONTENT, seed, wave), 4 + 2 * wave
        guardians, spread = round(0.4 * count), min(70, 30 + 3 * wave)
        expected = Counter(
            guardian=guardians, wisp=count - guardians, golem=wave % 5 == 0, champion=wave >= 7
        )
        assert Counter(arrival.kind for arrival in arrivals) == expected
        times = [arrival.after_ticks / SECOND for arrival in arrivals]
        assert times == sorted(times)
        assert (arrivals[0].kind, times[0]) == ("guardian", 0)
        assert spread <= times[-1] <= spread + 2
        for arrival, time in zip(arrivals, times, strict=True):
            assert arrival.kind in ("wisp", "guardian") or spread / 4 < time < spread * 3 / 4


def test_golems_carry_essence_three_times_in_ten_and_champions_six():
    arrivals = (arrival for seed in range(400) for arrival in plan_wave(CONTENT, seed, 10))
    carriers = Counter(arrival.kind for arrival in arrivals if arrival.has_essence)
    assert carriers == pytest.approx({"golem": 120, "champion": 240}, abs=30)


def comers(seed, skill):
    """Those of the first four waves, as each appears. With no skill, nobody lifts a finger."""
    arena, seen = Arena(mode="practice", seed=seed).having(health=NEVER), []
    while arena.state.tally.waves < 4:
        happened = arena.step(arena.rules.bot(arena.state, skill) if skill else WAIT)
        foes = (event.foe for event in only(happened, events.Arrived))
        seen += [(foe.wave, foe.kind, foe.x, foe.y, foe.side, foe.has_essence, foe.health) for foe in foes]
    return seen


def test_a_seed_sends_the_same_enemies_however_it_is_played():
    unopposed = comers(7, None)
    assert len(unopposed) == 6 + 8 + 10 + 12
    assert comers(7, Skill.EXPERT) == unopposed != comers(8, None)


def seconds_until(arena, phase, move=WAIT):
    before = arena.state.tick
    arena.until(lambda: arena.state.phase is phase, move)
    return (arena.state.tick - before) / SECOND


@pytest.mark.parametrize(("prestiges", "pace"), [(0, 1), (1, 1.4), (2, 2), (9, 2)])
def test_a_countdown_a_fight_and_a_breather_follow_each_other_faster_after_a_prestige(prestiges, pace):
    arena = Arena(prestiges=prestiges)
    assert arena.state.arrivals[-1].after_ticks / SECOND == pytest.approx(33 / pace, abs=0.1)
    assert seconds_until(arena, Phase.FIGHT) == about(3 / pace)
    arena.having(arrivals=[]).step(WAIT)
    assert arena.state.phase is Phase.BREATHER
    assert (seconds_until(arena, Phase.COUNTDOWN), arena.state.wave) == (about(5 / pace), 2)


def fighting(wave=1, **terms):
    """A fight with nobody yet to come."""
    arena = drill("A", **terms).unlocked().having(wave=wave, arrivals=[], phase_ends=0)
    arena.state.tally.waves = wave - 1
    arena.step(WAIT)
    return arena


@pytest.mark.parametrize(("health", "healed"), [(50, 60), (95, 100)])
def test_the_last_kill_ends_a_wave_which_pays_heals_and_calls_in_the_drops(health, healed):
    arena = fighting(wave=4).having(health=health, mana=10)
    assert only(arena.slay("guardian"), events.WaveCleared) == [events.WaveCleared(4, 40)]
    assert (arena.state.health, arena.mana) == (healed, about(10 - 1.2 + 40))
    arena.wait(0.6)
    assert (arena.state.iron, arena.outcome.headline) == (6, "1 wave")


@pytest.mark.parametrize(("prestiges", "income"), [(0, 1), (1, 1.3), (2, 1.5)])
def test_prestige_raises_income(prestiges, income):
    arena = Arena(prestiges=prestiges).calm().having(mana=0)
    arena.wait(10)
    assert arena.mana == about(20 * income)
    happened = fighting(wave=20, prestiges=prestiges).slay("golem")
    assert only(happened, events.WaveCleared)[0].mana == 200 * income
    assert [event.drop.amount for event in only(happened, events.Dropped) if event.drop.kind == "iron"] == [
        30 * income
    ]


def stalled(mode="trial"):
    arena = fighting(mode=mode).having(health=50, mana=50)
    survivor = arena.place()
    assert seconds_until(arena, Phase.BREATHER) == 90
    return arena, survivor


def test_at_the_timeout_survivors_carry_over_and_the_bonus_is_lost():
    arena, survivor = stalled()
    assert (arena.state.health, arena.mana, arena.outcome.value("waves")) == (50, 50, 0)
    assert seconds_until(arena, Phase.FIGHT, HOLD) == 5 + 3
    assert (arena.state.wave, arena.state.foes) == (2, [survivor])


@pytest.mark.parametrize(
    ("mode", "boost"), [("trial", 1.5), ("practice", 1.5), ("challenge", 1), ("daily", 1)]
)
def test_a_timeout_boosts_spells_for_30_seconds_but_not_in_ranked_runs(mode, boost):
    arena, survivor = stalled(mode)
    arena.calm().wait(29)
    assert taken(arena.shoot(), survivor) == 4 * boost
    arena.wait(0.5)
    assert taken(arena.shoot(), survivor) == 4


def resting():
    arena = Arena()
    arena.clear_wave()
    arena.wait(0.2)
    return arena.having(mana=0, charge=30)


def test_the_next_wave_waits_while_it_is_held():
    arena = resting()
    arena.wait(60, HOLD)
    assert seconds_until(arena, Phase.COUNTDOWN) == about(4.8)


@pytest.mark.parametrize("let_go_every", [6, 7, 30])
def test_no_way_of_holding_a_breather_brings_more_mana_or_costs_more_charge(let_go_every):
    plain, held = resting(), resting()
    seconds_until(plain, Phase.COUNTDOWN)
    while held.state.phase is Phase.BREATHER:
        held.step(HOLD if (held.state.tick + 1) % let_go_every else WAIT)
    assert held.state.tick > 3 * plain.state.tick
    assert held.mana == pytest.approx(plain.mana, abs=0.41)
    assert held.charge == pytest.approx(plain.charge, abs=1)


def test_the_next_wave_can_be_called_early():
    arena = resting()
    assert only(arena.order(Verb.CALL_WAVE), events.WaveAnnounced) == [events.WaveAnnounced(2)]
    assert "on its way" in arena.refusal(arena.order, Verb.CALL_WAVE)


def test_the_next_enemy_can_be_called_onto_an_empty_floor_and_the_rest_keep_their_spacing():
    arena = Arena()
    arena.until(lambda: arena.state.foes)
    assert "Clear the floor" in arena.refusal(arena.order, Verb.CALL_WAVE)
    second, third, *_ = arena.having(foes=[]).state.arrivals
    called = arena.state.tick
    assert len(only(arena.order(Verb.CALL_WAVE), events.Arrived)) == 1
    arena.until(lambda: len(arena.state.foes) == 2)
    assert arena.state.tick - called == third.after_ticks - second.after_ticks


@pytest.mark.parametrize(
    ("mode", "ending"),
    [("challenge", Ending.TIME), ("daily", Ending.TIME), ("trial", None), ("practice", None)],
)
def test_a_ranked_run_ends_after_ten_minutes_even_while_a_wave_is_held(mode, ending):
    arena = Arena(mode=mode)
    arena.clear_wave()
    arena.having(tick=599 * SECOND, phase_ends=NEVER).wait(1, HOLD)
    assert (arena.elapsed_ms, arena.state.ending) == (600_000, ending)
