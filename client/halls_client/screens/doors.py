"""The hub's four doors, and the buttons on them that lead back into unfinished runs."""

from collections.abc import Callable
from functools import partial

from halls_client.hall import Hall
from halls_client.net.live_run import LiveRun
from halls_client.ui import (
    Align,
    Button,
    Clickable,
    Column,
    Dialog,
    Label,
    Look,
    Painter,
    Picture,
    Rect,
    Row,
    ScrollList,
    Stage,
    Widget,
    grid,
    theme,
)

DOOR_XS = (190, 490, 790, 1090)
SILL_Y = 425
DOOR_SIZE = (228, 356)
DOOR_TOP = 112
RIBBON_Y = 445
CAPTION_Y = 490
RUNS_ON_A_DOOR = 3
SEALED_TINT = theme.rgb("#4a4664")


class Door(Clickable):
    lift = 0

    def __init__(self, index: int, hall: Hall, caption: str, on_click: Callable[[], object]) -> None:
        super().__init__(None, on_click, key=("door", index), sound="door")
        self.text, self.hall, self._caption = hall.game.title, hall, caption
        _stand(self, index)

    @property
    def is_pointed_at(self) -> bool:
        return self.focused if self.stage.keyboard_in_use else self.hovered

    def draw_face(self, painter: Painter) -> None:
        hall, x, lit = self.hall, self.rect.center[0], self.highlight
        pulse = self.stage.sway(3.2)
        painter.glow(x, 300, 220 + 30 * lit, hall.color, 0.3 + 0.05 * pulse + 0.4 * lit)
        painter.sprite(hall.door, x, SILL_Y, flash=self.flash / 2)
        painter.glow(x, 330, 120, hall.color, 0.1 + 0.06 * pulse + 0.12 * lit)
        painter.glow(x, CAPTION_Y, 110, hall.color, 0.16 + 0.2 * lit)
        ribbon = theme.blend(hall.color, theme.INK, 0.3 - 0.2 * lit)
        _draw_words(painter, x, ribbon, self.text, self._caption, theme.PARCHMENT)


class SealedDoor(Clickable):
    """That of a game which the server lacks."""

    lift = 0

    def __init__(self, index: int, hall: Hall) -> None:
        super().__init__(None, lambda: None, key=("door", index), disabled="This server lacks that game.")
        self._title = hall.game.title
        _stand(self, index)

    @property
    def focusable(self) -> bool:
        return False

    def draw_face(self, painter: Painter) -> None:
        x = self.rect.center[0]
        painter.sprite("hub/door/sealed", x, SILL_Y)
        _draw_words(painter, x, SEALED_TINT, self._title, "Not on this server", theme.IRON)


def _stand(door: Widget, index: int) -> None:
    door.width, door.height = DOOR_SIZE
    door.at(DOOR_XS[index] - door.width / 2, DOOR_TOP)


def _draw_words(
    painter: Painter, x: float, ribbon: theme.Color, title: str, caption: str, color: theme.Color
) -> None:
    painter.sprite("hub/ribbon", x, RIBBON_Y, tint=ribbon)
    painter.text_in(title, Rect(x - 104, RIBBON_Y - 16, 208, 30), theme.HEADING.colored(color))
    painter.text_in(caption, Rect(x - 140, CAPTION_Y - 12, 280, 24), theme.STRONG.colored(color).outlined())


class _Continue(Clickable):
    def __init__(self, run: LiveRun, on_click: Callable[[], object], *, autofocus: bool) -> None:
        simulation = run.simulation
        occasion = simulation.game.mode(simulation.header.mode).title_at(simulation.header.place)
        words = f"{occasion}: {simulation.outcome.headline}"
        column = Column(
            Label("Continue", theme.HEADING, color=theme.WHITE),
            Label(words, theme.BADGE.sized(13).outlined(1.5)),
            gap=0,
        )
        content = Row(Picture("icon/play", 26), column, padding=(14, 0), justify=Align.CENTER)
        key = ("continue", run.run_id)
        super().__init__(content, on_click, key=key, sound="door", width=204, height=58, autofocus=autofocus)

    def draw_face(self, painter: Painter) -> None:
        painter.glow(*self.rect.center, 150, theme.GOLD, 0.35 + 0.15 * self.stage.sway(1.6))
        painter.panel(Look.PRIMARY, self.rect, flash=self.flash)
        super().draw_face(painter)


def continue_buttons(
    stage: Stage, runs: list[LiveRun], play: Callable[[LiveRun], object], *, autofocus: bool
) -> Widget:
    """The newest first. What the door has no room for is one click further."""
    newest = sorted(runs, key=lambda run: -run.run_id)

    def buttons(shown: list[LiveRun], has_focus: bool) -> list[Widget]:
        return [_Continue(run, partial(play, run), autofocus=has_focus and run is shown[0]) for run in shown]

    def all_runs(dialog: Dialog) -> list[Widget]:
        back = Row(Button("Back", dialog.back, sound=None, width=160), justify=Align.CENTER)
        return [ScrollList([grid(buttons(newest, True), RUNS_ON_A_DOOR)]), back]

    more = Button(
        f"{len(newest) - RUNS_ON_A_DOOR:,} more",
        lambda: stage.push(Dialog(stage, "Unfinished runs", all_runs, width=700)),
        size=14,
        sound=None,
    )
    shown = buttons(newest[:RUNS_ON_A_DOOR], autofocus)
    return Column(*shown, more if len(newest) > RUNS_ON_A_DOOR else None, gap=6)
