"""The sounds of the Delve's fights and rooms."""

from halls_client.audio.names import Sound
from halls_client.audio.sounds.phrases import effect, run
from halls_client.audio.synth import BELL, CHOIR, HORN, METAL, PLUCK, WOOD, Noise, Recipe, Tone

SOUNDS: dict[Sound, Recipe] = {
    "swing": effect(Noise(500, 2800, 0.2, width=0.5, attack=0.08, decay=2), peak=0.32, room=0.05),
    "hit": effect(Tone(50, 0.16, bend=-16), Noise(1900, 500, 0.12, 0.9), peak=0.6, room=0.06),
    "crit": effect(
        Tone(47, 0.3, bend=-20), Noise(3200, 500, 0.22), Tone(86, 0.5, METAL, 0.28, at=0.015), peak=0.75
    ),
    "block": effect(Tone(70, 0.3, METAL), Tone(48, 0.09, gain=0.9), Noise(3500, 2200, 0.04), peak=0.5),
    "dodge": effect(
        Noise(3400, 800, 0.22, width=0.3, attack=0.05, decay=2), Tone(79, 0.14, gain=0.2, bend=7), peak=0.3
    ),
    "hurt": effect(
        Tone(53, 0.25, HORN, 0.5, bend=-9),
        Tone(43, 0.2, bend=-10),
        Noise(800, 250, 0.16, 0.8),
        peak=0.6,
        room=0.06,
    ),
    "heal": effect(*run(Tone(72, 0.6, BELL, attack=0.04), (0, 5, 9, 12), 0.09), peak=0.38, room=0.3),
    "buff": effect(
        *run(Tone(57, 0.45, HORN, bend=5, attack=0.08, decay=2), (0, 7), 0),
        Tone(86, 0.4, BELL, 0.7, at=0.3),
        peak=0.38,
    ),
    "curse": effect(
        *run(Tone(56, 0.8, CHOIR, bend=-5, attack=0.15, decay=2, vibrato=0.4), (0, 6, 13), 0.04),
        Noise(1200, 300, 0.7, 0.4, attack=0.2, decay=2),
        peak=0.42,
        room=0.3,
    ),
    "fire": effect(
        Noise(220, 1300, 0.65, attack=0.09, decay=3),
        Tone(40, 0.4, gain=0.5, bend=-5, attack=0.05),
        *(Noise(3600, 2600, 0.02, 0.4, at=at) for at in (0.14, 0.22, 0.27, 0.38, 0.47)),
        peak=0.55,
    ),
    "frost": effect(
        *run(Tone(100, 0.3, METAL), (0, -4, 1, -7, -2, -11), 0.045),
        Noise(5000, 2800, 0.5, 0.7, width=0.3),
        peak=0.34,
        room=0.25,
    ),
    "holy": effect(
        *run(Tone(62, 1.0, CHOIR, attack=0.16, decay=2), (0, 7, 12, 16), 0),
        Tone(93, 0.8, BELL, 0.8, at=0.1),
        peak=0.42,
        room=0.35,
    ),
    "poison": effect(
        *run(Tone(55, 0.1, bend=10, decay=3), (0, 5, -2, 7, 2), 0.07),
        Noise(2600, 1500, 0.45, 0.15, attack=0.08),
        peak=0.36,
    ),
    "stun": effect(
        Tone(55, 0.1, WOOD), Tone(86, 0.65, BELL, 0.5, at=0.04, bend=-3, decay=3, vibrato=1.4), peak=0.42
    ),
    "summon": effect(
        *run(Tone(38, 0.8, HORN, bend=12, attack=0.35, decay=0.5), (0, 6), 0),
        Tone(74, 0.5, BELL, 1.3, at=0.62),
        peak=0.45,
        room=0.25,
    ),
    "enemy-death": effect(
        Tone(55, 0.4, PLUCK, bend=-19, decay=3),
        Noise(1400, 200, 0.5, 0.6),
        *run(Tone(72, 0.06, WOOD, 0.3, at=0.18), (0, -4, -1, -7), 0.06),
        peak=0.5,
    ),
    "death": effect(
        Tone(38, 2.2, METAL, decay=4),
        *run(Tone(57, 0.9, CHOIR, 0.6, attack=0.08, decay=2), (0, -4, -5, -7), 0.38),
        peak=0.55,
        room=0.35,
    ),
    "level-up": effect(
        *run(Tone(65, 0.35, PLUCK), (0, 4, 7, 12), 0.08),
        *run(Tone(77, 0.9, BELL, 0.6, at=0.34), (0, 4, 7, 12), 0.01),
        room=0.25,
    ),
    "loot": effect(Noise(900, 1600, 0.08, 0.4), *run(Tone(74, 0.3, PLUCK, at=0.03), (0, 7), 0.08), peak=0.36),
    "rare-loot": effect(
        *run(Tone(74, 0.7, BELL), (0, 4, 7, 11, 14, 19, 24), 0.07),
        *run(Tone(62, 1.3, CHOIR, 0.5, attack=0.3, decay=1.5), (0, 7), 0),
        room=0.35,
    ),
    "equip": effect(
        Noise(700, 1500, 0.1, attack=0.03),
        Tone(79, 0.14, METAL, 0.5, at=0.07),
        Tone(50, 0.1, WOOD, at=0.08),
        peak=0.38,
    ),
    "potion": effect(
        Tone(74, 0.05, bend=12),
        *run(Tone(50, 0.12, bend=8, attack=0.02, decay=2, at=0.13), (0, 2, 4), 0.13),
        Tone(89, 0.35, BELL, 0.3, at=0.52),
        peak=0.42,
    ),
    "door": effect(
        Noise(140, 300, 0.55, 0.7, width=0.4, attack=0.1, decay=1),
        Tone(45, 0.45, HORN, 0.15, bend=4, vibrato=0.6),
        Tone(38, 0.3, WOOD, 1.3, at=0.48),
        room=0.25,
    ),
    "boss": effect(
        *run(Tone(41, 0.5, WOOD, 1.6, bend=-7), (0, 0), 0.3),
        *run(Tone(38, 1.5, HORN, at=0.55, attack=0.12, decay=2), (0, 7, 13), 0),
        peak=0.7,
        room=0.3,
    ),
    "phase": effect(
        Noise(200, 2400, 0.5, 0.6, attack=0.24, decay=0),
        Tone(45, 1.2, METAL, at=0.45),
        Tone(43, 0.5, at=0.45, bend=-12),
        peak=0.65,
        room=0.25,
    ),
    "portal": effect(
        *run(Tone(57, 1.1, CHOIR, bend=17, attack=0.3, decay=1, vibrato=0.5), (0, 7), 0.05),
        Noise(400, 4200, 1.1, 0.7, width=0.2, attack=0.4, decay=1),
        peak=0.42,
        room=0.35,
    ),
    "victory": effect(
        *run(Tone(57, 0.17, HORN, attack=0.02, decay=1), (0, 5, 9), 0.15),
        *run(Tone(62, 1.2, HORN, 0.6, at=0.46, attack=0.03, decay=2.5), (-12, 0, 4, 7, 12), 0),
        peak=0.55,
        room=0.25,
    ),
    "dice": effect(
        *(
            Tone(note, 0.05, WOOD, 1 - at, at)
            for note, at in ((83, 0), (79, 0.13), (85, 0.23), (80, 0.3), (84, 0.35))
        ),
        *(Noise(3000, 2200, 0.02, 0.5, at) for at in (0, 0.13, 0.23)),
        peak=0.38,
        room=0.06,
    ),
}
