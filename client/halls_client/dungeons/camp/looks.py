"""How the camp's screens show themes, bosses and hearts."""

from halls_client.ui import Painter, Stage, theme
from halls_shared.dungeons.layout import Plan
from halls_shared.dungeons.schema.pack import Content
from halls_shared.dungeons.views.notes import hearts

THEME_COLORS = {
    "forest": theme.rgb("#4fae55"),
    "desert": theme.rgb("#e0a640"),
    "mountain": theme.rgb("#9db4d0"),
    "underground": theme.rgb("#d8622e"),
    "ocean": theme.rgb("#1fa6b0"),
    "sky": theme.rgb("#5b9cff"),
    "shadow": theme.rgb("#9058d8"),
    "final": theme.rgb("#e0345c"),
}
PIECE = "dungeons/item/heart-piece"
COIN = "dungeons/item/coin"
AURA_RISE = 78


def emblem(name: str) -> str:
    return f"dungeons/{name}/emblem"


def plan_words(content: Content, plan: Plan) -> str:
    return f"{content.theme[plan.theme].name}  ·  Difficulty {plan.tier}  ·  {plan.rooms} rooms"


def heart_words(quarters: int) -> str:
    return f"{hearts(quarters)} hearts"


def draw_boss(painter: Painter, stage: Stage, plan: Plan, x: float, feet_y: float, scale: float) -> None:
    middle_y = feet_y - AURA_RISE * scale
    painter.glow(x, middle_y, 170 * scale, THEME_COLORS[plan.theme], 0.4 + 0.08 * stage.sway(3))
    painter.sprite(f"dungeons/aura/{plan.aspect}", x, middle_y, scale=scale, zoom=1 + 0.03 * stage.sway(2.2))
    painter.sprite(f"dungeons/boss/{plan.body}", x, feet_y, scale=scale, stretch=1 + 0.02 * stage.sway(2.6))
