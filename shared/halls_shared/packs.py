"""Content packs: a game's numbers and content as one JSON document, addressed by its hash.

A pack is built from a folder of JSON files, each of which becomes the key named after it. The hash is of a
compact form with sorted keys, so spacing, line ends and key order do not change it.
"""

import re
from codecs import BOM_UTF8
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from importlib.resources.abc import Traversable

import msgspec

from halls_shared.contract import Content, Refused
from halls_shared.wording import abridged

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
        if fault := _first_fault(document, depth=0):
            path, cause = fault
            raise BadPack(f"The content at `${path}` {cause}.")
        try:
            return msgspec.convert(document, content_type)
        except msgspec.ValidationError as error:
            raise BadPack(f"The content is not valid: {json_fault(self.data, error)}.") from error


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
        raise BadPack(f"{source} is not valid JSON: {json_fault(data, error)}.") from error


def json_fault(data: bytes, error: Exception) -> str:
    """A decoder's complaint, with a line in place of a byte, and cut short if it quotes a long value."""
    text = data.removeprefix(BOM_UTF8)
    cause = re.sub(r"\(byte (\d+)\)", lambda byte: f"(line {_line_at(text, int(byte[1]))})", str(error))
    return abridged(cause)


def _line_at(text: bytes, offset: int) -> int:
    return text.count(b"\n", 0, offset) + 1


def _first_fault(value: object, depth: int) -> tuple[str, str] | None:
    """Where, within the value, something is out of bounds, and how."""
    if depth > MAX_DEPTH:
        return "", f"is nested more than {MAX_DEPTH} deep"
    if type(value) is str:
        return ("", f"is longer than {MAX_TEXT_LENGTH} characters") if len(value) > MAX_TEXT_LENGTH else None
    if type(value) is int:
        return ("", f"is beyond {MAX_NUMBER:,}") if abs(value) > MAX_NUMBER else None
    if type(value) is dict:
        for key, inner in value.items():
            if fault := _first_fault(inner, depth + 1):
                return f".{key}{fault[0]}", fault[1]
    elif type(value) is list:
        for index, inner in enumerate(value):
            if fault := _first_fault(inner, depth + 1):
                return f"[{index}]{fault[0]}", fault[1]
    elif type(value) is float:
        return "", "must be a whole number; fractions are written per mille"
    return None
