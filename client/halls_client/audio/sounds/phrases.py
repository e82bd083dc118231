"""The shorthand in which sound effects are written."""

from halls_client.audio.synth import Noise, Recipe, Tone


def run(first: Tone, steps: tuple[int, ...], gap_seconds: float) -> tuple[Tone, ...]:
    """A tone repeated at these semitones from itself: an arpeggio, or with no gap a chord."""
    return tuple(
        first._replace(note=first.note + step, at=first.at + index * gap_seconds)
        for index, step in enumerate(steps)
    )


def effect(*layers: Tone | Noise, peak: float = 0.5, room: float = 0.12) -> Recipe:
    return Recipe(layers, peak, room)
