"""The recipe of each sound effect. Pitched ones keep near D minor, the key of the music."""

from halls_client.audio.sounds import arena, delve, depths, dungeons, interface, lexicon, opponents

SOUNDS = (
    interface.SOUNDS
    | delve.SOUNDS
    | depths.SOUNDS
    | arena.SOUNDS
    | lexicon.SOUNDS
    | opponents.SOUNDS
    | dungeons.SOUNDS
)
