"""The music: a quiet loop in D minor for each kind of place."""

from collections.abc import Iterator, Sequence

from halls_client.audio.names import Tune
from halls_client.audio.synth import BELL, CHOIR, HORN, METAL, PLUCK, WOOD, Noise, Recipe, Tone

Chord = tuple[int, int, int]

D_MINOR, B_FLAT, F_MAJOR, C_MAJOR = (50, 57, 65), (46, 53, 62), (53, 60, 69), (48, 55, 64)
G_MINOR, A_MAJOR, E_FLAT = (43, 50, 58), (45, 52, 61), (51, 58, 67)


def _pads(chords: Sequence[Chord], bar_seconds: float, gain: float) -> Iterator[Tone]:
    """Each chord swells while the one before it fades."""
    for bar, chord in enumerate(chords):
        for note in chord:
            yield Tone(
                note, bar_seconds * 1.35, CHOIR, gain, bar * bar_seconds, attack=bar_seconds * 0.35, decay=0.3
            )


def _figure(chords: Sequence[Chord], bar_seconds: float, pattern: str, voice: Tone) -> Iterator[Tone]:
    """In each bar, a digit plays that note of the chord (3 to 5 an octave up), raised by `voice.note`."""
    for bar, chord in enumerate(chords):
        for step, mark in enumerate(pattern):
            if mark != ".":
                octave, degree = divmod(int(mark), 3)
                at = (bar + step / len(pattern)) * bar_seconds
                yield voice._replace(note=voice.note + chord[degree] + 12 * octave, at=at)


def _melody(score: str, beat_seconds: float, voice: Tone) -> Iterator[Tone]:
    for beat, mark in enumerate(score.replace("|", " ").split()):
        if mark != ".":
            yield voice._replace(note=int(mark), at=beat * beat_seconds)


def _hub() -> Recipe:
    """A harp by the fire, in three time."""
    chords, bar = (D_MINOR, B_FLAT, F_MAJOR, C_MAJOR, G_MINOR, D_MINOR, B_FLAT, A_MAJOR), 3.6
    score = "74 . 77 | 77 . 74 | 72 . 81 | 79 . . | 79 77 74 | 77 . 69 | 70 74 77 | 76 . ."
    layers: tuple[Tone | Noise, ...] = (
        *_pads(chords, bar, 0.16),
        *_figure(chords, bar, "013231", Tone(0, 1.8, PLUCK, 0.4)),
        *_melody(score, bar / 3, Tone(0, 2.4, BELL, 0.3, attack=0.012, decay=4)),
    )
    return Recipe(layers, peak=0.3, room=0.3, loop_seconds=bar * len(chords))


def _delve() -> Recipe:
    """Low voices, a slow pulse, a draught and far-off bells."""
    chords, bar = (D_MINOR, D_MINOR, B_FLAT, G_MINOR, D_MINOR, E_FLAT, G_MINOR, A_MAJOR), 4.0
    score = ". . 81 . | 77 . 76 . | . . 74 . | . 70 . . | . . 81 . | 82 . 79 . | . . 74 . | . 73 . ."
    layers: tuple[Tone | Noise, ...] = (
        *_pads(chords, bar, 0.2),
        *_figure(chords, bar, "0..0..1.", Tone(0, 1.3, PLUCK, 0.3, attack=0.012)),
        *_melody(score, bar / 4, Tone(0, 3.0, BELL, 0.17)),
        *(Noise(300, 700, 9, 0.06, at, width=0.25, attack=4, decay=0) for at in (2, 18)),
    )
    return Recipe(layers, peak=0.26, room=0.4, loop_seconds=bar * len(chords))


def _boss() -> Recipe:
    """Drums and a driving bass under horns."""
    chords, bar = (D_MINOR, D_MINOR, E_FLAT, D_MINOR, B_FLAT, G_MINOR, E_FLAT, A_MAJOR), 2.0
    score = "62 . | 65 69 | 67 . | 65 62 | 70 . | 67 70 | 75 70 | 69 61"
    beats = [step * bar / 8 for step in range(8 * len(chords))]
    layers: tuple[Tone | Noise, ...] = (
        *_pads(chords, bar, 0.12),
        *_figure(chords, bar, "03003010", Tone(-12, 0.32, HORN, 0.34, attack=0.008, decay=3)),
        *_melody(score, bar / 2, Tone(0, 1.25, HORN, 0.24, attack=0.09, decay=1.2, vibrato=0.08)),
        *(Tone(43, 0.35, WOOD, 0.8, at, bend=-9) for step, at in enumerate(beats) if step % 8 in (0, 3, 6)),
        *(Noise(1800, 900, 0.14, 0.22, at) for at in beats[4::8]),
    )
    return Recipe(layers, peak=0.36, room=0.18, loop_seconds=bar * len(chords))


