"""The sounds of the Delve's later game: callings, the rarest finds, the Vault and ascension."""

from halls_client.audio.names import Sound
from halls_client.audio.sounds.phrases import effect, run
from halls_client.audio.synth import BELL, CHOIR, HORN, METAL, PLUCK, WOOD, Noise, Recipe, Tone

SOUNDS: dict[Sound, Recipe] = {
    "calling": effect(
        *run(Tone(50, 1.1, HORN, 0.6, attack=0.1, decay=2), (0, 7, 12, 17), 0.11),
        Tone(86, 0.9, BELL, 0.6, at=0.46),
        peak=0.52,
        room=0.3,
    ),
    "talent": effect(
        *run(Tone(69, 0.3, PLUCK), (0, 5, 8), 0.07), Tone(81, 0.7, BELL, 0.8, at=0.22), peak=0.42, room=0.25
    ),
    "legendary": effect(
        Tone(38, 0.9, METAL, 0.7),
        *run(Tone(62, 1.3, HORN, 0.4, at=0.1, attack=0.06, decay=2), (0, 7, 16), 0.12),
        *run(Tone(86, 0.6, BELL, 0.6, at=0.4), (0, 4, 7, 12, 16), 0.07),
        peak=0.6,
        room=0.35,
    ),
    "bank": effect(
        *run(Tone(67, 0.07, WOOD, 0.6), (0, -3, -5, -8), 0.08),
        Tone(41, 0.5, METAL, at=0.36),
        Noise(900, 250, 0.14, 0.7, at=0.36),
        peak=0.48,
        room=0.2,
    ),
    "anvil": effect(
        *run(Tone(81, 0.45, METAL), (0, 0, 5), 0.17),
        *(Noise(4200, 2400, 0.03, 0.7, at) for at in (0, 0.17, 0.34)),
        peak=0.42,
    ),
    "memory": effect(
        *run(Tone(81, 0.9, BELL, attack=0.05, decay=3, vibrato=0.15), (0, -4, -7, -5), 0.2),
        Noise(2400, 900, 1.2, 0.12, width=0.2, attack=0.5, decay=1),
        peak=0.34,
        room=0.4,
    ),
    "tick": effect(Tone(88, 0.05, WOOD), Noise(3800, 3000, 0.015, 0.5), peak=0.3, room=0.04),
    "ascend": effect(
        *run(Tone(50, 1.6, CHOIR, bend=12, attack=0.5, decay=0.8), (0, 7), 0),
        *run(Tone(74, 0.7, BELL, 0.6, at=0.5), (0, 4, 7, 12, 16, 19, 24), 0.13),
        peak=0.52,
        room=0.4,
    ),
}
