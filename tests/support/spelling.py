"""Lexicon Duel in the window: in a real run, or set down in any state that the rules can be put in."""

from unittest.mock import patch

from halls_client.screens.base import DEAF_SECONDS
from halls_shared.contract import Skill
from halls_shared.lexicon.inputs import Verb, picks_in
from tests.support.playing import Playing

SEED = 218
"""Its first hand is L, G, R, C, A, the Wildcard and the 2x tile."""


class Spelling(Playing):
    def begin(self, mode="run", **options):
        with patch("secrets.randbits", return_value=SEED):
            self.run = self.start_run("lexicon", mode, **options)
        self.screen = self.top
        return self.run

    def set_down(self, lexicon):
        """Shows the state of a `Lexicon`. The server, which would roll it back, hears no more."""
        if self.testbed.advance in self.stage.on_tick:
            self.begin()
            self.stage.on_tick.remove(self.testbed.advance)
        self.run.simulation.rules, self.run.simulation.state = lexicon.rules, lexicon.state
        self.run.rollbacks += 1
        self.advance(0.5)
        return lexicon

    @property
    def state(self):
        return self.run.simulation.state

    @property
    def bout(self):
        return self.screen.director.bout

    def bots_move(self, skill=Skill.EXPERT):
        return self.run.simulation.rules.bot(self.state, skill)

    def letters_of(self, move):
        """What is typed for a word's input."""
        hand = self.state.duel.hand
        return "".join(letter or hand[place].letter or "2" for place, letter in picks_in(move[1:])).lower()

    def spell_bots_word(self, skill=Skill.EXPERT):
        """It is typed, and not submitted."""
        while (move := self.bots_move(skill))[0] != Verb.WORD:
            self.screen.act(move)
            self.settle()
        self.type(self.letters_of(move))

    def settle(self):
        """Until the animation is over, and a new scene takes keys."""
        while self.screen.is_animating and self.screen in self.stage.screens:
            self.stage.update(0.25)
        self.advance(DEAF_SECONDS + 0.4)

    def play_until(self, predicate, skill=Skill.EXPERT):
        """The bot plays through the screen."""
        while not predicate(self.state):
            assert not self.state.ending, "the run ended first"
            self.screen.act(self.bots_move(skill))
            self.stage.update(0.25)
        self.settle()
