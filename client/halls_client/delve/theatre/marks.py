"""The slashes, bolts, beams and rings of the Delve."""

from halls_client.ui.marks import Mark

SLASH = Mark("fx/slash", 0.3, 1.2, 1.6, turn=24, light=90)
RING = Mark("fx/ring", 0.45, 0.5, 2.6, light=150)
SHOCKWAVE = Mark("fx/ring", 0.5, 0.6, 6)
BOLT = Mark("fx/spark", 0.2, 1.1, 1.5, turn=260, light=80)
FIREBALL = Mark("fx/flame", 0.2, 1.5, 2, turn=-70, light=130)
BEAM = Mark("fx/glow", 0.5, 2.6, 2, stretch=4, light=170)
