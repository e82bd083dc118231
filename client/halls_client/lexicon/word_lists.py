"""Reads the word lists ahead of need, since that takes too long to land on a keystroke."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache

from halls_shared.lexicon.dictionary import dictionary, everyday

_READER = ThreadPoolExecutor(1, "words")


@cache
def read_ahead(sha256: str, *, with_anagrams: bool = False) -> Future[None]:
    """Only the solver needs the anagrams."""
    return _READER.submit(_read, sha256, with_anagrams)


def _read(sha256: str, with_anagrams: bool) -> None:
    dictionary(sha256).matching("")
    for words in dictionary(sha256), everyday():
        if with_anagrams:
            list(words.anagrams(""))
