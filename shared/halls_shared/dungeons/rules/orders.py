"""What a player can ask for beside walking and fighting."""

from collections.abc import Callable

from halls_shared.contract import Refused, refuse_for
from halls_shared.dungeons import events
from halls_shared.dungeons.inputs import Verb
from halls_shared.dungeons.layout import Trial
from halls_shared.dungeons.rules import debugging, loot, rooms
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.schema.world import Supply
from halls_shared.dungeons.tiles import Tile


def obey(run: Run, verb: int, subject: int) -> None:
    if run.hero.fell_at:
        raise Refused("You must rise first.")
    if verb in _ORDERS:
        _ORDERS[verb](run, subject)
    elif verb not in debugging.ORDERS:
        raise Refused("There is no such order.")
    elif not run.terms.allows_debugging:
        raise Refused("That works in practice only.")
    else:
        debugging.ORDERS[verb](run, subject)


def _wield(run: Run, subject: int) -> None:
    weapons = run.content.weapons
    if not 0 < subject < len(weapons) or weapons[subject].id not in run.hero.weapons:
        raise Refused("You have no such weapon.")
    run.hero.tool = weapons[subject].id
    run.events.append(events.Wielded(run.hero.tool))


def why_not_drink(run: Run) -> str:
    if not run.hero.stock[Supply.POTIONS]:
        return "You have no potion."
    return "Your hearts are full." if run.hero.health == run.hero.max_health else ""


def _drink(run: Run, subject: int) -> None:
    refuse_for(why_not_drink(run))
    run.hero.stock[Supply.POTIONS] -= 1
    loot.heal(run, run.hero.max_health)


def can_reset(run: Run) -> bool:
    return run.room.trial is Trial.ROCKS and not run.is_solved


def _reset_room(run: Run, subject: int) -> None:
    if not can_reset(run):
        raise Refused("There are no rocks to put back here.")
    movable = (Tile.FLOOR, Tile.ROCK, Tile.PLATE, Tile.SET_ROCK)
    for cell, tile in enumerate(run.room.tiles):
        if tile in movable and tile != run.scene.tiles[cell]:
            run.set_tile(cell, tile)
    rooms.put_at_entry(run)
    run.events.append(events.PuzzleReset())


_ORDERS: dict[int, Callable[[Run, int], None]] = {
    Verb.WIELD: _wield,
    Verb.DRINK: _drink,
    Verb.RESET_ROOM: _reset_room,
}
