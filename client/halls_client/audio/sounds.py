"""The recipe of each sound effect. Pitched ones keep near D minor, the key of the music."""

from halls_client.audio.names import Sound
from halls_client.audio.synth import BELL, CHOIR, HORN, METAL, PLUCK, WOOD, Noise, Recipe, Tone


def _run(first: Tone, steps: tuple[int, ...], gap_seconds: float) -> tuple[Tone, ...]:
    """A tone repeated at these semitones from itself: an arpeggio, or with no gap a chord."""
    return tuple(
        first._replace(note=first.note + step, at=first.at + index * gap_seconds)
        for index, step in enumerate(steps)
    )


def _recipe(*layers: Tone | Noise, peak: float = 0.5, room: float = 0.12) -> Recipe:
    return Recipe(layers, peak, room)


SOUNDS: dict[Sound, Recipe] = {
    "hover": _recipe(Tone(81, 0.05, WOOD), peak=0.09, room=0),
    "click": _recipe(Tone(69, 0.09, WOOD, bend=-2), Noise(2600, 1500, 0.025, 0.3), peak=0.3, room=0.05),
    "refuse": _recipe(*_run(Tone(52, 0.13, PLUCK, decay=3), (0, -3), 0.1), peak=0.34, room=0.05),
    "toast": _recipe(*_run(Tone(81, 0.4, BELL), (0, 5), 0.08), peak=0.24),
    "open": _recipe(
        Noise(400, 1800, 0.18, 0.5, attack=0.07, decay=2), Tone(69, 0.2, PLUCK, at=0.06), peak=0.24
    ),
    "close": _recipe(
        Noise(1600, 350, 0.16, 0.5, attack=0.03, decay=2), Tone(57, 0.16, PLUCK, at=0.05), peak=0.22
    ),
    "purchase": _recipe(
        *_run(Tone(93, 0.12, METAL, 0.35), (0, 3, 1), 0.04),
        *_run(Tone(77, 0.5, BELL, at=0.12), (0, 7, 12), 0.06),
        peak=0.42,
    ),
    "coin": _recipe(
        Tone(93, 0.08, BELL), Tone(98, 0.35, BELL, at=0.06), Noise(5000, 4000, 0.02, 0.2), peak=0.28
    ),
    "swing": _recipe(Noise(500, 2800, 0.2, width=0.5, attack=0.08, decay=2), peak=0.32, room=0.05),
    "hit": _recipe(Tone(50, 0.16, bend=-16), Noise(1900, 500, 0.12, 0.9), peak=0.6, room=0.06),
    "crit": _recipe(
        Tone(47, 0.3, bend=-20), Noise(3200, 500, 0.22), Tone(86, 0.5, METAL, 0.28, at=0.015), peak=0.75
    ),
    "block": _recipe(Tone(70, 0.3, METAL), Tone(48, 0.09, gain=0.9), Noise(3500, 2200, 0.04), peak=0.5),
    "dodge": _recipe(
        Noise(3400, 800, 0.22, width=0.3, attack=0.05, decay=2), Tone(79, 0.14, gain=0.2, bend=7), peak=0.3
    ),
    "hurt": _recipe(
        Tone(53, 0.25, HORN, 0.5, bend=-9),
        Tone(43, 0.2, bend=-10),
        Noise(800, 250, 0.16, 0.8),
        peak=0.6,
        room=0.06,
    ),
    "heal": _recipe(*_run(Tone(72, 0.6, BELL, attack=0.04), (0, 5, 9, 12), 0.09), peak=0.38, room=0.3),
    "buff": _recipe(
        *_run(Tone(57, 0.45, HORN, bend=5, attack=0.08, decay=2), (0, 7), 0),
        Tone(86, 0.4, BELL, 0.7, at=0.3),
        peak=0.38,
    ),
    "curse": _recipe(
        *_run(Tone(56, 0.8, CHOIR, bend=-5, attack=0.15, decay=2, vibrato=0.4), (0, 6, 13), 0.04),
        Noise(1200, 300, 0.7, 0.4, attack=0.2, decay=2),
        peak=0.42,
        room=0.3,
    ),
    "fire": _recipe(
        Noise(220, 1300, 0.65, attack=0.09, decay=3),
        Tone(40, 0.4, gain=0.5, bend=-5, attack=0.05),
        *(Noise(3600, 2600, 0.02, 0.4, at=at) for at in (0.14, 0.22, 0.27, 0.38, 0.47)),
        peak=0.55,
    ),
    "frost": _recipe(
        *_run(Tone(100, 0.3, METAL), (0, -4, 1, -7, -2, -11), 0.045),
        Noise(5000, 2800, 0.5, 0.7, width=0.3),
        peak=0.34,
        room=0.25,
    ),
    "holy": _recipe(
        *_run(Tone(62, 1.0, CHOIR, attack=0.16, decay=2), (0, 7, 12, 16), 0),
        Tone(93, 0.8, BELL, 0.8, at=0.1),
        peak=0.42,
        room=0.35,
    ),
    "poison": _recipe(
        *_run(Tone(55, 0.1, bend=10, decay=3), (0, 5, -2, 7, 2), 0.07),
        Noise(2600, 1500, 0.45, 0.15, attack=0.08),
        peak=0.36,
    ),
    "stun": _recipe(
        Tone(55, 0.1, WOOD), Tone(86, 0.65, BELL, 0.5, at=0.04, bend=-3, decay=3, vibrato=1.4), peak=0.42
    ),
    "summon": _recipe(
        *_run(Tone(38, 0.8, HORN, bend=12, attack=0.35, decay=0.5), (0, 6), 0),
        Tone(74, 0.5, BELL, 1.3, at=0.62),
        peak=0.45,
        room=0.25,
    ),
    "enemy-death": _recipe(
        Tone(55, 0.4, PLUCK, bend=-19, decay=3),
        Noise(1400, 200, 0.5, 0.6),
        *_run(Tone(72, 0.06, WOOD, 0.3, at=0.18), (0, -4, -1, -7), 0.06),
        peak=0.5,
    ),
    "death": _recipe(
        Tone(38, 2.2, METAL, decay=4),
        *_run(Tone(57, 0.9, CHOIR, 0.6, attack=0.08, decay=2), (0, -4, -5, -7), 0.38),
        peak=0.55,
        room=0.35,
    ),
    "level-up": _recipe(
        *_run(Tone(65, 0.35, PLUCK), (0, 4, 7, 12), 0.08),
        *_run(Tone(77, 0.9, BELL, 0.6, at=0.34), (0, 4, 7, 12), 0.01),
        room=0.25,
    ),
    "loot": _recipe(
        Noise(900, 1600, 0.08, 0.4), *_run(Tone(74, 0.3, PLUCK, at=0.03), (0, 7), 0.08), peak=0.36
    ),
    "rare-loot": _recipe(
        *_run(Tone(74, 0.7, BELL), (0, 4, 7, 11, 14, 19, 24), 0.07),
        *_run(Tone(62, 1.3, CHOIR, 0.5, attack=0.3, decay=1.5), (0, 7), 0),
        room=0.35,
    ),
    "equip": _recipe(
        Noise(700, 1500, 0.1, attack=0.03),
        Tone(79, 0.14, METAL, 0.5, at=0.07),
        Tone(50, 0.1, WOOD, at=0.08),
        peak=0.38,
    ),
    "potion": _recipe(
        Tone(74, 0.05, bend=12),
        *_run(Tone(50, 0.12, bend=8, attack=0.02, decay=2, at=0.13), (0, 2, 4), 0.13),
        Tone(89, 0.35, BELL, 0.3, at=0.52),
        peak=0.42,
    ),
    "door": _recipe(
        Noise(140, 300, 0.55, 0.7, width=0.4, attack=0.1, decay=1),
        Tone(45, 0.45, HORN, 0.15, bend=4, vibrato=0.6),
        Tone(38, 0.3, WOOD, 1.3, at=0.48),
        room=0.25,
    ),
    "boss": _recipe(
        *_run(Tone(41, 0.5, WOOD, 1.6, bend=-7), (0, 0), 0.3),
        *_run(Tone(38, 1.5, HORN, at=0.55, attack=0.12, decay=2), (0, 7, 13), 0),
        peak=0.7,
        room=0.3,
    ),
    "phase": _recipe(
        Noise(200, 2400, 0.5, 0.6, attack=0.24, decay=0),
        Tone(45, 1.2, METAL, at=0.45),
        Tone(43, 0.5, at=0.45, bend=-12),
        peak=0.65,
        room=0.25,
    ),
    "portal": _recipe(
        *_run(Tone(57, 1.1, CHOIR, bend=17, attack=0.3, decay=1, vibrato=0.5), (0, 7), 0.05),
        Noise(400, 4200, 1.1, 0.7, width=0.2, attack=0.4, decay=1),
        peak=0.42,
        room=0.35,
    ),
    "victory": _recipe(
        *_run(Tone(57, 0.17, HORN, attack=0.02, decay=1), (0, 5, 9), 0.15),
        *_run(Tone(62, 1.2, HORN, 0.6, at=0.46, attack=0.03, decay=2.5), (-12, 0, 4, 7, 12), 0),
        peak=0.55,
        room=0.25,
    ),
    "dice": _recipe(
        *(
            Tone(note, 0.05, WOOD, 1 - at, at)
            for note, at in ((83, 0), (79, 0.13), (85, 0.23), (80, 0.3), (84, 0.35))
        ),
        *(Noise(3000, 2200, 0.02, 0.5, at) for at in (0, 0.13, 0.23)),
        peak=0.38,
        room=0.06,
    ),
}
