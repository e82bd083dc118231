"""How a tile looks, wherever it is drawn."""

from collections.abc import Callable
from typing import NamedTuple, Unpack

from halls_client.ui import RIGHT, Clickable, Painter, Row, Widget, theme, tip
from halls_client.ui.buttons import ClickOptions
from halls_client.ui.theme import Color, TextStyle
from halls_shared.lexicon.rules.damage import half_points, role_of
from halls_shared.lexicon.schema import Content, Role, TileSet
from halls_shared.lexicon.state import Tile
from halls_shared.lexicon.views.forecast import points
from halls_shared.lexicon.views.notes import tile_note

TILE_WIDTH, TILE_HEIGHT = 80, 90
DARK_INK, PALE_INK = theme.rgb("#2a1a20"), theme.rgb("#fff3d6")
SMALLEST_VALUED_SCALE = 0.6


class Face(NamedTuple):
    art: str
    letter: str
    value: str = ""
    ink: Color = DARK_INK
    is_upgraded: bool = False
    is_marked: bool = False


class Faces(NamedTuple):
    """Makes faces in one tile set."""

    content: Content
    tile_set: TileSet

    def of(self, tile: Tile, letter: str = "", *, is_silent: bool = False) -> Face:
        """`letter` is what a wildcard stands for."""
        content, is_pale = self.content, self.tile_set.is_dark and not tile.kind
        has_value = role_of(content, tile) is not Role.DOUBLE
        return Face(
            content.kind[tile.kind].art if tile.kind else self.tile_set.art,
            tile.letter or letter,
            points(half_points(content, tile, is_silent)) if has_value else "",
            PALE_INK if is_pale else DARK_INK,
            tile.bonus > 0,
        )

    def spell(self, word: str, scale: float) -> Row:
        tiles = [TileSpot(self.of(Tile(0, letter)), scale) for letter in word]
        return Row(*tiles, gap=round(3 * scale))


def letter_style(scale: float) -> TextStyle:
    return TextStyle(theme.Face.HEAVY, round(42 * max(scale, scale**0.85)))


def value_style(scale: float) -> TextStyle:
    return TextStyle(theme.Face.HEAVY, round(16 * scale**0.7))


def draw_tile(
    painter: Painter, face: Face, x: float, y: float, scale: float = 1, zoom: float = 1, opacity: float = 1
) -> None:
    """Each new `scale` is lettered afresh, so animate `zoom`."""
    size = scale * zoom
    painter.sprite(face.art, x, y, scale=scale, zoom=zoom, opacity=opacity)
    if face.is_marked:
        painter.sprite("lexicon/tile/mark", x, y, scale=scale, zoom=zoom, opacity=opacity)
    if face.is_upgraded:
        painter.sprite(
            "lexicon/tile/gem", x - 24 * size, y + 20 * size, scale=scale, zoom=zoom, opacity=opacity
        )
    has_value = face.value and scale >= SMALLEST_VALUED_SCALE
    style = letter_style(scale).colored(face.ink)
    painter.text(face.letter, x, y - (8 if has_value else 5) * size, style, scale=zoom, opacity=opacity)
    if has_value:
        style = value_style(scale).colored(face.ink)
        painter.text(face.value, x + 31 * size, y + 22 * size, style, RIGHT, scale=zoom, opacity=opacity)


def tile_tip(content: Content, tile: Tile, *more: str) -> Widget:
    note = tile_note(content, tile)
    return tip(note.title, " ".join(filter(None, (note.text, *more))))


class TileSpot(Clickable, steady=True):
    """A tile in a layout."""

    def __init__(
        self,
        face: Face,
        scale: float = 1,
        on_click: Callable[[], object] | None = None,
        *,
        is_selected: bool = False,
        **options: Unpack[ClickOptions],
    ) -> None:
        super().__init__(None, on_click, **options)
        self.width, self.height = TILE_WIDTH * scale, TILE_HEIGHT * scale
        self._face, self._scale, self._is_selected = face, scale, is_selected

    def draw_face(self, painter: Painter) -> None:
        x, y = self.rect.center
        y -= 8 * self._is_selected
        if glow := 1 if self._is_selected else self.highlight / 2:
            painter.sprite("lexicon/tile/glow", x, y, scale=self._scale, tint=theme.MANA, opacity=glow)
        draw_tile(painter, self._face, x, y, self._scale)
