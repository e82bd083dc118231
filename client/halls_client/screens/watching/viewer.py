"""The viewer: a game's view of a run over the controls that move through it. It needs no server."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from halls_client.cosmetics.titles import titled
from halls_client.hall import Hall
from halls_client.net.playback import Playback
from halls_client.screens.watching import actions
from halls_client.screens.watching.captions import badge, credit
from halls_client.screens.watching.ending import Ending, ending_panel, ending_words
from halls_client.screens.watching.projector import Projector
from halls_client.screens.watching.transport import Steering, strip, transport
from halls_client.ui import (
    CENTER,
    TOP,
    WIDTH,
    Action,
    Button,
    Kept,
    Label,
    Look,
    Painter,
    Panel,
    Picture,
    Row,
    Screen,
    Stage,
    Widget,
    theme,
)
from halls_protocol.commandline import printable
from halls_protocol.inputs import unpack_inputs
from halls_protocol.replay import Replay
from halls_shared.library import Library

SEEK_PATIENCE_SECONDS = 0.15
"""A seek that is done sooner is not announced."""
LONGEST_NAME = 26
"""A bot's, with its label."""


class Viewer(Screen):
    """By itself it shows a replay file. `RunViewer` adds what a server brings."""

    actions = actions.ACTIONS

    def __init__(self, stage: Stage, hall: Hall, playback: Playback, player: str, opponent: str) -> None:
        super().__init__(stage)
        self.hall, self.playback, self.player = hall, playback, player
        self._titled = titled(player, playback.look.title)
        self.view = hall.view(self, playback, opponent)
        self.projector = projector = Projector(playback, self.view)
        self._kept = Kept(stage)
        self._built: object = None
        self._seeking_seconds = 0.0
        self._handlers: Mapping[Action, Callable[[], None]] = {
            actions.PAUSE: projector.toggle,
            actions.STEP_BACK: projector.step_back,
            actions.STEP: projector.step_forward,
            actions.START: lambda: projector.seek(playback.first),
            actions.END: projector.go_to_end,
        }

    def notice(self) -> str:
        """Why the picture stands still, if the onlooker has not stopped it."""
        if self._seeking_seconds < SEEK_PATIENCE_SECONDS:
            return ""
        first, goal = self.playback.first, self.playback.position
        return f"Seeking… {(self.playback.prepared - first) / max(1, goal - first):.0%}"

    def ending(self) -> Ending:
        if self.playback.fault is not None:
            return Ending("It cannot be shown further", self.playback.fault, ())
        outcome, mode = self.playback.simulation.outcome, self.playback.simulation.header.mode
        return Ending(outcome.headline, ending_words(self.hall, mode, outcome.ending), outcome.parts)

    def watch_again(self) -> None:
        self.projector.toggle()

    def export_button(self) -> Widget | None:
        return None

    def build(self) -> Widget:
        keep, shape = self._kept.part, self._shape()
        self._built = shape
        return Steering(
            self.projector,
            self.view.build(badge(self.projector)),
            keep("notice", None, self._notice_plate) if self.notice() else None,
            self._ending_panel() if self._shows_ending else None,
            keep("transport", shape, self._transport),
            keep("strip", self.playback.is_growing, self._strip),
        )

    def update(self, dt: float) -> None:
        self.projector.update(dt)
        self._seeking_seconds = self._seeking_seconds + dt if self.playback.is_seeking else 0
        self.is_spectacle = not (self.projector.is_paused or self._shows_ending)
        self.backdrop, self.music = self.view.backdrop, self.view.music
        if self._shape() != self._built:
            self.refresh()

    def animate(self, dt: float) -> None:
        """Floating numbers keep pace, or at speed they would bury one another."""
        super().animate(dt)
        self.effects.update(dt * max(0, self.projector.pace - 1))

    def draw_behind(self, painter: Painter) -> None:
        self.view.draw_behind(painter)

    def on_action(self, action: Action) -> None:
        if action in self._handlers:
            self._handlers[action]()

    def back(self) -> None:
        if self._is_alone:
            self.stage.display.quit()
        super().back()

    @property
    def _is_alone(self) -> bool:
        return self.stage.screens[0] is self

    @property
    def _shows_ending(self) -> bool:
        return self.projector.is_at_end and not self.view.is_busy

    def _shape(self) -> object:
        projector = self.projector
        pace = (projector.is_paused, projector.is_following, projector.is_at_end, projector.speed)
        return *pace, self.playback.is_growing, self._shows_ending, bool(self.notice())

    def _notice_plate(self) -> Widget:
        line = Row(Picture("icon/hourglass", 22), Label(self.notice, theme.STRONG.sized(17)))
        return Panel(line, skin="ui/tooltip", padding=(18, 10)).at(WIDTH / 2, 92, TOP)

    def _ending_panel(self) -> Widget:
        again = Button("Watch again", self.watch_again, icon="icon/play", size=16, grow=1)
        leave = Button(self._way_out, self.back, look=Look.PRIMARY, size=16, sound=None, grow=1)
        return ending_panel(self._titled, self.ending(), Row(again, leave, gap=12)).at(WIDTH / 2, 290, CENTER)

    @property
    def _way_out(self) -> str:
        return "Quit" if self._is_alone else "Back"

    def _transport(self) -> Widget:
        projector = self.projector
        go_live = partial(Button, "Go live", projector.go_to_end, size=14, height=36, width=116, key="live")
        is_there = "You are watching live." if projector.is_following else None
        last = go_live(disabled=is_there) if self.playback.is_growing else self.export_button()
        return transport(projector, self.back, credit(self._titled, self.playback.simulation), last)

    def _strip(self) -> Widget:
        is_live = self.playback.is_growing
        can_export = not is_live and self.export_button() is not None
        return strip(is_live=is_live, can_export=can_export, way_out=self._way_out)


def file_viewer(stage: Stage, halls: Iterable[Hall], replay: Replay, library: Library) -> Viewer:
    """A file's names may be any text at all."""
    hall = next(hall for hall in halls if hall.game.name == replay.header.game)
    playback = Playback(library.simulation(replay.header), unpack_inputs(replay.repeats))
    player, opponent = (
        printable(name[:LONGEST_NAME])[:LONGEST_NAME].strip() for name in (replay.player, replay.opponent)
    )
    return Viewer(stage, hall, playback, player or "An unnamed player", opponent)
