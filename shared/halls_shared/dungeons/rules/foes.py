"""The enemies' tick. Most only glide on; one whose time is up does what follows from its stance."""

from collections.abc import Callable

from halls_shared.dungeons import events
from halls_shared.dungeons.rules import attacks, behaviours, blows, extras, walking
from halls_shared.dungeons.rules.run import HERO_RADIUS, Run
from halls_shared.dungeons.rules.spawning import hold
from halls_shared.dungeons.schema.creatures import Trait, Trigger
from halls_shared.dungeons.state import Foe, Stance
from halls_shared.dungeons.tiles import DROP
from halls_shared.dungeons.units import TICKS_PER_SECOND, TILE, cell_at, resized

NEAR = TILE * 5 // 4
"""Further than this on either axis, no body touches the hero."""
JOSTLE_PACE, BOSS_JOSTLE_PACE = 14, 44
MAGNET_PACE = 13


def act(run: Run) -> None:
    hero, tick = run.hero, run.state.tick
    if (first := run.scene.foes[0]).slot == 0 and run.site.breeds[first.kind].aspect:
        _exert(run, first)
    for foe in tuple(run.scene.foes):
        foe.x += foe.dx
        foe.y += foe.dy
        if -NEAR < foe.x - hero.x < NEAR and -NEAR < foe.y - hero.y < NEAR:
            _touch(run, foe)
        if tick >= foe.wakes:
            _WHEN_DUE.get(foe.stance, behaviours.decide)(run, foe)


def _exert(run: Run, boss: Foe) -> None:
    """What a boss's aspect does by itself."""
    seconds, remainder = divmod(run.state.tick - run.scene.opens_at, TICKS_PER_SECOND)
    if seconds and not remainder:
        extras.trigger(run, boss, Trigger.SECONDS, seconds)
    if boss.stance in (Stance.WINDING, Stance.FIRING) and Trait.MAGNETIC in run.site.breeds[boss.kind].traits:
        walking.drift(run, *resized(boss.x - run.hero.x, boss.y - run.hero.y, MAGNET_PACE))


def _touch(run: Run, foe: Foe) -> None:
    """Only a dash hurts. Any other body just crowds the hero."""
    hero, breed = run.hero, run.site.breeds[foe.kind]
    across, down = hero.x - foe.x, hero.y - foe.y
    if across * across + down * down >= (breed.radius + HERO_RADIUS) ** 2 or hero.is_hooked:
        return
    if foe.stance is Stance.DASHING:
        attacks.ram(run, foe)
    elif foe.stance < Stance.BONES:
        walking.drift(run, *resized(across, down, BOSS_JOSTLE_PACE if breed.aspect else JOSTLE_PACE))


def _land(run: Run, foe: Foe) -> None:
    """After a knock."""
    is_flying = Trait.FLYING in run.site.breeds[foe.kind].traits
    if DROP[run.scene.tiles[cell_at(foe.x, foe.y)]] and not is_flying:
        blows.slay(run, foe, has_fallen=True)
    else:
        hold(
            run,
            foe,
            Stance.STUNNED if foe.held_ticks > blows.FLINCH_TICKS else Stance.RECOVERING,
            foe.held_ticks,
        )
        foe.held_ticks = 0


def _rise(run: Run, foe: Foe) -> None:
    foe.health = run.site.breeds[foe.kind].health
    hold(run, foe, Stance.WAITING, behaviours.APPEAR_TICKS)
    run.events.append(events.FoeAppeared(foe.id))


_WHEN_DUE: dict[Stance, Callable[[Run, Foe], None]] = {
    Stance.WINDING: attacks.release,
    Stance.LEAPING: attacks.release,
    Stance.DASHING: attacks.end_dash,
    Stance.FIRING: attacks.fire_again,
    Stance.REELING: _land,
    Stance.BONES: _rise,
    Stance.VANISHED: behaviours.reappear,
    Stance.SLAIN: lambda run, foe: None,
}
