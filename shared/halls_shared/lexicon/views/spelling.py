"""A word in the making, typed or clicked, and what laying it would do."""

import unicodedata
from collections.abc import Sequence
from string import ascii_letters
from typing import NamedTuple

from halls_shared.contract import Refused
from halls_shared.lexicon.dictionary import ANY_LETTER, dictionary, everyday
from halls_shared.lexicon.inputs import Pick
from halls_shared.lexicon.rules.damage import Blow, role_of, value_of, word_blow
from halls_shared.lexicon.rules.run import Run
from halls_shared.lexicon.rules.words import play_of, why_not_lay
from halls_shared.lexicon.schema import Role

SIGNS = {"?": Role.WILD, "*": Role.WILD, "2": Role.DOUBLE}
"""What can be typed for the tiles that bear no letter."""
_NAMES = {Role.WILD: "Wildcard", Role.DOUBLE: "2x tile"}


class Preview(NamedTuple):
    picks: tuple[Pick, ...]
    """With each open wildcard filled in, if any letter makes a word."""
    word: str
    reason: str
    """Why it cannot be laid, if it cannot."""
    blow: Blow


def pick_typed(run: Run, picks: Sequence[Pick], character: str) -> Pick:
    """The tile that one more character adds: the best that bears it, or else a wildcard. Raises `Refused`."""
    content, hand = run.content, run.duel.hand
    free = [place for place in range(len(hand)) if all(pick.place != place for pick in picks)]

    def with_role(role: Role) -> list[int]:
        return [place for place in free if role_of(content, hand[place]) is role]

    if character in SIGNS:
        if not (places := with_role(SIGNS[character])):
            raise Refused(f"You have no {_NAMES[SIGNS[character]]} left to use.")
        return Pick(places[0])
    if len(character) != 1 or character not in ascii_letters:
        shown = character.upper() if character.isalpha() and not character.upper().isascii() else "That"
        raise Refused(f"{shown} is not on any tile: use the plain letters A to Z.")
    letter, marked = character.upper(), run.duel.intent.marked if run.duel.intent else ()

    def merit(place: int) -> tuple[int, bool, bool]:
        return value_of(content, hand[place]), bool(hand[place].kind), hand[place].id in marked

    if own := [place for place in free if hand[place].letter == letter]:
        return Pick(max(own, key=merit))
    if wild := with_role(Role.WILD):
        return Pick(wild[0], letter)
    raise Refused(f"You have no {'other ' * any(tile.letter == letter for tile in hand)}{letter}.")


def picks_for(run: Run, text: str) -> tuple[Pick, ...]:
    """Reads a whole word in any case, passing over spaces. Raises `Refused` if it cannot be laid."""
    picks: list[Pick] = []
    for character in "".join(unicodedata.normalize("NFC", text).split()):
        picks.append(pick_typed(run, picks, character))
    if (shown := preview(run, picks)).reason:
        raise Refused(shown.reason)
    return shown.picks


def preview(run: Run, picks: Sequence[Pick]) -> Preview:
    """A wildcard's pick may lack its letter."""
    hand = run.duel.hand
    is_open = [not letter and role_of(run.content, hand[place]) is Role.WILD for place, letter in picks]
    marked = [
        pick._replace(letter=ANY_LETTER) if lacks else pick
        for pick, lacks in zip(picks, is_open, strict=True)
    ]
    pattern, tiles = play_of(run, marked).word, play_of(run, marked).tiles
    blow = word_blow(run, run.hero, tiles)
    if not any(is_open):
        return Preview(tuple(picks), pattern, why_not_lay(run, picks), blow)
    shown = pattern.replace(ANY_LETTER, "?")
    if len(pattern) < run.balance.shortest_word:
        return Preview(tuple(picks), shown, why_not_lay(run, marked), blow)
    if not (word := _completion(run, pattern)):
        return Preview(tuple(picks), shown, f"No letter makes {shown} a word.", blow)
    letters = (letter for letter, wanted in zip(word, pattern, strict=True) if wanted == ANY_LETTER)
    filled = [
        pick._replace(letter=next(letters)) if lacks else pick
        for pick, lacks in zip(picks, is_open, strict=True)
    ]
    return Preview(tuple(filled), word, "", blow)


def _completion(run: Run, pattern: str) -> str:
    fitting = dictionary(run.content.words.dictionary).matching(pattern)
    decent = [word for word in fitting if word not in run.content.unsuggested]
    return max(decent, key=everyday().__contains__, default="")
