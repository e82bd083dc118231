"""The hero's health: rows of hearts while they are large enough to read, and then a figure over a bar."""

from math import ceil

from halls_client.dungeons.hud import look
from halls_client.ui import LEFT, Painter, Rect, draw_bar, theme
from halls_client.ui.fonts import text_width
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.units import QUARTERS
from halls_shared.dungeons.views.notes import hearts

MOST_HEARTS = {1: 7, 2: 18, 3: 30}
"""For each number of rows."""
LARGEST_SIZE = 39
_STUB_SIZES = (0, 0.66, 0.78, 0.9, 1.08)
"""Each boss adds a quarter, so the last heart may hold less than four. It is drawn smaller."""


def is_low(run: Run) -> bool:
    """One heart is left, or one blow would be the last."""
    hero = run.hero
    return 0 < hero.health <= max(QUARTERS, run.site.hit) and 2 * hero.health <= hero.max_health


def paint_hearts(painter: Painter, rect: Rect, health: int, most: int, swell: float) -> None:
    """The last heart that holds anything grows by `swell`."""
    count = ceil(most / QUARTERS)
    rows = next((rows for rows, limit in MOST_HEARTS.items() if count <= limit), None)
    if rows is None:
        _paint_figure(painter, rect, health, most, swell)
        return
    across = ceil(count / rows)
    size = min(LARGEST_SIZE, rect.width / across, rect.height / rows)
    top = rect.center[1] - rows * size / 2
    for index in range(count):
        room = min(QUARTERS, most - index * QUARTERS)
        held = max(0, min(room, health - index * QUARTERS))
        scale = _STUB_SIZES[room] + swell * (index == (health - 1) // QUARTERS)
        cell = Rect(rect.x + index % across * size, top + index // across * size, size, size)
        margin = size * (1 - scale) / 2
        painter.picture(f"dungeons/heart/{ceil(held * QUARTERS / room)}", cell.inset(margin, margin))


def _paint_figure(painter: Painter, rect: Rect, health: int, most: int, swell: float) -> None:
    quarters = (health - 1) % QUARTERS + 1 if health else 0
    heart = Rect(rect.x, rect.center[1] - 24, 48, 48)
    painter.picture(f"dungeons/heart/{quarters}", heart.inset(-24 * swell, -24 * swell))
    x, figure = heart.right + 6, hearts(health)
    style = look.FIGURE.sized(24).colored(theme.WHITE)
    painter.text(figure, x + 2, rect.y + 17, style, LEFT)
    after = x + 9 + text_width(figure, style)
    painter.text(f"/ {hearts(most)}", after, rect.y + 19, look.NAME.colored(theme.SECONDARY), LEFT)
    draw_bar(painter, Rect(x, rect.y + 34, rect.right - x - 4, 16), health / most, theme.RED)
