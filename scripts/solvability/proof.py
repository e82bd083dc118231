"""Every state of keys and doors that a player can bring about, and the way on from each.

All that a player does only ever opens things, and every open door works both ways. The one choice that can be
regretted is which lock a key goes into. So a state is the set of locks opened, with all else done that then
can be, and each such state is visited.
"""

from dataclasses import dataclass, field

from halls_shared.dungeons.layout import Door, Dungeon
from halls_shared.dungeons.schema.pack import Content
from solvability.floor import Unsolvable, require
from solvability.rooms import Verdict, judge


@dataclass
class _Reach:
    weapons: frozenset[str]
    rooms: set[int] = field(default_factory=lambda: {0})
    solved: set[int] = field(default_factory=set)
    looted: set[int] = field(default_factory=set)
    breached: set[int] = field(default_factory=set)


class _Prover:
    def __init__(self, content: Content, dungeon: Dungeon) -> None:
        self.content = content
        self.dungeon = dungeon
        self._verdicts: dict[tuple[int, frozenset[str]], Verdict] = {}

    def verdict(self, index: int, names: frozenset[str]) -> Verdict:
        if (index, names) not in self._verdicts:
            weapons = [weapon for weapon in self.content.weapons if weapon.id in names]
            try:
                found = judge(self.dungeon.rooms[index], weapons, self.content.balance.hero.speed / 10)
            except Unsolvable as fault:
                raise Unsolvable(f"room {index}: {fault}") from None
            self._verdicts[index, names] = found
        return self._verdicts[index, names]

    def count(self, reach: _Reach, prize: str) -> int:
        return sum(self.dungeon.rooms[index].prize == prize for index in reach.looted)

    def is_passable(self, door: Door, reach: _Reach, unlocked: frozenset[int]) -> bool:
        match chr(door.tile):
            case "K":
                return door.id in unlocked
            case "Q":
                return self.count(reach, "boss-key") > 0
            case "G":
                return door.keeper in reach.solved
            case "*" | "?":
                return door.id in reach.breached
        return chr(door.tile) == "D"

    def explore(self, unlocked: frozenset[int]) -> _Reach:
        plan = self.dungeon.plan
        reach, size = _Reach(frozenset(plan.weapons)), -1
        while size != (size := sum(map(len, vars(reach).values()))):
            waiting = sorted(reach.rooms)
            for index in waiting:
                verdict = self.verdict(index, reach.weapons)
                reach.solved |= {index} if verdict.is_solved else set()
                reach.looted |= {index} if verdict.is_looted else set()
                reach.breached |= verdict.breached
                for way in self.dungeon.rooms[index].exits:
                    if way.beyond not in reach.rooms and self.is_passable(way.door, reach, unlocked):
                        reach.rooms.add(way.beyond)
                        waiting.append(way.beyond)
            if plan.new_weapon and self.count(reach, "weapon"):
                reach.weapons |= {plan.new_weapon}
        return reach

    def require_all_done(self, reach: _Reach, unlocked: frozenset[int]) -> None:
        rooms, after = self.dungeon.rooms, f"after opening the locks {sorted(unlocked)}"
        require(any(rooms[index].trial == "boss" for index in reach.solved), f"the boss is cut off {after}")
        for room in rooms:
            require(room.index in reach.solved, f"room {room.index} cannot be solved {after}")
            require(
                not room.prize or room.index in reach.looted, f"room {room.index}'s chest is lost {after}"
            )


def prove(content: Content, dungeon: Dungeon) -> int:
    """Counts the states. Raises `Unsolvable` if any leaves the boss, a room or a chest out of reach."""
    for room in dungeon.rooms:
        for way in room.exits:
            is_mutual = any(
                (back.door, back.beyond, back.side) == (way.door, room.index, -way.side)
                for back in dungeon.rooms[way.beyond].exits
            )
            require(is_mutual, f"door {way.door.id} of room {room.index} has no other side")
    prover, states = _Prover(content, dungeon), [frozenset[int]()]
    for unlocked in states:
        reach = prover.explore(unlocked)
        has_key = prover.count(reach, "key") > len(unlocked)
        locks = {
            way.door.id
            for index in reach.rooms
            for way in dungeon.rooms[index].exits
            if has_key and chr(way.door.tile) == "K" and way.door.id not in unlocked
        }
        states += [onward for lock in sorted(locks) if (onward := unlocked | {lock}) not in states]
        if not locks:
            prover.require_all_done(reach, unlocked)
    return len(states)
