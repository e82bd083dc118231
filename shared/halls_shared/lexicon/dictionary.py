"""The word lists. Each is read on first use, once a process, and holds its words in capitals.

Anagrams are found by giving each letter a prime: a word's key is the product of its letters' primes.
"""

import gzip
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from importlib.resources import files
from itertools import combinations_with_replacement
from math import prod
from string import ascii_uppercase

FILES = {"3f16130220645692ed49c7134e24a18504c2ca55b3c012f7290e3e77c63b1a89": "enable.txt.gz"}
"""By the SHA-256 of their text, which is how a content pack names one. A released list never changes."""
LONGEST_WORD = 9
"""No hand holds more tiles, so longer words are not kept."""
ANY_LETTER = "."

_PRIMES = dict(
    zip(ascii_uppercase, [n for n in range(2, 102) if all(n % d for d in range(2, n))], strict=True)
)


class Dictionary:
    def __init__(self, words: Sequence[str]) -> None:
        self._ordered = [word for word in words if len(word) <= LONGEST_WORD]
        self._words = frozenset(self._ordered)

    def __contains__(self, word: object) -> bool:
        return word in self._words

    def anagrams(self, letters: str, blanks: int = 0) -> Iterator[str]:
        """The words that use all of these letters, and so many others."""
        index, key = self._by_key, _key(letters)
        for filling in _fillings(blanks):
            yield from index.get(key * filling, ())

    def matching(self, pattern: str) -> list[str]:
        """The words that fit capitals and `ANY_LETTER`s, in alphabetical order."""
        return re.findall(f"^{pattern}$", self._by_length.get(len(pattern), ""), re.MULTILINE)

    @cached_property
    def _by_key(self) -> dict[int, tuple[str, ...]]:
        index: dict[int, tuple[str, ...]] = {}
        for word in self._ordered:
            key = _key(word)
            index[key] = (*index.get(key, ()), word)
        return index

    @cached_property
    def _by_length(self) -> dict[int, str]:
        lines = defaultdict(list)
        for word in self._ordered:
            lines[len(word)].append(word)
        return {length: "\n".join(words) for length, words in lines.items()}


def _key(letters: str) -> int:
    return prod(map(_PRIMES.__getitem__, letters))


def _fillings(blanks: int) -> Iterator[int]:
    return map(prod, combinations_with_replacement(_PRIMES.values(), blanks))


def text_of(name: str) -> bytes:
    return gzip.decompress(files("halls_shared.lexicon").joinpath("words", name).read_bytes())


@cache
def _read(name: str) -> Dictionary:
    return Dictionary(text_of(name).decode("ascii").upper().split())


def dictionary(sha256: str) -> Dictionary:
    return _read(FILES[sha256])


def everyday() -> Dictionary:
    """The words that most people know. No result depends on it: it is for bots and for filling wildcards."""
    return _read("everyday.txt.gz")
