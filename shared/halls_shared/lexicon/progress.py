"""The account's side: wins, ascension levels, best words, and the ink that buys tile sets."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum

import msgspec
from msgspec import Struct, field

from halls_shared.contract import Award, Command, Departure, Refused, refuse_for
from halls_shared.documents import read_progress
from halls_shared.lexicon.loadout import top_level, write_loadout
from halls_shared.lexicon.rules.reckoning import Spoils
from halls_shared.lexicon.schema import Content
from halls_shared.lexicon.state import Ending
from halls_shared.modes import Mode
from halls_shared.outcome import Outcome, Part
from halls_shared.purse import PurseRules
from halls_shared.vetting import chosen, vet, vet_ids, vet_limits, vet_sizes

VERSION = 1
INK = "ink"
BEST_WORDS = 10
CONFIRMATION = "erase"
"""The target of a fresh start, so that no stray command can be one."""


class Trophy(StrEnum):
    LICH = "lich"
    FULL_RACK = "full-rack"
    RARE_LETTER = "rare-letter"
    SUMMIT = "summit"


TROPHY_NAMES: dict[str, str] = {
    Trophy.LICH: "The Last Word",
    Trophy.FULL_RACK: "Full Rack",
    Trophy.RARE_LETTER: "Rare Edition",
    Trophy.SUMMIT: "Magnum Opus",
}


class BestWord(Struct, frozen=True):
    word: str
    damage: int


class Progress(Struct):
    version: int = VERSION
    runs: int = 0
    wins: int = 0
    most_duels: int = 0
    fewest_words: int = 0
    """Of a won run."""
    words_played: int = 0
    best_words: list[BestWord] = field(default_factory=list)
    """Hardest-hitting first, each word once."""
    longest_word: str = ""
    opened: int = 0
    """The highest ascension level that may be chosen."""
    ascension: int = 0
    """That chosen for the next run."""
    ink: int = 0
    tile_sets: list[str] = field(default_factory=list)
    tile_set: str = ""
    """Unset, it is the content's first."""
    trophies: list[str] = field(default_factory=list)


def public_records(progress: Progress) -> tuple[Part, ...]:
    return (
        Part("wins", "Runs won", progress.wins),
        Part("ascension", "Ascension opened", progress.opened),
        Part("damage", "Best word's damage", max((best.damage for best in progress.best_words), default=0)),
        Part("words", "Words played", progress.words_played),
    )


class LexiconProgress(PurseRules[Content, Progress]):
    currency = INK

    def new(self, now_ms: int) -> Progress:
        return Progress()

    def load(self, document: bytes) -> Progress:
        return read_progress(document, Progress, VERSION, "Lexicon Duel")

    def vet(self, progress: Progress, now_ms: int) -> None:
        vet_sizes(progress)
        vet_ids(
            {
                "tile_sets": (progress.tile_sets, self.content.tile_set),
                "tile_set": (chosen(progress.tile_set), self.content.tile_set),
                "trophies": (progress.trophies, TROPHY_NAMES),
            }
        )
        vet_limits(
            {
                "opened": (progress.opened, top_level(self.content)),
                "ascension": (progress.ascension, progress.opened),
                "best_words": (len(progress.best_words), BEST_WORDS),
            }
        )
        words = [*chosen(progress.longest_word), *(best.word for best in progress.best_words)]
        vet(all(word.isascii() and word.isalpha() for word in words), "best_words", "has what is no word")

    def highest(self, progress: Progress) -> int:
        """No more than the content has, which a host may have cut."""
        return min(progress.opened, top_level(self.content))

    def level(self, progress: Progress) -> int:
        return min(progress.ascension, self.highest(progress))

    def owns(self, progress: Progress, name: str) -> bool:
        return name in self.content.tile_set and name in (self.content.tile_sets[0].id, *progress.tile_sets)

    def why_not_buy(self, progress: Progress, name: str) -> str:
        if name not in self.content.tile_set:
            return "Lexicon Duel has no such tile set."
        if self.owns(progress, name):
            return "Those tiles are yours already."
        return self.why_not_pay(progress, self.content.tile_set[name].price)

    def apply(self, progress: Progress, command: Command, now_ms: int, luck: int) -> None:
        """Choose an `ascension` level, `buy` or `use` a tile set, or `start-afresh`."""
        match command:
            case Command("ascension", "", (int(level),)):
                if not 0 <= level <= self.highest(progress):
                    raise Refused(f"You have opened the levels up to {self.highest(progress)}.")
                progress.ascension = level
            case Command("buy", name, ()):
                refuse_for(self.why_not_buy(progress, name))
                progress.ink -= self.content.tile_set[name].price
                progress.tile_sets.append(name)
                progress.tile_set = name
            case Command("use", name, ()):
                if not self.owns(progress, name):
                    raise Refused("You do not have those tiles.")
                progress.tile_set = name
            case Command("start-afresh", target, ()) if target == CONFIRMATION:
                for name, value in msgspec.structs.asdict(Progress()).items():
                    setattr(progress, name, value)
            case _:
                raise Refused("Lexicon Duel has no such command.")

    def begin(self, progress: Progress, mode: Mode, choices: Mapping[str, str]) -> Departure:
        if choices:
            raise Refused("A run of Lexicon Duel takes no choices: its level is set by `ascension`.")
        return Departure(write_loadout(self.level(progress)))

    def reward(self, progress: Progress, outcome: Outcome) -> Sequence[Award]:
        entries = msgspec.msgpack.decode(outcome.spoils, type=Spoils).words
        self.give(progress, INK, outcome.value("ink"))
        progress.runs += 1
        progress.most_duels = max(progress.most_duels, outcome.value("duels"))
        progress.words_played += len(entries)
        progress.longest_word = max([progress.longest_word, *(entry.word for entry in entries)], key=len)
        awards = list(_note_words(progress, [BestWord(entry.word, entry.damage) for entry in entries]))
        if outcome.ending == Ending.WON:
            awards += self._note_win(progress, outcome)
        earned = self._trophies(outcome, [entry.word for entry in entries])
        firsts = [trophy.value for trophy in earned if trophy not in progress.trophies]
        progress.trophies += firsts
        return awards + [Award("trophy", name) for name in firsts]

    def _note_win(self, progress: Progress, outcome: Outcome) -> Iterator[Award]:
        progress.wins += 1
        progress.fewest_words = min(progress.fewest_words or outcome.value("words"), outcome.value("words"))
        if outcome.value("ascension") == progress.opened < top_level(self.content):
            progress.opened = progress.ascension = progress.opened + 1
            yield Award("ascension", str(progress.opened))

    def _trophies(self, outcome: Outcome, words: Sequence[str]) -> list[Trophy]:
        content, is_won = self.content, outcome.ending == Ending.WON
        deeds = {
            Trophy.LICH: is_won,
            Trophy.FULL_RACK: any(len(word) >= content.balance.hand for word in words),
            Trophy.RARE_LETTER: any(letter in word for word in words for letter in content.deck.celebrated),
            Trophy.SUMMIT: is_won and outcome.value("ascension") == top_level(content),
        }
        return [trophy for trophy, is_done in deeds.items() if is_done]


def _note_words(progress: Progress, played: Sequence[BestWord]) -> Iterator[Award]:
    before, best = progress.best_words[:1], dict[str, BestWord]()
    for one in sorted([*progress.best_words, *played], key=lambda one: -one.damage):
        best.setdefault(one.word, one)
    progress.best_words = list(best.values())[:BEST_WORDS]
    if progress.best_words[:1] != before:
        yield Award("word", progress.best_words[0].word)