def _abyss() -> Recipe:
    """A heartbeat under voices that never resolve, and a wind from below."""
    chords, bar = (D_MINOR, E_FLAT, G_MINOR, E_FLAT), 4.4
    score = ". 86 . 80 | . . 79 . | . 82 . 75 | . . 73 ."
    beats = [step * bar / 4 for step in range(4 * len(chords))]
    layers: tuple[Tone | Noise, ...] = (
        *_pads(chords, bar, 0.18),
        *_melody(score, bar / 4, Tone(0, 2.6, BELL, 0.14, bend=-0.5, vibrato=0.2)),
        *(
            Tone(38, 0.25, WOOD, gain, at + lag, bend=-6)
            for at in beats
            for gain, lag in ((0.7, 0), (0.45, 0.24))
        ),
        Noise(600, 180, 9, 0.08, 5, width=0.2, attack=4, decay=0),
    )
    return Recipe(layers, peak=0.3, room=0.4, loop_seconds=bar * len(chords))


def _arena() -> Recipe:
    """A harp that runs in threes against a steady pulse, under bells."""
    chords, bar = (D_MINOR, C_MAJOR, B_FLAT, C_MAJOR, D_MINOR, F_MAJOR, G_MINOR, A_MAJOR) * 2, 2.1
    score = (
        ". . . . | . . . . | . . . . | . . 72 . | 74 . . . | . . . . | . . 74 . | 73 . 76 . | "
        "81 . 77 79 | 79 . 76 . | 77 . 74 77 | 76 . 72 . | 74 77 81 86 | 84 . 81 . | 82 81 79 74 | 76 . . 73"
    )
    beats = [step * bar / 4 for step in range(4 * len(chords))]
    layers: tuple[Tone | Noise, ...] = (
        *_pads(chords, bar, 0.11),
        *_figure(chords, bar, "3123123123124321", Tone(0, 0.3, PLUCK, 0.2)),
        *_figure(chords, bar, "0..0..0.", Tone(-12, 0.5, PLUCK, 0.5, attack=0.008, decay=3)),
        *_melody(score, bar / 4, Tone(0, 1.6, BELL, 0.24, decay=4)),
        *(Tone(45, 0.2, gain=0.4, at=at, bend=-12) for at in beats),
        *(Noise(4600, 3600, 0.05, 0.08, at + bar / 8) for at in beats),
    )
    return Recipe(layers, peak=0.28, room=0.22, loop_seconds=bar * len(chords))


def _duel() -> Recipe:
    """Plucked strings on tiptoe and a ticking clock, sparse enough to think over."""
    chords, bar = (D_MINOR, G_MINOR, C_MAJOR, F_MAJOR, B_FLAT, G_MINOR, A_MAJOR, A_MAJOR) * 2, 2.5
    score = (
        "74 . 77 76 | 74 . 70 . | 72 . 76 74 | 72 . 69 . | 70 . 74 77 | 79 . 77 74 | 76 . 73 . | 69 . . . | "
        ". . 81 . | 82 . . 79 | . . 79 . | 81 . . 77 | . . 77 . | 79 77 76 74 | 73 . 76 . | . . 69 73"
    )
    beats = [step * bar / 4 for step in range(4 * len(chords))]
    layers: tuple[Tone | Noise, ...] = (
        *_pads(chords, bar, 0.08),
        *_figure(chords, bar, "0...1...", Tone(0, 0.6, PLUCK, 0.5, attack=0.008)),
        *_figure(chords, bar, "..2...23", Tone(0, 0.25, PLUCK, 0.26)),
        *_melody(score, bar / 4, Tone(0, 1.1, BELL, 0.26)),
        *(Tone(81 if step % 2 else 86, 0.04, WOOD, 0.07, at) for step, at in enumerate(beats)),
    )
    return Recipe(layers, peak=0.31, room=0.24, loop_seconds=bar * len(chords))


