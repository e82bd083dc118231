"""The viewer's controls, along the bottom of the screen."""

from functools import partial

from halls_client.screens.watching import actions
from halls_client.screens.watching.projector import SPEEDS, Projector
from halls_client.screens.watching.seek_bar import SeekBar, moment
from halls_client.screens.watching.view import VIEW_BOTTOM
from halls_client.ui import (
    CENTER,
    HEIGHT,
    WIDTH,
    Button,
    ControlsStrip,
    KeyPress,
    Label,
    Look,
    Painter,
    Row,
    Stack,
    Widget,
    theme,
)
from halls_client.ui.buttons import Handler
from halls_client.ui.keycaps import STRIP_HEIGHT, Control

STRIDE_SECONDS, STRIDE_TURNS = 5, 5
_STRIDES = {"Left": -1, "Right": 1, "Page Up": -12, "Page Down": 12}
_SPEED_SHIFTS = {"Down": -1, "Up": 1}

_key = partial(Button, size=15, height=36, width=42)


class Steering(Stack):
    """Holds the whole screen, so that the arrows seek and set the speed wherever the focus is."""

    def __init__(self, projector: Projector, *children: Widget | None) -> None:
        super().__init__(*children)
        self._projector = projector

    def on_key(self, key: KeyPress) -> bool:
        projector = self._projector
        stride = projector.playback.simulation.game.ticks_per_second * STRIDE_SECONDS or STRIDE_TURNS
        if key.shift and key.name in ("Left", "Right"):
            (projector.step_back if key.name == "Left" else projector.step_forward)()
        elif key.name in _STRIDES:
            projector.seek(projector.position + _STRIDES[key.name] * stride)
        elif key.name in _SPEED_SHIFTS:
            projector.shift_speed(_SPEED_SHIFTS[key.name])
        return key.name in _STRIDES or key.name in _SPEED_SHIFTS


class _Ledge(Row):
    solid = True

    def draw(self, painter: Painter) -> None:
        painter.fill(self.rect, theme.INK)
        painter.fill(self.rect._replace(height=1), theme.BRASS, 0.5)
        super().draw(painter)


def transport(projector: Projector, leave: Handler, credit: Widget, last: Widget | None) -> Widget:
    """`credit` says who is playing, and `last` is a button for the right end."""
    playback, game = projector.playback, projector.playback.simulation.game
    is_still = projector.is_paused or projector.is_at_end
    unit = "" if game.ticks_per_second else "Move "
    time = Label(
        lambda: f"{unit}{moment(game, projector.position)} / {moment(game, playback.last)}",
        theme.STRONG.sized(15),
        anchor=CENTER,
        width=116 if game.ticks_per_second else 140,
    )
    cursor = Row(
        _key("", projector.step_back, icon="icon/step-back", tooltip="Step back", key="step-back"),
        _key(
            "",
            projector.toggle,
            icon="icon/play" if is_still else "icon/pause",
            look=Look.PRIMARY,
            width=56,
            tooltip="Play" if is_still else "Pause",
            key="play",
        ),
        _key("", projector.step_forward, icon="icon/step", tooltip="Step forward", key="step"),
        gap=3,
    )
    ledge = _Ledge(
        _key("", leave, icon="icon/back", sound=None, tooltip="Stop watching", key="back"),
        credit,
        cursor,
        time,
        SeekBar(projector),
        _speed(projector),
        last,
        padding=(8, 0),
        width=WIDTH,
        height=HEIGHT - STRIP_HEIGHT - VIEW_BOTTOM,
    )
    return ledge.at(0, VIEW_BOTTOM)


def _speed(projector: Projector) -> Widget:
    def shift(name: str, by: int, limit: float) -> Widget:
        reason = f"It goes no {name}." if projector.speed == limit else None
        return _key(
            "",
            partial(projector.shift_speed, by),
            icon=f"icon/{name}",
            tooltip=name.capitalize(),
            disabled=reason,
            key=name,
        )

    speed = Label(f"{projector.speed:g}×", theme.NUMBER.sized(18), anchor=CENTER, width=44)
    return Row(shift("slower", -1, SPEEDS[0]), speed, shift("faster", 1, SPEEDS[-1]), gap=2)


def strip(*, is_live: bool, can_export: bool, way_out: str) -> Widget:
    controls: list[Control] = [
        (actions.PAUSE, "Pause"),
        ("Left/Right", "Seek"),
        ((actions.STEP_BACK, actions.STEP), "Step"),
        ("Up/Down", "Speed"),
        (actions.START, "Start"),
        (actions.END, "Live" if is_live else "End"),
    ]
    return ControlsStrip(*controls, *[actions.EXPORT] * can_export, ("Tab", "Inspect"), ("Escape", way_out))
