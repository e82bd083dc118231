"""A boss: one of ten bodies, in the aura, crest and colour of one of ten aspects."""

from functools import partial
from typing import NamedTuple

from halls_client.dungeons.room import tells
from halls_client.dungeons.room.props import Props, spot
from halls_client.dungeons.room.stances import WINDUP, Posture
from halls_client.ui import theme
from halls_client.ui.theme import Color, rgb
from halls_shared.dungeons.rules.run import Run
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
    return f"boss/{foe.kind}{'-2' if foe.phase else WINDUP * (posture.drawing == WINDUP)}"


def draw_aura(props: Props, foe: Foe, posture: Posture, x: float, y: float) -> None:
    """It lies under all that stands, and so hides nothing."""
    brush, aspect, heart = props.brush, props.run.site.dungeon.plan.aspect, y + FEET - posture.lift - HEART
    brush.put("fx/shadow", x, y + FEET - 6, 2.7, opacity=posture.opacity)
    swell, angle = 1.08 + 0.06 * foe.phase + 0.03 * props.sway(1.9), props.spin(LIVERIES[aspect].turn)
    brush.put(f"aura/{aspect}", x, heart, swell, angle=angle, opacity=0.85 * posture.opacity)
    if heat := 0.9 if _is_seething(foe, posture) else 0.45 * (foe.phase > 1):
        brush.put("fx/light", x, heart, 2.1, tint=HEAT, opacity=heat * posture.opacity)


def draw_boss(props: Props, foe: Foe, posture: Posture, x: float, y: float, *, flip: bool) -> None:
    aspect, is_seething = props.run.site.dungeon.plan.aspect, _is_seething(foe, posture)
    color, feet, opacity = LIVERIES[aspect].color, y + FEET - posture.lift, posture.opacity
    body = partial(
        props.brush.put, drawing_of(foe, posture), x + posture.shiver, feet,
        stretch=posture.stretch + 0.14 * is_seething, flip=flip, angle=posture.angle / 2,
    )  # fmt: skip
    body(tint=theme.blend(posture.tint, color, 0.42), opacity=opacity, flash=0.7 * posture.flash)
    sheen, strength = (HEAT, 0.75 + 0.25 * props.sway(0.4)) if is_seething else (color, 0.3)
    body(tint=sheen, opacity=strength * opacity, glow=True)
    crest = max(feet - CREST + 3 * props.sway(2.3), props.camera.sight.y + 24)
    props.brush.put(f"aspect/{aspect}", x, crest, 0.6, opacity=opacity)
    tells.draw_signs(props, foe, x, feet, HEIGHT)


def hides_hero(run: Run) -> bool:
    if not (boss := run.boss):
        return False
    across, up = spot(boss.x - run.hero.x, boss.y - run.hero.y)
    return abs(across) < 100 and 0 <= up < HEIGHT


def _is_seething(foe: Foe, posture: Posture) -> bool:
    """A wounded boss has no drawing for its wind-up, and glows hot instead."""
    return foe.phase > 0 and posture.drawing == WINDUP
