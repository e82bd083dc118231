"""Content packs: a game's numbers and content as one JSON document, addressed by its hash.

A pack is built from a folder of JSON files, each of which becomes the key named after it. The hash is of a
compact form with sorted keys, so spacing, line ends and key order do not change it.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from importlib.resources.abc import Traversable

import msgspec

from halls_shared.contract import Content, Refused

MAX_PACK_BYTES = 1 << 20
MAX_DEPTH = 16
MAX_NUMBER = 10**9
MAX_TEXT_LENGTH = 600


class BadPack(Refused):
    """Content that cannot be played. The message names the file or the key."""


@dataclass(frozen=True)
class Pack:
    data: bytes

    @cached_property
    def hash(self) -> str:
        return sha256(self.data).hexdigest()

    def read(self, content_type: type[Content]) -> Content:
        document = _parse(self.data, "The content pack")
        _check_bounds(document, "$", depth=0)
        try:
            return msgspec.convert(document, content_type)
        except msgspec.ValidationError as error:
            raise BadPack(f"The content is not valid: {error}.") from error


def build_pack(folders: Iterable[Traversable]) -> Pack:
    """A pack of the folders' JSON files. A file in a later folder replaces its namesake in an earlier one."""
    files = {
        file.name.lower().removesuffix(".json"): file
        for folder in folders
        for file in folder.iterdir()
        if file.name.lower().endswith(".json") and not file.name.startswith(".")
    }
    document = {name: _parse(file.read_bytes(), str(file)) for name, file in files.items()}
    return Pack(msgspec.json.encode(document, order="sorted"))


def _parse(data: bytes, source: str) -> object:
    if len(data) > MAX_PACK_BYTES:
        raise BadPack(f"{source} is larger than {MAX_PACK_BYTES} bytes.")
    try:
        return msgspec.json.decode(data.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise BadPack(f"{source} is not UTF-8 text: save it as UTF-8.") from error
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadPack(f"{source} is not valid JSON: {error}.") from error


def _check_bounds(value: object, path: str, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise BadPack(f"The content at `{path}` is nested more than {MAX_DEPTH} deep.")
    match value:
        case dict():
            for key, inner in value.items():
                _check_bounds(inner, f"{path}.{key}", depth + 1)
        case list():
            for index, inner in enumerate(value):
                _check_bounds(inner, f"{path}[{index}]", depth + 1)
        case float():
            raise BadPack(f"The content at `{path}` must be a whole number; fractions are written per mille.")
        case int() if abs(value) > MAX_NUMBER:
            raise BadPack(f"The content at `{path}` is beyond {MAX_NUMBER:,}.")
        case str() if len(value) > MAX_TEXT_LENGTH:
            raise BadPack(f"The content at `{path}` is longer than {MAX_TEXT_LENGTH} characters.")
