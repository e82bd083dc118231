"""The voices of Lexicon Duel's opponents: one attack and one cry each."""

from halls_client.audio.names import Sound
from halls_client.audio.sounds.phrases import effect, run
from halls_client.audio.synth import BELL, CHOIR, HORN, METAL, WOOD, Noise, Recipe, Timbre, Tone

# A strong upper partial makes a voice nasal, and partials that beat against each other make it growl.
NASAL: Timbre = ((1, 0.5, 0), (2, 0.5, 0), (3, 1, 0.5), (4, 0.6, 1), (6, 0.3, 2))
GROWL: Timbre = ((1, 1, 0), (1.3, 0.6, 0), (3, 0.7, 0), (3.3, 0.6, 0), (5, 0.4, 1), (5.3, 0.35, 1))

SOUNDS: dict[Sound, Recipe] = {
    "goblin-attack": effect(
        *run(Tone(66, 0.08, NASAL, 0.5, bend=-2, attack=0.012, decay=2), (0, 2, -1), 0.09),
        Noise(2400, 450, 0.18, 1.2, at=0.26),
        Tone(55, 0.1, at=0.27, bend=10),
        room=0.08,
    ),
    "goblin-hurt": effect(Tone(69, 0.24, NASAL, bend=-8, attack=0.015, decay=2.5, vibrato=0.6), peak=0.38),
    "rat-attack": effect(
        *run(Tone(93, 0.045, gain=0.5, bend=4, decay=2), (0, 2, -1, 3), 0.05),
        *(Noise(3400, 1300, 0.05, 1.2, at) for at in (0.21, 0.3)),
        Tone(55, 0.09, WOOD, at=0.3, bend=-7),
        peak=0.44,
        room=0.06,
    ),
    "rat-hurt": effect(
        Tone(91, 0.07, BELL, bend=6, decay=1),
        Tone(97, 0.17, BELL, at=0.06, bend=-8, decay=3, vibrato=0.8),
        peak=0.28,
        room=0.06,
    ),
    "wolf-attack": effect(
        Tone(40, 0.36, GROWL, 0.5, bend=6, attack=0.07, decay=0.5),
        Noise(400, 1100, 0.34, 0.5, attack=0.1, decay=0.5),
        Noise(3000, 900, 0.07, 2, at=0.33),
        Tone(47, 0.16, WOOD, 1.3, at=0.33, bend=-9),
        peak=0.6,
    ),
    "wolf-hurt": effect(
        Tone(72, 0.07, HORN, bend=8, attack=0.012, decay=0.5),
        Tone(80, 0.28, HORN, at=0.05, bend=-10, attack=0.015, decay=4),
        peak=0.36,
    ),
    "specter-attack": effect(
        *run(Tone(74, 0.5, CHOIR, 0.5, bend=8, attack=0.2, decay=0.5, vibrato=0.7), (0, 6), 0),
        Noise(4400, 800, 0.24, at=0.3, attack=0.02),
        peak=0.46,
        room=0.26,
    ),
    "specter-hurt": effect(
        *run(Tone(86, 0.42, CHOIR, bend=-11, attack=0.025, decay=3, vibrato=0.9), (0, 1), 0.03),
        peak=0.34,
        room=0.26,
    ),
    "golem-attack": effect(
        Noise(160, 420, 0.28, 0.6, width=0.4, attack=0.12, decay=0.5),
        Tone(40, 0.5, WOOD, 1.4, at=0.24, bend=-9),
        Noise(1300, 150, 0.42, 1.2, at=0.24),
        peak=0.68,
        room=0.18,
    ),
    "golem-hurt": effect(
        Noise(2400, 600, 0.07, 1.2),
        Tone(36, 0.32, GROWL, 0.4, bend=-3, attack=0.03, decay=3),
        *run(Tone(67, 0.04, WOOD, 0.45, at=0.09), (0, -5, -2, -9), 0.06),
        peak=0.48,
    ),
    "lich-attack": effect(
        *run(Tone(50, 0.16, GROWL, 0.4, bend=-2, attack=0.02, decay=2), (0, -2, -5), 0.14),
        Noise(4200, 600, 0.3, 1.1, at=0.3, attack=0.02),
        Tone(56, 0.45, METAL, 0.6, at=0.32, bend=-4),
        peak=0.58,
        room=0.26,
    ),
    "lich-hurt": effect(
        *run(Tone(84, 0.035, WOOD, 0.8), (0, -3, 1, -5, -2), 0.035),
        Tone(47, 0.4, GROWL, 0.45, bend=-6, attack=0.03, decay=3, vibrato=0.4),
        peak=0.44,
        room=0.22,
    ),
    "ghost-attack": effect(
        Tone(62, 0.42, CHOIR, bend=7, attack=0.16, decay=1, vibrato=0.3),
        *run(Tone(81, 0.25, BELL, 0.6, at=0.24), (0, -4, -7), 0.05),
        Noise(1800, 500, 0.14, 0.7, at=0.32),
        peak=0.46,
        room=0.26,
    ),
    "ghost-hurt": effect(
        Tone(67, 0.38, CHOIR, bend=-7, attack=0.03, decay=2.5, vibrato=0.4),
        Tone(91, 0.2, BELL, 0.25),
        peak=0.36,
        room=0.26,
    ),
}
