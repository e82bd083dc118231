"""What a tick tells the client to animate. Positions are in 256ths of a tile."""

from halls_shared.contract import Event
from halls_shared.dungeons.layout import Prize
from halls_shared.dungeons.state import Ending, Item


class RoomEntered(Event, frozen=True):
    room: int
    side: int
    """Of the room that was left. Zero if the hero came by no door."""
    is_new: bool


class DoorsShut(Event, frozen=True):
    """An ambush or the boss."""


class DoorOpened(Event, frozen=True):
    cell: int
    was: int
    """Its tile."""


class Barred(Event, frozen=True):
    """The hero has walked into a lock with no key, a shutter or a sealed chest."""

    cell: int


class RoomSolved(Event, frozen=True):
    pass


class PuzzleReset(Event, frozen=True):
    """A wrong step, a timer that ran out, or the player's wish."""


class StepTrodden(Event, frozen=True):
    cell: int
    count: int


class TileChanged(Event, frozen=True):
    cell: int
    was: int
    now: int


class RockPushed(Event, frozen=True):
    cell: int
    to: int


class ChestOpened(Event, frozen=True):
    cell: int
    prize: Prize
    amount: int


class PickedUp(Event, frozen=True):
    pickup: int
    item: Item
    amount: int


class WeaponUsed(Event, frozen=True):
    weapon: str


class Fizzled(Event, frozen=True):
    """No ammunition, or the hero stands in gloom."""

    weapon: str


class Wielded(Event, frozen=True):
    weapon: str


class Arced(Event, frozen=True):
    points: tuple[tuple[int, int], ...]


class Burst(Event, frozen=True):
    """A zone has come due, or a weapon has struck an area. `look` is the zone's, or the weapon's id."""

    look: str
    x: int
    y: int
    radius: int


class ShotEnded(Event, frozen=True):
    """A shot or a bolt, with its drawing."""

    look: str
    x: int
    y: int


class FoeHit(Event, frozen=True):
    foe: int
    damage: int
    weapon: str
    x: int
    y: int


class FoeBlocked(Event, frozen=True):
    foe: int
    x: int
    y: int


class FoeHealed(Event, frozen=True):
    foe: int
    amount: int


class FoeSlain(Event, frozen=True):
    foe: int
    kind: str
    x: int
    y: int
    has_fallen: bool = False
    """Into a pit."""


class FoeAppeared(Event, frozen=True):
    """Summoned, split off, risen or back from nowhere."""

    foe: int


class WindingUp(Event, frozen=True):
    foe: int
    form: str


class Attacked(Event, frozen=True):
    foe: int
    form: str


class PhaseChanged(Event, frozen=True):
    foe: int
    phase: int


class HeroHurt(Event, frozen=True):
    damage: int


class HeroHealed(Event, frozen=True):
    amount: int


class HeroFell(Event, frozen=True):
    """Into a pit, here. The hero is already back at the door."""

    x: int
    y: int


class Robbed(Event, frozen=True):
    coins: int


class HeroDied(Event, frozen=True):
    pass


class RunEnded(Event, frozen=True):
    ending: Ending
