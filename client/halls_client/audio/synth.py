"""A small synthesiser. A recipe is layers of tones and filtered noise, set in a stone room."""

from array import array
from functools import lru_cache
from itertools import accumulate
from math import cos, exp, pi, sin, tau
from operator import add
from random import Random
from typing import NamedTuple

RATE = 32_000
RELEASE_SECONDS = 0.03
ROOM_SECONDS = 0.9
ECHO_SECONDS = (0.0437, 0.0613, 0.0797, 0.1031)

Samples = list[float]
Timbre = tuple[tuple[float, float, float], ...]
"""Partials: the ratio to the pitch, the loudness, and how much faster than the note each dies."""

PURE: Timbre = ((1, 1, 0),)
PLUCK: Timbre = ((1, 1, 0), (2, 0.45, 3), (3, 0.22, 6), (4, 0.1, 10))
BELL: Timbre = ((1, 1, 0), (2, 0.3, 2), (3.01, 0.18, 5), (4.2, 0.08, 9))
METAL: Timbre = ((1, 1, 0), (1.51, 0.6, 1), (2.76, 0.5, 2), (4.07, 0.3, 4), (5.4, 0.2, 6))
WOOD: Timbre = ((1, 1, 0), (2.4, 0.35, 6), (3.9, 0.15, 10))
HORN: Timbre = ((1, 1, 0), (2, 0.6, 0.3), (3, 0.42, 0.7), (4, 0.24, 1.2), (5, 0.13, 2), (6, 0.07, 3))
CHOIR: Timbre = ((0.998, 0.6, 0), (1.003, 0.5, 0), (2.002, 0.3, 0), (2.995, 0.12, 0))


class Tone(NamedTuple):
    note: float
    """As in MIDI: 60 is middle C, and 12 make an octave."""
    seconds: float
    timbre: Timbre = PURE
    gain: float = 1
    at: float = 0
    bend: float = 0
    """Semitones slid over its length."""
    attack: float = 0.004
    decay: float = 5
    vibrato: float = 0


class Noise(NamedTuple):
    """Noise through a band-pass filter that sweeps from one frequency to another."""

    from_hertz: float
    to_hertz: float
    seconds: float
    gain: float = 1
    at: float = 0
    width: float = 0.9
    attack: float = 0.003
    decay: float = 5


class Recipe(NamedTuple):
    layers: tuple[Tone | Noise, ...]
    peak: float = 0.5
    room: float = 0.12
    loop_seconds: float = 0
    """If set, whatever rings past this length is folded onto the start, so the loop has no seam."""


def render(recipe: Recipe) -> "array[int]":
    """Mono 16-bit samples at RATE."""
    mix = [0.0] * (round(max(layer.at + layer.seconds for layer in recipe.layers) * RATE) + 2)
    for layer in recipe.layers:
        _mix_into(mix, _voice(layer._replace(at=0)), round(layer.at * RATE))
    if recipe.room:
        mix = _reverberate(mix, recipe.room)
    if recipe.loop_seconds:
        mix = _fold(mix, round(recipe.loop_seconds * RATE))
    gain = recipe.peak * 32_767 / max(map(abs, mix))
    return array("h", [round(sample * gain) for sample in mix])


def _mix_into(mix: Samples, samples: Samples, start: int) -> None:
    end = start + len(samples)
    mix[start:end] = map(add, mix[start:end], samples)


@lru_cache(maxsize=48)
def _voice(layer: Tone | Noise) -> Samples:
    count = round(layer.seconds * RATE)
    samples = _tone(layer, count) if isinstance(layer, Tone) else _noise(layer, count)
    # Both ends are eased to silence, because a sudden edge is heard as a click.
    rise, fall = round(layer.attack * RATE), min(count // 2, round(max(RELEASE_SECONDS, layer.attack) * RATE))
    for index in range(rise):
        samples[index] *= 0.5 - 0.5 * cos(pi * index / rise)
    for index in range(fall):
        samples[-1 - index] *= 0.5 - 0.5 * cos(pi * index / fall)
    return samples


def _tone(tone: Tone, count: int) -> Samples:
    hertz = 440 * 2 ** ((tone.note - 69) / 12)
    phases = list(accumulate(_phase_steps(tone, tau * hertz / RATE, count), initial=0.0))
    samples = [0.0] * count
    for ratio, loudness, damping in tone.timbre:
        if hertz * ratio * 2 ** (max(0, tone.bend) / 12) < RATE * 0.45:
            gain, fading = tone.gain * loudness, -(tone.decay + damping) / count
            samples = [
                sample + gain * exp(fading * index) * sin(ratio * at)
                for index, sample, at in zip(range(count), samples, phases, strict=False)
            ]
    return samples


def _phase_steps(tone: Tone, step: float, count: int) -> Samples:
    bend, vibrato = tone.bend, tone.vibrato
    if not bend and not vibrato:
        return [step] * count
    return [
        step * 2 ** ((bend * index / count + vibrato * sin(tau * 7 * index / RATE)) / 12)
        for index in range(count)
    ]


def _noise(noise: Noise, count: int) -> Samples:
    """A state-variable filter, which is stable up to about a sixth of RATE."""
    random = Random(f"{noise}").random
    samples, low, band = [], 0.0, 0.0
    for index in range(count):
        hertz = noise.from_hertz * (noise.to_hertz / noise.from_hertz) ** (index / count)
        tuning = 2 * sin(pi * hertz / RATE)
        low += tuning * band
        band += tuning * (2 * random() - 1 - low - noise.width * band)
        samples.append(band * noise.gain * (noise.width / tuning) ** 0.5 * exp(-noise.decay * index / count))
    return samples


def _reverberate(dry: Samples, amount: float) -> Samples:
    tail = round(ROOM_SECONDS * RATE * min(1, amount * 3))
    mix = dry + [0.0] * tail
    muffled = [(a + b + c) / 3 for a, b, c in zip(mix, [0.0, *mix], [0.0, 0.0, *mix], strict=False)]
    for seconds in ECHO_SECONDS:
        delay = round(seconds * RATE)
        feedback = 0.002 ** (delay / tail)
        echo = [0.0] * delay
        for start in range(0, len(mix) - delay, delay):
            pairs = zip(muffled[start : start + delay], echo[-delay:], strict=True)
            echo += [amount * sample + feedback * earlier for sample, earlier in pairs]
        _mix_into(mix, echo[: len(mix)], 0)
    for index in range(tail // 4):
        mix[-1 - index] *= index / (tail // 4)
    return mix


def _fold(samples: Samples, length: int) -> Samples:
    loop = [0.0] * length
    for start in range(0, len(samples), length):
        _mix_into(loop, samples[start : start + length], 0)
    return loop
