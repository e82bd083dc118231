"""What a set of weapons can clear, strike and cross in a room."""

from collections.abc import Iterator, Sequence

from halls_shared.dungeons.layout import Room
from halls_shared.dungeons.schema.weapons import Weapon
from solvability.floor import (
    DIRECTIONS,
    FLOWN_OVER,
    WALKABLE,
    Floor,
    Spot,
    around,
    require,
    spot_of,
    spots,
    walk,
)

_CHARACTERS = {
    "bramble": "%",
    "rubble": "&",
    "peg": "n",
    "water": "~",
    "pot": "u",
    "crack": "*",
    "hollow": "?",
    "bell": "b",
    "eye": "e",
    "brazier": "f",
    "crystal": "c",
    "vane": "v",
    "coil": "z",
    "charm": "m",
}
_CLEARED_AWAY = "%&n~u"
TO_STRIKE = "befcvzm"
_PASSED = {"thrust": FLOWN_OVER + "|", "arc": FLOWN_OVER + "X|", "plant": "", "smash": "", "swing": ""}


def _lines(floor: Floor, target: Spot, weapon: Weapon) -> Iterator[Spot]:
    """Where, in a straight line, the weapon reaches the target from."""
    for across, down in DIRECTIONS:
        for distance in range(1, max(1, weapon.reach // 10) + 1):
            yield (spot := (target[0] + across * distance, target[1] + down * distance))
            if floor.get(spot, "#") not in _PASSED.get(weapon.use, FLOWN_OVER):
                break


def _roam(floor: Floor, start: Spot, weapons: Sequence[Weapon]) -> set[Spot]:
    """On foot, and by hook to the one piece of ground beside a post, or to any if they are all joined."""
    reached = set(walk(floor, start))
    for hook in (weapon for weapon in weapons if weapon.use == "hook"):
        for post in spots(floor, "P") * 2:
            landings = [spot for spot in around(post) if floor[spot] in WALKABLE]
            if landings and not reached.isdisjoint(_lines(floor, post, hook)):
                beyond = walk(floor, landings[0])
                reached |= beyond.keys() if all(spot in beyond for spot in landings) else set()
    return reached


def work_through(room: Room, floor: Floor, start: Spot, weapons: Sequence[Weapon]) -> set[Spot]:
    """Uses every weapon wherever it can be, and returns where the hero can then go.

    None of that is ever undone or takes a way away, so the order cannot matter. A weapon that spends
    ammunition counts only where the room gives more.
    """
    is_stocked = spot_of(room.supply) in walk(floor, start)
    usable = [weapon for weapon in weapons if not weapon.ammo or (is_stocked and weapon.ammo in room.ammo)]
    while True:
        reached = _roam(floor, start, usable)
        struck = {
            target
            for weapon in usable
            for target in spots(floor, "".join(_CHARACTERS[name] for name in weapon.works_on))
            if not reached.isdisjoint(_lines(floor, target, weapon))
        }
        if not struck:
            break
        for target in struck:
            floor[target] = "." if floor[target] in _CLEARED_AWAY else "D" if floor[target] in "*?" else "X"
    marooned = reached - walk(floor, start).keys()
    require(
        all(start in _roam(floor, spot, usable) for spot in marooned), "there is no way back from an island"
    )
    return reached
