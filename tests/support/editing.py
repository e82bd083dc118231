"""Edits any game's content as a host would."""

import msgspec

from halls_shared.library import bundled_pack
from halls_shared.packs import BadPack, Pack


def document(game):
    return msgspec.json.decode(bundled_pack(game).data)


def edit_content(game, changes):
    """The content with values replaced by path, such as `{"enemies.ghoul.health": 1}`. None deletes."""
    root = document(game)
    for path, value in changes.items():
        *parents, last = path.split(".")
        node = root
        for key in parents:
            node = node[key] if isinstance(node, dict) else _row(node, key)
        if value is None:
            del node[last]
        else:
            node[last] = value
    return Pack(msgspec.json.encode(root)).read(game.content_type)


def _row(rows, key):
    return rows[int(key)] if key.isdigit() else next(row for row in rows if row["id"] == key)


def accepts(game, changes):
    try:
        edit_content(game, changes)
    except BadPack:
        return False
    return True


def number_paths(node, path=""):
    if isinstance(node, dict | list):
        for key, inner in node.items() if isinstance(node, dict) else enumerate(node):
            if isinstance(node, dict) or not isinstance(inner, int):
                yield from number_paths(inner, f"{path}.{key}".removeprefix("."))
    elif type(node) is int:
        yield path
