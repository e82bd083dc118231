"""What the synthesiser makes is clean: no clipping, no clicks, no seam."""

from itertools import pairwise
from typing import get_args

import pytest

from halls_client.audio.names import Sound, Tune
from halls_client.audio.sounds import SOUNDS
from halls_client.audio.synth import RATE, Recipe, Tone, render
from halls_client.audio.tunes import TUNES


def test_each_name_has_a_recipe_of_its_own():
    assert (set(SOUNDS), set(TUNES)) == (set(get_args(Sound)), set(get_args(Tune)))
    assert len({recipe.layers for recipe in SOUNDS.values()}) == len(SOUNDS)


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_audible_unclipped_and_starts_and_ends_in_silence(name):
    samples = render(SOUNDS[name])
    assert 2_000 < max(map(abs, samples)) < 26_000
    assert max(map(abs, samples[:3] + samples[-3:])) < 100
    assert abs(sum(samples)) / len(samples) < 100


def test_a_tone_has_its_pitch():
    samples = render(Recipe((Tone(69, 1, decay=0),), room=0))
    assert sum(before <= 0 < after for before, after in pairwise(samples)) == pytest.approx(440, abs=1)


def test_a_note_that_rings_past_the_end_of_a_loop_goes_on_at_its_start():
    samples = render(Recipe((Tone(45, 0.5, at=0.8, decay=0),), loop_seconds=1))
    steepest = max(abs(after - before) for before, after in pairwise(samples))
    assert len(samples) == RATE
    assert max(samples[: RATE // 10]) > 8_000
    assert abs(samples[0] - samples[-1]) <= steepest


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_is_a_quiet_loop_with_something_ringing_across_its_seam(name):
    tune = TUNES[name]
    assert tune.peak < 0.4
    assert any(layer.at < tune.loop_seconds < layer.at + layer.seconds for layer in tune.layers)
