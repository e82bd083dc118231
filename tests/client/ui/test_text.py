"""Numbers, colours and lines of text can be read."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from halls_client.settings import Notation
from halls_client.ui import Fit, format_duration, format_number, format_rate, theme
from halls_client.ui.fonts import pieces, rasterise, text_width
from halls_client.ui.typeset import typeset


@pytest.mark.parametrize(
    ("amount", "standard", "compact", "scientific"),
    [
        (0, "0", "0", "0"),
        (742, "742", "742", "742"),
        (1_234, "1,234", "1.2K", "1,234"),
        (999_999, "999,999", "999.9K", "999,999"),
        (1_500_000, "1.5M", "1.5M", "1.50e6"),
        (-42_399_999_999, "-42.3B", "-42.3B", "-4.23e10"),
        (10**18 - 1, "999.9Qa", "999.9Qa", "9.99e17"),
        (10**18, "1.0Qi", "1.0Qi", "1.00e18"),
    ],
)
def test_amounts_are_shortened_but_never_rounded_up(amount, standard, compact, scientific):
    assert [format_number(amount, notation) for notation in Notation] == [standard, compact, scientific]


def test_rates_have_a_sign_and_one_decimal_while_small():
    assert [format_rate(rate) for rate in (12.34, -0.5, 2.5e6)] == ["+12.3/s", "-0.5/s", "+2.5M/s"]


def test_durations_show_their_two_largest_units():
    shown = [format_duration(seconds) for seconds in (-5, 59.9, 60, 22_330, 90_000)]
    assert shown == ["0s", "59s", "1m 0s", "6h 12m", "1d 1h"]


SURFACES = (theme.INK, theme.BACKGROUND, theme.PANEL, theme.RAISED)
TEXT_NAMES = "WHITE TEXT SECONDARY PARCHMENT GOLD MANA IRON SUCCESS WARNING DANGER PRESTIGE SKY GHOST"
TEXT_COLORS = [getattr(theme, name) for name in TEXT_NAMES.split()]


def luminance(color):
    linear = [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in color]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(light, dark):
    return (luminance(light) + 0.05) / (luminance(dark) + 0.05)


def test_each_text_colour_reads_on_each_surface():
    assert contrast(theme.WHITE, (0, 0, 0)) == pytest.approx(21)
    assert [pair for pair in product(TEXT_COLORS, SURFACES) if contrast(*pair) < 4.5] == []


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text(max_size=60), st.integers(40, 400), st.sampled_from(Fit))
def test_any_text_is_made_to_fit_its_width(text, width, fit):
    block = typeset(text, theme.HEADING, width, fit)
    assert all(text_width(line, block.style) <= width + 0.1 for line in block.lines)


def test_wrapping_keeps_each_letter_and_breaks_a_word_only_if_it_must():
    lines = typeset(f"one two three\n{'W' * 12}", theme.BODY, 70, Fit.WRAP).lines
    assert lines[:2] == ("one two", "three")
    assert "".join(lines[2:]) == "W" * 12


def test_a_long_line_shrinks_before_it_is_cut():
    name = "Bartholomew the Unready"
    snug, cramped = (typeset(name, theme.BODY, width, Fit.SHRINK) for width in (150, 60))
    assert (snug.lines, snug.truncated) == ((name,), False)
    assert cramped.truncated
    assert cramped.lines[0].endswith("…")


def test_names_in_scripts_that_the_fonts_lack_look_different_from_one_another():
    names = ["太郎", "次郎", "שלום", "שלוש", "علي", "عمر", "🙂", "🙃", "Иван", "Ивар"]
    looks = {
        b"".join(rasterise(piece, 16, 0).mask.tobytes() for piece in pieces(name, theme.Face.TITLE))
        for name in names
    }
    assert len(looks) == len(names)
