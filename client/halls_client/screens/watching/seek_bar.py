"""The bar that shows how far into a run the viewer is, and takes it elsewhere."""

from halls_client.screens.figures import clock_face
from halls_client.screens.watching.projector import Projector
from halls_client.ui import Painter, Rect, Widget, draw_bar, theme
from halls_client.ui.choices import KNOB_SIZE, draw_knob
from halls_client.ui.fonts import text_width
from halls_client.ui.geometry import clamp
from halls_shared.contract import AnyGame


def moment(game: AnyGame, step: int) -> str:
    """The time in a real-time game, and the count of moves in a game of turns."""
    if not game.ticks_per_second:
        return f"{step:,}"
    return clock_face(step // game.ticks_per_second)


class SeekBar(Widget):
    interactive = True

    def __init__(self, projector: Projector) -> None:
        super().__init__(grow=1, height=36, key="seek", autofocus=True)
        self._projector, self._playback = projector, projector.playback

    def on_press(self, x: float, y: float) -> None:
        self._projector.is_held = True
        self.on_drag(x, y)

    def on_drag(self, x: float, y: float) -> None:
        self._projector.seek(self._step_at(x))

    def update(self, dt: float) -> None:
        self._projector.is_held = self.pressed

    def draw(self, painter: Painter) -> None:
        track, playback = self._track, self._playback
        is_live = self._projector.is_following and playback.is_growing
        played = 1 if is_live else self._share(self._projector.position)
        draw_bar(painter, track, 1 if is_live else self._share(playback.prepared), theme.SLATE)
        if played:
            filled = track.inset(2, 2)
            filled = filled._replace(width=max(3, round(filled.width * played)))
            painter.panel("ui/bar-fill", filled, tint=theme.RED if is_live else theme.BRASS)
        draw_knob(painter, track.x + round(track.width * played), track.center[1], self.hovered)
        if self.hovered or self.pressed:
            self._draw_flag(painter, clamp(self.stage.pointer.position[0], track.x, track.right))

    @property
    def _track(self) -> Rect:
        x, _, width, _ = self.rect.inset(KNOB_SIZE / 2 + 2, 0)
        return Rect(x, self.rect.center[1] - 6, max(1, width), 12)

    def _share(self, step: int) -> float:
        return (step - self._playback.first) / max(1, self._playback.last - self._playback.first)

    def _step_at(self, x: float) -> int:
        first, last = self._playback.first, self._playback.last
        return round(first + (last - first) * clamp((x - self._track.x) / self._track.width, 0, 1))

    def _draw_flag(self, painter: Painter, x: float) -> None:
        words = moment(self._playback.simulation.game, self._step_at(x))
        width = text_width(words, theme.BADGE) + 20
        flag = Rect(round(x - width / 2), self.rect.y - 28, width, 26)
        painter.panel("ui/tooltip", flag)
        painter.text_in(words, flag, theme.BADGE)
