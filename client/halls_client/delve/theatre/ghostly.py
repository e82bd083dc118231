"""Another player's hero: the class's own drawing, but pale, see-through and afloat."""

from halls_client.cosmetics.skins import DRAWN_FOR_HEIGHT, draw_aura, ghost_tint
from halls_client.ui import Painter, Stage, theme
from halls_client.ui.dyes import dye_of

UNNAMED = "A rival adventurer"
_TINT = theme.rgb("#a4dcff")
_ECHO_STEP = 11


def draw_ghost(
    painter: Painter,
    stage: Stage,
    art: str,
    x: float,
    y: float,
    *,
    flip: bool = True,
    scale: float = 1,
    stretch: float = 1,
    angle: float = 0,
    opacity: float = 1,
    flash: float = 0,
) -> None:
    """Stands it with its feet at (x, y), facing left unless `flip` is off. An echo of light trails it."""
    drift, behind = stage.sway(3.4), 1 if flip else -1
    if skin := dye_of(art):
        draw_aura(painter, stage, skin, x, y, DRAWN_FOR_HEIGHT * scale, 0.8 * opacity)
    y -= 7 + 4 * drift
    painter.glow(x, y - 130 * scale, 200 * scale, theme.GHOST, (0.3 + 0.06 * drift) * opacity)
    for offset, tint, share, shine, is_light in (
        (behind * (_ECHO_STEP + 4 * drift), theme.GHOST, 0.3, 0.0, True),
        (0, ghost_tint(art, _TINT), 0.84, max(0.14, flash), False),
    ):
        painter.sprite(
            art,
            x + offset,
            y,
            scale=scale,
            stretch=stretch,
            flip=flip,
            angle=angle,
            tint=tint,
            opacity=share * opacity,
            flash=shine,
            glow=is_light,
        )
