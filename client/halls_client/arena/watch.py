"""The Arena in the viewer: the floor and the top bar as they were, over the spell and all that was bought."""

from collections.abc import Sequence
from functools import partial

from halls_client.arena.binding import bound
from halls_client.arena.field.field import Field
from halls_client.arena.field.sights import Intent
from halls_client.arena.hud import look, top_bar
from halls_client.arena.hud.panel import TOP
from halls_client.arena.hud.shelf import shelf
from halls_client.net.playback import Playback
from halls_client.screens.watching.view import View
from halls_client.ui import WIDTH, Drawing, Kept, Painter, Rect, Screen, Stack, Widget, theme
from halls_client.ui.tweens import approach
from halls_shared.arena.events import Bought, Converted
from halls_shared.arena.inputs import CAST
from halls_shared.arena.rules.run import Run
from halls_shared.contract import Event, Input

FLOOR = Rect(0, top_bar.HEIGHT, WIDTH, TOP - top_bar.HEIGHT)
BOUGHT_AT = (WIDTH - 200, TOP - 24)


class ArenaView(View):
    race_seconds_left = None

    def __init__(self, screen: Screen, playback: Playback, opponent: str) -> None:
        super().__init__(screen, playback, opponent)
        self.field = Field(self.stage, self.arena, screen.effects, playback.look)
        self.backdrop = self.field.backdrop
        self._kept = Kept(self.stage)
        self._built: object = None
        self.reset()

    @property
    def arena(self) -> Run:
        return bound(self.playback.simulation)

    @property
    def is_busy(self) -> bool:
        return self._saw_the_end and self.field.veil.is_closing

    def build(self, badge: Widget) -> Widget:
        self._built = self._shape()
        bought = self._kept.part("shelf", self._holdings(), partial(shelf, self.arena))
        return Stack(bought, *self._top_bar.build(badge), Drawing(self._draw_curtain))

    def reset(self) -> None:
        self.screen.effects.floaters.clear()
        self.field.reset(self.arena)
        self._kept.clear()
        simulation = self.playback.simulation
        is_race = simulation.header.mode == simulation.game.race_mode.name  # Its length is not in the header.
        self._top_bar = top_bar.TopBar(self, self._kept, None, counts_up=is_race)
        self._saw_the_end, self._curtain = False, 0.0
        self.screen.refresh()

    def show(self, move: Input, events: Sequence[Event]) -> None:
        arena = self.arena
        self.field.hear(arena, events)
        self._saw_the_end = arena.state.ending is not None
        for event in events:
            self._top_bar.hear(event)
            if isinstance(event, Bought):
                self.stage.audio.play("purchase")
                self._tell(
                    arena.content.upgrade[event.upgrade].name, arena.content.upgrade[event.upgrade].art
                )
            elif isinstance(event, Converted):
                self._tell("+1 essence", look.ESSENCE_ART)

    def update(self, dt: float, fraction: float) -> None:
        self._top_bar.update(dt * self.stage.settings.animation_speed)
        self.field.update(dt, fraction, FLOOR)
        self._curtain = 1 if self.is_busy else approach(self._curtain, 0, 8 * dt)
        self.music = self.field.music
        if self._shape() != self._built:
            self.screen.refresh()

    def draw_behind(self, painter: Painter) -> None:
        held, x, y, *_ = self.playback.move_at(self.playback.simulation.steps - 1) or (0, 0, 0)
        self.field.draw(painter, Intent((x, y) if held & CAST else None))

    def _tell(self, words: str, art: str) -> None:
        self.screen.effects.float_text(words, *BOUGHT_AT, theme.SUCCESS, size=22, icon=art)

    def _draw_curtain(self, painter: Painter, _: Rect) -> None:
        """It lifts again, since the viewer stays on the run."""
        if self._curtain:
            with painter.layer(opacity=self._curtain):
                self.field.veil.draw_ending(painter)

    def _holdings(self) -> object:
        state = self.playback.simulation.state
        return state.spell.runes, sum(state.levels.values()), len(state.found)

    def _shape(self) -> object:
        return self._top_bar.shape, self._holdings()