def _lich() -> Recipe:
    """A harpsichord's toccata over an organ and a passing bell."""
    chords, bar = (D_MINOR, A_MAJOR, D_MINOR, G_MINOR, E_FLAT, B_FLAT, G_MINOR, A_MAJOR), 2.8
    score = "69 74 | 73 76 | 77 74 | 70 . | 75 79 | 77 74 | 70 67 | 69 73"
    layers: tuple[Tone | Noise, ...] = (
        *_pads(chords, bar, 0.13),
        *_figure(chords, bar, "5434243454342312", Tone(0, 0.3, HORN, 0.15, decay=6)),
        *_figure(chords, bar, "0.0.", Tone(-12, 1.4, HORN, 0.3, attack=0.04, decay=1)),
        *_melody(score, bar / 2, Tone(0, 1.6, CHOIR, 0.26, attack=0.12, decay=0.8, vibrato=0.1)),
        *(Tone(50, 3.0, METAL, 0.26, index * bar) for index in (0, 2, 6)),
    )
    return Recipe(layers, peak=0.33, room=0.32, loop_seconds=bar * len(chords))


def _dungeon() -> Recipe:
    """A walking bass and a light drum under a pipe's marching tune."""
    chords, bar = (D_MINOR, C_MAJOR, F_MAJOR, G_MINOR, B_FLAT, F_MAJOR, C_MAJOR, A_MAJOR) * 2, 2.0
    score = (
        "74 . 69 74 | 76 . 79 . | 81 . 77 81 | 79 . . . | 77 . 74 77 | 81 79 77 . | 76 . 72 76 | 73 . . . | "
        ". . . . | . . 72 76 | 77 . . . | . . 74 79 | 82 . 81 79 | 81 . 77 . | 79 77 76 72 | 69 . 73 ."
    )
    beats = [step * bar / 4 for step in range(4 * len(chords))]
    layers: tuple[Tone | Noise, ...] = (
        *_pads(chords, bar, 0.09),
        *_figure(chords, bar, "0.1.3.1.", Tone(-12, 0.45, PLUCK, 0.5, attack=0.008, decay=3)),
        *_figure(chords, bar, ".2.2.2.4", Tone(0, 0.22, PLUCK, 0.18)),
        *_melody(score, bar / 4, Tone(0, 0.8, gain=0.22, attack=0.04, decay=1.6, vibrato=0.12)),
        *(Noise(2400, 1500, 0.07, 0.1, at) for at in beats[1::2]),
    )
    return Recipe(layers, peak=0.27, room=0.24, loop_seconds=bar * len(chords))


def _lair() -> Recipe:
    """A gallop of drums and low strings, with horns that climb by semitones."""
    chords, bar = (D_MINOR, E_FLAT, D_MINOR, C_MAJOR, B_FLAT, E_FLAT, G_MINOR, A_MAJOR) * 2, 1.5
    score = (
        "62 . | 63 . | 65 62 | 64 . | 65 . | 67 63 | 70 67 | 69 . | "
        "74 69 | 75 70 | 77 74 | 76 72 | 74 77 | 75 79 | 79 74 | 73 69"
    )
    beats = [step * bar / 4 for step in range(4 * len(chords))]
    layers: tuple[Tone | Noise, ...] = (
        *_pads(chords, bar, 0.1),
        *_figure(chords, bar, "0.000.000.001.33", Tone(-12, 0.16, HORN, 0.32, decay=3)),
        *_melody(score, bar / 2, Tone(0, 0.9, HORN, 0.24, attack=0.04, decay=1.4)),
        *(Tone(41, 0.25, WOOD, 0.7, at, bend=-9) for at in beats[::2]),
        *(Noise(2200, 1000, 0.11, 0.24, at) for at in beats[1::2]),
    )
    return Recipe(layers, peak=0.34, room=0.16, loop_seconds=bar * len(chords))


TUNES: dict[Tune, Recipe] = {
    "hub": _hub(),
    "delve": _delve(),
    "boss": _boss(),
    "abyss": _abyss(),
    "arena": _arena(),
    "duel": _duel(),
    "lich": _lich(),
    "dungeon": _dungeon(),
    "lair": _lair(),
}
