"""The table of inputs: when each is allowed, why it may be refused, and what it does."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from halls_shared.contract import Input, Refused
from halls_shared.lexicon.inputs import Verb, picks_in
from halls_shared.lexicon.rules import duels, rewards, words
from halls_shared.lexicon.rules.run import Run
from halls_shared.lexicon.state import Stage


class Rule(NamedTuple):
    stage: Stage
    numbers: int | None
    """None is any number of them."""
    do: Callable[..., None]
    why_not: Callable[..., str] = lambda run: ""
    cost_ms: int = 50


def _why_not_lay(run: Run, *numbers: int) -> str:
    picks = picks_in(numbers)
    return "You hold no such tile." if picks is None else words.why_not_lay(run, picks)


def _lay(run: Run, *numbers: int) -> None:
    duels.lay(run, picks_in(numbers) or ())


_RULES: Mapping[int, Rule] = {
    Verb.PATH: Rule(Stage.MAP, 1, duels.enter, duels.why_not_enter),
    Verb.WORD: Rule(Stage.DUEL, None, _lay, _why_not_lay, cost_ms=200),
    Verb.REDRAW: Rule(Stage.DUEL, 0, duels.redraw),
    Verb.TAKE: Rule(Stage.REWARD, 1, rewards.take, rewards.why_not_take),
    Verb.UPGRADE: Rule(Stage.REWARD, 1, rewards.upgrade, rewards.why_not_upgrade),
    Verb.REMOVE: Rule(Stage.REWARD, 1, rewards.remove, rewards.why_not_remove),
    Verb.SKIP: Rule(Stage.REWARD, 0, rewards.move_on),
}
_NOT_NOW = {
    Stage.MAP: "Choose your next duel first.",
    Stage.DUEL: "You cannot do that in a duel.",
    Stage.REWARD: "Choose your reward first.",
    Stage.OVER: "The run is over.",
}


def why_not(run: Run, move: Input) -> str:
    """The sentence that refuses an input, or nothing if it is legal."""
    rule = _RULES.get(move[0]) if move else None
    if rule is None or rule.numbers not in (None, len(move) - 1):
        return "Lexicon Duel has no such move."
    return rule.why_not(run, *move[1:]) if run.state.stage is rule.stage else _NOT_NOW[run.state.stage]


def play(run: Run, move: Input) -> None:
    if reason := why_not(run, move):
        raise Refused(reason)
    _RULES[move[0]].do(run, *move[1:])
    run.state.elapsed_ms += _RULES[move[0]].cost_ms
