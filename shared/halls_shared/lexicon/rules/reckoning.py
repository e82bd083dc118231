"""How a run stands: its score, and what it brings home."""

from msgspec import Struct, msgpack

from halls_shared.amounts import PERMILLE, scale
from halls_shared.lexicon.rules.run import Run
from halls_shared.lexicon.state import Ending, Entry
from halls_shared.outcome import Outcome, Part
from halls_shared.wording import counted


class Spoils(Struct, frozen=True, omit_defaults=True):
    """What an outcome tells `reward` beyond its parts."""

    words: tuple[Entry, ...] = ()


def outcome_of(run: Run) -> Outcome:
    """Words and health count as of the last duel won, so that nobody gains by giving up or dying sooner."""
    state = run.state
    if run.terms.ghost:
        return _ghost_outcome(run)
    spent = state.words_to_win
    parts: tuple[Part, ...] = (
        Part("duels", "Duels won", state.won, bits=4),
        Part("words", "Words", spent, bits=12, fewer_is_better=True),
        Part("health", "Health", state.health_at_last_win, bits=20),
        Part("dealt", "Next duel, %", 0 if state.ending is Ending.WON else _taken(run), bits=7),
        Part("best", "Best word's damage", max((entry.damage for entry in state.words), default=0)),
        Part("ascension", "Ascension", run.terms.ascension),
    )
    if run.terms.pays:
        parts += (Part("ink", "Ink earned", ink_earned(run)),)
    headline = (
        f"Won in {counted(spent, 'word')}" if state.ending is Ending.WON else counted(state.won, "duel")
    )
    return Outcome(state.ending or "", headline, parts, msgpack.encode(Spoils(tuple(state.words))))


def _ghost_outcome(run: Run) -> Outcome:
    state, words = run.state, counted(len(run.state.words), "word")
    parts = (
        Part("dealt", "Ghost's health taken, %", _taken(run), bits=7),
        Part("words", "Words", len(state.words), bits=12, fewer_is_better=True),
        Part("health", "Health left", run.hero.health, bits=20),
    )
    headline = {Ending.WON: f"Won in {words}", Ending.DIED: f"Lost in {words}", None: f"Turn {run.duel.turn}"}
    return Outcome(state.ending or "", headline[state.ending], parts)


def _taken(run: Run) -> int:
    duel = run.state.duel
    return (duel.foe.max_health - duel.foe.health) * 100 // duel.foe.max_health if duel else 0


def ink_earned(run: Run) -> int:
    ink, state = run.balance.ink, run.state
    plain = state.won * ink.duel + (state.ending is Ending.WON) * ink.victory
    return scale(plain, PERMILLE + run.terms.ascension * ink.ascension)
