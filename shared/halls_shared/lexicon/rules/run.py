"""A run's state together with its terms and content: the first argument of every rule and view."""

from halls_shared.contract import Event
from halls_shared.lexicon.rules.terms import Terms
from halls_shared.lexicon.schema import Content
from halls_shared.lexicon.state import Duel, Fighter, Side, State


class Run:
    """Lives for one step or one query, so nothing in it needs saving."""

    def __init__(self, terms: Terms, content: Content, state: State) -> None:
        self.terms, self.content, self.balance = terms, content, content.balance
        self.state, self.hero = state, state.hero
        self.events: list[Event] = []
        self.emit = self.events.append

    @property
    def duel(self) -> Duel:
        """That under way, or the one that ended the run."""
        assert self.state.duel is not None
        return self.state.duel

    def side_of(self, fighter: Fighter) -> Side:
        return Side.HERO if fighter is self.hero else Side.ENEMY

    def foe_of(self, fighter: Fighter) -> Fighter:
        return self.duel.foe if fighter is self.hero else self.hero
