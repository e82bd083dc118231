"""The sounds of the Hundred Dungeons, the weapons first. Hits, coins and doors are the other games'."""

from halls_client.audio.names import Sound
from halls_client.audio.sounds.phrases import effect, run
from halls_client.audio.synth import BELL, CHOIR, HORN, METAL, PLUCK, WOOD, Noise, Recipe, Tone

SOUNDS: dict[Sound, Recipe] = {
    "sword": effect(
        Noise(900, 3800, 0.13, attack=0.04, decay=2), Tone(93, 0.1, METAL, 0.12, 0.04), peak=0.24, room=0.03
    ),
    "slingshot": effect(Tone(57, 0.1, PLUCK, bend=10), Noise(2600, 3600, 0.04, 0.4), peak=0.22, room=0),
    "bombs": effect(
        Tone(48, 0.08, WOOD, bend=-4), Noise(4200, 4800, 0.35, 0.3, 0.05, decay=1), peak=0.26, room=0
    ),
    "boomerang": effect(
        *(Noise(700, 1700, 0.08, 1 - turn / 5, turn * 0.085, 0.3, 0.03, 1) for turn in range(4)),
        peak=0.2,
        room=0,
    ),
    "bow": effect(
        Tone(50, 0.18, PLUCK, bend=-2, vibrato=0.6), Noise(4200, 1800, 0.16, 0.5, 0.02), peak=0.28, room=0.04
    ),
    "hammer": effect(
        Tone(38, 0.3, WOOD, 1.3, bend=-8), Tone(62, 0.14, METAL, 0.3), Noise(900, 140, 0.25), peak=0.48
    ),
    "fire-rod": effect(
        Noise(220, 1500, 0.3, attack=0.05, decay=2.5), Tone(45, 0.2, HORN, 0.3, bend=7), peak=0.28, room=0.05
    ),
    "grapnel": effect(*run(Tone(79, 0.04, METAL), (0, 2, 0, 3, 1, 4, 2), 0.035), peak=0.2, room=0.04),
    "ice-rod": effect(
        *run(Tone(98, 0.16, BELL), (0, -5, -9, -12), 0.03), Noise(5000, 3400, 0.2, 0.4, width=0.3), peak=0.2
    ),
    "spear": effect(
        Noise(3400, 900, 0.12, width=0.4, attack=0.02, decay=3), Tone(57, 0.06, WOOD, 0.4), peak=0.26, room=0
    ),
    "fan": effect(Noise(300, 1500, 0.42, width=0.35, attack=0.12, decay=1.5), peak=0.26, room=0.05),
    "storm-staff": effect(
        *run(Tone(86, 0.04, HORN, bend=-18, decay=2), (0, -4, 3, -7), 0.04),
        Noise(5000, 500, 0.3),
        peak=0.3,
        room=0.08,
    ),
    "slay": effect(
        Noise(2200, 300, 0.2, decay=3), Tone(74, 0.15, PLUCK, 0.6, bend=-19), peak=0.32, room=0.05
    ),
    "fall": effect(Tone(86, 0.55, bend=-22, attack=0.02, decay=2, vibrato=0.3), peak=0.26, room=0.15),
    "die": effect(
        *run(Tone(74, 0.3, PLUCK), (0, -2, -4, -5), 0.16),
        *run(Tone(50, 0.9, PLUCK, at=0.66, decay=3), (0, 3, 12), 0),
        peak=0.46,
        room=0.25,
    ),
    "windup": effect(Tone(62, 0.16, HORN, bend=7, attack=0.05, decay=1), peak=0.11, room=0),
    "enemy-shot": effect(Tone(76, 0.1, WOOD, bend=-12), Noise(1500, 700, 0.07, 0.4), peak=0.17, room=0),
    "burst": effect(Tone(48, 0.16, bend=-12), Noise(1700, 260, 0.24), peak=0.32, room=0.06),
    "bomb": effect(
        Tone(40, 0.5, gain=1.3, bend=-12), Noise(2000, 80, 0.7, 1.4, decay=4), peak=0.6, room=0.18
    ),
    "pickup": effect(*run(Tone(81, 0.12, PLUCK), (0, 5, 12), 0.05), peak=0.26, room=0.06),
    "chest": effect(
        Tone(45, 0.16, HORN, 0.3, bend=5, vibrato=1.2),
        *run(Tone(74, 0.4, BELL, at=0.14), (0, 7, 12), 0.07),
        peak=0.38,
    ),
    "great-chest": effect(
        *run(Tone(62, 0.2, HORN, attack=0.015, decay=2), (0, 7, 5, 10), 0.13),
        *run(Tone(62, 0.9, HORN, 0.6, 0.55, attack=0.02, decay=2), (0, 7, 12, 16), 0),
        Tone(86, 0.8, BELL, 0.5, 0.55),
        peak=0.5,
        room=0.22,
    ),
    "unlock": effect(
        *run(Tone(84, 0.04, METAL), (0, -3), 0.07), Tone(52, 0.2, WOOD, 1.3, 0.18, bend=-3), peak=0.36
    ),
    "shut": effect(
        Noise(1800, 900, 0.14, 0.5, decay=1),
        Tone(43, 0.35, METAL, at=0.12),
        Tone(38, 0.2, at=0.12, bend=-5),
        peak=0.44,
    ),
    "solve": effect(*run(Tone(69, 0.45, BELL), (0, 5, 9, 12, 17), 0.075), peak=0.38, room=0.22),
    "secret": effect(
        *run(Tone(86, 0.4, BELL), (0, -5, 2, -3, 4, 7), 0.09),
        Tone(62, 0.9, CHOIR, 0.5, attack=0.25, decay=1.5),
        peak=0.38,
        room=0.28,
    ),
    "wrong": effect(*run(Tone(51, 0.16, HORN, attack=0.01, decay=1.5), (0, -6), 0.16), peak=0.26, room=0.04),
    "push": effect(Noise(260, 180, 0.28, width=0.5, attack=0.04, decay=0.8), peak=0.3, room=0.04),
    "switch": effect(Tone(69, 0.04, WOOD), Tone(57, 0.11, WOOD, at=0.055), peak=0.32, room=0.06),
    "pot": effect(
        Noise(3000, 1200, 0.1), *run(Tone(83, 0.05, WOOD, 0.6), (0, 6, -3, 3, -6), 0.035), peak=0.3, room=0.05
    ),
    "roar": effect(
        *run(Tone(38, 0.9, HORN, bend=-5, attack=0.1, decay=1.5, vibrato=1.4), (0, 6), 0),
        Noise(700, 220, 0.9, attack=0.1, decay=1.5),
        peak=0.56,
        room=0.2,
    ),
}
