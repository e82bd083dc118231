"""The combat log: its newest lines in a corner of the stage, and all of it in a dialog."""

from collections import deque
from itertools import islice
from typing import NamedTuple

from halls_client.ui import (
    BACK,
    LEFT,
    Align,
    Button,
    Dialog,
    Fit,
    Label,
    Painter,
    Recording,
    Rect,
    Row,
    ScrollList,
    Stage,
    theme,
)
from halls_client.ui.spare import PATIENCE_SECONDS, Spare
from halls_client.ui.theme import Color
from halls_client.ui.typeset import typeset
from halls_shared.contract import Event
from halls_shared.delve import events
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import HERO_ID
from halls_shared.delve.views.log import log_line

LINES_KEPT = 200
CORNER_LINES = 4
CORNER_WIDTH = 320
CORNER_STYLE = theme.SMALL.sized(14)

_COLORS: dict[type, Color] = {
    events.FloorEntered: theme.PARCHMENT,
    events.Narrated: theme.PARCHMENT,
    events.Healed: theme.SUCCESS,
    events.GoldChanged: theme.GOLD,
    events.LevelGained: theme.GOLD,
    events.ItemFound: theme.SKY,
    events.ItemBanked: theme.SKY,
    events.ItemTempered: theme.SKY,
    events.Unearthed: theme.GOLD,
    events.Picked: theme.GOLD,
    events.Remembered: theme.GHOST,
    events.BoonGained: theme.PRESTIGE,
    events.PhaseChanged: theme.WARNING,
}


class Line(NamedTuple):
    text: str
    color: Color


def line_of(content: Content, event: Event) -> Line:
    hurts_hero = isinstance(event, events.Struck | events.Suffered) and event.target.id == HERO_ID
    return Line(
        log_line(content, event), theme.DANGER if hurts_hero else _COLORS.get(type(event), theme.TEXT)
    )


class Chronicle:
    def __init__(self) -> None:
        self.lines: deque[Line] = deque(maxlen=LINES_KEPT)
        self._recording = Recording()
        self._corner: tuple[Line, ...] = ()
        self._unshown = 0
        self._waited_seconds = 0.0

    def add(self, line: Line) -> None:
        self.lines.append(line)
        self._unshown += 1

    def keep_up(self, spare: Spare, dt: float) -> None:
        """One new line reaches the corner at once. Several wait a moment for a frame with time to spare."""
        if self._unshown:
            self._waited_seconds += dt
            if self._unshown == 1 or spare.claim() or self._waited_seconds > PATIENCE_SECONDS:
                self._corner = tuple(islice(reversed(self.lines), CORNER_LINES))
                self._unshown, self._waited_seconds = 0, 0

    def draw(self, painter: Painter) -> None:
        if self._corner:
            painter.recall(self._recording, _draw_corner, self._corner)


def _draw_corner(painter: Painter, newest_first: tuple[Line, ...]) -> None:
    lines = [
        Line(row, color)
        for text, color in reversed(newest_first)
        for row in typeset(text, CORNER_STYLE, CORNER_WIDTH, Fit.WRAP).lines
    ][-CORNER_LINES:]
    painter.panel("ui/inset", Rect(8, 84, CORNER_WIDTH + 20, 12 + 17 * len(lines)), opacity=0.72)
    for row, (text, color) in enumerate(lines):
        faded = theme.blend(color, theme.SECONDARY, 0.17 * (len(lines) - 1 - row))
        painter.text(text, 18, 99 + 17 * row, CORNER_STYLE.colored(faded), LEFT)


def show_log(stage: Stage, chronicle: Chronicle) -> None:
    rows = [Label(text, color=color, fit=Fit.WRAP) for text, color in chronicle.lines]
    log = ScrollList(rows, gap=3, follow=True, empty="Nothing has happened since you sat down.", height=430)

    def content(dialog: Dialog) -> list[ScrollList | Row]:
        return [log, Row(Button("Close", dialog.back, hotkey=BACK, sound=None), justify=Align.CENTER)]

    stage.push(Dialog(stage, "Combat log", content, width=680))
