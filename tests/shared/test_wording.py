"""Counts, shares, times and sentences."""

import pytest

from halls_shared.wording import counted, factor, percent, seconds, sentence


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (counted(0, "wave"), "0 waves"),
        (counted(1, "wave"), "1 wave"),
        (counted(1200, "wave"), "1,200 waves"),
        (sentence("gain 5 XP"), "Gain 5 XP."),
        (sentence(""), ""),
        (percent(250), "25%"),
        (percent(-5), "-0.5%"),
        (percent(375, signed=True), "+37.5%"),
        (percent(12_345_678), "1,234,567.8%"),
        (factor(1500), "1.5x"),
        (factor(3000), "3x"),
        (seconds(833), "0.83 s"),
        (seconds(2000, signed=True), "+2 s"),
    ],
)
def test_figures_are_written_as_a_person_would(written, expected):
    assert written == expected
