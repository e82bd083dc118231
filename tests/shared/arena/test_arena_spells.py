"""Forms, riders, aiming, cost, charge and Overdrive. A rune deals 4 damage before its form's share."""

from itertools import permutations

import pytest

from halls_shared.arena import events
from halls_shared.arena.events import Cause
from halls_shared.arena.inputs import Verb, set_runes, tick
from halls_shared.arena.units import SUBPIXELS
from tests.support.arena import AHEAD, Arena, about, drill, position, runes, taken
from tests.support.events import only

ASIDE = (760, 190)


def test_fire_blasts_those_near_its_target():
    arena = drill("F")
    target, near, far = arena.place(), arena.beside(50), arena.beside(-70)
    happened = arena.shoot()
    assert [taken(happened, foe) for foe in (target, near, far)] == about([4.8, 4.8 * 0.3, 0])


def test_ice_fans_three_shards():
    arena = drill("I")
    foes = [arena.beside(pixels) for pixels in (-33, 0, 33, 90)]
    happened = arena.shoot()
    assert [taken(happened, foe) for foe in foes] == about([1.8, 1.8, 1.8, 0])


@pytest.mark.parametrize(("spell", "damage"), [("A", 4), ("F", 0), ("I", 0), ("V", 0)])
def test_only_arcane_homes_on_an_enemy_that_it_was_not_aimed_at(spell, damage):
    arena = drill(spell)
    foe = arena.place()
    assert taken(arena.shoot(ASIDE), foe) == about(damage)


def test_void_pierces_three():
    arena = drill("V")
    foes = [arena.place(at=(640, y)) for y in (380, 310, 240, 170)]
    happened = arena.shoot()
    assert [taken(happened, foe) for foe in foes] == about([4.2, 4.2, 4.2, 0])


@pytest.mark.parametrize(("spell", "burn"), [("AF", 8 * 0.09), ("AFF", 12 * 0.18), ("FA", 0)])
def test_each_later_fire_burns_for_three_seconds(spell, burn):
    arena = drill(spell)
    foe = arena.place()
    assert taken(arena.shoot() + arena.wait(3), foe, Cause.BURN) == about(burn)
    assert taken(arena.wait(2), foe) == 0


def walked(arena, foe, seconds):
    before = position(foe)[1]
    arena.wait(seconds)
    return position(foe)[1] - before


@pytest.mark.parametrize(("spell", "slots", "slow"), [("AIA", 0, 0.13), ("AII", 0, 0.26), ("AIIII", 2, 0.4)])
def test_each_later_ice_slows_for_two_seconds_up_to_a_cap(spell, slots, slow):
    arena = Arena(spell, permanents={"lasting-slot": slots} if slots else {}).calm()
    foe = arena.place("guardian", (640, 100))
    arena.shoot()
    assert walked(arena, foe, 1) == pytest.approx(50 * (1 - slow), abs=0.5)
    arena.wait(1)
    assert walked(arena, foe, 1) == pytest.approx(50, abs=0.5)


def test_a_later_arcane_chains_to_the_nearest_enemy_in_range():
    arena = drill("AA")
    foes = [arena.beside(pixels) for pixels in (0, 100, -150)]
    happened = arena.shoot()
    assert [taken(happened, foe) for foe in foes] == about([8, 8 * 0.3, 0])
    arena = drill("AA")
    arena.place()
    beyond = arena.beside(200)
    assert taken(arena.shoot(), beyond) == 0


@pytest.mark.parametrize(("spell", "damage"), [("AA", 8 / 2), ("AV", 8 * 1.04)])
def test_a_later_void_ignores_resistance(spell, damage):
    arena = drill(spell)
    golem = arena.place("golem")
    assert taken(arena.shoot(), golem) == about(damage)


def test_the_same_runes_do_something_else_behind_each_leader():
    def harm(spell):
        arena = drill(spell, is_plain=True)
        foes = [arena.place(), arena.beside(33), arena.place(at=(640, 110))]
        happened = arena.shoot() + arena.wait(3)
        return tuple(taken(happened, foe) for foe in foes)

    pairs = ["".join(pair) for pair in permutations("FIAV", 2)]
    assert len(set(map(harm, pairs))) == 12


@pytest.mark.parametrize(("spell", "cost"), [("F", 1), ("I", 1), ("A", 1.2), ("V", 1.5), ("FIAVV", 6.2)])
def test_a_cast_costs_the_sum_of_its_runes(spell, cost):
    arena = drill(spell)
    arena.shoot()
    assert arena.mana == about(100 - cost)


