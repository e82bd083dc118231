"""Lexicon Duel's dictionary: loading it in a new process, and finding the best word of a hand."""

import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from benches.figure import Figure
from halls_shared.lexicon import inputs
from halls_shared.lexicon.game import LEXICON, LexiconRules
from halls_shared.lexicon.solver import best_word
from halls_shared.lexicon.state import Tile
from halls_shared.library import Library

HANDS = 2000
LAUNCHES = 5
LOAD = """
import time, tracemalloc
from halls_shared.lexicon.dictionary import FILES, dictionary, everyday
started = time.perf_counter()
for words in (dictionary(*FILES), everyday()):
    list(words.anagrams("CAT")), words.matching("CAT")
print(time.perf_counter() - started, tracemalloc.get_traced_memory()[1])
"""
"""Both lists and all their indexes. It prints the seconds and, if it is traced, the most bytes held."""


def _load(*options: str) -> list[float]:
    return list(map(float, subprocess.check_output([sys.executable, *options, "-c", LOAD]).split()))


def _search_ms(library: Library, seed: int) -> float:
    header = library.challenge_header(LEXICON, seed)
    rules = LexiconRules(header, library.content(LEXICON, header.pack))
    rules.step(state := rules.start(), inputs.take_path(1))
    run = rules.bind(state)
    run.duel.hand[0] = Tile(run.duel.hand[0].id, kind="wild")
    started = time.thread_time()
    best_word(run)
    return (time.thread_time() - started) * 1000


def figures(folder: Path) -> Iterator[Figure]:
    seconds, megabytes = max(_load()[0] for _ in range(LAUNCHES)), _load("-X", "tracemalloc")[1] / 1e6
    yield Figure("Dictionary loaded", "0.5 s", f"{seconds:.2f} s", seconds < 0.5)
    yield Figure("Dictionary's memory", "40 MB", f"{megabytes:.0f} MB", megabytes < 40)
    library = Library([LEXICON])
    _search_ms(library, 0)
    times_ms = sorted(_search_ms(library, seed) for seed in range(HANDS))
    measured = f"{times_ms[-1]:.1f} ms (median {times_ms[HANDS // 2]:.1f})"
    yield Figure(f"Best word with a wildcard, slowest of {HANDS:,}", "5 ms", measured, times_ms[-1] < 5)
