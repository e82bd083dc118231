"""A run during one tick: its state, what it was started with, and the events so far."""

from dataclasses import dataclass

from halls_shared.contract import Event
from halls_shared.dungeons import events
from halls_shared.dungeons.grid import cells_of
from halls_shared.dungeons.loadout import Kit
from halls_shared.dungeons.schema.pack import Content
from halls_shared.dungeons.site import Site
from halls_shared.dungeons.state import Ending, Foe, Stance, State, Zone
from halls_shared.dungeons.units import TILE

HERO_RADIUS = TILE * 3 // 10
"""To enemies' attacks. It is less than the drawing, so that a near miss misses."""


@dataclass(frozen=True, slots=True)
class Terms:
    """What the header fixes."""

    kit: Kit
    modifiers: tuple[str, ...] = ()
    last_tick: int | None = None
    has_one_life: bool = False
    allows_hints: bool = False
    allows_debugging: bool = False


class Run:
    __slots__ = ("content", "events", "hero", "room", "scene", "site", "state", "terms")

    def __init__(self, content: Content, site: Site, terms: Terms, state: State) -> None:
        self.content = content
        self.site = site
        self.terms = terms
        self.state = state
        self.hero = state.hero
        self.scene = state.scene
        self.room = site.dungeon.rooms[state.scene.room]
        self.events: list[Event] = []

    @property
    def is_solved(self) -> bool:
        return self.scene.room in self.state.solved

    @property
    def boss(self) -> Foe | None:
        return next((foe for foe in self.scene.foes if self.site.breeds[foe.kind].aspect), None)

    def new_id(self) -> int:
        self.state.last_id += 1
        return self.state.last_id

    def cells(self, table: bytes) -> int:
        return cells_of(bytes(self.scene.tiles), table)

    def foes_within(self, x: int, y: int, radius: int) -> list[Foe]:
        """Those that can be struck and whose bodies reach into the circle, nearest first."""
        breeds, near = self.site.breeds, []
        for foe in self.scene.foes:
            square = (foe.x - x) ** 2 + (foe.y - y) ** 2
            if square <= (radius + breeds[foe.kind].radius) ** 2 and foe.stance < Stance.LEAPING:
                near.append((square, foe.id, foe))
        return [foe for _, _, foe in sorted(near)]

    def set_tile(self, cell: int, tile: int) -> None:
        self.events.append(events.TileChanged(cell, self.scene.tiles[cell], tile))
        self.scene.tiles[cell] = tile

    def mark_zone(self, look: str, x: int, y: int, radius: int, delay: int, power: int) -> Zone:
        tick = self.state.tick
        zone = Zone(self.new_id(), look, x, y, radius, tick, tick + delay, tick + delay, power)
        self.scene.zones.append(zone)
        return zone

    def note_advance(self) -> None:
        self.state.advanced_at = self.state.tick

    def end(self, ending: Ending) -> None:
        if self.state.ending is None:
            self.state.ending = ending
            self.events.append(events.RunEnded(ending))
