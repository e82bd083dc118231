"""What each upgrade does and costs, what opens it, and what it rules out."""

import pytest

from halls_shared.arena import events
from halls_shared.arena.events import Cause
from halls_shared.arena.inputs import Verb, tick
from halls_shared.arena.units import Element
from tests.support.arena import AHEAD, CONTENT, NEVER, Arena, about, drill, initials, taken
from tests.support.events import only

RICH = 10**6


def hit(spell):
    def measure(**terms):
        arena = drill(spell, is_plain=True, **terms)
        foe = arena.place()
        return taken(arena.shoot(), foe, Cause.SHOT)

    return measure


def harm_beside(spell, pixels):
    def measure(**terms):
        arena = drill(spell, **terms)
        arena.place(health=100)
        near = arena.beside(pixels)
        return taken(arena.shoot(), near)

    return measure


def hits_in_a_file(spell):
    def measure(**terms):
        arena = drill(spell, **terms)
        for place in range(6):
            arena.place(at=(640, 400 - 65 * place))
        return len(only(arena.shoot(), events.Impact))

    return measure


def casts_in_20_seconds(**terms):
    return len(only(drill("F", **terms).wait(20, tick(aim=AHEAD)), events.Cast))


def mana_in_5_seconds(**terms):
    arena = Arena(**terms).calm().having(mana=0)
    arena.wait(5)
    return arena.mana


def slots(**terms):
    return len(Arena(**terms).state.spell.runes)


def fullest_mana(**terms):
    arena = Arena(**terms).calm().having(mana=99)
    arena.wait(15)
    return arena.mana


def fullest_charge(**terms):
    arena = drill("A", **terms).having(charge=99)
    arena.place()
    for _ in range(4):
        arena.shoot()
    return arena.charge


def charge_after_overdrive(**terms):
    arena = drill(**terms).unlocked().having(charge=50)
    arena.order(Verb.OVERDRIVE)
    return arena.charge


EFFECTS = {
    # What is measured, without the upgrade and with its first level.
    "fire-mastery": (hit("AF"), 8, 8.4),
    "ice-mastery": (hit("AI"), 8, 8.4),
    "arcane-mastery": (hit("AI"), 8, 8.4),
    "void-mastery": (hit("V"), 4.2, 4.2 * 1.1),
    "spell-power": (hit("AI"), 8, 8 * 1.05),
    "mana-mastery": (mana_in_5_seconds, 10, 15),
    "fourth-slot": (slots, 3, 4),
    "fifth-slot": (slots, 4, 5),
    "focus": (hit("AFI"), 12, 12 * 1.15),
    "perfect-focus": (hit("AFI"), 12 * 1.15, 12 * 1.25),
    "premium": (harm_beside("AFV", 400), 0, 12 * 1.04 * 0.2),
    "splash": (harm_beside("A", 50), 0, 2),
    "piercing": (hits_in_a_file("F"), 1, 3),
    "rapid": (casts_in_20_seconds, 25, 32),
    "overcharged": (hit("A"), 4, 4.8),
    "synergy": (hit("AII"), 12, 12 * 1.15),
    "charge-mastery": (fullest_charge, 100, 120),
    "lasting-slot": (slots, 3, 4),
    "starting-mana": (lambda **terms: Arena(**terms).mana, 20, 30),
    "mana-cap": (fullest_mana, 100, 120),
    "charge-cap": (fullest_charge, 100, 120),
    "attunement": (hit("AF"), 8, 8.4),
    "overdrive-thrift": (charge_after_overdrive, 0, 5),
}


@pytest.mark.parametrize("row", CONTENT.upgrades + CONTENT.permanents, ids=lambda row: row.id)
def test_each_upgrade_changes_what_happens(row):
    measure, without, bought = EFFECTS[row.id]
    table, earlier = (
        "levels" if row in CONTENT.upgrades else "permanents",
        {row.after: 1} if row.after else {},
    )
    assert without != bought
    assert measure(**{table: earlier}) == about(without)
    assert measure(**{table: earlier | {row.id: 1}}) == about(bought)


def test_synergy_needs_a_pair_and_attunement_its_element():
    assert hit("AFI")(levels={"synergy": 5}) == 12
    assert hit("AF")(permanents={"attunement": 5}, attuned=Element.VOID) == 8
    assert hit("AF")(permanents={"attunement": 5}, attuned=Element.ARCANE) == 10


def test_overcharged_spells_are_slower():
    assert casts_in_20_seconds(levels={"overcharged": 1}) == 24


def test_masteries_also_widen_blasts_lengthen_slows_sharpen_turns_and_pierce_further():
    def slowed_ticks(**terms):
        arena = drill("AI", **terms)
        foe = arena.place()
        arena.shoot()
        return foe.slowed_until - arena.state.tick

    def ticks_to_turn_back(**terms):
        arena = drill("A", **terms)
        arena.place()
        arena.shoot((900, 600))
        return arena.state.tick

    assert harm_beside("F", 70)() == 0 < harm_beside("F", 70)(levels={"fire-mastery": 10})
    assert (slowed_ticks(), slowed_ticks(levels={"ice-mastery": 5})) == (60, 90)
    assert ticks_to_turn_back(levels={"arcane-mastery": 10}) < ticks_to_turn_back()
    assert hits_in_a_file("V")(levels={"void-mastery": 4}) == 5


