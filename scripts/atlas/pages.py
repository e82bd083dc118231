"""Packs cells into pages, and writes the pages with the manifest that says where each cell lies."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageFilter

from atlas import patterns
from atlas.files import cached, write_atomically
from atlas.raster import GUTTER, PAGE_SIZE, Cell

MANIFEST_VERSION = 1
# The first matching prefix names a sprite's pages; without one, its top folder does. What is shown
# together is packed together, so that the hub opens without decoding the monsters.
GROUPS = {
    "fx/": "ui",
    "icon/": "ui",
    "delve/hero/": "heroes",
    "delve/portrait/": "heroes",
    "delve/enemy/": "figures",
    "delve/boss/": "figures",
    "delve/scene/": "scenes",
    "delve/subclass/": "subclasses",
    "delve/town/": "town",
    "delve/folk/": "folk",
    "delve/emblem/": "emblems",
    "dungeons/boss/": "dungeons-bosses",
    "dungeons/aura/": "dungeons-bosses",
    "dungeons/backdrop-ending": "dungeons-backdrop-ending",
}
# A dungeon shows one theme, so each has a page. Their emblems are listed side by side, and stay together.
THEMES = ("forest", "desert", "mountain", "underground", "ocean", "sky", "shadow", "final")
GROUPS |= {f"dungeons/{theme}/emblem": "dungeons" for theme in THEMES}
GROUPS |= {f"dungeons/{theme}/": f"dungeons-{theme}" for theme in THEMES}
# Large drawings that are shown one at a time get a page each.
SOLITARY_FOLDERS = {"backdrop", "sigil"}
# An opponent's poses share a page, so that its first wince does not wait for another to be decoded.
POSED_FOLDER = "lexicon/enemy/"
# Panels are stretched many times over, and would stretch the flaws of lossy compression with them.
# Patterns would leak dye.
LOSSLESS_GROUPS = ("ui", "-patterns")
QUALITY = 90


@dataclass
class Shelf:
    top: int
    height: int
    used_width: int = 0


@dataclass
class Page:
    name: str
    lossless: bool
    shelves: list[Shelf] = field(default_factory=list)
    placed: list[tuple[Cell, int, int]] = field(default_factory=list)

    @property
    def height(self) -> int:
        return sum(shelf.height for shelf in self.shelves)

    def place(self, cell: Cell) -> bool:
        """Puts a cell on the first shelf with room. Cells must come tallest first."""
        width, height = (side + 2 * GUTTER for side in cell.image.size)
        shelf = next((shelf for shelf in self.shelves if shelf.used_width + width <= PAGE_SIZE), None)
        if shelf is None:
            if self.height + height > PAGE_SIZE:
                return False
            shelf = Shelf(self.height, height)
            self.shelves.append(shelf)
        self.placed.append((cell, shelf.used_width + GUTTER, shelf.top + GUTTER))
        shelf.used_width += width
        return True


def pack(cells: list[Cell]) -> list[Page]:
    groups: dict[str, list[Page]] = defaultdict(list)
    for cell in sorted(cells, key=lambda cell: (-cell.image.height, cell.name)):
        group = _group(cell.name)
        pages = groups[group]
        if not any(page.place(cell) for page in pages):
            pages.append(Page(f"{group}-{len(pages)}.webp", lossless=group.endswith(LOSSLESS_GROUPS)))
            pages[-1].place(cell)
    return [page for pages in groups.values() for page in pages]


def write_atlas(pages: list[Page], out: Path, cache: Path) -> None:
    # Encoding is the slow step, so it all comes first: the files then change within a moment.
    files = {page.name: _encode(_paint(page), page.lossless, cache) for page in pages}
    files["atlas.json"] = _manifest(pages).encode()
    for name, content in files.items():
        write_atomically(out / name, content)
    for path in out.glob("*.webp"):
        if path.name not in files:
            path.unlink()


def _group(name: str) -> str:
    if name.startswith(patterns.FOLDER):
        return f"{_group(name.removeprefix(patterns.FOLDER))}-patterns"
    folders = name.split("/")
    if SOLITARY_FOLDERS.intersection(folders):
        return "-".join(folders)
    if name.startswith(POSED_FOLDER):
        return "-".join(folders).removesuffix("-hurt").removesuffix("-attack")
    return next((group for prefix, group in GROUPS.items() if name.startswith(prefix)), folders[0])


def _paint(page: Page) -> Image.Image:
    image = Image.new("RGBA", (max(shelf.used_width for shelf in page.shelves), page.height))
    for cell, x, y in page.placed:
        image.paste(_extrude(_bleed(cell.image)), (x - GUTTER, y - GUTTER))
    return image


def _bleed(image: Image.Image) -> Image.Image:
    """Colours the clear pixels next to the ink, or filtering would mix their black into its edge."""
    alpha = image.getchannel("A")
    bled = image.convert("RGBa").filter(ImageFilter.BoxBlur(2)).convert("RGBA")
    bled.paste(image, mask=alpha.point(lambda value: 255 if value else 0))
    bled.putalpha(alpha)
    return bled


def _extrude(image: Image.Image) -> Image.Image:
    """Repeats the outermost pixels across the gutter, so that a stretched cell keeps a solid edge."""
    for _axis in range(2):
        width, height = image.size
        wider = Image.new("RGBA", (width + 2 * GUTTER, height))
        wider.paste(image, (GUTTER, 0))
        for step in range(GUTTER):
            wider.paste(image.crop((0, 0, 1, height)), (step, 0))
            wider.paste(image.crop((width - 1, 0, width, height)), (GUTTER + width + step, 0))
        image = wider.transpose(Image.Transpose.TRANSPOSE)
    return image


def _encode(image: Image.Image, lossless: bool, cache: Path) -> bytes:
    def encode() -> bytes:
        buffer = BytesIO()
        # Without `exact`, WebP discards the colour under clear pixels.
        image.save(buffer, "WEBP", lossless=lossless, quality=QUALITY, exact=True)
        return buffer.getvalue()

    return cached(cache, f"{image.size} {lossless} {QUALITY}".encode() + image.tobytes(), encode)


def _manifest(pages: list[Page]) -> str:
    """One sprite a line, so that a diff shows which ones moved."""
    lines = []
    for page in pages:
        for cell, x, y in page.placed:
            entry = {
                "page": page.name,
                "x": x,
                "y": y,
                "width": cell.image.width,
                "height": cell.image.height,
                "anchor_x": cell.anchor_x,
                "anchor_y": cell.anchor_y,
                "scale": cell.scale,
            }
            if cell.border is not None:
                entry["border"] = cell.border
            lines.append(f"{json.dumps(cell.name)}: {json.dumps(entry)}")
    sprites = ",\n".join(sorted(lines))
    return f'{{"version": {MANIFEST_VERSION}, "sprites": {{\n{sprites}\n}}}}\n'
