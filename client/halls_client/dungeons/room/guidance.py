"""What is drawn to guide the player: the hint's pointer, and the time that a puzzle's buttons leave."""

from halls_client.dungeons.room.brush import middle
from halls_client.dungeons.room.props import Props
from halls_client.ui import Rect, draw_bar, theme
from halls_client.ui.marks import Point
from halls_shared.dungeons.units import ROW, TICKS_PER_SECOND

CLOCK_STYLE = theme.NUMBER.sized(18).outlined()
HURRY_SHARE = 0.3


def draw_pointer(props: Props, cell: int) -> None:
    """It points up at a north door, above which there is no room."""
    (x, y), bob = middle(cell), 6 * props.sway(0.8)
    props.brush.put("fx/shock", x, y, 0.6 + 0.04 * props.sway(0.8), tint=theme.GOLD)
    is_north = cell < ROW
    props.brush.put("fx/arrow", x, y + (62 + bob) * (1 if is_north else -1), 1.15, angle=180 * is_north)


def draw_time_left(props: Props, hero: Point) -> None:
    """Over the hero, where the player is looking."""
    run = props.run
    if run.scene.timer_ends:
        left = max(0, run.scene.timer_ends - props.tick)
        share, (x, y) = min(1, left / run.room.timer_ticks), props.camera.point(hero[0], hero[1] - 84)
        color = theme.DANGER if share < HURRY_SHARE else theme.SKY
        with props.brush.painter.layer(x, max(y, 104)):
            draw_bar(props.brush.painter, Rect(-36, -5, 72, 11), share, color)
            props.brush.painter.text(f"{left / TICKS_PER_SECOND:.1f}", 0, -18, CLOCK_STYLE.colored(color))
