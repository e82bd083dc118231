"""How each element and each named combination looks in flight and where it lands."""

from typing import NamedTuple

from halls_client.arena.field.palette import FROST, VOID_LIGHT
from halls_client.audio.names import Sound
from halls_client.ui import Spray, theme
from halls_client.ui.marks import Mark
from halls_client.ui.theme import Color, rgb
from halls_shared.arena.state import Spell
from halls_shared.arena.units import Element

WHITE = theme.WHITE
ROSE, VENOM, BLOOD, THUNDER = rgb("#ff7ab8"), rgb("#9be564"), rgb("#e0405a"), rgb("#fff27a")

BURST = Mark("arena/fx/burst", 0.26, 0.45, 1.15, turn=25, light=90, pallor=0.35)
RIPPLE = Mark("fx/ring", 0.35, 0.2, 1, pallor=0.25)
REACH = Mark("fx/ring", 0.4, 0.3, 1, light=70, pallor=0.2, is_telling=True)
"""Its `size` is the radius that it reaches, over `RING_RADIUS`."""
RING_RADIUS = 60
GLINT = Mark("fx/spark", 0.3, 0.6, 1.7, turn=90, light=70)
RAYS = Mark("arena/fx/aura", 0.45, 0.3, 1.2, turn=40, light=110, pallor=0.25)
SWIRL = Mark("arena/fx/vortex", 0.4, 0.9, 0.15, turn=-260, pallor=0.2)
MAELSTROM = Mark("arena/fx/vortex", 0.65, 2.3, 0.2, turn=-420, light=120, pallor=0.1)
PYRE = Mark("fx/flame", 0.45, 0.8, 1.7, stretch=1.3, light=130)
FLAKE = Mark("arena/fx/snowflake", 0.45, 1, 2.6, turn=70, light=80)
SPLINTER = Mark("arena/fx/ice-block", 0.25, 0.5, 0.9, light=80)
DOME = Mark("arena/fx/ward", 0.4, 0.2, 0.6)
HEART = Mark("icon/heart", 0.55, 0.3, 0.7, light=80, pallor=1)
EYE = Mark("arena/fx/hex-mark", 0.55, 2.4, 1.2, light=90, pallor=1)
SCYTHE = Mark("fx/slash", 0.35, 0.8, 1.1, turn=110, light=80, pallor=0.15)
WAVE = Mark("fx/ring", 0.55, 0.3, 2.6, stretch=0.6, pallor=0.2)
TREMOR = Mark("fx/ring", 0.8, 0.5, 11, stretch=0.55, pallor=0)
STAR = Mark("fx/star", 0.4, 0.4, 1.4, turn=100, light=90)

EMBER = Spray("fx/ember", theme.FIRE, size=15, speed=50, seconds=0.5, gravity=-70)
SNOW = Spray("arena/fx/snowflake", FROST, size=13, speed=40, seconds=0.55, gravity=60, spin=200)
GLITTER = Spray("fx/spark", theme.ARCANE, size=18, speed=50, seconds=0.5, spin=200)
GLOOM = Spray("fx/smoke", theme.INK, size=30, speed=25, seconds=0.5, spin=80, glow=False)
TONGUES = Spray("fx/flame", WHITE, size=24, speed=40, seconds=0.45, gravity=-160, glow=False)
SHARDS = Spray("arena/shot/ice", WHITE, size=34, speed=60, seconds=0.4, spin=700, glow=False)
HEARTS = Spray("icon/heart", WHITE, size=14, speed=40, seconds=0.6, gravity=-60, glow=False)
DROPLETS = Spray("arena/drop/mana", WHITE, size=16, speed=40, seconds=0.5, gravity=140, glow=False)
EYES = Spray("arena/fx/hex-mark", WHITE, size=16, speed=30, seconds=0.5, glow=False)
INGOTS = Spray("arena/drop/iron", theme.GOLD, size=16, speed=50, seconds=0.5, gravity=260, glow=False)
SKULLS = Spray("icon/skull", WHITE, size=15, speed=30, seconds=0.6, gravity=-70, glow=False)
BOLTS = Spray("arena/drop/charge", WHITE, size=20, speed=90, seconds=0.3, spin=400, glow=False)
RINGS = Spray("fx/ring", theme.GOLD, size=38, speed=5, seconds=0.35)
STARLETS = Spray("fx/star", theme.GOLD, size=16, speed=45, seconds=0.6, gravity=50, spin=200)
ASH = Spray("fx/smoke", rgb("#5a2018"), size=40, speed=40, seconds=0.6, gravity=-50, spin=80, glow=False)


