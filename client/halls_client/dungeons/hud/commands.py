"""The console's commands. Each that changes the run is played as an input, so the run still replays."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from halls_client.ui import theme
from halls_client.ui.theme import Color
from halls_shared.codes import seed_code
from halls_shared.contract import Refused
from halls_shared.dungeons.inputs import Order, Verb
from halls_shared.dungeons.layout import ENTRANCE
from halls_shared.dungeons.units import DUNGEON_COUNT, ROW
from halls_shared.schema import Entry
from halls_shared.wording import counted

if TYPE_CHECKING:
    from halls_client.dungeons.run_screen import DungeonScreen

MOST_LINES = 120
_CALL = re.compile(r"(?P<name>[^\s(;]*)(?P<argument>.*)", re.DOTALL)
_WRAPPING = " \t()'\"`;“”"


class Command(NamedTuple):
    name: str
    parameter: str
    purpose: str
    run: Callable[[str], list[str]]


class Commands:
    def __init__(self, screen: DungeonScreen) -> None:
        self._screen = screen
        self.history: list[str] = []
        self.lines: deque[tuple[str, Color]] = deque(
            [("Type help for the commands.", theme.SECONDARY)], MOST_LINES
        )
        commands = (
            Command("generateDungeon", "id", "starts any dungeon, by number or name", self._generate),
            Command("spawnEnemy", "type", "puts an enemy in front of you", self._spawn),
            Command("giveWeapon", "name", "adds a weapon to your inventory", self._give),
            Command(
                "teleportToRoom", "idx", "goes to a room, by its index, or entrance or boss", self._teleport
            ),
            Command("dumpState", "", "prints the run's whole state, and copies it", self._dump),
            Command("help", "", "lists these", self._help),
        )
        self._commands = {command.name.lower(): command for command in commands}

    def enter(self, typed: str) -> None:
        if not (typed := typed.strip()):
            return
        if self.history[-1:] != [typed]:
            self.history.append(typed)
        self.lines.append((f"> {typed}", theme.PARCHMENT))
        try:
            self.lines += [(line, theme.TEXT) for line in self._carry_out(typed)]
        except Refused as refusal:
            self.lines.append((str(refusal), theme.DANGER))

    def _carry_out(self, typed: str) -> list[str]:
        call = _CALL.match(typed)
        assert call is not None
        command, argument = self._commands.get(call["name"].lower()), call["argument"].strip(_WRAPPING)
        if command is None:
            names = ", ".join(each.name for each in self._commands.values())
            raise Refused(f"There is no command “{call['name'] or typed}”. The commands are: {names}.")
        if argument and not command.parameter:
            raise Refused(f"{command.name} takes nothing after its name.")
        return command.run(argument)

    def _help(self, argument: str) -> list[str]:
        lines = [f"{each.name}({each.parameter}) {each.purpose}." for each in self._commands.values()]
        return [*lines, "Brackets, quotes and capitals are optional. Up and Down recall what you typed."]

    def _generate(self, argument: str) -> list[str]:
        listings = self._screen.bind().content.campaign.listings
        numbers = {_plain(listing.name): number for number, listing in enumerate(listings, 1)}
        right = f"Give a number from 1 to {DUNGEON_COUNT}, or a name such as {listings[0].name}."
        number = _look_up("dungeon", argument, numbers | _numerals(range(1, DUNGEON_COUNT + 1)), right)
        self._screen.obey(Order(Verb.DUNGEON, number))
        self._screen.on_rollback()
        dungeon = self._screen.bind().site.dungeon
        plan, rooms = dungeon.plan, counted(len(dungeon.rooms), "room")
        return [
            f"Dungeon {number}, {plan.name}: {plan.theme}, difficulty {plan.tier}, {rooms}.",
            f"Its seed is {seed_code(dungeon.seed)}. Its boss, in room {dungeon.lair}, is {plan.boss}.",
        ]

    def _spawn(self, argument: str) -> list[str]:
        enemies = self._screen.bind().content.enemies
        self._screen.obey(Order(Verb.SPAWN, place := _place_of("enemy", argument, enemies)))
        return [f"Spawned: {enemies[place].name}."]

    def _give(self, argument: str) -> list[str]:
        weapons = self._screen.bind().content.weapons
        self._screen.obey(Order(Verb.GIVE, place := _place_of("weapon", argument, weapons)))
        return [f"You have the {weapons[place].name}."]

    def _teleport(self, argument: str) -> list[str]:
        dungeon = self._screen.bind().site.dungeon
        rooms = {"entrance": ENTRANCE, "boss": dungeon.lair} | _numerals(range(len(dungeon.rooms)))
        right = f"Give a number from 0 to {len(dungeon.rooms) - 1}, or entrance or boss."
        self._screen.obey(Order(Verb.TELEPORT, index := _look_up("room", argument, rooms, right)))
        return [f"You are in room {index}."]

    def _dump(self, argument: str) -> list[str]:
        state = _in_full(self._screen.bind().state)
        assert isinstance(state, dict)
        self._screen.stage.display.write_clipboard(_as_json(state, indent=2))
        return [*(f"{name}: {_as_json(value)}" for name, value in state.items()), "Copied to the clipboard."]


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))


def _numerals(numbers: range) -> dict[str, int]:
    return {str(number): number for number in numbers}


def _look_up(kind: str, argument: str, known: dict[str, int], right: str) -> int:
    """A name is known by its letters alone. A number must be whole, so that -1 and 1.5 are not 1 and 15."""
    is_name = any(map(str.isalpha, argument))
    key = _plain(argument) if is_name else argument.lstrip("0") or argument[:1]
    if key not in known:
        raise Refused(f"There is no {kind} “{argument}”. {right}" if argument else f"Which {kind}? {right}")
    return known[key]


def _place_of(kind: str, argument: str, rows: Sequence[Entry]) -> int:
    places = {_plain(name): place for place, row in enumerate(rows) for name in (row.name, row.id)}
    return _look_up(kind, argument, places, f"Choose from: {', '.join(row.id for row in rows)}.")


def _in_full(value: object) -> object:
    """With the fields that a snapshot leaves out, and with tiles as a drawn map."""
    if isinstance(value, msgspec.Struct):
        return {name: _in_full(field) for name, field in msgspec.structs.asdict(value).items()}
    if isinstance(value, bytearray):
        return [value[start : start + ROW].decode() for start in range(0, len(value), ROW)]
    return list(map(_in_full, value)) if isinstance(value, list) else value


def _as_json(value: object, indent: int = 0) -> str:
    return msgspec.json.format(msgspec.json.encode(value), indent=indent).decode()
