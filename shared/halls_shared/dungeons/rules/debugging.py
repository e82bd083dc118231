"""The debug keys and the console's commands. They are inputs like any other, so a practice run replays."""

from collections.abc import Callable

from halls_shared.contract import Refused
from halls_shared.dungeons import events
from halls_shared.dungeons.generator.plans import NUMBERS, seed_of
from halls_shared.dungeons.inputs import VECTORS, Verb
from halls_shared.dungeons.layout import ENTRANCE, Trial
from halls_shared.dungeons.rules import doors, loot, rooms, spawning
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.site import site_of
from halls_shared.dungeons.tiles import Tile


def _skip(run: Run, subject: int) -> None:
    """Finishes this room, and goes to the next that the way to the boss needs."""
    if run.room.trial is Trial.BOSS:
        raise Refused("No room comes after the boss's.")
    doors.solve(run)
    if Tile.CHEST in run.scene.tiles:
        loot.open_chest(run, run.scene.tiles.index(Tile.CHEST))
    state, dungeon = run.state, run.site.dungeon
    for index in dungeon.errands:
        if index not in state.solved or (dungeon.rooms[index].prize and index not in state.looted):
            state.opened += [
                door.id
                for door in dungeon.doors
                if door.is_on_spine
                and door.rooms[1] <= index < dungeon.spine
                and not doors.is_open(state, door)
            ]
            rooms.enter(run, index)
            return


def _toggle_invincible(run: Run, subject: int) -> None:
    run.state.is_invincible = not run.state.is_invincible


def _spawn(run: Run, subject: int) -> None:
    if not 0 <= subject < len(run.content.enemies):
        raise Refused("There is no such enemy.")
    if len(run.scene.foes) >= spawning.MAX_FOES:
        raise Refused(f"A room holds {spawning.MAX_FOES} enemies at most.")
    across, down = VECTORS[run.hero.facing]
    spawning.summon(run, run.content.enemies[subject].id, run.hero.x + across, run.hero.y + down)


def _give(run: Run, subject: int) -> None:
    if not 0 <= subject < len(run.content.weapons):
        raise Refused("There is no such weapon.")
    loot.grant_weapon(run, run.content.weapons[subject].id)


def _teleport(run: Run, subject: int) -> None:
    if not 0 <= subject < (count := len(run.site.dungeon.rooms)):
        raise Refused(f"This dungeon's rooms are 0 to {count - 1}.")
    rooms.enter(run, subject)


def _change_dungeon(run: Run, subject: int) -> None:
    """The clock runs on, and all else starts afresh."""
    if subject not in NUMBERS:
        raise Refused(f"The dungeons are {NUMBERS[0]} to {NUMBERS[-1]}.")
    state, run.site = run.state, site_of(run.content, seed_of(subject), run.terms.modifiers)
    fresh = rooms.opening_state(run.content, run.site, run.terms)
    fresh.tick, fresh.advanced_at, fresh.last_id, fresh.detour = (
        state.tick,
        state.tick,
        state.last_id,
        subject,
    )
    for name in state.__struct_fields__:
        setattr(state, name, getattr(fresh, name))
    run.hero, run.scene, run.room = state.hero, state.scene, run.site.dungeon.rooms[ENTRANCE]
    run.events.append(events.RoomEntered(ENTRANCE, 0, True))


ORDERS: dict[int, Callable[[Run, int], None]] = {
    Verb.SKIP: _skip,
    Verb.INVINCIBLE: _toggle_invincible,
    Verb.SPAWN: _spawn,
    Verb.GIVE: _give,
    Verb.TELEPORT: _teleport,
    Verb.DUNGEON: _change_dungeon,
}