def test_three_perfect_runes_deal_as_much_a_second_as_five():
    def dealt(*path):
        arena = drill("AII", levels=dict.fromkeys(path, 1))
        foe = arena.place(health=NEVER)
        return taken(arena.wait(12, tick(aim=AHEAD)) + arena.wait(1), foe)

    assert dealt("focus", "perfect-focus") == dealt("fourth-slot", "fifth-slot") == 20 * 15


def shopper(**terms):
    return Arena(**terms).calm().unlocked().having(iron=RICH, mana=100)


def iron_paid(arena, name):
    before = arena.state.iron
    arena.buy(name)
    return before - arena.state.iron


@pytest.mark.parametrize(
    ("name", "prices", "levels"),
    [
        ("fire-mastery", [30, 39, 50], 10),
        ("spell-power", [50, 60, 72], 15),
        ("synergy", [150, 210, 294], 5),
        ("charge-mastery", [120, 156, 202], 3),
    ],
)
def test_prices_grow_up_to_a_last_level(name, prices, levels):
    arena = shopper()
    assert [iron_paid(arena, name) for _ in range(levels)][:3] == prices
    assert "highest level" in arena.refusal(arena.buy, name)


@pytest.mark.parametrize(
    ("prestiges", "prices"), [(0, [100, 500, 30]), (1, [80, 400, 30]), (9, [70, 350, 30])]
)
def test_prestige_makes_unlocks_cheaper_and_nothing_else(prestiges, prices):
    arena = shopper(prestiges=prestiges)
    assert [iron_paid(arena, name) for name in ("fourth-slot", "fifth-slot", "ice-mastery")] == prices


def test_a_shortfall_is_named():
    arena = shopper().having(iron=20, mana=49)
    assert arena.refusal(arena.buy, "premium") == "You need 5 more iron and 1 more mana."


@pytest.mark.parametrize("pair", [("splash", "piercing"), ("rapid", "overcharged"), ("fourth-slot", "focus")])
def test_each_of_two_choices_rules_out_the_other(pair):
    for chosen, other in (pair, pair[::-1]):
        arena = shopper()
        arena.buy(chosen)
        assert arena.refusal(arena.buy, other) == f"You chose {CONTENT.upgrade[chosen].name} instead."


@pytest.mark.parametrize(
    ("first", "last", "rival"),
    [("fourth-slot", "fifth-slot", "focus"), ("focus", "perfect-focus", "fourth-slot")],
)
def test_the_end_of_a_path_needs_its_beginning(first, last, rival):
    arena = shopper()
    assert CONTENT.upgrade[first].name in arena.refusal(arena.buy, last)
    arena.buy(rival)
    assert "instead" in arena.refusal(arena.buy, last)


def test_a_new_slot_repeats_the_last_rune_and_five_is_the_most():
    arena = shopper(spell="FIAV", permanents={"lasting-slot": 1})
    arena.buy("fourth-slot")
    assert initials(arena.state.spell.runes) == "FIAVV"
    assert arena.refusal(arena.buy, "fifth-slot") == "You have every slot."


def test_focus_seals_lasting_slots():
    arena = shopper(spell="FIAVV", permanents={"lasting-slot": 2})
    arena.buy("focus")
    assert initials(arena.state.spell.runes) == "FIA"


@pytest.mark.parametrize(
    ("name", "waves"),
    [
        *[(name, 2) for name in ("splash", "piercing", "rapid", "overcharged")],
        ("premium", 4),
        ("fourth-slot", 5),
        ("focus", 5),
        ("synergy", 7),
        ("charge-mastery", 7),
        ("fifth-slot", 10),
        ("perfect-focus", 10),
    ],
)
def test_an_upgrade_opens_after_its_wave(name, waves):
    levels = dict.fromkeys(filter(None, [CONTENT.upgrade[name].after]), 1) | {"ice-mastery": 3}
    arena = Arena(levels=levels).calm().having(iron=RICH, mana=100, charge=60).after_waves(waves - 1)
    assert arena.refusal(arena.buy, name) == f"Finish wave {waves} first."
    assert only(arena.after_waves(waves).buy(name), events.Bought) == [events.Bought(name, 1)]


@pytest.mark.parametrize(
    ("name", "reason"),
    [("fire-mastery", "Collect 10 iron"), ("synergy", "mastery to level 3"), ("charge-mastery", "50 charge")],
)
def test_some_upgrades_wait_for_more_than_waves(name, reason):
    arena = Arena().calm().having(iron=RICH).after_waves(20)
    assert reason in arena.refusal(arena.buy, name)


@pytest.mark.parametrize("place", [-1, len(CONTENT.upgrades)])
def test_an_upgrade_that_does_not_exist_is_refused(place):
    arena = shopper()
    assert "no such upgrade" in arena.refusal(arena.order, Verb.BUY, place)


def test_100_iron_converts_to_one_essence_in_a_run_that_pays():
    arena = shopper().having(iron=199)
    arena.order(Verb.CONVERT)
    assert (arena.state.iron, arena.outcome.value("essence")) == (99, 1)
    assert arena.refusal(arena.order, Verb.CONVERT) == "You need 1 more iron."
    practice = shopper(mode="practice")
    assert "pays no essence" in practice.refusal(practice.order, Verb.CONVERT)
