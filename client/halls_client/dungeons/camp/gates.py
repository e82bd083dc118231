"""The hundred dungeons in ten rows. It is one stop for Tab, within which the arrows move."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Self

from halls_client.dungeons.camp.looks import PIECE, THEME_COLORS, emblem
from halls_client.ui import LEFT, RIGHT, KeyPress, Painter, Recording, Rect, Widget, theme
from halls_client.ui.buttons import DIMMED

SIDE = 10
CELL_WIDTH, CELL_HEIGHT, GAP = 57, 44, 4
MARGIN = 40
"""On the left, for each row's difficulty."""
ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
NUMBER_STYLE = theme.BADGE.sized(15).outlined(1.5)


class Gate(NamedTuple):
    number: int
    theme: str
    is_shown: bool
    """By the filter."""
    is_lit: bool
    is_done: bool
    mark: str = ""
    has_piece: bool = False
    """Beside the mark, where that says something else."""
    caption: str = ""


class Gates(Widget):
    interactive = True

    def __init__(
        self,
        gates: Sequence[Gate],
        chosen: int,
        beckoning: int,
        on_choose: Callable[[int], object],
        on_confirm: Callable[[], object],
    ) -> None:
        width, height = MARGIN + SIDE * (CELL_WIDTH + GAP) - GAP, SIDE * (CELL_HEIGHT + GAP) - GAP
        super().__init__(width=width, height=height, key="gates", autofocus=True)
        self.gates, self._chosen, self._beckoning = tuple(gates), chosen, beckoning
        self._on_choose, self._on_confirm = on_choose, on_confirm
        self._recording = Recording()

    def cell(self, number: int) -> Rect:
        return _cell(self.rect, number)

    def adopt(self, previous: Self) -> None:
        self._recording = previous._recording

    def activate(self) -> None:
        self._on_confirm()

    def on_click(self, x: float, y: float) -> None:
        if gate := self._gate_at(x, y):
            self._choose(gate.number)

    def on_key(self, key: KeyPress) -> bool:
        """Goes to the nearest shown gate that way. With none, the focus moves on."""
        if key.name not in ARROWS:
            return False
        (dx, dy), (row, column) = ARROWS[key.name], divmod(self._chosen - 1, SIDE)
        costs = {}
        for gate in self.gates:
            down, across = (gate.number - 1) // SIDE - row, (gate.number - 1) % SIDE - column
            if gate.is_shown and (ahead := across * dx + down * dy) > 0 and not (dx and down):
                costs[gate.number] = (ahead, abs(across))
        if costs:
            self._choose(min(costs, key=costs.__getitem__))
        return bool(costs)

    def draw(self, painter: Painter) -> None:
        painter.recall(self._recording, _draw_gates, self.rect, self.gates)
        if self._beckoning and self.gates[self._beckoning - 1].is_shown:
            cell, pulse = self.cell(self._beckoning), self.stage.sway(1.6)
            painter.glow(*cell.center, 60, theme.GOLD, 0.14 + 0.08 * pulse)
            for spread in (0, 2):
                painter.panel(
                    "ui/frame", cell.inset(-spread, -spread), tint=theme.GOLD, opacity=0.8 + 0.2 * pulse
                )
        if self.hovered and (gate := self._gate_at(*self.stage.pointer.position)):
            painter.panel("ui/frame", self.cell(gate.number), tint=theme.PARCHMENT)
        for spread in (1, 3):
            painter.panel("ui/frame", self.cell(self._chosen).inset(-spread, -spread), tint=theme.WHITE)

    def _gate_at(self, x: float, y: float) -> Gate | None:
        return next((gate for gate in self.gates if self.cell(gate.number).contains(x, y)), None)

    def _choose(self, number: int) -> None:
        self.stage.audio.play("hover")
        self._on_choose(number)


def _cell(whole: Rect, number: int) -> Rect:
    row, column = divmod(number - 1, SIDE)
    x, y = whole.x + MARGIN + column * (CELL_WIDTH + GAP), whole.y + row * (CELL_HEIGHT + GAP)
    return Rect(x, y, CELL_WIDTH, CELL_HEIGHT)


def _draw_gates(painter: Painter, whole: Rect, gates: tuple[Gate, ...]) -> None:
    for row in range(SIDE):
        y, color = _cell(whole, row * SIDE + 1).center[1], theme.blend(theme.PARCHMENT, theme.DANGER, row / 9)
        painter.picture("icon/skull", Rect(whole.x + 7, y - 19, 20, 20), tint=color)
        painter.text(str(row + 1), whole.x + 17, y + 11, theme.CAPTION.colored(color))
    for gate in gates:
        _draw_gate(painter, _cell(whole, gate.number), gate)


def _draw_gate(painter: Painter, cell: Rect, gate: Gate) -> None:
    if not gate.is_shown:
        painter.panel("ui/tile", cell, tint=theme.RAISED, opacity=0.35)
        painter.text(str(gate.number), *cell.center, theme.CAPTION, opacity=0.45)
        return
    color = THEME_COLORS[gate.theme]
    painter.panel("ui/tile", cell, tint=theme.blend(color, theme.INK, 0.38 if gate.is_lit else 0.76))
    painter.panel("ui/frame", cell, tint=theme.BRASS if gate.is_done else theme.blend(color, theme.INK, 0.5))
    style = NUMBER_STYLE if gate.is_lit else NUMBER_STYLE.colored(theme.SECONDARY)
    if gate.caption:
        painter.text(str(gate.number), cell.x + 7, cell.y + 13, style, LEFT)
        painter.picture(gate.mark, Rect(cell.right - 23, cell.y + 4, 19, 19))
        painter.text(gate.caption, cell.center[0], cell.y + 32, NUMBER_STYLE.sized(13).colored(theme.GOLD))
        return
    tint = theme.WHITE if gate.is_lit else theme.blend(DIMMED, theme.WHITE, 0.3)
    painter.picture(emblem(gate.theme), Rect(cell.x + 4, cell.y + 8, 28, 28), tint=tint)
    painter.text(str(gate.number), cell.right - 5, cell.y + 13, style, RIGHT)
    if gate.mark:
        painter.picture(gate.mark, Rect(cell.right - 24, cell.bottom - 24, 20, 20), tint=tint)
    if gate.has_piece:
        painter.picture(PIECE, Rect(cell.right - 41, cell.bottom - 22, 18, 18))
