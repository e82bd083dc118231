"""Harm to enemies: guards, knockback, stuns, phases and deaths."""

from halls_shared.amounts import PERMILLE
from halls_shared.dungeons import events
from halls_shared.dungeons.layout import Trial
from halls_shared.dungeons.rules import doors, extras, fixtures, loot
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.rules.spawning import glide, hold, summon
from halls_shared.dungeons.schema.creatures import Trait, Trigger
from halls_shared.dungeons.schema.weapons import Use, Weapon
from halls_shared.dungeons.site import Breed
from halls_shared.dungeons.state import Ending, Foe, Item, Stance
from halls_shared.dungeons.tiles import OPEN
from halls_shared.dungeons.units import TILE, length, resized, span, ticks

KNOCK_PACE = 64
FLINCH_TICKS = 4
BONES_TICKS = ticks(2500)
ROAR_TICKS = ticks(1000)
VANISH_TICKS = ticks(700)
WOUNDS_PER_PHASING = 3
LAST_GASP_TICKS = ticks(800)
_OFF_GUARD = (Stance.RECOVERING, Stance.REELING, Stance.STUNNED, Stance.FROZEN)


def is_guarded(breed: Breed, foe: Foe, x: int, y: int) -> bool:
    """Against a blow from that point."""
    if foe.stance in _OFF_GUARD:
        return False
    if Trait.SHIELDED in breed.traits:
        return (x - foe.x) * foe.face_x + (y - foe.y) * foe.face_y > 0
    if Trait.SHELLED in breed.traits:
        return foe.stance in (Stance.WAITING, Stance.WALKING)
    return Trait.WARDED in breed.traits


def strike(run: Run, foe: Foe, weapon: Weapon, x: int, y: int) -> None:
    """From that point."""
    if foe.stance >= Stance.LEAPING:
        return
    breed = run.site.breeds[foe.kind]
    if is_guarded(breed, foe, x, y) and not (weapon.breaks_guard and not breed.aspect):
        run.events.append(events.FoeBlocked(foe.id, foe.x, foe.y))
        return
    damage = weapon.damage * (2 if foe.stance is Stance.FROZEN and not weapon.freeze_ms else 1)
    foe.health = max(0, foe.health - damage)
    run.events.append(events.FoeHit(foe.id, damage, weapon.id, foe.x, foe.y))
    if breed.aspect:
        _wound_boss(run, foe, breed, damage)
    elif foe.health:
        _stagger(run, foe, breed, weapon, x, y)
    elif Trait.UNDYING in breed.traits and not foe.has_risen:
        foe.health, foe.has_risen = 1, True
        _interrupt(run, foe)
        hold(run, foe, Stance.BONES, BONES_TICKS)
    else:
        slay(run, foe)


def strike_area(run: Run, weapon: Weapon, x: int, y: int, radius: int) -> None:
    for foe in run.foes_within(x, y, radius):
        strike(run, foe, weapon, x, y)
    for cell in fixtures.workable_within(run, weapon, x, y, radius):
        fixtures.strike_tile(run, cell, weapon)


def _interrupt(run: Run, foe: Foe) -> None:
    run.scene.zones = [zone for zone in run.scene.zones if zone.owner != foe.id]
    foe.held_ticks = 0


def _stagger(run: Run, foe: Foe, breed: Breed, weapon: Weapon, x: int, y: int) -> None:
    if foe.stance is Stance.BONES:
        return
    if weapon.freeze_ms:
        _interrupt(run, foe)
        hold(run, foe, Stance.FROZEN, ticks(weapon.freeze_ms))
    elif Trait.HEAVY not in breed.traits:
        _interrupt(run, foe)
        away, distance = (foe.x - x, foe.y - y), span(weapon.knock)
        if weapon.use is Use.HOOK:
            away = (run.hero.x - foe.x, run.hero.y - foe.y)
            distance = length(*away) - TILE
        terrain = breed.terrain if Trait.FLYING in breed.traits else OPEN
        glide(run, foe, Stance.REELING, resized(*away, KNOCK_PACE), max(0, distance) // KNOCK_PACE, terrain)
        foe.held_ticks = max(FLINCH_TICKS, ticks(weapon.stun_ms))
    elif weapon.stun_ms or foe.stance is Stance.FROZEN:
        _interrupt(run, foe)
        hold(run, foe, Stance.STUNNED, ticks(weapon.stun_ms))


def _wound_boss(run: Run, foe: Foe, breed: Breed, damage: int) -> None:
    tally, taken = run.state.tally, breed.health - foe.health
    tally.boss_permille = max(tally.boss_permille, taken * PERMILLE // breed.health)
    if not foe.health:
        slay(run, foe)
        return
    if not damage:
        return
    foe.wounds += 1
    extras.trigger(run, foe, Trigger.WOUNDS, foe.wounds)
    if (phase := taken * len(breed.creature.phases) // breed.health) > foe.phase:
        foe.phase, foe.turn, foe.is_echo = phase, 0, False
        _interrupt(run, foe)
        hold(run, foe, Stance.WAITING, ROAR_TICKS)
        run.events.append(events.PhaseChanged(foe.id, phase))
    elif Trait.PHASING in breed.traits and foe.wounds % WOUNDS_PER_PHASING == 0:
        _interrupt(run, foe)
        hold(run, foe, Stance.VANISHED, VANISH_TICKS)


def slay(run: Run, foe: Foe, *, has_fallen: bool = False) -> None:
    scene, breed = run.scene, run.site.breeds[foe.kind]
    _interrupt(run, foe)
    hold(run, foe, Stance.SLAIN, 1)
    scene.foes = [other for other in scene.foes if other is not foe]
    run.state.tally.kills += 1
    run.events.append(events.FoeSlain(foe.id, foe.kind, foe.x, foe.y, has_fallen))
    if foe.stolen:
        loot.lay(run, Item.COIN, foe.x, foe.y, foe.stolen)
    if not has_fallen:
        _leave_remains(run, foe, breed)
    if breed.aspect:
        doors.solve(run)
        run.end(Ending.CLEARED)
    elif not scene.foes:
        if scene.room not in run.state.cleared:
            run.state.cleared.append(scene.room)
        if run.room.trial is Trial.AMBUSH:
            doors.solve(run)


def _leave_remains(run: Run, foe: Foe, breed: Breed) -> None:
    if foe.slot >= 0:
        loot.drop(run, "foe", foe.slot, foe.x, foe.y)
    if breed.creature.remains:
        for _ in range(2):
            summon(run, breed.creature.remains, foe.x, foe.y)
    if run.site.twist.foes_burst:
        run.mark_zone("blast", foe.x, foe.y, TILE * 3 // 2, LAST_GASP_TICKS, PERMILLE)
