from collections import Counter
from itertools import permutations, product

import pytest

from halls_shared.rng import Stream, stream


def chi_squared(draws, cells):
    counts, expected = Counter(draws), len(draws) / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


@pytest.mark.parametrize(
    ("state", "draws"),
    [(0, [1144304738, 1416247, 958946056]), (2**32 - 1, [3850105811, 813802916, 3073704848])],
)
def test_the_generator_is_mulberry32(state, draws):
    """The figures come from the algorithm run in JavaScript."""
    generator = Stream(state)
    assert [generator.next_u32() for _ in draws] == draws


def first_draws(make_pair):
    return [tuple(one.below(6) for one in make_pair(seed)) for seed in range(7200)]


PAIRS = list(product(range(6), repeat=2))
ONE_IN_A_THOUSAND = 66.6
"""Of chi-squared with 35 degrees of freedom."""


@pytest.mark.parametrize(
    "make_pair",
    [
        lambda seed: (stream(seed, "loot", 1), stream(seed, "enemy", 1)),
        lambda seed: (stream(seed, "loot", 12), stream(seed, "loot", 13)),
        lambda seed: (stream(seed, "loot", 1, 12), stream(seed, "loot", 11, 2)),
        lambda seed: (stream(2 * seed, "loot"), stream(2 * seed + 1, "loot")),
    ],
    ids=["purposes", "floors", "places", "seeds"],
)
def test_the_first_draws_of_neighbouring_streams_are_independent(make_pair):
    assert chi_squared(first_draws(make_pair), PAIRS) < ONE_IN_A_THOUSAND


def test_that_measure_catches_streams_that_start_alike():
    assert chi_squared(first_draws(lambda seed: (Stream(seed), Stream(seed))), PAIRS) > ONE_IN_A_THOUSAND


def test_a_range_that_does_not_divide_the_span_is_unbiased():
    generator = stream(1, "bias")
    low = sum(generator.below(3 * 2**30) < 2**30 for _ in range(9000))
    assert low == pytest.approx(3000, abs=150)


def test_weights_and_shuffles_are_fair():
    generator = stream(1, "fair")
    picks = Counter(generator.weighted([("a", 1), ("never", 0), ("b", 3), ("nor", 0)]) for _ in range(8000))
    assert picks == {"a": pytest.approx(2000, abs=130), "b": pytest.approx(6000, abs=130)}
    orders = [tuple(generator.shuffled("abc")) for _ in range(6000)]
    assert chi_squared(orders, list(permutations("abc"))) < 20.5


def test_better_odds_leave_later_draws_alone():
    unlucky, lucky = stream(1, "odds"), stream(1, "odds")
    assert (unlucky.chance(0), lucky.chance(1000)) == (False, True)
    assert unlucky == lucky
