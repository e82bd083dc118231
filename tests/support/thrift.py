"""Spares the tests work that none of them looks at. Benchmarks and screenshots go without it."""

from functools import cache, partial

from halls_client.ui import fonts, sheet, warmup
from tests.support.window import shared_atlas


class PromisedPicture:
    """Takes its room on the sheet at once, and is decoded and resampled only if a frame is rasterised."""

    def __init__(self, size, make):
        self.size, self._make = size, make

    def crop(self, box):
        return self._make().crop(box)


def put_off_pictures():
    atlas = shared_atlas()
    picture = atlas.picture
    atlas.picture = cache(
        lambda name, density: PromisedPicture(
            atlas.size_pixels(name, density), partial(picture, name, density)
        )
    )
    atlas.read_ahead = lambda *prefixes: None


def keep_all_lettering():
    """A process of tests shows more words, at more sizes, than the game's caches are meant to hold."""
    sheet.rasterise = warmup.rasterise = cache(fonts.rasterise.__wrapped__)
    for name in ("_glyph", "_advance_ems", "_length_ems", "_word_pieces"):
        setattr(fonts, name, cache(getattr(fonts, name).__wrapped__))
