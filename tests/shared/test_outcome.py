import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from halls_shared.amounts import MAX_AMOUNT, compound, scale
from halls_shared.modes import Loadout, Mode, SeedSource
from halls_shared.outcome import Outcome, Part


def score(floor, gold, rounds, spare_bits=0):
    parts = (
        Part("floor", "Floor", floor, 10),
        Part("kills", "Kills", 99, spare_bits),
        Part("gold", "Gold", gold, 26),
        Part("rounds", "Rounds", rounds, 17, fewer_is_better=True),
    )
    return Outcome("", "", parts).score


runs = st.tuples(st.integers(0, 3), st.integers(0, 2**26 - 1), st.integers(0, 2**17 - 1))


@settings(derandomize=True)
@given(runs, runs)
def test_scores_order_runs_by_their_parts_in_turn(one, other):
    assert (score(*one) > score(*other)) == ((*one[:2], -one[2]) > (*other[:2], -other[2]))


def test_a_part_at_the_cap_spills_into_no_other():
    assert score(1, MAX_AMOUNT, -5) < score(2, 0, MAX_AMOUNT)
    assert score(MAX_AMOUNT, MAX_AMOUNT, 0) == 2**53 - 1


def test_parts_too_wide_for_a_score_are_a_bug():
    with pytest.raises(ValueError, match="53 bits"):
        score(1, 1, 1, spare_bits=1)


def test_multipliers_round_once_and_saturate():
    assert (scale(3, 500, 2000), compound(20, 1150, 10)) == (3, 80)
    assert scale(MAX_AMOUNT, 1001) == compound(20, 1150, 400) == MAX_AMOUNT


@pytest.mark.parametrize(
    ("seed", "loadout"), [(SeedSource.CHOSEN, Loadout.OWN), (SeedSource.FRESH, Loadout.STANDARD)]
)
def test_a_mode_that_could_be_farmed_cannot_be_declared(seed, loadout):
    with pytest.raises(ValueError, match="must not pay"):
        Mode("farm", "Farm", seed, loadout, pays=True)
