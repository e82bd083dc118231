"""The public interface never loses or changes a name, and the manual lists exactly what it has."""

import inspect
import re
from dataclasses import fields, is_dataclass
from pathlib import Path

from halls_client import api

MANUAL = (Path(__file__).parents[3] / "docs" / "bots.md").read_text("utf-8")
PROMISED = {
    "connect": "(address, name, password)",
    "simulate": "(game, seed)",
    "read_replay": "(data)",
    "Refused": set(),
    "Move": set(),
    "Server": {"enter(code)", "start(game, mode='solo')", "close()"},
    "Run": {
        *("game", "steps", "is_over"),
        *("view()", "play(move)", "suggest(skill='casual')", "finish()", "replay()"),
    },
    "Result": {"game", "seed", "steps", "score", "headline", "parts", "rank"},
    "Replay": {"player", "result", "is_standard", "moves", "start()"},
    "Option": {"kind", "name", "move", "target", "price"},
    "Fighter": {"id", "name", "health", "max_health", "threat"},
    "Body": {"id", "name", "x", "y", "radius", "health"},
    "DelveView": {"floor", "gold", "hero", "enemies", "options"},
    "LexiconView": {"hero", "enemy", "hand", "options", "word(text)", "damage(text)"},
    "ArenaView": {
        "wave",
        "mana",
        "iron",
        "runes",
        "hero",
        "enemies",
        "options",
        "cast(x, y)",
        "set_runes(*runes)",
    },
    "DungeonsView": {
        *("room", "keys", "tiles", "hero", "enemies", "dangers", "things", "options"),
        "act(dx=0, dy=0, *, sword=False, tool=False)",
    },
}
"""Only ever add to this."""


def signature(function):
    parameters = inspect.signature(function).parameters.values()
    return str(
        inspect.Signature([one.replace(annotation=one.empty) for one in parameters if one.name != "self"])
    )


def shape(thing):
    if inspect.isfunction(thing):
        return signature(thing)
    members = {} if thing is api.Move else dict(vars(thing))
    members |= {field.name: None for field in fields(thing)} if is_dataclass(thing) else {}
    return {
        name + (signature(member) if inspect.isfunction(member) else "")
        for name, member in members.items()
        if not name.startswith("_")
    }


def first_cells(heading):
    """What the first column of the table under that heading has in backticks."""
    [rows] = re.findall(rf"^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", MANUAL, re.MULTILINE)
    return {name for row in rows.splitlines() for name in re.findall("`(.*?)`", row.split("|")[1])}


def test_the_names_and_signatures_are_those_promised():
    assert {name: shape(getattr(api, name)) for name in api.__all__} == PROMISED


def test_the_manual_lists_each_of_them_and_no_other():
    classes = {name: members for name, members in PROMISED.items() if members and isinstance(members, set)}
    assert {name: first_cells(f"`{name}`") for name in classes} == classes
    assert first_cells("Name") == {name + (PROMISED[name] or "") for name in PROMISED.keys() - classes}