def test_holding_the_key_casts_every_800_ms_and_then_fizzles():
    arena = drill("FFF").having(mana=16)
    assert len(only(arena.wait(4, tick(aim=AHEAD)), events.Cast)) == 5
    happened = arena.wait(4, tick(aim=AHEAD))
    assert (len(only(happened, events.Cast)), len(only(happened, events.Fizzled)), arena.mana) == (0, 5, 1)


def test_a_shot_keeps_the_runes_that_it_was_cast_with():
    arena = drill("F")
    foe = arena.place()
    arena.step(tick(aim=AHEAD))
    arena.step(tick(set_runes(runes("I"))))
    assert arena.state.spell.runes == runes("I")
    assert taken(arena.wait(2), foe) == about(4.8)


@pytest.mark.parametrize("subject", [11, 1111, 111111, 101, 151, -111, 0])
def test_runes_that_do_not_fill_the_slots_are_refused(subject):
    arena = drill()
    assert "runes" in arena.refusal(arena.order, Verb.RUNES, subject)


def test_a_lock_beats_the_aim_and_ends_with_its_enemy():
    arena = drill("F")
    aimed, locked = arena.place(), arena.beside(-300, health=1)
    arena.order(Verb.LOCK, locked.id)
    happened = arena.shoot()
    assert (taken(happened, aimed), arena.state.foes, arena.state.lock) == (0, [aimed], 0)
    assert "gone" in arena.refusal(arena.order, Verb.LOCK, locked.id)


@pytest.mark.parametrize("is_locked", [True, False])
def test_a_shot_bends_after_the_locked_enemy_only(is_locked):
    arena = drill("F")
    foe = arena.place()
    arena.order(Verb.LOCK, foe.id * is_locked)
    arena.step(tick(aim=AHEAD))
    foe.x += 100 * SUBPIXELS
    arena.wait(0.5)
    assert (arena.state.shots[0].dx > 0) == is_locked


def charges(arena, casts):
    """After each of so many hits."""
    gained = []
    for _ in range(casts):
        before = arena.charge
        arena.shoot()
        gained.append(arena.charge - before)
    return gained


def test_hits_of_one_element_build_charge_in_a_chain_of_up_to_five_and_a_cap():
    arena = drill("A")
    arena.place()
    assert charges(arena, 10) == [0, 11, 12, 13, 14, 15, 15, 15, 5, 0]


def test_a_miss_builds_no_charge_and_a_fan_builds_it_once():
    arena = drill("I")
    assert charges(arena, 3) == [0, 0, 0]
    arena.place("golem")
    assert charges(arena, 3) == [0, 11, 12]


@pytest.mark.parametrize(("then", "gained"), [("AFF", [12, 13]), ("FAA", [0, 11])])
def test_a_chain_goes_by_the_dominant_element(then, gained):
    arena = drill("FFA")
    arena.place()
    charges(arena, 2)
    arena.step(tick(set_runes(runes(then))))
    assert charges(arena, 2) == gained


@pytest.mark.parametrize(("spell", "charge"), [("F", 5), ("A", 0)])
def test_a_kill_by_the_weakness_gives_charge(spell, charge):
    arena = drill(spell)
    arena.slay("guardian")
    assert arena.charge == charge


def test_charge_decays_by_one_every_three_seconds():
    arena = Arena().calm().having(charge=3)
    arena.wait(6)
    assert arena.charge == 1
    arena.wait(9)
    assert arena.charge == 0


def test_overdrive_costs_50_triples_one_spell_and_resets_the_chain():
    arena = drill("A")
    foe = arena.place()
    assert "Build 50 charge" in arena.refusal(arena.order, Verb.OVERDRIVE)
    charges(arena, 6)
    arena.order(Verb.OVERDRIVE)
    assert arena.charge == 65 - 50
    assert "waiting" in arena.refusal(arena.order, Verb.OVERDRIVE)
    assert taken(arena.shoot(), foe) == 12
    assert arena.charge == 15 + 11
    assert taken(arena.shoot(), foe) == 4
    assert "need 50 charge" in arena.refusal(arena.order, Verb.OVERDRIVE)


@pytest.mark.parametrize(("seconds", "damage"), [(4.9, 12), (5, 4)])
def test_overdrive_waits_five_seconds_for_its_spell(seconds, damage):
    arena = drill("A").unlocked().having(charge=50)
    foe = arena.place()
    arena.order(Verb.OVERDRIVE)
    arena.wait(seconds)
    assert taken(arena.shoot(), foe) == damage
