"""The base of a real-time game's run screen: it plays the ticks that come due."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from halls_client.net.live_run import LiveRun
from halls_client.screens.clock import FixedStep
from halls_client.screens.run import RunScreen
from halls_shared.contract import Event, Input, Refused

if TYPE_CHECKING:
    from halls_client.app import App


class RealTimeScreen(RunScreen):
    """A game writes `next_move` and `hear`, and calls `play_on` each frame.

    Its inputs end with an order's verb and subject, which are both zero for none.
    """

    racing_verbs: Sequence[int] = ()
    """Their moment may have passed by the time that they are played, which is no fault of the player's."""

    def __init__(self, app: App, run: LiveRun) -> None:
        super().__init__(app, run)
        self.pilot: Callable[[], Input] | None = None
        """When set, it supplies each tick in place of the controls."""
        self.clock = FixedStep(run.simulation.game.ticks_per_second)

    @property
    def between_ticks(self) -> float:
        return 1 if self.run.simulation.is_over else self.clock.fraction

    def next_move(self) -> Input:
        raise NotImplementedError

    def hear(self, events: Sequence[Event]) -> None:
        """A tick has been played."""
        raise NotImplementedError

    def steer(self, dt: float) -> None:
        """Called in each frame that the player is at the controls, before its ticks."""

    def play_on(self, dt: float) -> None:
        """Losing the keyboard pauses."""
        if self.can_play and not (self.stage.is_active or self.pilot):
            self.back()
        if not self.can_play:
            return
        if self.pilot:
            self.clock.countdown_seconds = 0
        else:
            self.steer(dt)
        for _ in range(self.clock.advance(dt)):
            if self.can_play:
                self.step(self.pilot() if self.pilot else self.next_move())

    def step(self, move: Input) -> None:
        """Plays one tick and shows its events. If its order is refused, the tick is played without it."""
        try:
            events = self.run.play(move)
        except Refused as refusal:
            *hands, verb, _ = move
            if verb not in self.racing_verbs:
                self.stage.refuse(str(refusal))
            if verb:
                self.step((*hands, 0, 0))
            return
        self.hear(events)

    def on_unplug(self) -> None:
        self.back()
