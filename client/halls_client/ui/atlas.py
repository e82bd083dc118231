"""The drawings that ship with the client: their index, and their pages, each read when first needed."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import msgspec
from PIL import Image

from halls_client.ui.dyes import DYES, MARK, PATTERN_FOLDER, soak

VERSION = 1
ART_FOLDER = Path(__file__).parent.parent / "art"
PAGES_KEPT = 16

_READER = ThreadPoolExecutor(1, "atlas")
_pages: dict[Path, Future[Image.Image]] = {}
"""The one used longest ago comes first."""


class Sprite(msgspec.Struct, frozen=True):
    """A cell of a page, in page pixels; `scale` of them make one canvas unit."""

    page: str
    x: int
    y: int
    width: int
    height: int
    anchor_x: float
    anchor_y: float
    scale: float
    border: float = 0


class _Index(msgspec.Struct):
    version: int
    sprites: dict[str, Sprite]


class Atlas:
    def __init__(self, folder: Path = ART_FOLDER) -> None:
        index = msgspec.json.decode((folder / "atlas.json").read_bytes(), type=_Index)
        if index.version != VERSION:
            raise ValueError(f"The atlas in {folder} is version {index.version}, not {VERSION}.")
        self._folder = folder
        self._sprites = index.sprites

    def __contains__(self, name: str) -> bool:
        return name.partition(MARK)[0] in self._sprites

    def __getitem__(self, name: str) -> Sprite:
        sprite = self._sprites.get(name) or self._sprites.get(name.partition(MARK)[0])
        if sprite is None:
            raise KeyError(f"The atlas has no drawing named {name!r}.")
        return sprite

    def names(self, prefix: str) -> list[str]:
        return [name for name in self._sprites if name.startswith(prefix)]

    def read_ahead(self, *prefixes: str) -> None:
        """Starts on the pages of drawings so named. Decoding one would hold a frame up for 60 ms."""
        for prefix in prefixes:
            for name, sprite in self._sprites.items():
                if name.startswith(prefix):
                    _page(self._folder / sprite.page)

    def size(self, name: str) -> tuple[float, float]:
        sprite = self[name]
        return sprite.width / sprite.scale, sprite.height / sprite.scale

    def size_pixels(self, name: str, density: float) -> tuple[int, int]:
        sprite = self[name]
        width, height = (
            max(1, round(side * density / sprite.scale)) for side in (sprite.width, sprite.height)
        )
        return width, height

    def picture(self, name: str, density: float) -> Image.Image:
        """The drawing at `density` pixels a canvas unit, with premultiplied alpha."""
        picture = self._resampled(name, density)
        plain, _, dye = name.partition(MARK)
        if dye in DYES and PATTERN_FOLDER + plain in self._sprites:
            return soak(picture, self._resampled(PATTERN_FOLDER + plain, density), DYES[dye])
        return picture

    def _resampled(self, name: str, density: float) -> Image.Image:
        sprite = self[name]
        box = (sprite.x, sprite.y, sprite.x + sprite.width, sprite.y + sprite.height)
        cell = _page(self._folder / sprite.page, is_urgent=True).result().crop(box).convert("RGBa")
        return cell.resize(self.size_pixels(name, density), Image.Resampling.HAMMING)


def _page(path: Path, *, is_urgent: bool = False) -> Future[Image.Image]:
    """One that a frame is waiting for does not queue behind those that are being read ahead."""
    page = _pages.pop(path, None)
    if is_urgent and (page is None or page.cancel()):
        page = Future()
        page.set_result(_read_page(path))
    _pages[path] = page = page or _READER.submit(_read_page, path)
    if len(_pages) > PAGES_KEPT:
        _pages.pop(next(iter(_pages))).cancel()
    return page


def _read_page(path: Path) -> Image.Image:
    with Image.open(path) as page:
        return page.convert("RGBA")
