"""What a game gives the viewer: a picture of a run that nobody at this keyboard plays."""

from collections.abc import Sequence

from halls_client.audio.names import Tune
from halls_client.net.playback import Playback
from halls_client.ui import Painter, Rect, Screen, Widget, theme
from halls_shared.contract import Event, Input

VIEW_BOTTOM = 646
"""The viewer's own controls lie below this."""
TURN_SECONDS = 0.8


class View:
    """A game writes `build` and `reset`, and `show` if it animates. It reads `playback`, never moving it."""

    backdrop: str | None = None
    music: Tune | None = None

    def __init__(self, screen: Screen, playback: Playback, opponent: str) -> None:
        """`opponent` names the player whose ghost record the run's header carries, if that is known."""
        self.screen, self.stage, self.playback = screen, screen.stage, playback
        self._lingered_seconds = 0.0

    @property
    def is_busy(self) -> bool:
        """Whether the last input is still being shown. The run's result waits for that."""
        return False

    @property
    def has_no_more(self) -> bool:
        """Whether the last input that there will ever be has been shown."""
        playback = self.playback
        return playback.simulation.steps >= playback.last and not (playback.is_growing or self.is_busy)

    def build(self, badge: Widget) -> Widget:
        """`badge` says whether this is live. It is 92 by 32, and belongs in the top right corner."""
        raise NotImplementedError

    def reset(self) -> None:
        """The cursor has jumped: drop what is queued, and draw the state as it stands."""

    def show(self, move: Input, events: Sequence[Event]) -> None:
        """That input has just been played."""

    def update(self, dt: float, fraction: float) -> None:
        """`dt` follows the viewer's speed. `fraction` is how much of the next tick's time has passed."""

    def linger(self, dt: float) -> bool:
        """Lets playing time pass in a game of turns, and says whether the next one is due."""
        turns, self._lingered_seconds = divmod(self._lingered_seconds + dt, TURN_SECONDS)
        return turns > 0

    def move_on(self) -> bool:
        """Puts away whatever it shows between two inputs, and says whether there was any such thing."""
        return False

    def draw_behind(self, painter: Painter) -> None:
        """Under its widgets."""


def draw_chosen(painter: Painter, rect: Rect) -> None:
    """Marks what the player is about to choose."""
    painter.panel("ui/frame", rect.inset(-2, -2), tint=theme.GOLD)
    painter.panel("ui/frame", rect, tint=theme.WHITE)
    painter.picture("ui/disc", Rect(rect.right - 22, rect.y - 12, 34, 34), tint=theme.INK)
    painter.picture("icon/check", Rect(rect.right - 18, rect.y - 8, 26, 26))
