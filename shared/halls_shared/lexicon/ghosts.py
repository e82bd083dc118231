"""What a run leaves for a ghost duel: its first tiles in the order drawn, and the words that it made."""

from typing import Annotated

import msgspec
from msgspec import Meta

from halls_shared.contract import Refused
from halls_shared.lexicon.dictionary import LONGEST_WORD, dictionary
from halls_shared.lexicon.schema import Content, Role
from halls_shared.lexicon.state import Play, State, Tile
from halls_shared.records import Versioned, read_ghost_record

VERSION = 1
MOST_TILES = 60
MOST_BONUS = 99


class Ghost(Versioned, frozen=True, forbid_unknown_fields=True):
    tiles: Annotated[tuple[Tile, ...], Meta(max_length=MOST_TILES)]
    plays: Annotated[tuple[Play, ...], Meta(min_length=1, max_length=30)]


def write_ghost(state: State) -> bytes:
    """Empty for a run that has made no word."""
    if not state.first_plays:
        return b""
    return msgspec.msgpack.encode(Ghost(VERSION, tuple(state.first_tiles), tuple(state.first_plays)))


def read_ghost(data: bytes, content: Content) -> Ghost | None:
    if not data:
        return None
    ghost = read_ghost_record(data, Ghost, VERSION)
    tiles = (*ghost.tiles, *(tile for play in ghost.plays for tile in play.tiles))
    if not all(_is_sound(content, tile) for tile in tiles):
        raise Refused("The ghost has a tile that this content does not allow.")
    if not all(_is_fair(content, play) for play in ghost.plays):
        raise Refused("The ghost has a word that this content does not allow.")
    return ghost


def _is_sound(content: Content, tile: Tile) -> bool:
    if tile.kind and tile.kind not in content.kind:
        return False
    has_letter = not tile.kind or content.kind[tile.kind].role is Role.LETTER
    return (tile.letter in content.value if has_letter else not tile.letter) and 0 <= tile.bonus <= MOST_BONUS


def _is_fair(content: Content, play: Play) -> bool:
    lettered = [tile for tile in play.tiles if tile.letter or content.kind[tile.kind].role is Role.WILD]
    return (
        len(play.word) == len(lettered) <= len(play.tiles) <= LONGEST_WORD
        and all(tile.letter in ("", letter) for tile, letter in zip(lettered, play.word, strict=True))
        and play.word in dictionary(content.words.dictionary)
        and play.word not in content.barred
    )
