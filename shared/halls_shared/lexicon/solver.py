"""Finds the words in a hand, hardest-hitting first.

Damage depends on which tiles are used and not on their order, so it ranks the hand's subsets and then looks
each up as an anagram. The best word is found without looking at the rest.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from halls_shared.lexicon.dictionary import LONGEST_WORD, Dictionary, dictionary, everyday
from halls_shared.lexicon.inputs import Pick
from halls_shared.lexicon.rules.damage import base_damage, half_points, is_silenced, role_of, word_blow
from halls_shared.lexicon.rules.run import Run
from halls_shared.lexicon.schema import Role


class Find(NamedTuple):
    word: str
    picks: tuple[Pick, ...]
    damage: int


def finds(run: Run, words: Dictionary | None = None, longest: int = LONGEST_WORD) -> Iterator[Find]:
    """One word for each subset of the letters and wildcards that has any, with every 2x tile added."""
    content, hand = run.content, run.duel.hand
    valid = dictionary(content.words.dictionary)
    doubles = tuple(Pick(place) for place, tile in enumerate(hand) if role_of(content, tile) is Role.DOUBLE)
    for places in _subsets(run, longest):
        letters = "".join(hand[place].letter for place in places)
        anagrams = (words or valid).anagrams(letters, len(places) - len(letters))
        if word := next((word for word in anagrams if word in valid and word not in content.unsuggested), ""):
            picks = _spelled(run, word, places) + doubles
            yield Find(word, picks, word_blow(run, run.hero, [hand[pick.place] for pick in picks]).dealt)


def best_word(run: Run) -> Find | None:
    """Of two that hit as hard, the everyday word."""
    return max(
        filter(None, (next(finds(run, everyday()), None), next(finds(run), None))),
        key=lambda find: find.damage,
        default=None,
    )


def _subsets(run: Run, longest: int) -> list[tuple[int, ...]]:
    content, is_silent = run.content, is_silenced(run, run.hero)
    subsets: list[tuple[int, tuple[int, ...]]] = [(0, ())]
    for place, tile in enumerate(run.duel.hand):
        if role_of(content, tile) is not Role.DOUBLE:
            points = half_points(content, tile, is_silent)
            subsets += [(halves + points, (*places, place)) for halves, places in subsets]
    fitting = [subset for subset in subsets if run.balance.shortest_word <= len(subset[1]) <= longest]
    fitting.sort(key=lambda subset: -base_damage(subset[0], len(subset[1])))
    return [places for _, places in fitting]


def _spelled(run: Run, word: str, places: Sequence[int]) -> tuple[Pick, ...]:
    hand, left, picks = run.duel.hand, list(places), []
    for letter in word:
        own = [place for place in left if hand[place].letter == letter]
        left.remove(place := (own or [place for place in left if not hand[place].letter])[0])
        picks.append(Pick(place, "" if own else letter))
    return tuple(picks)
