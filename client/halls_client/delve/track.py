"""The track of floors in the top bar: those behind the hero, and those up to the next boss."""

from functools import partial

from halls_client.ui import (
    Drawing,
    Painter,
    Recording,
    Rect,
    Stage,
    Widget,
    theme,
    tip,
)
from halls_shared.delve.views.route import Route

TRACK_FLOORS = 10
TRACK_STEP = 52
TRACK_LEFT, TRACK_Y = 266, 28
"""The middle of the first stop."""
BOSS_SIGN = "delve/floor/boss"
FLOOR_STYLE = theme.CAPTION.sized(13)


def track_floors(route: Route) -> range:
    """Up to the next boss, or else all of a short dungeon, or else the stretch that the hero is on."""
    end = route.boss_floor
    if route.last_floor:
        end = min(route.last_floor, max(TRACK_FLOORS, route.floor + 2))
    elif not end or route.dungeon:
        end = -(-(end or route.floor + 1) // TRACK_FLOORS) * TRACK_FLOORS
    return range(max(0, end - TRACK_FLOORS), end + 1)


def stop_place(route: Route, floor: int) -> tuple[float, float]:
    return TRACK_LEFT + (floor - track_floors(route)[0]) * TRACK_STEP, TRACK_Y


def track(stage: Stage, route: Route, portrait: str) -> Widget:
    floors = track_floors(route)
    signs = {route.last_floor: "icon/flag"} if route.last_floor else {}
    signs |= {
        floor: BOSS_SIGN for floor in floors if floor and route.boss_every and not floor % route.boss_every
    }
    signs |= {visit.floor: f"delve/floor/{visit.kind}" for visit in route.trail}
    recording = Recording()

    def paint_stops(painter: Painter, left: float, y: float) -> None:
        painter.fill(Rect(left, y - 2, (len(floors) - 1) * TRACK_STEP, 4), theme.SLATE)
        painter.fill(Rect(left, y - 2, max(0, route.floor - floors[0]) * TRACK_STEP, 4), theme.GOLD)
        for index, floor in enumerate(floors):
            x, is_here = left + index * TRACK_STEP, floor == route.floor
            if is_here:
                painter.picture(portrait, Rect(x - 22, y - 22, 44, 44))
            else:
                _draw_stop(painter, route, floor, signs.get(floor), Rect(x - 16, y - 16, 32, 32))
            style = FLOOR_STYLE.colored(theme.GOLD) if is_here else FLOOR_STYLE
            painter.text(str(floor) if floor else "Gate", x, y + 31, style)

    def paint(painter: Painter, rect: Rect) -> None:
        if route.floor in floors:
            painter.glow(*stop_place(route, route.floor), 46, theme.GOLD, 0.5 + 0.15 * stage.sway(2))
        painter.recall(recording, paint_stops, TRACK_LEFT, TRACK_Y)

    return Drawing(paint, width=(TRACK_FLOORS + 1) * TRACK_STEP, height=66, tooltip=partial(_ahead, route))


def _draw_stop(painter: Painter, route: Route, floor: int, sign: str | None, rect: Rect) -> None:
    color = theme.BRASS if floor < route.floor else theme.RED if sign == BOSS_SIGN else theme.SLATE
    rect = rect if sign else rect.inset(7, 7)
    painter.picture("ui/disc", rect, tint=theme.PANEL)
    painter.picture("ui/ring", rect, tint=color)
    if sign:
        painter.picture(sign, rect.inset(5, 5))


def _ahead(route: Route) -> Widget:
    end = f"Clear floor {route.last_floor} to go home with all that you carry." if route.last_floor else ""
    if not route.boss_floor:
        return tip(route.dungeon, end)
    return tip(f"Next boss: {route.boss}", f"On floor {route.boss_floor}.", end)
