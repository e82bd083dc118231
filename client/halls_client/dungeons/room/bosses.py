"""A boss: one of ten bodies, in the aura, crest and colour of one of ten aspects."""

from typing import NamedTuple

from halls_client.dungeons.room import tells
from halls_client.dungeons.room.props import Props, spot
from halls_client.dungeons.room.stances import WINDUP, Posture
from halls_client.ui import theme
from halls_client.ui.theme import Color, rgb
from halls_shared.dungeons.state import Foe

FEET, HEART, CREST, HEIGHT = 38, 76, 186, 150
"""The feet are south of the rules' point. The rest are measured up from them."""
HEAT = (255, 110, 20)


class Livery(NamedTuple):
    color: Color
    turn: float = 0
    """Of the aura, in degrees a second."""


LIVERIES = {
    "vampiric": Livery(rgb("#ff3355")),
    "brooding": Livery(rgb("#8fe030"), 12),
    "storming": Livery(rgb("#ffe84a")),
    "phasing": Livery(rgb("#2ff0d0")),
    "blazing": Livery(rgb("#ff7a1a")),
    "rimed": Livery(rgb("#6cc0ff"), -9),
    "echoing": Livery(rgb("#ff6ad5")),
    "magnetic": Livery(rgb("#5a6cff")),
    "vengeful": Livery(rgb("#8a4a66"), 26),
    "warded": Livery(rgb("#ffe9b0"), 7),
}


def drawing_of(foe: Foe, posture: Posture) -> str:
    """A wounded boss keeps its wounds while it winds up."""
    return f"boss/{foe.kind}{'-2' if foe.phase else WINDUP * (posture.drawing == WINDUP)}"


def draw_boss(props: Props, foe: Foe, posture: Posture, x: float, y: float, *, flip: bool) -> None:
    brush, aspect, name = props.brush, props.run.site.dungeon.plan.aspect, drawing_of(foe, posture)
    livery, feet = LIVERIES[aspect], y + FEET - posture.lift
    opacity = posture.opacity * (0.6 if _hides_hero(props, x, y) else 1)
    brush.put("fx/shadow", x, y + FEET - 6, 2.7, opacity=posture.opacity)
    swell = 1.08 + 0.06 * foe.phase + 0.03 * props.sway(1.9 / (1 + foe.phase))
    brush.put(f"aura/{aspect}", x, feet - HEART, swell, angle=props.spin(livery.turn), opacity=0.85 * opacity)
    is_seething = foe.phase and posture.drawing == WINDUP
    if is_seething or foe.phase > 1:
        brush.put(
            "fx/light", x, feet - HEART, 2.1, tint=HEAT, opacity=opacity * (0.9 if is_seething else 0.4)
        )
    x, angle = x + posture.shiver, posture.angle / 2
    stretch = posture.stretch + 0.14 * is_seething
    tint = theme.blend(posture.tint, livery.color, 0.42)
    brush.put(
        name,
        x,
        feet,
        stretch=stretch,
        flip=flip,
        angle=angle,
        tint=tint,
        opacity=opacity,
        flash=0.7 * posture.flash,
    )
    sheen, strength = (HEAT, 0.75 + 0.25 * props.sway(0.2)) if is_seething else (livery.color, 0.3)
    brush.put(
        name,
        x,
        feet,
        stretch=stretch,
        flip=flip,
        angle=angle,
        tint=sheen,
        opacity=strength * opacity,
        glow=True,
    )
    crest = max(feet - CREST + 3 * props.sway(2.3), props.camera.sight.y + 24)
    brush.put(f"aspect/{aspect}", x, crest, 0.6, opacity=opacity)
    tells.draw_signs(props, foe, x, feet, HEIGHT)


def _hides_hero(props: Props, x: float, y: float) -> bool:
    across, down = spot(props.run.hero.x, props.run.hero.y)
    return abs(across - x) < 70 and 0 < y - down < HEIGHT - FEET
