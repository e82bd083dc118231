"""The style sheets, pictures and fonts. They are read at the start, so no request reaches the disk."""

import gzip
import zlib
from functools import cache
from http import HTTPStatus
from importlib.resources import files as package_files
from typing import NamedTuple

import fontpkg  # type: ignore[import-untyped]

from halls_server.web.addresses import STATIC
from halls_server.web.replies import Problem, Reply

_FONTS = {"cinzel.ttf": ("Cinzel", 700), "lato.ttf": ("Lato", 400), "lato-bold.ttf": ("Lato", 700)}
_TYPES = {"css": "text/css; charset=utf-8", "ttf": "font/ttf", "webp": "image/webp"}
_HEADERS = {"Cache-Control": "max-age=604800", "Vary": "Accept-Encoding"}


class Asset(NamedTuple):
    data: bytes
    gzipped: bytes
    content_type: str
    checksum: int


@cache
def files() -> dict[str, Asset]:
    found = {file.name: file.read_bytes() for file in (package_files(__package__) / "static").iterdir()}
    found |= {name: fontpkg.path(*font).read_bytes() for name, font in _FONTS.items()}
    return {
        name: Asset(data, gzip.compress(data, compresslevel=3), content_type, zlib.crc32(data))
        for name, data in found.items()
        if (content_type := _TYPES.get(name.rpartition(".")[2]))
    }


def address(name: str) -> str:
    """It changes with the file, so that no browser keeps an earlier release's."""
    return f"{STATIC}{name}?v={files()[name].checksum:x}"


def door(game: str) -> str:
    name = f"door-{game}.webp"
    return address(name if name in files() else "door-sealed.webp")


def reply(name: str, takes_gzip: bool) -> Reply:
    if (asset := files().get(name)) is None:
        raise Problem(HTTPStatus.NOT_FOUND, "There is no such file.")
    if takes_gzip:
        return Reply(asset.gzipped, asset.content_type, headers=_HEADERS | {"Content-Encoding": "gzip"})
    return Reply(asset.data, asset.content_type, headers=_HEADERS)
