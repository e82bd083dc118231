"""What a bot sees of Lexicon Duel, and how it spells a word."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field

from halls_client.api.records import Fighter, Move, Option
from halls_shared.contract import Refused
from halls_shared.lexicon import inputs
from halls_shared.lexicon.rules import rewards
from halls_shared.lexicon.rules.chart import node_at, open_lanes
from halls_shared.lexicon.rules.damage import role_of
from halls_shared.lexicon.rules.run import Run
from halls_shared.lexicon.schema import Role
from halls_shared.lexicon.state import Stage, Tile
from halls_shared.lexicon.views.notes import threat
from halls_shared.lexicon.views.spelling import picks_for, preview

_SIGNS = {Role.WILD: "?", Role.DOUBLE: "2"}


@dataclass(frozen=True)
class LexiconView:
    hero: Fighter
    enemy: Fighter | None
    hand: str
    options: tuple[Option, ...]
    _run: Run = field(repr=False, compare=False)

    def word(self, text: str) -> Move:
        """Raises `Refused` unless the hand can lay it."""
        return inputs.word(self._picks(text))

    def damage(self, text: str) -> int:
        """What `word(text)` would deal. It raises the same."""
        return preview(self._run, self._picks(text)).blow.dealt

    def _picks(self, text: str) -> tuple[inputs.Pick, ...]:
        if self.enemy is None:
            raise Refused("Words are laid in a duel.")
        return picks_for(self._run, text)


def view_of(run: Run) -> LexiconView:
    hero = Fighter(0, "Hero", run.hero.health, run.hero.max_health)
    if run.state.stage is not Stage.DUEL:
        return LexiconView(hero, None, "", tuple(_options(run)), run)
    duel = run.duel
    name = run.content.enemy[duel.enemy].name if duel.enemy else "Ghost"
    return LexiconView(
        hero,
        Fighter(1, name, duel.foe.health, duel.foe.max_health, threat(run).damage),
        "".join(_sign(run, tile) for tile in duel.hand),
        tuple(_options(run)),
        Run(run.terms, run.content, deepcopy(run.state)),
    )


def _sign(run: Run, tile: Tile) -> str:
    return tile.letter or _SIGNS[role_of(run.content, tile)]


def _options(run: Run) -> Iterator[Option]:
    content, state, seed = run.content, run.state, run.terms.seed
    if state.stage is Stage.DUEL:
        yield Option("redraw", "Redraw", inputs.redraw())
    elif state.stage is Stage.MAP:
        for lane in open_lanes(content, seed, state.trail):
            node = node_at(content, seed, state.won, lane)
            name = f"{'Elite ' * node.is_elite}{content.enemy[node.enemy].name}"
            yield Option("path", name, inputs.take_path(lane))
    elif state.stage is Stage.REWARD:
        for offer, tile in enumerate(rewards.offers(run)):
            yield Option("take", f"{content.kind[tile.kind].name} {tile.letter}".strip(), inputs.take(offer))
        for place, tile in enumerate(rewards.next_hand(run)):
            if not rewards.why_not_upgrade(run, place):
                yield Option("upgrade", _sign(run, tile), inputs.upgrade(place))
            yield Option("remove", _sign(run, tile), inputs.remove(place))
        yield Option("skip", "Skip", inputs.skip())
