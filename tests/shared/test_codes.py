import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from halls_shared.codes import SEED_BITS, challenge_code, seed_code, seed_from_text, tidy_challenge_code


@settings(derandomize=True)
@given(st.integers(0, 2**SEED_BITS - 1))
def test_a_seeds_code_stands_for_it(seed):
    assert seed_from_text(seed_code(seed)) == seed


@pytest.mark.parametrize(
    "text", ["k7f2-01xm", " K7F2 01XM\r\n", "K7F2OLXM", "\ufeffk7f2\u2013oixm", "K-7-F-2-0-1-X-M"]
)
def test_a_code_forgives_how_it_was_typed(text):
    assert seed_code(seed_from_text(text)) == "K7F2-01XM"


@settings(derandomize=True)
@given(st.text())
def test_any_text_is_a_seed(text):
    assert 0 <= seed_from_text(text) < 2**SEED_BITS


def test_words_are_forgiven_too_and_different_words_differ():
    assert seed_from_text("Friday night") == seed_from_text("friday-NIGHT ") != seed_from_text("Friday fight")


def test_a_challenge_code_is_tidied_or_rejected():
    assert challenge_code(1) == tidy_challenge_code("ooo ool") == "000-001"
    assert [tidy_challenge_code(text) for text in ("", "000-0001", "UUU-UUU")] == [None] * 3
