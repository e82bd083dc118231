"""Measures and rasterises text with FreeType.

Text is handled in pieces: a word, a single digit or stop, or a single character that the face lacks. Words
keep their kerning and have one picture wherever they stand in a sentence, and a number that changes each
frame reuses ten. Widths come from one large reference size, so a layout is the same in every window.
"""

import re
from functools import lru_cache
from itertools import accumulate, pairwise
from math import ceil
from typing import NamedTuple

import fontpkg  # type: ignore[import-untyped]
from PIL import Image, ImageDraw, ImageFont

from halls_client.ui.theme import Face, TextStyle

FAMILIES = {
    Face.TITLE: ("Cinzel", 700),
    Face.REGULAR: ("Lato", 400),
    Face.BOLD: ("Lato", 700),
    Face.HEAVY: ("Lato", 900),
}
CAP_HEIGHT_EMS = 0.72
CODE_BOX_EMS = 1.15
SPACE_EMS = 0.29
REFERENCE_PIXELS = 256
NEVER_A_CHARACTER = "\uffff"
PIECE = re.compile(r"[0-9.:!]|\s|[^0-9.:!\s]{1,24}")


class Piece(NamedTuple):
    text: str
    face: Face | None
    """None for a character that no font has, which is drawn as its code in a box."""
    width_ems: float


class Stamp(NamedTuple):
    """A piece's coverage, and where its corner lies from the pen on the baseline."""

    mask: Image.Image
    left_pixels: int
    top_pixels: int


@lru_cache(maxsize=8192)
def pieces(text: str, face: Face) -> tuple[Piece, ...]:
    return tuple(piece for word in PIECE.findall(text) for piece in _word_pieces(word, face))


def text_width(text: str, style: TextStyle) -> float:
    return _width_ems(text, style.face) * style.size


@lru_cache(maxsize=2048)
def rasterise(piece: Piece, size_pixels: float, outline_pixels: float) -> Stamp:
    # Small text is drawn large and reduced, because hinting would change its width.
    factor = 3 if size_pixels < 24 else 2
    size, outline = max(4, size_pixels * factor), outline_pixels * factor
    if piece.face is None:
        return _code_box(piece.text, size, factor, filled=outline > 0)
    pens = accumulate(_advances_ems(piece.text, piece.face), initial=0.0)
    glyphs = [_glyph(character, piece.face, size, outline) for character in piece.text]
    placed = [
        (glyph, round(pen * size) + glyph.left_pixels) for glyph, pen in zip(glyphs, pens, strict=False)
    ]
    left, top = min(x for _, x in placed) // factor, min(glyph.top_pixels for glyph in glyphs) // factor
    right = max(x + glyph.mask.width for glyph, x in placed) // factor + 1
    bottom = max(glyph.top_pixels + glyph.mask.height for glyph in glyphs) // factor + 1
    mask = Image.new("L", ((right - left) * factor, (bottom - top) * factor))
    for glyph, x in placed:
        mask.paste(255, (x - left * factor, glyph.top_pixels - top * factor), glyph.mask)
    return Stamp(mask.reduce(factor), left, top)


@lru_cache(maxsize=8192)
def _glyph(character: str, face: Face, size: float, outline: float) -> Stamp:
    """Words are put together from these, as FreeType takes a millisecond to draw one whole."""
    font = _font(face, size)
    left, top, right, bottom = map(round, font.getbbox(character, anchor="ls", stroke_width=outline))
    mask = Image.new("L", (right - left + 2, bottom - top + 2))
    ImageDraw.Draw(mask).text((1 - left, 1 - top), character, 255, font, anchor="ls", stroke_width=outline)
    return Stamp(mask, left - 1, top - 1)


def _advances_ems(word: str, face: Face) -> list[float]:
    """From each character to the next."""
    return [
        *(_advance_ems(first, second, face) for first, second in pairwise(word)),
        _advance_ems(word[-1], "", face),
    ]


@lru_cache(maxsize=8192)
def _advance_ems(character: str, following: str, face: Face) -> float:
    # Shaping takes ten times as long, so it is kept for where kerning shows: in titles, and after capitals.
    shaped = face is Face.TITLE or character.isupper()
    return _length_ems(character + following, face, shaped) - _length_ems(following, face, shaped)


@lru_cache(maxsize=1024)
def _length_ems(text: str, face: Face, shaped: bool) -> float:
    return _font(face, REFERENCE_PIXELS, shaped=shaped).getlength(text) / REFERENCE_PIXELS


def _code_box(character: str, size: float, factor: int, *, filled: bool) -> Stamp:
    side = ceil(size * (CODE_BOX_EMS - 0.08))
    mask = Image.new("L", (side, side), 255 if filled else 0)
    draw = ImageDraw.Draw(mask)
    draw.rectangle((0, 0, side - 1, side - 1), outline=255 if filled else 130, width=factor)
    code = f"{ord(character):04X}"
    half = len(code) // 2
    font = _font(Face.HEAVY, size * 0.52)
    for row, baseline in ((code[:half], 0.47), (code[half:], 0.88)):
        draw.text((side / 2, side * baseline), row, 255, font, anchor="ms")
    return Stamp(mask.reduce(factor), 0, -round(size * 0.9 / factor))


@lru_cache(maxsize=8192)
def _width_ems(text: str, face: Face) -> float:
    return sum(piece.width_ems for piece in pieces(text, face))


@lru_cache(maxsize=8192)
def _word_pieces(word: str, face: Face) -> tuple[Piece, ...]:
    if word.isspace():
        return (Piece(" ", face, SPACE_EMS),)
    for candidate in (face, Face.BOLD):
        if all(_has_glyph(candidate, character) for character in word):
            return (Piece(word, candidate, sum(_advances_ems(word, candidate))),)
    if len(word) == 1:
        return (Piece(word, None, CODE_BOX_EMS),)
    return tuple(piece for character in word for piece in _word_pieces(character, face))


@lru_cache(maxsize=8192)
def _has_glyph(face: Face, character: str) -> bool:
    if not character.isprintable():
        return False
    return character.isascii() or _shape(face, character) != _shape(face, NEVER_A_CHARACTER)


def _shape(face: Face, character: str) -> bytes:
    picture = Image.new("L", (32, 32))
    ImageDraw.Draw(picture).text((4, 0), character, 255, _font(face, 24))
    return picture.tobytes()


@lru_cache(maxsize=96)
def _font(face: Face, size_pixels: float, *, shaped: bool = False) -> ImageFont.FreeTypeFont:
    family, weight = FAMILIES[face]
    engine = None if shaped else ImageFont.Layout.BASIC
    font = ImageFont.truetype(fontpkg.path(family, weight), size_pixels, layout_engine=engine)
    if face is Face.TITLE:
        font.set_variation_by_axes([weight])
    return font
