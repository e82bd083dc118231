"""Writes files whole or not at all, and remembers slow results by a hash of what they were made from."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path


def write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.write_bytes(content)
    draft.replace(path)


def cached(cache: Path, recipe: bytes, make: Callable[[], bytes]) -> bytes:
    path = cache / hashlib.sha256(recipe).hexdigest()
    if not path.exists():
        write_atomically(path, make())
    return path.read_bytes()
