"""Moves a playback's cursor as time passes and as the onlooker asks, and tells the view of each move.

A live run's inputs come in bursts. They are shown a little late, so that the picture never stalls between
two, and faster whenever it has fallen further behind than that.
"""

from halls_client.net.playback import Playback
from halls_client.screens.clock import LONGEST_FRAME_SECONDS
from halls_client.screens.watching.view import View
from halls_shared.amounts import clamp

SPEEDS = (0.5, 1, 2, 4, 8, 16)
BUFFER_SECONDS = 0.5
SLACK_SECONDS, SLACK_TURNS = 1, 2
"""How far the picture may trail a live run before it hurries."""
IDLE_SLICE_SECONDS, SEEKING_SLICE_SECONDS = 0.004, 0.025
"""Of each frame, for making keyframes."""


class Projector:
    def __init__(self, playback: Playback, view: View) -> None:
        self.playback, self._view = playback, view
        self.speed: float = 1
        self.pace: float = 1
        """How fast animations run. It is not `speed` during a pause, or while following a live run."""
        self.is_paused = False
        self.is_held = False
        """Whether the seek bar is in the onlooker's hand."""
        self.is_following = False
        """Whether it keeps up with a live run, or plays out one that it kept up with."""
        self.starved_seconds = 0.0
        """How long it has had nothing to play."""
        self._rate = playback.simulation.game.ticks_per_second
        self._jumps = playback.jumps
        self._wanted: int | None = None
        self._fraction, self._buffering_seconds = 1.0, 0.0
        if playback.is_growing:
            self.go_to_end()

    @property
    def position(self) -> int:
        return self.playback.position if self._wanted is None else self._wanted

    @property
    def is_at_end(self) -> bool:
        playback = self.playback
        return self.position == playback.simulation.steps == playback.last and not playback.is_growing

    def toggle(self) -> None:
        """At the end it plays again."""
        if self.is_at_end:
            self.seek(self.playback.first)
            self.is_paused = False
        else:
            self.is_paused, self.is_following = not self.is_paused, False

    def shift_speed(self, by: int) -> None:
        self.speed = SPEEDS[clamp(SPEEDS.index(self.speed) + by, 0, len(SPEEDS) - 1)]
        self.is_following = False

    def seek(self, step: int) -> None:
        """Done at the next frame, since a drag may ask many times within one."""
        self._wanted, self.is_following = clamp(step, self.playback.first, self.playback.last), False

    def go_to_end(self) -> None:
        self.seek(self.playback.last)
        if self.playback.is_growing:
            self.seek(self.playback.last - round(self._rate * BUFFER_SECONDS))
            self.is_following, self.is_paused, self.speed = True, False, 1

    def step_back(self) -> None:
        self.is_paused = True
        self.seek(self.position - 1)

    def step_forward(self) -> None:
        self.is_paused, self.is_following, self._fraction = True, False, 1
        self._settle()
        if not self._view.move_on():
            self._play_one()

    def update(self, dt: float) -> None:
        playback = self.playback
        if self.is_following and self._lag > 2 * SPEEDS[-1]:
            self.go_to_end()
        playback.prepare(SEEKING_SLICE_SECONDS if playback.is_seeking else IDLE_SLICE_SECONDS)
        self._settle()
        dt, pace = min(dt, LONGEST_FRAME_SECONDS), 1.0
        self.starved_seconds = 0 if self._lag else self.starved_seconds + dt
        if not (self.is_paused or self.is_held or playback.is_seeking):
            pace = min(max(1, self._lag), SPEEDS[-1]) if self.is_following else self.speed
            if self._rate:
                self._play_ticks(dt, pace)
            elif self._view.linger(dt * pace):
                self._play_one()
            if playback.is_growing and not self._lag:
                self.is_following, self.speed = True, 1
        self.pace = 1 if self.is_at_end else pace
        self._view.update(dt * self.pace, self._fraction)

    @property
    def _lag(self) -> float:
        """How far the cursor trails the last input, in slacks."""
        return (self.playback.last - self.position) / (self._rate * SLACK_SECONDS or SLACK_TURNS)

    def _settle(self) -> None:
        playback = self.playback
        if self._wanted is not None:
            playback.seek(self._wanted)
            self._wanted = None
        if playback.jumps != self._jumps:
            self._jumps, self._fraction, self._buffering_seconds = playback.jumps, 1, 0
            self._view.reset()

    def _play_ticks(self, dt: float, pace: float) -> None:
        if self._buffering_seconds > 0:
            self._buffering_seconds -= dt if self._lag else 0
            return
        self._fraction += dt * pace * self._rate
        while self._fraction > 1:
            if self._play_one():
                self._fraction -= 1
            else:
                self._fraction, self._buffering_seconds = 1, BUFFER_SECONDS

    def _play_one(self) -> bool:
        move = self.playback.move_at(self.playback.simulation.steps)
        if move is None or (events := self.playback.step()) is None:
            return False
        self._view.show(move, events)
        return True
