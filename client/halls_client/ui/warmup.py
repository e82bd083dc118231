"""Prepares words and drawings ahead of need, a little each frame, so that no busy frame prepares many."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from halls_client.ui.fonts import pieces, rasterise
from halls_client.ui.painter import Painter
from halls_client.ui.sheet import SheetFullError
from halls_client.ui.theme import TextStyle

LETTERS_A_STEP = 2


class Warmup:
    """`drawings` are names, each with a scale that it will be painted at."""

    def __init__(
        self,
        painter: Painter,
        *,
        drawings: Sequence[tuple[str, float]] = (),
        texts: Sequence[tuple[str, TextStyle]] = (),
    ) -> None:
        self._painter, self._drawings, self._texts = painter, drawings, texts
        self._density = painter.viewport.scale
        self._steps = self._work()

    def step(self) -> bool:
        """Call it in frames that have time to spare. False once all is ready, until the window is resized."""
        if self._density != self._painter.viewport.scale:
            self._density, self._steps = self._painter.viewport.scale, self._work()
        return next(self._steps, False)

    def _work(self) -> Iterator[bool]:
        with suppress(SheetFullError):  # The next frame that needs room will clear the sheet.
            for name, scale in self._drawings:
                sheet, waiting = self._painter.sheet, len(self._painter.sheet.uploads)
                sheet.drawing(name, scale * self._density)
                if len(sheet.uploads) > waiting:  # One that was at hand already takes no turn.
                    yield True
        # The fonts keep what they rasterise, so words that never come take no room on the sheet.
        done = set()
        for text, style in self._texts:
            for piece in pieces(text, style.face):
                if piece.text != " " and (look := (piece, style.size, style.outline)) not in done:
                    done.add(look)
                    for outline in {0, style.outline}:
                        rasterise(piece, style.size * self._density, outline * self._density)
                    if len(piece.text) > 1 or len(done) % LETTERS_A_STEP == 0:
                        yield True
