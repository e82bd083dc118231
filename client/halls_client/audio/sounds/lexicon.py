"""The sounds of Lexicon Duel's tiles, and of the words that they make."""

from halls_client.audio.names import TILE_PICKS, Sound
from halls_client.audio.sounds.phrases import effect, run
from halls_client.audio.synth import BELL, CHOIR, HORN, METAL, PLUCK, WOOD, Noise, Recipe, Tone

PICK_NOTES = (62, 65, 67, 69, 72, 74, 77, 79)
CLACK = Noise(3200, 1900, 0.022, 0.55)

SOUNDS: dict[Sound, Recipe] = {
    **{
        name: effect(CLACK, Tone(note, 0.2, WOOD), Tone(note + 12, 0.1, gain=0.25), peak=0.3, room=0.05)
        for name, note in zip(TILE_PICKS, PICK_NOTES, strict=True)
    },
    "unpick": effect(Noise(1800, 1100, 0.022, 0.4), Tone(60, 0.11, WOOD, bend=-4), peak=0.24, room=0.04),
    "shuffle": effect(
        *run(Tone(79, 0.04, WOOD), (0, 5, -2, 7, 2, -4, 4, -1), 0.037),
        *(CLACK._replace(at=at) for at in (0, 0.05, 0.09, 0.16, 0.2, 0.27)),
        peak=0.28,
        room=0.06,
    ),
    "draw": effect(
        Noise(900, 2400, 0.09, 0.35, attack=0.04, decay=1),
        *run(Tone(74, 0.05, WOOD, at=0.07), (0, 3, 7), 0.055),
        peak=0.22,
        room=0.05,
    ),
    "not-a-word": effect(
        Noise(2200, 3400, 0.08, 0.3, attack=0.02, decay=2),
        *run(Tone(51, 0.15, HORN, bend=-1, attack=0.01, decay=3), (0, -6), 0.12),
        peak=0.3,
        room=0.04,
    ),
    "valid-word": effect(*run(Tone(86, 0.3, BELL, at=0.03), (0, 7), 0.055), peak=0.2),
    "tiles-fly": effect(
        Noise(500, 3600, 0.34, attack=0.16, decay=1),
        *run(Tone(69, 0.09, PLUCK, 0.3, bend=5), (0, 5, 8, 12, 17), 0.05),
        peak=0.34,
        room=0.08,
    ),
    "word-hit": effect(
        Tone(48, 0.18, WOOD, bend=-10),
        Noise(2000, 500, 0.11, 0.9),
        *run(Tone(77, 0.04, WOOD, 0.35, at=0.06), (0, -3, 2), 0.045),
        peak=0.52,
        room=0.08,
    ),
    "word-smash": effect(
        Tone(43, 0.5, WOOD, 1.2, bend=-12),
        Noise(2800, 220, 0.38, 1.1),
        *run(Tone(50, 0.45, HORN, 0.3), (0, 7, 12), 0),
        *run(Tone(81, 0.04, WOOD, 0.35, at=0.12), (0, -4, 3, -7, -2, -9), 0.055),
        peak=0.7,
        room=0.18,
    ),
    "rare-letter": effect(
        *run(Tone(69, 0.12, HORN, 0.7, attack=0.012, decay=2), (0, 0, 0), 0.09),
        *run(Tone(74, 0.65, HORN, 0.45, at=0.27, attack=0.02, decay=2.5), (0, 4, 7), 0),
        *run(Tone(86, 0.3, BELL, 0.4, at=0.3), (0, 4, 7, 12, 16), 0.055),
        peak=0.55,
        room=0.24,
    ),
    "word-block": effect(
        Tone(45, 0.13, WOOD, bend=-3), Noise(800, 400, 0.07), Tone(69, 0.22, METAL, 0.3), peak=0.46, room=0.08
    ),
    "bleed": effect(
        Noise(1400, 500, 0.08, 0.4), *run(Tone(67, 0.08, bend=9), (0, -5), 0.12), peak=0.32, room=0.1
    ),
    "weaken": effect(
        *run(Tone(65, 0.26, HORN, bend=-1.5, attack=0.03, decay=2.5, vibrato=0.4), (0, -2, -5), 0.14),
        peak=0.34,
    ),
    "silence": effect(
        *run(Tone(69, 0.24, CHOIR, 0.5, attack=0.08, decay=0), (0, 1), 0),
        Noise(4200, 2800, 0.55, 0.8, at=0.18, width=0.5, attack=0.07, decay=2.5),
        peak=0.32,
    ),
    "tiles-stolen": effect(
        *run(Tone(72, 0.06, WOOD), (0, 3), 0.08),
        Tone(74, 0.45, CHOIR, 0.5, at=0.1, bend=14, attack=0.1, decay=3, vibrato=0.6),
        Noise(700, 3800, 0.4, 0.4, at=0.1, attack=0.15, decay=2),
        peak=0.38,
        room=0.2,
    ),
    "lich-phase": effect(
        *(Noise(3400, 1200, 0.05, 1.2, at) for at in (0, 0.07, 0.11)),
        Tone(38, 1.1, METAL, at=0.14, decay=4),
        *run(Tone(50, 1.1, HORN, 0.35, at=0.14, attack=0.12, decay=1.8), (0, 6, 15), 0),
        peak=0.64,
        room=0.3,
    ),
    "duel-won": effect(
        *run(Tone(62, 0.25, PLUCK), (0, 4, 7, 12, 7), 0.095),
        *run(Tone(66, 0.8, HORN, 0.35, at=0.5, attack=0.025, decay=2.5), (0, 3, 8), 0),
        Tone(86, 0.8, BELL, 0.5, at=0.5),
        peak=0.5,
        room=0.22,
    ),
    "reward": effect(CLACK, *run(Tone(77, 0.4, BELL, at=0.03), (0, 4, 7, 14), 0.065), peak=0.36, room=0.18),
}
