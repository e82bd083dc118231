"""Whether some tiles of the hand make a word."""

from collections.abc import Sequence

from halls_shared.lexicon.dictionary import dictionary
from halls_shared.lexicon.inputs import Pick
from halls_shared.lexicon.rules.damage import role_of
from halls_shared.lexicon.rules.run import Run
from halls_shared.lexicon.schema import Role
from halls_shared.lexicon.state import Play


def play_of(run: Run, picks: Sequence[Pick]) -> Play:
    tiles = tuple(run.duel.hand[pick.place] for pick in picks)
    return Play("".join(tile.letter or pick.letter for tile, pick in zip(tiles, picks, strict=True)), tiles)


def why_not_lay(run: Run, picks: Sequence[Pick]) -> str:
    hand = run.duel.hand
    if not all(0 <= pick.place < len(hand) for pick in picks):
        return "You hold no such tile."
    if len({pick.place for pick in picks}) < len(picks):
        return "A tile can be used only once."
    if any(bool(letter) != (role_of(run.content, hand[place]) is Role.WILD) for place, letter in picks):
        return "A wildcard needs a letter, and no other tile takes one."
    return why_no_word(run, play_of(run, picks).word)


def why_no_word(run: Run, word: str) -> str:
    if len(word) < run.balance.shortest_word:
        return f"A word needs {run.balance.shortest_word} letters or more."
    if word in run.content.barred:
        return "That word can be a slur, so it is not played here."
    return "" if word in dictionary(run.content.words.dictionary) else f"{word} is not in the dictionary."
