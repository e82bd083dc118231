"""The word in the making.

A typed letter that the hand lacks stays in it as a gap. Were it dropped, a quick typist's BLAST could be laid
as BAST.
"""

from typing import NamedTuple

from halls_client.lexicon.tiles import Face, Faces
from halls_client.ui import theme
from halls_shared.contract import Refused
from halls_shared.lexicon.dictionary import LONGEST_WORD
from halls_shared.lexicon.inputs import Pick
from halls_shared.lexicon.rules.damage import is_silenced
from halls_shared.lexicon.rules.run import Run
from halls_shared.lexicon.views.forecast import Forecast, forecast
from halls_shared.lexicon.views.spelling import pick_typed, preview

LONGEST = LONGEST_WORD + 3
LAST_LATIN = "\u017f"


class Gap(NamedTuple):
    letter: str
    reason: str


class Draft:
    """It is for one hand. Its attributes are worked out again at each change."""

    def __init__(self, run: Run, faces: Faces) -> None:
        self._run, self._faces, self._entries = run, faces, list[Pick | Gap]()
        self.hand = tuple(run.duel.hand)
        self._read()

    def __len__(self) -> int:
        return len(self._entries)

    @property
    def is_valid(self) -> bool:
        return not self.reason

    def type(self, character: str) -> None:
        """Raises `Refused` for what no tile can give, having kept a gap for it if it is a letter."""
        if len(self) == LONGEST:
            raise Refused("No hand makes a word so long.")
        try:
            self.add(pick_typed(self._run, self.picks, character))
        except Refused as refusal:
            if character.isalpha():
                self.add(Gap(character.upper()[0] if character <= LAST_LATIN else "?", str(refusal)))
            raise

    def add(self, entry: Pick | Gap) -> None:
        if len(self) < LONGEST:
            self._entries.append(entry)
            self._read()

    def take_back(self, position: int = -1) -> None:
        del self._entries[position]
        self._read()

    def clear(self) -> None:
        self._entries.clear()
        self._read()

    def _read(self) -> None:
        run, entries, is_silent = self._run, self._entries, is_silenced(self._run, self._run.hero)
        shown = preview(run, [entry for entry in entries if isinstance(entry, Pick)])
        gaps = [entry for entry in entries if isinstance(entry, Gap)]
        self.picks, self.word, self.has_gap = shown.picks, shown.word, bool(gaps)
        self.reason = gaps[0].reason if gaps else shown.reason
        self.forecast: Forecast | None = forecast(run, self.picks) if self.word and not gaps else None
        self.positions = {
            self.hand[one.place].id: at for at, one in enumerate(entries) if isinstance(one, Pick)
        }
        """Of each tile in it, by the tile's id."""
        letters = dict(self.picks)
        self.faces = tuple(
            self._faces.of(self.hand[entry.place], letters[entry.place], is_silent=is_silent)
            if isinstance(entry, Pick)
            else Face("lexicon/tile/socket", entry.letter, ink=theme.DANGER)
            for entry in entries
        )