class Signature(NamedTuple):
    color: Color
    wake: Spray
    """What it sheds as it flies, and throws out where it lands."""
    marks: tuple[Mark, ...]
    sound: Sound = "spell-hit"
    emblem: str | None = None
    """Spins behind the shot."""
    is_rainbow: bool = False


ELEMENT_SIGNATURES = {
    Element.FIRE: Signature(theme.FIRE, EMBER, (BURST,), "blast"),
    Element.ICE: Signature(theme.MANA, SNOW, (GLINT,)),
    Element.ARCANE: Signature(theme.ARCANE, GLITTER, (BURST, RIPPLE)),
    Element.VOID: Signature(VOID_LIGHT, GLOOM, (SWIRL, GLINT)),
}
COMBINATION_SIGNATURES = {
    "inferno": Signature(theme.WARNING, TONGUES, (BURST, PYRE), "blast", "arena/fx/burst"),
    "frostfire": Signature(FROST, SNOW, (BURST, FLAKE), "freeze", "arena/fx/snowflake"),
    "shockwave": Signature(theme.GOLD, RINGS, (BURST, WAVE), "blast", "fx/ring"),
    "blizzard": Signature(WHITE, SNOW._replace(size=20, speed=110), (FLAKE,), "frost"),
    "shatter": Signature(theme.SKY, SHARDS, (SPLINTER, BURST), "freeze", "fx/spark"),
    "glacial-ward": Signature(theme.BLUE, GLITTER._replace(color=FROST), (DOME,), "block", "fx/ring"),
    "lifebloom": Signature(theme.SUCCESS, HEARTS, (RIPPLE, HEART), emblem="fx/star"),
    "storm": Signature(THUNDER, BOLTS, (BURST, GLINT), "zap", "fx/spark"),
    "mana-siphon": Signature(theme.MANA, DROPLETS, (SWIRL, RIPPLE), emblem="arena/fx/vortex"),
    "hex": Signature(VENOM, EYES, (RIPPLE, EYE), "curse", "arena/fx/reticle"),
    "transmute": Signature(theme.GOLD, INGOTS, (RAYS,), "coin", "arena/fx/aura"),
    "singularity": Signature(theme.PURPLE, GLOOM._replace(size=44), (MAELSTROM,), emblem="arena/fx/vortex"),
    "cinder-lance": Signature(theme.FIRE, EMBER._replace(size=22, speed=130), (GLINT, PYRE), "fire"),
    "reaper": Signature(BLOOD, SKULLS, (SCYTHE,), "swing", "fx/slash"),
    "prism": Signature(
        WHITE, GLITTER._replace(color=ROSE), (RAYS, STAR), "holy", "fx/spark", is_rainbow=True
    ),
    "cataclysm": Signature(BLOOD, ASH, (BURST, PYRE, TREMOR), "blast", "arena/fx/aura"),
    "starfall": Signature(theme.PARCHMENT, STARLETS, (STAR, RIPPLE), emblem="fx/star"),
}


def signature_of(spell: Spell) -> Signature:
    """A combination that a host has added looks like its first rune."""
    return COMBINATION_SIGNATURES.get(spell.combination) or ELEMENT_SIGNATURES[spell.runes[0]]
