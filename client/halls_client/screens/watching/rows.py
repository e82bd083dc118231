"""What the rows of past and of running runs share."""

from __future__ import annotations

from functools import partial

from halls_client.screens.base import AppScreen
from halls_client.screens.parts import Name
from halls_client.screens.watching.opening import watch
from halls_client.ui import Align, Button, Column, Fit, Label, Look, Panel, Picture, Row, Widget, theme
from halls_protocol.records import PastRun, RunningRun

ROW_HEIGHT = 58
BUTTON_HEIGHT = 38


def run_row(screen: AppScreen, run: PastRun | RunningRun, *cells: Widget | None) -> Widget:
    hall = screen.app.halls.get(run.game)
    line = Row(Picture(hall.icon if hall else "icon/help", 34), *cells, gap=10)
    return Panel(
        line, skin="ui/row", tint=theme.RAISED, padding=(12, 0), justify=Align.CENTER, height=ROW_HEIGHT
    )


def two_lines(
    title: str, caption: str, color: theme.Color = theme.TEXT, width: float | None = None
) -> Widget:
    lines = (
        Name(title, theme.STRONG.sized(17), color=color),
        Label(caption, theme.CAPTION, color=theme.IRON),
    )
    return Column(*lines, gap=1, width=width, grow=width is None)


def occasion(screen: AppScreen, run: PastRun | RunningRun) -> tuple[str, str]:
    """What the run was played for, and in which game. A later server may have games and modes of its own."""
    game = screen.session.library.games.get(run.game)
    titles = {mode.name: mode.title_at(run.place) for mode in game.modes} if game else {}
    return run.challenge_name or titles.get(run.mode, run.mode), game.title if game else run.game


def watch_button(screen: AppScreen, run: PastRun | RunningRun) -> Widget:
    return Button(
        "Watch",
        partial(watch, screen, run.run_id),
        look=Look.PRIMARY,
        icon="icon/eye",
        size=14,
        width=116,
        height=BUTTON_HEIGHT,
        disabled=screen.busy,
        key=f"watch-{run.run_id}",
    )


def withheld(reason: str, width: float) -> Widget:
    words = Label(reason, theme.SMALL.sized(13), color=theme.WARNING, fit=Fit.WRAP, grow=1)
    return Row(Picture("icon/lock", 20), words, gap=6, width=width)
