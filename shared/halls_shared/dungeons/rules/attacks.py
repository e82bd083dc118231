"""An enemy's attack, from its wind-up to its recovery. Nothing harms the hero that was not shown first."""

from halls_shared.amounts import scale
from halls_shared.dungeons import events
from halls_shared.dungeons.rules import blows, extras
from halls_shared.dungeons.rules.hurt import hurt_hero, mend
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.rules.spawning import face_hero, glide, hold
from halls_shared.dungeons.schema.creatures import Attack, Form, Tactic, Trait, Trigger
from halls_shared.dungeons.state import Bolt, Foe, Stance
from halls_shared.dungeons.units import TILE, cell_at, resized, span, stride, ticks, turned

VOLLEY_GAP_TICKS = 5
BOLT_TICKS, HOMING_TICKS = ticks(5000), ticks(2500)
MAX_BOLTS = 48
STUMBLE_TICKS = ticks(700)
"""Added to the recovery of a dash that ends against a wall."""
UNWARDED_TICKS = ticks(1200)
"""Added to a warded boss's recovery, so that there is time to reach it."""
MEND_SHARE = 500
THEFT_PER_TIER = 5


def tactic_of(run: Run, foe: Foe) -> Tactic:
    return run.site.breeds[foe.kind].creature.phases[foe.phase]


def attack_of(run: Run, foe: Foe) -> Attack:
    """The one that it is making, or will make next."""
    attacks = tactic_of(run, foe).attacks
    return attacks[foe.turn % len(attacks)]


def wind_up(run: Run, foe: Foe) -> None:
    attack, breed = attack_of(run, foe), run.site.breeds[foe.kind]
    duration = ticks(attack.windup_ms)
    face_hero(run, foe)
    foe.repeats = attack.repeats
    run.events.append(events.WindingUp(foe.id, attack.form))
    if attack.form is Form.LEAP:
        x, y = extras.inside(run, run.hero.x, run.hero.y, breed.radius)
        extras.mark(run, attack, x, y)
        hold(run, foe, Stance.LEAPING, duration)
        foe.dx, foe.dy, foe.cell = (x - foe.x) // duration, (y - foe.y) // duration, cell_at(x, y)
    else:
        extras.mark_circles(run, foe, attack, foe.id)
        hold(run, foe, Stance.WINDING, duration)


def release(run: Run, foe: Foe) -> None:
    attack = attack_of(run, foe)
    run.events.append(events.Attacked(foe.id, attack.form))
    for zone in run.scene.zones:
        zone.owner *= zone.owner != foe.id
    if attack.form is Form.DASH:
        _dash(run, foe, attack)
    elif attack.form is Form.VOLLEY:
        _fire(run, foe, attack)
    else:
        if attack.form is Form.MEND:
            for other in run.scene.foes:
                if other is not foe:
                    mend(run, other, scale(run.site.breeds[other.kind].health, MEND_SHARE))
        extras.call_brood(run, foe, attack)
        _finish(run, foe, attack)


def _dash(run: Run, foe: Foe, attack: Attack) -> None:
    pace = stride(attack.speed)
    step, terrain = resized(foe.face_x, foe.face_y, pace), run.site.breeds[foe.kind].terrain
    is_clear = glide(run, foe, Stance.DASHING, step, span(attack.distance) // pace, terrain)
    foe.held_ticks = STUMBLE_TICKS * (not is_clear and not attack.repeats)


def end_dash(run: Run, foe: Foe) -> None:
    """A rebound leaves a wall as light leaves a mirror."""
    attack, breed = attack_of(run, foe), run.site.breeds[foe.kind]
    if not foe.repeats:
        _finish(run, foe, attack)
        return
    foe.repeats -= 1
    probe = min(breed.radius + stride(attack.speed), TILE - 1)
    ahead_x, ahead_y = (
        foe.x + (probe if foe.face_x > 0 else -probe),
        foe.y + (probe if foe.face_y > 0 else -probe),
    )
    is_across_free = breed.terrain[run.scene.tiles[cell_at(ahead_x, foe.y)]]
    is_down_free = breed.terrain[run.scene.tiles[cell_at(foe.x, ahead_y)]]
    foe.face_x *= 1 if is_across_free and not is_down_free else -1
    foe.face_y *= 1 if is_down_free and not is_across_free else -1
    _dash(run, foe, attack)


def ram(run: Run, foe: Foe) -> None:
    """A dash has reached the hero."""
    attack, tally = attack_of(run, foe), run.state.tally
    has_hurt = hurt_hero(run, attack.power, (foe.x - foe.dx, foe.y - foe.dy), chills=attack.chills)
    if has_hurt and Trait.THIEVING in run.site.breeds[foe.kind].traits and tally.coins:
        taken = min(tally.coins, THEFT_PER_TIER * run.site.dungeon.plan.tier)
        tally.coins, foe.stolen = tally.coins - taken, foe.stolen + taken
        run.events.append(events.Robbed(taken))


def _fire(run: Run, foe: Foe, attack: Attack) -> None:
    bolts, until = run.scene.bolts, run.state.tick + (HOMING_TICKS if attack.homes else BOLT_TICKS)
    aim = resized(foe.face_x, foe.face_y, stride(attack.speed))
    for angle in extras.fan_angles(attack)[: MAX_BOLTS - len(bolts)]:
        dx, dy = turned(*aim, angle + attack.turn * (attack.repeats - foe.repeats))
        bolts.append(
            Bolt(
                run.new_id(),
                attack.bolt,
                foe.x,
                foe.y,
                dx,
                dy,
                until,
                attack.power,
                attack.homes,
                attack.chills,
            )
        )
    if foe.repeats:
        hold(run, foe, Stance.FIRING, VOLLEY_GAP_TICKS)
    else:
        _finish(run, foe, attack)


def fire_again(run: Run, foe: Foe) -> None:
    foe.repeats -= 1
    _fire(run, foe, attack_of(run, foe))


def _finish(run: Run, foe: Foe, attack: Attack) -> None:
    if attack.is_fatal:
        blows.slay(run, foe)
    elif Trait.ECHOING in run.site.breeds[foe.kind].traits and not foe.is_echo:
        foe.is_echo = True
        wind_up(run, foe)
    else:
        unwarded_ticks = UNWARDED_TICKS * (Trait.WARDED in run.site.breeds[foe.kind].traits)
        hold(run, foe, Stance.RECOVERING, ticks(attack.recover_ms) + foe.held_ticks + unwarded_ticks)
        foe.rested_at = foe.wakes + ticks(scale(tactic_of(run, foe).rest_ms, run.site.rest))
        foe.turn, foe.is_echo, foe.held_ticks = foe.turn + 1, False, 0
        extras.trigger(run, foe, Trigger.ATTACKS, foe.turn)
