"""The sounds of Spellforge Arena. Casts, hits and pickups repeat all run long, so they are short and soft."""

from halls_client.audio.names import Sound
from halls_client.audio.sounds.phrases import effect, run
from halls_client.audio.synth import BELL, CHOIR, HORN, METAL, PLUCK, WOOD, Noise, Recipe, Tone

SOUNDS: dict[Sound, Recipe] = {
    "cast-fire": effect(
        Noise(350, 1300, 0.22, attack=0.03, decay=3), Tone(50, 0.14, gain=0.5, bend=-7), peak=0.2, room=0.04
    ),
    "cast-ice": effect(
        *run(Tone(93, 0.12, BELL), (0, 5, -4), 0.025),
        Noise(4800, 3000, 0.14, 0.5, width=0.3),
        peak=0.14,
        room=0.06,
    ),
    "cast-arcane": effect(
        *run(Tone(69, 0.2, bend=5, attack=0.02, decay=3, vibrato=0.5), (0, 12), 0.02), peak=0.15, room=0.06
    ),
    "cast-void": effect(
        Tone(57, 0.24, CHOIR, bend=-12, attack=0.04, decay=2),
        Noise(1400, 250, 0.22, 0.4, width=0.3, attack=0.05, decay=2),
        peak=0.2,
        room=0.06,
    ),
    "spell-hit": effect(Tone(57, 0.08, bend=-12), Noise(2200, 800, 0.06, 0.7), peak=0.24, room=0),
    "blast": effect(Tone(43, 0.3, bend=-12), Noise(1300, 160, 0.42, 1.2), peak=0.42, room=0.1),
    "freeze": effect(
        Noise(2400, 5000, 0.16, 0.8, width=0.3),
        *run(Tone(89, 0.22, METAL, 0.5, at=0.03), (0, 4, 9), 0.04),
        peak=0.26,
    ),
    "zap": effect(
        *run(Tone(81, 0.05, HORN, bend=-14, decay=2), (0, 5, -2), 0.035),
        Noise(4800, 2400, 0.15, 0.9),
        peak=0.2,
        room=0.04,
    ),
    "fizzle": effect(
        Noise(2800, 500, 0.24, 0.6, width=0.4, decay=3), Tone(62, 0.18, gain=0.5, bend=-9), peak=0.18, room=0
    ),
    "rune": effect(Tone(62, 0.06, WOOD), Tone(81, 0.22, BELL, 0.45, at=0.015), peak=0.26, room=0.08),
    "lock": effect(*run(Tone(81, 0.05, METAL), (0, 5), 0.055), peak=0.2, room=0.03),
    "mana": effect(Tone(74, 0.09, bend=12, decay=3), Tone(93, 0.14, gain=0.3, at=0.06), peak=0.2, room=0.08),
    "iron": effect(
        *run(Tone(77, 0.13, METAL), (0, 4), 0.05), Noise(3200, 2400, 0.02, 0.5), peak=0.24, room=0.06
    ),
    "essence": effect(*run(Tone(86, 0.5, BELL), (0, 3, 7, 14), 0.05), peak=0.32, room=0.3),
    "sprite": effect(*run(Tone(81, 0.1, bend=3, decay=3), (0, 5, 8, 12), 0.04), peak=0.22, room=0.2),
    "wisp-death": effect(
        Tone(86, 0.2, bend=-17, decay=4, vibrato=0.8), Noise(3000, 1200, 0.14, 0.4), peak=0.24
    ),
    "guardian-death": effect(
        Tone(45, 0.18, bend=-9), *run(Tone(65, 0.17, METAL, 0.5, at=0.03), (0, -5, -2, -8), 0.07), peak=0.38
    ),
    "golem-death": effect(
        Tone(38, 0.8, bend=-9, decay=4),
        Noise(600, 90, 1.0, 1.2, decay=3),
        *run(Tone(53, 0.12, WOOD, 0.6, at=0.15), (0, -5, 2, -7, -3, -10), 0.1),
        peak=0.62,
        room=0.25,
    ),
    "champion-death": effect(
        *run(Tone(69, 0.9, CHOIR, 0.6, bend=-14, attack=0.03, decay=2, vibrato=0.5), (0, 6), 0),
        Noise(3600, 300, 0.7, 0.7),
        Tone(50, 0.9, METAL, 0.7),
        peak=0.52,
        room=0.3,
    ),
    "wave": effect(
        Tone(38, 0.4, WOOD, 1.4, bend=-5),
        Tone(50, 0.24, HORN, attack=0.03, decay=1),
        *run(Tone(57, 0.75, HORN, 0.7, at=0.22, attack=0.04, decay=2), (0, 5), 0),
        peak=0.46,
        room=0.3,
    ),
    "wave-clear": effect(
        *run(Tone(62, 0.3, PLUCK), (0, 7, 12), 0.09),
        *run(Tone(74, 0.9, BELL, 0.6, at=0.28), (0, 4, 7), 0.015),
        peak=0.42,
        room=0.28,
    ),
    "warning": effect(*run(Tone(57, 0.2, HORN, attack=0.015, decay=1), (0, -1, 0, -1), 0.19), peak=0.34),
    "overdrive": effect(
        Noise(250, 4200, 0.4, 0.7, width=0.4, attack=0.19, decay=0),
        Tone(50, 0.36, HORN, 0.5, bend=12, attack=0.1, decay=0),
        Tone(43, 0.4, gain=1.2, at=0.33, bend=-10),
        *run(Tone(62, 0.9, HORN, 0.5, at=0.33, decay=3), (0, 7, 12), 0),
        peak=0.6,
        room=0.25,
    ),
    "discovery": effect(
        Noise(1200, 3200, 0.14, 0.3, attack=0.05),
        *run(Tone(74, 0.7, BELL, at=0.08), (0, 7, 9, 14, 19), 0.1),
        *run(Tone(62, 1.2, CHOIR, 0.5, at=0.2, attack=0.25, decay=1.5), (0, 7, 16), 0),
        peak=0.46,
        room=0.35,
    ),
    "prestige": effect(
        Tone(38, 1.8, METAL, 0.9, decay=4),
        *run(Tone(50, 2.0, CHOIR, 0.5, attack=0.5, decay=1), (0, 7, 12, 16), 0.12),
        *run(Tone(74, 0.9, BELL, 0.6, at=0.6), (0, 4, 7, 12, 16, 19, 24), 0.11),
        peak=0.58,
        room=0.35,
    ),
}
