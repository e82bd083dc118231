"""The top of the run screen: the place, the track of floors to the next boss, gold and the seed."""

from collections.abc import Callable
from functools import partial

from halls_client.delve.theatre.props import Props
from halls_client.ui import (
    CENTER,
    LEFT,
    Card,
    Column,
    Counter,
    Drawing,
    Label,
    Painter,
    Picture,
    Recording,
    Rect,
    Row,
    Stack,
    Stage,
    Tone,
    Widget,
    theme,
    tip,
)
from halls_shared.codes import seed_code
from halls_shared.delve.state import Ending
from halls_shared.delve.views.leaving import haul
from halls_shared.delve.views.route import Route, stake
from halls_shared.wording import counted, percent

TRACK_FLOORS = 10
TRACK_STEP = 52
TRACK_LEFT, TRACK_Y = 266, 28
"""The middle of the first stop."""
BOSS_SIGN = "delve/floor/boss"
FLOOR_STYLE = theme.CAPTION.sized(13)
DUEL_NOTE = "The weaker hero's Health, Attack and Defense are raised close to the other's."
_WAYS_OUT = {
    Ending.DIED: "Die",
    Ending.FLED: "Flee",
    Ending.EXTRACTED: "Take a portal",
    Ending.CLEARED: "Clear it",
}


def top_bar(stage: Stage, route: Route, portrait: str | None) -> Widget:
    heading = Column(
        Label(route.dungeon or "The Delve", theme.TITLE),
        Label(_place(route), theme.CAPTION.sized(15)),
        gap=0,
        width=215,
    )
    if portrait is None:
        middle: Widget = Label("Choose your hero", theme.BANNER.sized(32))
    elif route.duel_round:
        middle = Label(f"Duel · Round {route.duel_round}", theme.BANNER.sized(32), tooltip=DUEL_NOTE)
    else:
        ahead = partial(_ahead, route)
        width = (TRACK_FLOORS + 1) * TRACK_STEP
        middle = Drawing(_track(stage, route, portrait), width=width, height=66, tooltip=ahead)
    return Stack(
        Picture("ui/top-bar").at(0, 0),
        heading.at(22, 36, LEFT),
        middle.at(526 if portrait and not route.duel_round else 640, 37, CENTER),
    )


def _place(route: Route) -> str:
    if route.last_floor:
        return (
            f"Floor {route.floor} of {route.last_floor}"
            if route.floor
            else counted(route.last_floor, "floor")
        )
    floor = f"Floor {route.floor}" if route.floor else ""
    return ": ".join(filter(None, (floor, route.biome))) or "At the gate"


def _ahead(route: Route) -> Widget:
    end = f"Clear floor {route.last_floor} to go home with all that you carry." if route.last_floor else ""
    if not route.boss_floor:
        return tip(route.dungeon, end)
    return tip(f"Next boss: {route.boss}", f"On floor {route.boss_floor}.", end)


def purse(props: Props) -> Widget:
    return Row(
        Picture("icon/gold", 28),
        Counter(lambda: props.gold),
        gap=6,
        key="gold",
        tooltip=partial(_stakes, props),
    )


def seed_plate(stage: Stage, seed: int) -> Widget:
    code = seed_code(seed)

    def copy() -> None:
        stage.display.write_clipboard(code)
        stage.toast("Seed copied", code, tone=Tone.SUCCESS, icon="icon/copy")

    return Card(
        Label("SEED", theme.CAPTION.sized(12), anchor=CENTER),
        Label(code, theme.STRONG, anchor=CENTER),
        on_click=copy,
        gap=0,
        padding=(10, 6),
        width=120,
        sound=None,
        key="seed",
        tooltip="The same seed holds the same floors for everyone. Click to copy it.",
    )


def _stakes(props: Props) -> Widget:
    run = props.sight.run
    title = f"{run.state.gold:,} gold carried"
    if not run.pays:
        return tip(title, "For shops. Only a descent brings it home.")
    endings = [Ending.DIED, Ending.FLED]
    endings += [Ending.CLEARED] if run.dungeon.last_floor else [] if run.site.dungeon else [Ending.EXTRACTED]
    stakes = [stake(run, ending) for ending in endings]
    lines = [f"{_WAYS_OUT[way.ending]}: keep {way.gold:,} ({percent(way.permille)})" for way in stakes]
    found = haul(run)
    return tip(title, *lines, found and f"Yours however it ends: {found}.")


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


def _track(stage: Stage, route: Route, portrait: str) -> Callable[[Painter, Rect], None]:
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

    return paint


def _draw_stop(painter: Painter, route: Route, floor: int, sign: str | None, rect: Rect) -> None:
    color = theme.BRASS if floor < route.floor else theme.RED if sign == BOSS_SIGN else theme.SLATE
    rect = rect if sign else rect.inset(7, 7)
    painter.picture("ui/disc", rect, tint=theme.PANEL)
    painter.picture("ui/ring", rect, tint=color)
    if sign:
        painter.picture(sign, rect.inset(5, 5))
