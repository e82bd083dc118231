"""What a bot sees of the Hundred Dungeons, which is the room that it is in, in tiles, and how it acts."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from halls_client.api.records import Body, Move, Option
from halls_shared.dungeons import inputs, tiles
from halls_shared.dungeons.inputs import Order, Verb
from halls_shared.dungeons.rules import orders
from halls_shared.dungeons.rules.run import HERO_RADIUS, Run
from halls_shared.dungeons.state import Stance
from halls_shared.dungeons.tiles import Tile
from halls_shared.dungeons.units import QUARTERS, ROW, TILE

_SCENERY = (Tile.FLOOR, Tile.WALL, Tile.DOORWAY)


def _sign(tile: int) -> str:
    signs = (
        (tile == Tile.DOORWAY, "D"),
        (tiles.SAFE[tile], "."),
        (tiles.GROUND[tile], "^"),
        (tiles.DROP[tile], "_"),
    )
    return next((sign for holds, sign in signs if holds), "#")


@dataclass(frozen=True)
class DungeonsView:
    room: int
    tiles: tuple[str, ...]
    keys: int
    hero: Body
    enemies: tuple[Body, ...]
    dangers: tuple[Body, ...]
    things: tuple[Body, ...]
    options: tuple[Option, ...]

    def act(self, dx: float = 0, dy: float = 0, *, sword: bool = False, tool: bool = False) -> Move:
        """A tick of walking in the nearest of eight directions, with those buttons held."""
        way = inputs.way_of(round(dx * TILE), round(dy * TILE))
        return inputs.tick(way, inputs.SWORD * bool(sword) | inputs.TOOL * bool(tool))


def view_of(run: Run) -> DungeonsView:
    scene, hero, breeds = run.scene, run.hero, run.site.breeds
    rows, fixtures = _floor(bytes(scene.tiles), run.room.width + 2, run.room.height + 2)
    enemies = (
        _body(foe.id, breeds[foe.kind].creature.name, foe.x, foe.y, breeds[foe.kind].radius, foe.health)
        for foe in scene.foes
        if foe.stance < Stance.VANISHED
    )
    dangers = (
        *(_body(bolt.id, _name(bolt.look), bolt.x, bolt.y) for bolt in scene.bolts),
        *(_body(zone.id, _name(zone.look), zone.x, zone.y, zone.radius) for zone in scene.zones),
    )
    return DungeonsView(
        scene.room,
        rows,
        run.state.keys,
        _body(0, "Hero", hero.x, hero.y, HERO_RADIUS, hero.health / QUARTERS),
        tuple(enemies),
        dangers,
        (*fixtures, *(_body(one.id, _name(one.item), one.x, one.y) for one in scene.pickups)),
        tuple(_options(run)),
    )


@lru_cache(maxsize=8)
def _floor(cells: bytes, width: int, height: int) -> tuple[tuple[str, ...], tuple[Body, ...]]:
    """The rows, and each tile that is more than scenery. Those take the ids below zero."""
    rows = [cells[y * ROW : y * ROW + width] for y in range(height)]
    fixtures = (
        Body(-1 - y * ROW - x, _name(Tile(tile).name), x + 0.5, y + 0.5, 0.5)
        for y, row in enumerate(rows)
        for x, tile in enumerate(row)
        if tile not in _SCENERY
    )
    return tuple("".join(map(_sign, row)) for row in rows), tuple(fixtures)


def _body(id: int, name: str, x: int, y: int, radius: int = 0, health: float = 0) -> Body:
    return Body(id, name, x / TILE, y / TILE, radius / TILE, health)


def _name(word: str) -> str:
    return word.replace("_", " ").replace("-", " ").capitalize()


def _options(run: Run) -> Iterator[Option]:
    yield Option("wait", "Wait", inputs.WAIT)
    if run.hero.fell_at:
        return
    for place, weapon in enumerate(run.content.weapons):
        if place and weapon.id in run.hero.weapons and weapon.id != run.hero.tool:
            yield Option("wield", weapon.name, inputs.tick(order=Order(Verb.WIELD, place)))
    if not orders.why_not_drink(run):
        yield Option("drink", "Drink a potion", inputs.tick(order=Order(Verb.DRINK)))
    if orders.can_reset(run):
        yield Option("reset", "Put the rocks back", inputs.tick(order=Order(Verb.RESET_ROOM)))
