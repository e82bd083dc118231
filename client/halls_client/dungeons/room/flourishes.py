"""The marks and sprays that events leave for a moment."""

from halls_client.dungeons.room.brush import Brush
from halls_client.ui import Spray, theme
from halls_client.ui.marks import Mark
from halls_client.ui.theme import Color

IMPACT = Mark("dungeons/fx/spark", 0.14, 0.55, 1, turn=25)
PUFF = Mark("dungeons/fx/puff", 0.35, 0.6, 1.4)
RING = Mark("dungeons/fx/shock", 0.35, 0.35, 1, pallor=0.3, is_telling=True)
BLAST = Mark("dungeons/fx/blast", 0.4, 0.55, 1, turn=20, is_telling=True)
CLEAVE = Mark("fx/slash", 0.26, 0.75, 0.85, turn=120, pallor=0.3, is_telling=True)
WARD = Mark("dungeons/fx/ward", 0.22, 0.7, 1)
ROOTS, CRAG, TENTACLE, FLAMES, RIME = (
    Mark(f"dungeons/fx/{name}", 0.55, 0.6, 1.3, is_telling=True)
    for name in ("roots", "spike-rock", "tentacle", "fire", "frost")
)
THUNDERBOLT = Mark("dungeons/fx/lightning", 0.3, 1, 1, is_telling=True)
MARKS = (IMPACT, PUFF, RING, BLAST, CLEAVE, WARD, ROOTS, CRAG, TENTACLE, FLAMES, RIME, THUNDERBOLT)

SPARKS = Spray("fx/spark", theme.PARCHMENT, size=20, speed=330, seconds=0.32, gravity=400, spin=300)
GLITTER = Spray("fx/star", theme.GOLD, size=20, speed=170, seconds=0.7, gravity=60, spin=200)
DUST = Spray("fx/smoke", (200, 195, 185), size=17, speed=22, seconds=0.35, gravity=-40, glow=False)
CLOUDS = Spray("dungeons/fx/puff", theme.WHITE, size=34, speed=130, seconds=0.45, spin=90, glow=False)
CHIPS = Spray("ui/pixel", theme.IRON, 9, 250, 0.5, gravity=900, spread=150, spin=500, glow=False)
SPRAYS = (SPARKS, GLITTER, DUST, CLOUDS, CHIPS)

RAYS = 6


def draw_rays(
    brush: Brush, x: float, y: float, length: float, turn: float, color: Color, opacity: float
) -> None:
    for ray in range(RAYS):
        brush.streak(x, y, length * (2 - ray % 2 * 0.6), length / 7, turn + ray * 180 / RAYS, color, opacity)
