"""Sets up runs of Lexicon Duel with any hand and any enemy."""

from functools import partial

from halls_shared.contract import Header
from halls_shared.lexicon import inputs
from halls_shared.lexicon.game import LEXICON
from halls_shared.lexicon.loadout import write_loadout
from halls_shared.lexicon.rules import enemies
from halls_shared.lexicon.rules.chart import open_lanes
from halls_shared.lexicon.schema import Content
from halls_shared.lexicon.state import Stage, Tile
from halls_shared.lexicon.views.spelling import picks_for
from halls_shared.library import bundled_pack
from halls_shared.simulation import Simulation
from tests.support.editing import edit_content

CONTENT = bundled_pack(LEXICON).read(Content)
edited = partial(edit_content, LEXICON)


def tiles(text, **kinds):
    """`?` is a wildcard and `2` the 2x tile. `V="venom"` makes each V special. Their ids are in no deck."""
    special = {"?": "wild", "2": "double"}
    return [
        Tile(500 + at, "", special[sign]) if sign in special else Tile(500 + at, sign, kinds.get(sign, ""))
        for at, sign in enumerate(text)
    ]


class Lexicon(Simulation):
    def __init__(self, seed=1, level=0, modifiers=(), ghost=b"", content=CONTENT, mode="run"):
        header = Header("lexicon", mode, 1, "", seed, write_loadout(level), modifiers, ghost)
        super().__init__(LEXICON, header, content)

    @property
    def run(self):
        return self.rules.bind(self.state)

    @property
    def hero(self):
        return self.state.hero

    @property
    def duel(self):
        return self.state.duel

    def go_on(self):
        """To the next duel, by no reward and the first path."""
        if self.state.stage is Stage.REWARD:
            self.step(inputs.skip())
        self.step(inputs.take_path(open_lanes(self.content, self.header.seed, self.state.trail)[0]))
        return self

    def against(self, enemy, health=10_000):
        self.go_on().duel.enemy, self.duel.next_move = enemy, 0
        self.duel.foe.health = self.duel.foe.max_health = health
        enemies.announce(self.run)
        return self

    def holding(self, text, **kinds):
        self.duel.hand = tiles(text, **kinds)
        return self

    def lay(self, text):
        return self.step(inputs.word(picks_for(self.run, text)))

    def say(self, word, **kinds):
        """Lays a word, with just the tiles for it."""
        return self.holding(word, **kinds).lay(word)

    def win(self):
        self.duel.foe.health = 1
        return self.say("CAT")
