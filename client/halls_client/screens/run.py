"""The base of every game's run screen: pausing, outages, deadlines, rollbacks, rivals and the ending."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from halls_client.net.live_run import LiveRun
from halls_client.net.session import News
from halls_client.screens.base import PATIENCE_SECONDS, AppScreen
from halls_client.screens.connection import ConnectionBadge
from halls_client.screens.hold import Hold
from halls_client.screens.lessons import HowToPlay
from halls_client.screens.pause import PauseMenu
from halls_client.screens.races.cards import CARD_WIDTH, HEAD_HEIGHT
from halls_client.screens.races.ghost_rivalry import Gauntlet, GhostRivalry
from halls_client.screens.races.live_rivalry import LiveRivalry
from halls_client.screens.races.rivalry import Lead, Rivalry
from halls_client.ui import Action, Button, Drawing, Label, Picture, Row, Tone, Widget, format_duration, theme
from halls_protocol.messages import Scored
from halls_protocol.records import labelled, opponent_look
from halls_shared.community.cosmetics import PLAIN
from halls_shared.contract import Event, Input, Mark, Modifier, Refused
from halls_shared.modes import Opponent, SeedSource
from halls_shared.wording import counted

if TYPE_CHECKING:
    from halls_client.app import App

MENU = Action("menu.pause", "Menu", "Escape", pad="Start")
DEADLINE_SHOWN_MS = 3_600_000
"""A deadline further off than this is no news, so only the pause menu gives it."""
TIMED_DEADLINE_SHOWN_MS = 30_000
"""A timed run's deadline is its budget for pauses. Shown any sooner, it would be read as the run's clock."""


class RunScreen(AppScreen):
    """A game writes `build` and `on_rollback`, plays through `play`, and places `status_corner` somewhere.

    For ghosts and live races it places `rival_card` too, draws `rivalry.sighting`, and words the `lead`.
    """

    def __init__(self, app: App, run: LiveRun) -> None:
        super().__init__(app)
        self.run = run
        self.hall = app.halls[run.simulation.header.game]
        self._rollbacks = run.rollbacks
        self._unscored_seconds = 0.0
        self._shows_deadline = False
        self.mode = self.hall.game.mode(run.simulation.header.mode)
        self.look, self.opponent_look = self.session.persona.look, opponent_look(self.mode, run.rival)
        if self.look != PLAIN or (run.rival and run.rival.look != PLAIN):
            self.stage.atlas.read_ahead("cosmetics/")
        self._deadline_shown_ms = TIMED_DEADLINE_SHOWN_MS if run.is_timed else DEADLINE_SHOWN_MS
        self._reconnects = -1
        self.rivalry = self._choose_rivalry()

    @property
    def modifiers(self) -> list[Modifier]:
        simulation = self.run.simulation
        offered = simulation.game.modifiers(simulation.content)
        return [modifier for modifier in offered if modifier.id in simulation.header.modifiers]

    @property
    def seconds_to_start(self) -> float:
        """Of a live race's countdown."""
        return max(0, (self.run.starts_ms or 0) - self.session.server_now_ms) / 1000

    @property
    def race_seconds_left(self) -> int | None:
        return self.rivalry.seconds_left

    @property
    def own_deadline_ms(self) -> int | None:
        """The run's deadline, unless that is only the end of its race, which has a clock of its own."""
        deadline_ms = self.run.deadline_ms
        return None if deadline_ms == self.rivalry.closes_ms else deadline_ms

    @property
    def is_animating(self) -> bool:
        """The result waits until this is false."""
        return self.tweens.busy

    @property
    def can_play(self) -> bool:
        """Whether auto-play or a real-time game may step now."""
        return self.is_top and self.run.is_open and not self.run.is_paused and not self.run.simulation.is_over

    @property
    def awaits_score(self) -> bool:
        """Whether the run has been played out, and the server is slow to score it."""
        return self.run.simulation.is_over and self._unscored_seconds >= 2 * PATIENCE_SECONDS

    def on_rollback(self) -> None:
        """The server has replaced the state: drop what is queued, and draw it as it now stands."""

    def lead(self, own: Mark, other: Mark) -> Lead:
        """How far a run at the one mark is ahead of a run at the other."""
        points = own.progress - other.progress
        return Lead(points, counted(abs(points), "point"))

    def rival_card(self, *, is_cramped: bool = False) -> Widget | None:
        """Up to 100 high. Where there is no room for that, a race keeps its clock and a ghost waits."""
        height = self.rivalry.card_height
        if is_cramped:
            height = 0 if self.rivalry.closes_ms is None else HEAD_HEIGHT + 3
        return (
            Drawing(self.rivalry.draw_card, width=CARD_WIDTH, height=height, key="rival-card")
            if height
            else None
        )

    def play(self, move: Input) -> Sequence[Event] | None:
        """The move's events, or None once the player has been told why it was refused."""
        self.refresh()
        try:
            return self.run.play(move)
        except Refused as refusal:
            self.stage.refuse(str(refusal))
            return None

    def status_corner(self) -> Widget:
        """The deadline when it is near, the connection and the menu button: 76 to 180 wide, and 40 high."""
        deadline = Row(
            Picture("icon/hourglass", 20),
            Label(self.time_left, theme.STRONG, color=theme.WARNING),
            gap=4,
            tooltip="When this time is up, the run is scored where it stands.",
        )
        menu = Button("", self.back, icon="icon/pause", size=16, sound=None, tooltip="Menu", key="menu")
        badge = ConnectionBadge(self.app, compact=True)
        return Row(deadline if self._shows_deadline else None, badge, menu, gap=12)

    def time_left(self) -> str:
        return format_duration(((self.run.deadline_ms or 0) - self.session.server_now_ms) / 1000)

    def show_lessons(self) -> None:
        self.stage.push(HowToPlay(self.stage, self.hall))

    def back(self) -> None:
        if self.run.is_open and not self.run.simulation.is_over:
            self.stage.push(PauseMenu(self))

    def keep_up(self, dt: float) -> None:
        super().keep_up(dt)
        if self.run.fault is not None:
            self.app.go_to_hub()
        else:
            self._follow_server()
            self.rivalry.keep_up()
            self._follow_ending(dt)

    def on_news(self, news: News) -> None:
        if not isinstance(news, Scored) or news.code != self._board:
            return
        if (rival := news.standing).name != self.session.welcome.name:
            name = labelled(rival.name, rival.is_bot)
            place = f"{rival.headline}, rank {rival.rank:,}"
            self.stage.toast(f"{name} has finished", place, tone=Tone.REWARD)

    @property
    def _board(self) -> str | None:
        """The code of the challenge whose scores are news. A race tells of its own."""
        return None if self.mode.seed is SeedSource.LOBBY else self.run.challenge

    def _choose_rivalry(self) -> Rivalry:
        run = self.run
        if self.mode.seed is SeedSource.LOBBY and run.challenge:
            return LiveRivalry(self, run.challenge)
        if run.rival is not None and self.mode.opponent is Opponent.NOBODY:
            return GhostRivalry(self, run.rival)
        return Gauntlet(self) if self.mode.seed is SeedSource.GHOST else Rivalry(self)

    def _follow_server(self) -> None:
        run = self.run
        if run.rollbacks != self._rollbacks:
            self._rollbacks = run.rollbacks
            self.on_rollback()
            self.refresh()
        if self._board and self._reconnects != self.session.reconnects:
            # Asking for standings is what subscribes each connection to their scores.
            self._reconnects = self.session.reconnects
            self.app.errands.forget(self.session.standings(self._board, limit=1))
        deadline_ms = self.own_deadline_ms
        left_ms = None if deadline_ms is None else deadline_ms - self.session.server_now_ms
        if (left_ms is not None and left_ms < self._deadline_shown_ms) != self._shows_deadline:
            self._shows_deadline = not self._shows_deadline
            self.refresh()

    def _follow_ending(self, dt: float) -> None:
        run = self.run
        if run.result is not None:
            if not (self.is_animating and run.simulation.is_over):
                self.rivalry.show_ending()
        elif run.simulation.is_over:
            self._unscored_seconds += 0 if self.is_animating else dt
            if self.is_top and self.awaits_score:
                self.stage.push(Hold(self))
        elif self.is_top and run.is_paused:
            self.stage.push(Hold(self))
