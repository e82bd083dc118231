"""Torches, beams from above, and the dark."""

from halls_client.dungeons.room.brush import SLAB, VIEW, floor_of
from halls_client.dungeons.room.masonry import torch_columns
from halls_client.dungeons.room.props import Props
from halls_client.settings import Quality
from halls_client.ui import Painter, Rect, theme
from halls_client.ui.marks import Point

TORCH_Y = SLAB - 42
TORCHLIGHT = (255, 150, 60)
SHAFTS = ((0.24, 150), (0.56, 80), (0.72, 170))
"""How far across the room each falls, and how wide it is."""
NIGHT, DEEPEST = (5, 4, 14), 0.82
DARKNESS, LAMP_RADIUS = "dungeons/fx/darkness", 310


def draw_torchlight(props: Props) -> None:
    for column in torch_columns(props.run.room):
        flicker = props.sway(0.37, column * 0.3) + props.sway(0.9, column * 0.7)
        props.brush.light((column + 0.5) * SLAB, TORCH_Y + 14, 128, TORCHLIGHT, 0.26 + 0.02 * flicker)


def draw_torches(props: Props) -> None:
    for column in torch_columns(props.run.room):
        x, phase = (column + 0.5) * SLAB, column * 0.37
        props.brush.put("prop/torch", x, TORCH_Y)
        leap, lean = 1 + 0.1 * props.sway(0.31, phase), 5 * props.sway(0.53, phase)
        props.brush.put("prop/flame", x, TORCH_Y, 1.1, stretch=leap, angle=lean)


def draw_shafts(props: Props) -> None:
    ambience, floor = props.ambience, floor_of(props.run.room)
    if ambience.shafts and props.settings.effects_quality is Quality.HIGH:
        for share, width in SHAFTS:
            opacity = ambience.shafts * (1 + 0.3 * props.sway(7, share * 3))
            x, y = floor.x + floor.width * share, floor.y + 50
            props.brush.streak(x, y, floor.height * 1.5, width, 116, theme.PARCHMENT, opacity)


def draw_darkness(painter: Painter, lamp: Point, radius: float, depth: float) -> None:
    """The fills reach well past the canvas, for the sake of a shake."""
    x, y, opacity = round(lamp[0]), round(lamp[1]), DEEPEST * depth
    hole, around = Rect(x - radius, y - radius, 2 * radius, 2 * radius), VIEW.inset(-2 * radius, -2 * radius)
    painter.stretch(DARKNESS, hole, tint=NIGHT, opacity=opacity)
    for rect in (
        Rect(around.x, around.y, around.width, hole.y - around.y),
        Rect(around.x, hole.bottom, around.width, around.bottom - hole.bottom),
        Rect(around.x, hole.y, hole.x - around.x, hole.height),
        Rect(hole.right, hole.y, around.right - hole.right, hole.height),
    ):
        painter.fill(rect, NIGHT, opacity)


def draw_vignette(painter: Painter) -> None:
    painter.stretch("fx/vignette", VIEW.inset(-4, -4), tint=theme.INK, opacity=0.8)
