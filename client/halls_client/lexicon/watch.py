"""Lexicon Duel in the viewer: each word is spelled out, and each choice marked, before it is played."""

from collections.abc import Sequence

from msgspec.structs import replace

from halls_client.lexicon.director import Director
from halls_client.lexicon.duel.speller import Speller
from halls_client.lexicon.places import UNNAMED
from halls_client.lexicon.props import Props
from halls_client.lexicon.tiles import Faces
from halls_client.lexicon.top_bar import top_bar
from halls_client.lexicon.word_lists import read_ahead
from halls_client.net.playback import Playback
from halls_client.screens.watching.view import View, draw_chosen
from halls_client.ui import Drawing, Painter, Rect, Screen, Stack, Widget
from halls_shared.contract import Event, Input
from halls_shared.lexicon.game import LEXICON
from halls_shared.lexicon.inputs import Pick, Verb, picks_in
from halls_shared.lexicon.rules.verbs import why_not

TILE_SECONDS, READ_SECONDS, CHOICE_SECONDS = 0.11, 0.7, 1.6


class LexiconView(View):
    def __init__(self, screen: Screen, playback: Playback, opponent: str) -> None:
        super().__init__(screen, playback, opponent)
        simulation, content = playback.simulation, playback.simulation.content
        read_ahead(content.words.dictionary).result()
        self.props = Props(
            screen,
            simulation,
            Faces(content, content.tile_sets[0]),
            "Duellist",
            opponent or UNNAMED,
            replace(playback.look, title=""),  # The viewer gives it, with the name that it belongs to.
            playback.opponent_look,
        )
        self.director = Director(self.props, None)
        self._mode = LEXICON.mode(simulation.header.mode).title
        self._scene: Widget = Stack()
        self._coming: Input | None = None

    @property
    def is_busy(self) -> bool:
        return self.director.is_busy

    def build(self, badge: Widget) -> Widget:
        director = self.director
        self.backdrop, self.music, self._scene = director.backdrop, director.music, director.build(None, None)
        for widget in self._scene.walk():
            widget.interactive = widget.autofocus = False
        is_left_undecided = self.has_no_more and not director.bout  # Its choices would lie under the result.
        return Stack(
            None if is_left_undecided else self._scene,
            top_bar(self.props, director, self._mode, badge),
            Drawing(self._mark),
        )

    def reset(self) -> None:
        self.director.restart()
        self._coming, self._lingered_seconds = None, 0

    def show(self, move: Input, events: Sequence[Event]) -> None:
        self.director.catch_up()
        self.director.show_step(events)
        self._coming, self._lingered_seconds = None, 0
        self.screen.refresh()

    def update(self, dt: float, fraction: float) -> None:
        director = self.director
        director.update(dt * self.stage.settings.animation_speed)
        if self._coming is None and not self.is_busy:
            self._coming = move = self.playback.move_at(self.playback.simulation.steps)
            if move and director.reward and move[0] in (Verb.UPGRADE, Verb.REMOVE) and self._is_legal(move):
                director.reward.selected = move[1]
                self.screen.refresh()

    def linger(self, dt: float) -> bool:
        if self._coming is None:
            return False
        self._lingered_seconds += dt
        if (bout := self.director.bout) is None:
            return self._lingered_seconds >= CHOICE_SECONDS
        picks = self._picks
        for pick in picks[len(bout.draft) : int(self._lingered_seconds / TILE_SECONDS)]:
            Speller(bout, lambda move: None).add(pick)
        return self._lingered_seconds >= len(picks) * TILE_SECONDS + READ_SECONDS

    def draw_behind(self, painter: Painter) -> None:
        self.director.draw_behind(painter)

    @property
    def _picks(self) -> list[Pick]:
        move = self._coming
        return (picks_in(move[1:]) if move and move[0] == Verb.WORD and self._is_legal(move) else None) or []

    def _is_legal(self, move: Input) -> bool:
        """A replay file may hold anything. The playback says so when it comes to the input."""
        return not why_not(self.props.run, move)

    def _mark(self, painter: Painter, _: Rect) -> None:
        for widget in self._scene.walk() if self._coming and not self.director.bout else ():
            if widget.key == self._coming:
                draw_chosen(painter, widget.rect.inset(-3, -3))
