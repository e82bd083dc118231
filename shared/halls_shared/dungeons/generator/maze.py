"""The rooms on their grid, the doors between them, and what each is for.

A depth-first walk lays the spine, and gates cut it into zones. What opens a gate lies on a branch before it.
More walks grow the rest. No order of opening doors can strand the hero, because each lock off the spine has a
key of its own in a zone no later than itself, and a loop between zones opens only from the later one.
"""

from dataclasses import dataclass, field
from math import isqrt

from halls_shared.amounts import PERMILLE
from halls_shared.contract import Refused
from halls_shared.dungeons.layout import Door, Plan, Prize
from halls_shared.dungeons.schema.balance import TierNumbers
from halls_shared.dungeons.tiles import Tile
from halls_shared.dungeons.units import EAST, ROW, SIDES, SOUTH
from halls_shared.rng import Stream, stream

MAX_ATTEMPTS = 200
ROOMS_PER_SECRET = 12
LONGEST_BRANCH = 5


class _BoxedIn(Exception):
    """The walks have left no space where some was needed."""


@dataclass
class Node:
    index: int
    spot: int
    """On the grid of rooms, which is numbered as a room's cells are."""
    zone: int
    prize: Prize | None = None
    is_gate: bool = False
    tests_new_weapon: bool = False
    is_closed_off: bool = False
    """The lair, a vault or a secret: it has one door."""
    is_secret: bool = False
    doors: list[Door] = field(default_factory=list)


class Maze:
    def __init__(self, plan: Plan, numbers: TierNumbers, luck: Stream) -> None:
        self.plan = plan
        self.numbers = numbers
        self.luck = luck
        self.nodes: list[Node] = []
        self.doors: list[Door] = []
        self.errands: list[int] = []
        self._at: dict[int, Node] = {}
        self._side = isqrt(plan.rooms * 8 // 5) + 1

    def lay_spine(self) -> None:
        length, luck = self.numbers.spine, self.luck
        kinds = [Tile.LOCK] * self.numbers.locks + [Tile.SHUTTER] * self.numbers.gates
        kinds += [Tile.SHUTTER] * bool(self.plan.new_weapon)
        gates = dict(zip(luck.shuffled(range(1, length - 2)), kinds, strict=False))
        gates[length - 2] = Tile.BOSS_LOCK
        node = self._add(self._side * ROW + (self._side + 1) // 2, 0)
        for index in range(length - 1):
            tile = gates.get(index, Tile.DOORWAY)
            node.is_gate = tile is Tile.SHUTTER
            node = self._extend(node, tile, is_on_spine=True)
        node.is_closed_off = True
        if self.plan.new_weapon:
            luck.pick([node for node in self.nodes if node.is_gate]).tests_new_weapon = True
        for index in sorted(gates):
            self._provide_for(self.nodes[index], gates[index])
        self.errands.append(length - 1)

    def _provide_for(self, gate: Node, tile: Tile) -> None:
        prize = {Tile.LOCK: Prize.KEY, Tile.BOSS_LOCK: Prize.BOSS_KEY}.get(tile)
        if prize := Prize.WEAPON if gate.tests_new_weapon else prize:
            end = self._host(self.nodes[max(0, gate.index - 3) : gate.index + 1])
            end = self._extend(end)
            if self.luck.chance(PERMILLE // 2) and self._free_beside(end):
                end = self._extend(end)
            end.prize = prize
            self.errands.append(end.index)
        if gate.is_gate:
            self.errands.append(gate.index)

    def branch_out(self, secret_door: Tile) -> None:
        secrets, vaults = self.plan.rooms // ROOMS_PER_SECRET, self.numbers.vaults
        open_rooms = self.plan.rooms - secrets - vaults
        while len(self.nodes) < open_rooms:
            node = self._host(self.nodes)
            for _ in range(self.luck.between(1, LONGEST_BRANCH)):
                if len(self.nodes) < open_rooms and self._free_beside(node):
                    node = self._extend(node)
        for _ in range(vaults):
            host = self._host(self.nodes)
            self._hide(Prize.KEY, host.zone)
            self._close_off(host, Tile.LOCK)
        for index in range(secrets):
            self._close_off(
                self._host(self.nodes), Tile.HOLLOW if index % 2 else secret_door
            ).is_secret = True
        self.luck.pick(self.nodes[open_rooms:]).prize = Prize.HEART_PIECE
        last_zone = self.nodes[self.numbers.spine - 2].zone
        self._hide(Prize.MAP, last_zone // 2)
        self._hide(Prize.COMPASS, last_zone)

    def add_loops(self, permille: int) -> None:
        pairs = [
            (node, other)
            for node in self.nodes
            for side in (EAST, SOUTH)
            if (other := self._at.get(node.spot + side))
            and not (node.is_closed_off or other.is_closed_off)
            and not any(other.index in door.rooms for door in node.doors)
        ]
        wanted = (len(self.doors) * permille + PERMILLE // 2) // PERMILLE
        for pair in self.luck.shuffled(pairs)[:wanted]:
            earlier, later = sorted(pair, key=lambda node: node.zone)
            if earlier.zone == later.zone:
                self._join(earlier, later, Tile.DOORWAY)
            else:
                self._join(later, earlier, Tile.SHUTTER)

    def _hide(self, prize: Prize, last_zone: int) -> None:
        """In a dead end if there is one."""
        free = [
            node
            for node in self.nodes[1:]
            if node.zone <= last_zone and not (node.prize or node.is_gate or node.is_closed_off)
        ]
        if not free:
            raise _BoxedIn
        self.luck.pick([node for node in free if len(node.doors) == 1] or free).prize = prize

    def _close_off(self, host: Node, tile: Tile) -> Node:
        node = self._extend(host, tile)
        node.is_closed_off, node.prize = True, Prize.COINS
        return node

    def _free_beside(self, node: Node) -> list[int]:
        spots = (node.spot + side for side in SIDES)
        inside = range(1, self._side + 1)
        return [
            spot for spot in spots if spot % ROW in inside and spot // ROW in inside and spot not in self._at
        ]

    def _host(self, nodes: list[Node]) -> Node:
        left = list(nodes)
        while left:
            node = left.pop(self.luck.below(len(left)))
            if not node.is_closed_off and self._free_beside(node):
                return node
        raise _BoxedIn

    def _add(self, spot: int, zone: int) -> Node:
        self._at[spot] = node = Node(len(self.nodes), spot, zone)
        self.nodes.append(node)
        return node

    def _extend(self, node: Node, tile: Tile = Tile.DOORWAY, *, is_on_spine: bool = False) -> Node:
        if not (spots := self._free_beside(node)):
            raise _BoxedIn
        other = self._add(self.luck.pick(spots), node.zone + (tile is not Tile.DOORWAY))
        self._join(node, other, tile, is_on_spine=is_on_spine)
        return other

    def _join(self, node: Node, other: Node, tile: Tile, *, is_on_spine: bool = False) -> None:
        keeper = node.index if tile is Tile.SHUTTER else None
        door = Door(len(self.doors), (node.index, other.index), tile, keeper, is_on_spine)
        for doors in (self.doors, node.doors, other.doors):
            doors.append(door)


def build_maze(seed: int, plan: Plan, numbers: TierNumbers, loops: int, secret_door: Tile) -> Maze:
    for attempt in range(MAX_ATTEMPTS):
        maze = Maze(plan, numbers, stream(seed, "maze", attempt))
        try:
            maze.lay_spine()
            maze.branch_out(secret_door)
        except _BoxedIn:
            continue
        maze.add_loops(loops)
        return maze
    raise Refused("This content's figures leave no space for a dungeon.")
