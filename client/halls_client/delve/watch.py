"""The Delve in the viewer: each scene as its player had it, with the choice that they made there marked."""

from collections.abc import Sequence
from functools import partial

from halls_client.delve.binding import bound
from halls_client.delve.director import Director
from halls_client.delve.floor_clock import FloorClock
from halls_client.delve.influences import influence_badges
from halls_client.delve.scenes.fight import hero_spot
from halls_client.delve.shelf import shelf
from halls_client.delve.sight import RUN_ART, Sight
from halls_client.delve.theatre.ambience import GLOOM, Ambience
from halls_client.delve.theatre.ghostly import UNNAMED
from halls_client.delve.theatre.props import Props
from halls_client.delve.top_bar import purse, top_bar
from halls_client.net.playback import Playback
from halls_client.screens.watching.view import VIEW_BOTTOM, View, draw_chosen
from halls_client.ui import (
    BOTTOM,
    RIGHT,
    WIDTH,
    Drawing,
    Kept,
    Painter,
    Rect,
    Row,
    Screen,
    Stack,
    Widget,
)
from halls_shared.contract import Event, Input
from halls_shared.delve.inputs import NEAREST, target_of, tick
from halls_shared.delve.state import Stage as Phase
from halls_shared.delve.views.fighters import HeroView
from halls_shared.delve.views.options import Option, option_of, options

STAGE = Rect(0, 90, WIDTH, VIEW_BOTTOM - 92)
LOOK_SECONDS = {Phase.FIGHT: 0.35, Phase.PATHS: 1.4, Phase.SHOP: 1.8}
READ_SECONDS = 2.4
"""For any other scene, and for what came of an event."""
MARK_SECONDS = 0.6
"""A live player has thought already, so their choice is only marked for this long before it is played."""


class DelveView(View):
    def __init__(self, screen: Screen, playback: Playback, opponent: str) -> None:
        super().__init__(screen, playback, opponent)
        self.stage.atlas.read_ahead(*RUN_ART)
        self._opponent, self._kept = opponent or UNNAMED, Kept(self.stage)
        self._decision_step = 0
        self._ambience = Ambience(self.stage, self._look().route.backdrop)
        self.reset()

    @property
    def is_busy(self) -> bool:
        return self.director.playback.is_busy

    @property
    def choice(self) -> Option | None:
        """The one whose results are on show, or else the one that is about to be played."""
        is_behind = self.is_busy or self.director.is_holding or self.playback.simulation.is_over
        return self._made if is_behind else self._coming

    def build(self, badge: Widget) -> Widget:
        director, props, keep = self.director, self.props, self._kept.part
        hero, is_duel = props.sight.hero, props.sight.run.is_duel
        self.backdrop = self._ambience.backdrop = director.route.backdrop
        self.music, portrait = director.music, props.portrait(hero) if hero else None
        for widget in director.scene.walk():
            widget.interactive, widget.hotkey, widget.autofocus = False, None, False
        if director.phase is Phase.CLASS:
            director.scene.at(WIDTH / 2, VIEW_BOTTOM - 2, BOTTOM)
        gold = keep("gold", None, partial(purse, props)) if hero and not is_duel else None
        clock = keep("clock", None, partial(FloorClock, props)) if props.sight.time_limit else None
        return Stack(
            keep("top", (director.route, portrait), partial(top_bar, self.stage, director.route, portrait)),
            None if self._is_left_undecided else director.scene,
            *(self._hero_parts(hero) if hero else ()),
            Row(gold, clock, badge, gap=18).at(1266, 36, RIGHT),
            Drawing(self._draw_over),
        )

    def reset(self) -> None:
        self.screen.effects.floaters.clear()
        self._kept.clear()
        self._decision_step = 0
        self.props = Props(
            self.stage,
            self.screen.effects,
            self._look(),
            self._opponent,
            is_watched=True,
            look=self.playback.look,
            opponent_look=self.playback.opponent_look,
        )
        self.director = Director(self.props, _ignore, _ignore)
        self._made: Option | None = None
        self._look_ahead()

    def show(self, move: Input, events: Sequence[Event]) -> None:
        if move == tick():
            if events:
                self.director.interject(self._look(), events)
                self.screen.refresh()
            return
        self.screen.effects.floaters.clear()
        self.director.catch_up()
        self._made = self._coming
        self.director.show_step(self._look(move), events, None)
        self._look_ahead()

    def update(self, dt: float, fraction: float) -> None:
        if self._next_move != self._foreseen:
            self._look_ahead()
            self._lingered_seconds = max(0, self._look_seconds - MARK_SECONDS)
        if self.director.update(dt * self.stage.settings.animation_speed):
            self.props.sight = self._look()
            self.screen.refresh()
        self.props.chronicle.keep_up(self.stage.spare, dt)
        self._ambience.update(dt, GLOOM.get(self.director.phase, 0))

    def linger(self, dt: float) -> bool:
        """A Speedrun's seconds pass as they come, since a replay keeps a pace of its own."""
        if self.playback.move_at(self.playback.simulation.steps) == tick():
            self._lingered_seconds += dt
            return not self.is_busy
        if self.is_busy or not (self._foreseen or self.director.is_holding):
            return False
        self._lingered_seconds += dt
        return self._lingered_seconds >= self._look_seconds and not self.move_on()

    def move_on(self) -> bool:
        if not self.director.is_holding:
            return False
        self.director.move_on()
        self._lingered_seconds = 0
        self.screen.refresh()
        return True

    def draw_behind(self, painter: Painter) -> None:
        self._ambience.draw(painter)
        self.props.draw_behind(painter)

    @property
    def _next_move(self) -> Input | None:
        """The next decision, past any seconds that came before it."""
        self._decision_step = max(self._decision_step, self.playback.simulation.steps)
        while (move := self.playback.move_at(self._decision_step)) == tick():
            self._decision_step += 1
        return move

    @property
    def _is_left_undecided(self) -> bool:
        """Whether the run stops at a scene of choices, which would lie under its result."""
        return self.has_no_more and self.director.phase not in (Phase.FIGHT, Phase.OVER)

    @property
    def _look_seconds(self) -> float:
        return LOOK_SECONDS.get(self.director.phase, READ_SECONDS)

    def _hero_parts(self, hero: HeroView) -> list[Widget]:
        props = self.props
        wanting = "Deciding…" if self.playback.is_growing else "No more were made"
        return [
            hero_spot(props, self._kept),
            influence_badges(props, self._kept),
            shelf(props, hero, self.choice or wanting, self._kept),
        ]

    def _look(self, move: Input | None = None) -> Sight:
        move = move or self._next_move
        sight = Sight(bound(self.playback.simulation), target_of(move) if move else NEAREST)
        sight.fill()  # The viewer steps before it has caught up with the last step.
        return sight

    def _look_ahead(self) -> None:
        run, move = self.props.sight.run, self._next_move
        self._foreseen, self._coming = move, option_of(run, move) if move else None
        moves = [] if run.state.stage is Phase.FIGHT else [option.move for option in options(run)]
        self._marked_key = f"{run.state.stage}-{moves.index(move)}" if move in moves else None
        self._lingered_seconds = 0
        self.screen.refresh()

    def _draw_over(self, painter: Painter, _: Rect) -> None:
        for widget in self.director.scene.walk() if self._marked_key else ():
            if widget.key == self._marked_key:
                draw_chosen(painter, widget.rect.inset(-3, -3).overlap(STAGE))
        self.props.banner.draw(painter)


def _ignore(_: object) -> None:
    pass
