"""The sounds of buttons, panels and shops."""

from halls_client.audio.names import Sound
from halls_client.audio.sounds.phrases import effect, run
from halls_client.audio.synth import BELL, METAL, PLUCK, WOOD, Noise, Recipe, Tone

SOUNDS: dict[Sound, Recipe] = {
    "hover": effect(Tone(81, 0.05, WOOD), peak=0.09, room=0),
    "click": effect(Tone(69, 0.09, WOOD, bend=-2), Noise(2600, 1500, 0.025, 0.3), peak=0.3, room=0.05),
    "refuse": effect(*run(Tone(52, 0.13, PLUCK, decay=3), (0, -3), 0.1), peak=0.34, room=0.05),
    "toast": effect(*run(Tone(81, 0.4, BELL), (0, 5), 0.08), peak=0.24),
    "open": effect(
        Noise(400, 1800, 0.18, 0.5, attack=0.07, decay=2), Tone(69, 0.2, PLUCK, at=0.06), peak=0.24
    ),
    "close": effect(
        Noise(1600, 350, 0.16, 0.5, attack=0.03, decay=2), Tone(57, 0.16, PLUCK, at=0.05), peak=0.22
    ),
    "purchase": effect(
        *run(Tone(93, 0.12, METAL, 0.35), (0, 3, 1), 0.04),
        *run(Tone(77, 0.5, BELL, at=0.12), (0, 7, 12), 0.06),
        peak=0.42,
    ),
    "coin": effect(
        Tone(93, 0.08, BELL), Tone(98, 0.35, BELL, at=0.06), Noise(5000, 4000, 0.02, 0.2), peak=0.28
    ),
}
