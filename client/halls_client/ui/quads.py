"""A frame as the renderer takes it: quads in the order of painting, in batches that are layers."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from struct import Struct
from typing import NamedTuple, Self, TypeVarTuple

from halls_client.ui.fonts import CAP_HEIGHT_EMS, text_width
from halls_client.ui.geometry import Anchor, Rect
from halls_client.ui.theme import TextStyle

VERTEX = Struct("<2f4f4f3Bx4f12x")
"""Origin, extent, texels, tint, then angle, opacity, flash and glow. A quad repeats it for each corner."""
PANEL_VERTEX = Struct("<2f4f4f3Bx4f3f")
"""The same, and the border that is not stretched: its width in pixels, and in texels across and down."""
Shown = TypeVarTuple("Shown")


class Batch(NamedTuple):
    """Quads that share a shift, an opacity and a clip, and so make one draw call."""

    dx: float
    dy: float
    opacity: float
    clip: Rect
    quads: list[bytes]


class PaintedText(NamedTuple):
    text: str
    rect: Rect
    clip: Rect
    truncated: bool


@dataclass(slots=True)
class Recording:
    """What `recall` last painted in one place, and from what."""

    source: object = None
    quads: bytes = b""


class QuadStream:
    """`Painter` adds the calls that make the quads."""

    def __init__(self) -> None:
        self.batches: list[Batch] = []
        self.transcript: list[PaintedText] | None = None
        """Set it to a list to learn what text is painted, and where."""
        self._edition = 0
        """Rises when the same calls may make other quads, which outdates every recording."""

    def recall(self, recording: Recording, draw: Callable[[Self, *Shown], None], *shown: *Shown) -> None:
        """Calls `draw(painter, *shown)`, or repeats its quads if that is the call that was recorded.

        `draw` must paint from its arguments and the settings alone, and they must not be changed in place.
        """
        source = (self._edition, draw, shown)
        if source == recording.source and self.transcript is None:
            self._add(recording.quads)
            return
        batch = self.batches[-1]
        first = len(batch.quads)
        draw(self, *shown)
        if self.batches[-1] is batch:  # What opens a layer is not recorded.
            recording.source, recording.quads = source, b"".join(batch.quads[first:])

    @contextmanager
    def layer(
        self, dx: float = 0, dy: float = 0, *, opacity: float = 1, clip: Rect | None = None
    ) -> Iterator[None]:
        """Shift, fade or clip all that is painted inside. Each layer costs a draw call or two."""
        outer = self.batches[-1]
        clip = outer.clip.overlap(clip.moved(outer.dx, outer.dy)) if clip else outer.clip
        self._open(outer.dx + dx, outer.dy + dy, outer.opacity * opacity, clip)
        yield
        self._open(outer.dx, outer.dy, outer.opacity, outer.clip)

    def replay(self, batches: list[Batch], opacity: float) -> None:
        """Paint again what an earlier frame painted."""
        with self.layer():
            self.batches += [batch._replace(opacity=batch.opacity * opacity) for batch in batches]

    def _open(self, dx: float, dy: float, opacity: float, clip: Rect) -> None:
        quads: list[bytes] = []
        self.batches.append(Batch(dx, dy, opacity, clip, quads))
        self._add = quads.append

    def _transcribe(
        self, text: str, x: float, y: float, style: TextStyle, anchor: Anchor, *, truncated: bool
    ) -> None:
        if self.transcript is not None and text.strip():
            batch, width, height = self.batches[-1], text_width(text, style), style.size * CAP_HEIGHT_EMS
            middle = y + style.line_height * (0.5 - anchor.y)
            rect = Rect(x - width * anchor.x, middle - height / 2, width, height).moved(batch.dx, batch.dy)
            self.transcript.append(PaintedText(text, rect, batch.clip, truncated))
