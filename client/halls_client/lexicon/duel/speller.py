"""What the player's keys and clicks do in a duel."""

from collections.abc import Callable
from functools import partial

from halls_client.audio.names import TILE_PICKS
from halls_client.lexicon.duel.bout import Bout
from halls_client.ui import confirm
from halls_shared.contract import Input, Refused
from halls_shared.lexicon import inputs
from halls_shared.lexicon.inputs import Pick


class Speller:
    """Once the duel is decided, nothing here does anything."""

    def __init__(self, bout: Bout, act: Callable[[Input], None]) -> None:
        self._bout, self._act, self._sound = bout, act, bout.props.sound

    def type(self, character: str) -> None:
        if self._bout.is_open and not character.isspace():
            try:
                self._bout.draft.type(character)
            except Refused as refusal:
                self._bout.complain(str(refusal))
            else:
                self._added()

    def add(self, pick: Pick) -> None:
        self._bout.draft.add(pick)
        self._added()

    def toggle(self, slot: int) -> None:
        draft, tile = self._bout.draft, self._bout.rack.slots[slot]
        if self._bout.is_open and tile:
            if tile.id in draft.positions:
                self.take_back(draft.positions[tile.id])
            else:
                self.add(Pick(draft.hand.index(tile)))

    def take_back(self, position: int = -1) -> None:
        if self._has_tiles:
            self._bout.draft.take_back(position)
            self._removed()

    def clear(self) -> None:
        if self._has_tiles:
            self._bout.draft.clear()
            self._removed()

    def shuffle(self) -> None:
        if self._bout.is_open:
            self._bout.rack.shuffle()
            self._sound("shuffle")

    def submit(self) -> None:
        bout = self._bout
        if bout.is_open and bout.draft.is_valid:
            self._act(inputs.word(bout.draft.picks))
        elif bout.is_open:
            bout.complain(bout.draft.reason)

    def ask_to_redraw(self) -> None:
        bout, redraw = self._bout, partial(self._act, inputs.redraw())
        if not bout.is_open:
            return
        cost = (
            "It is free this time." if bout.free_redraws else "It costs your turn: your opponent will move."
        )
        question = f"You trade all your tiles for new ones. {cost}"
        confirm(
            bout.props.stage, "Redraw your hand?", question, "Redraw", redraw, danger=not bout.free_redraws
        )

    @property
    def _has_tiles(self) -> bool:
        return self._bout.is_open and len(self._bout.draft) > 0

    def _added(self) -> None:
        draft, self._bout.complaint = self._bout.draft, ""
        self._sound(TILE_PICKS[min(len(draft), len(TILE_PICKS)) - 1])
        if draft.is_valid:
            self._sound("valid-word")

    def _removed(self) -> None:
        self._bout.complaint = ""
        self._sound("unpick")
