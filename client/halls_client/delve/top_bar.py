"""The top of the run screen: the place, the track of floors to the next boss, gold and the seed."""

from functools import partial

from halls_client.delve.theatre.props import Props
from halls_client.delve.track import track
from halls_client.screens.parts import copy
from halls_client.ui import (
    CENTER,
    LEFT,
    Card,
    Column,
    Counter,
    Label,
    Picture,
    Row,
    Stack,
    Stage,
    Widget,
    theme,
    tip,
)
from halls_shared.codes import seed_code
from halls_shared.delve.state import Ending
from halls_shared.delve.views.leaving import haul
from halls_shared.delve.views.route import Route, stake
from halls_shared.wording import counted, percent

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
        middle = track(stage, route, portrait)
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
    return Card(
        Label("SEED", theme.CAPTION.sized(12), anchor=CENTER),
        Label(code, theme.STRONG, anchor=CENTER),
        on_click=partial(copy, stage, "Seed", code),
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
