"""The screen of a run. It plays each input at once, and hands the events to the director to be shown."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from halls_client.cosmetics.effects import play_death
from halls_client.lexicon import actions
from halls_client.lexicon.deck import DeckView
from halls_client.lexicon.director import Director
from halls_client.lexicon.epilogue import rival_name
from halls_client.lexicon.lead import lead
from halls_client.lexicon.props import Props
from halls_client.lexicon.rehearsal import rehearse_enemy, rehearse_spelling
from halls_client.lexicon.tiles import Faces
from halls_client.lexicon.top_bar import top_bar
from halls_client.lexicon.word_lists import read_ahead
from halls_client.net.live_run import LiveRun
from halls_client.screens.base import DEAF_SECONDS
from halls_client.screens.races.rivalry import Lead
from halls_client.screens.run import MENU, RunScreen
from halls_client.ui import Action, Button, ControlsStrip, KeyPress, Painter, Stack, ToastSpot, Warmup, Widget
from halls_shared.contract import Input, Mark
from halls_shared.lexicon.game import LEXICON, PRACTICE
from halls_shared.lexicon.inputs import Verb
from halls_shared.lexicon.solver import Find, best_word

if TYPE_CHECKING:
    from halls_client.app import App

DUEL_CONTROLS = (("A–Z", "Spell"), ("?", "Wildcard"), ("2", "2x tile"), ("Backspace", "Undo"), actions.SUBMIT)
CHOICE_CONTROLS = (("Arrows", "Move"), ("Enter", "Choose"))
REHEARSALS_BETWEEN_DUELS = 8
"""In each frame, since little moves then."""
GHOST_FALLS_AT = (142, 190, 100)
"""A ghost that is raced has no figure here, so its death is shown at its card."""


class _Undoing(Stack):
    """A held key repeats only for widgets, so Backspace is taken here and not by the screen."""

    director: Director

    def on_key(self, key: KeyPress) -> bool:
        if (speller := self.director.speller) is None or key.name != "Backspace":
            return False
        (speller.clear if key.command else speller.take_back)()
        return True


class LexiconScreen(RunScreen):
    actions = (actions.DECK,)
    toast_spot = ToastSpot(686, rises=True, width=236, padding=(10, 8), most=2)
    """Clear of the enemy's intent, and of the rack."""

    def __init__(self, app: App, run: LiveRun) -> None:
        super().__init__(app, run)
        content, self._is_practice = run.simulation.content, self.mode is PRACTICE
        read_ahead(content.words.dictionary, with_anagrams=self._is_practice).result()
        tile_set = content.tile_set.get(self.session.progress(LEXICON.name).tile_set, content.tile_sets[0])
        self.props = Props(
            self,
            run.simulation,
            Faces(content, tile_set),
            self.session.welcome.name,
            rival_name(run),
            self.look,
            self.opponent_look,
        )
        self.director = Director(self.props, self.act)
        self._spelling, self._enemies = rehearse_spelling(self.props), dict[str, Warmup]()
        self._deaf_until = 0.0

    @property
    def is_animating(self) -> bool:
        return self.director.is_busy

    def build(self) -> Widget:
        director, keep = self.director, self.props.kept.part
        self.backdrop, self.music, is_duel = director.backdrop, director.music, director.bout is not None
        deck = partial(
            Button, "", self.show_deck, icon="lexicon/icon/deck", size=16, sound=None, tooltip="Your deck"
        )
        corner = keep("deck", None, deck), keep("corner", self._shows_deadline, self.status_corner)
        controls = (*(DUEL_CONTROLS if is_duel else CHOICE_CONTROLS), actions.DECK, MENU)
        root = _Undoing(
            director.build(self.rival_card(), self.show_deck),
            top_bar(self.props, director, self.mode.title, *corner),
            keep("strip", is_duel, partial(ControlsStrip, *controls)),
        )
        root.director = director
        return root

    def lead(self, own: Mark, other: Mark) -> Lead:
        return lead(own, other, self.props.content)

    def update(self, dt: float) -> None:
        director, sighting = self.director, self.rivalry.sighting
        if sighting and sighting.fell_since(self.props.sighting):
            play_death(self.effects, sighting.look.death, *GHOST_FALLS_AT)
        self.props.sighting = sighting
        director.update(dt * self.stage.settings.animation_speed)
        if director.bout and not director.bout.is_open:
            self._deaf_until = self.stage.time + DEAF_SECONDS
        if not self.is_stale and not director.is_busy and self.stage.spare.claim():
            self._rehearse()

    def draw_behind(self, painter: Painter) -> None:
        self.director.draw_behind(painter)

    def on_rollback(self) -> None:
        self.props.hindsight = ""
        self.director.restart()

    def on_action(self, action: Action) -> None:
        self.show_deck()

    def on_key(self, key: KeyPress) -> bool:
        """What was typed for a duel that has just ended must not choose its reward."""
        return key.name in ("Enter", "Space") and self.stage.time < self._deaf_until

    def on_text(self, text: str) -> None:
        if speller := self.director.speller:
            self.stage.keyboard_in_use = False  # Enter now submits, wherever the focus was left.
            self.stage.spare.spend()
            for character in text:
                speller.type(character)
        elif self.stage.time < self._deaf_until:
            self._deaf_until = self.stage.time + DEAF_SECONDS

    def show_deck(self) -> None:
        self.stage.push(DeckView(self.props))

    def act(self, move: Input) -> None:
        props = self.props
        self.stage.spare.spend()
        self.director.catch_up()
        best = best_word(props.run) if self._is_practice and move[0] == Verb.WORD else None
        if (happenings := self.play(move)) is not None:
            props.hindsight = _hindsight(best, props.run.state.words[-1].damage) if best else ""
            self.director.show_step(happenings)
            if move[0] == Verb.WORD:
                self.postpone_rebuild()

    def _rehearse(self) -> None:
        bout = self.director.bout
        for _ in range(1 if bout else REHEARSALS_BETWEEN_DUELS):
            self._spelling.step()
        if bout:
            if bout.name not in self._enemies:
                self._enemies[bout.name] = rehearse_enemy(self.props, bout.enemy)
            self._enemies[bout.name].step()


def _hindsight(best: Find, damage: int) -> str:
    return f"You missed {best.word}, for {best.damage:,}." if best.damage > damage else "No word hit harder!"
