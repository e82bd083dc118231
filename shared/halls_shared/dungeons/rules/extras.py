"""Attacks that act from where they are marked, and so need no more of the attacker: circles and summons.

A boss's aspect adds one of these to whatever its body does.
"""

from halls_shared.amounts import clamp
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.rules.spawning import summon
from halls_shared.dungeons.schema.creatures import Attack, Form, Trigger
from halls_shared.dungeons.state import Foe
from halls_shared.dungeons.tiles import AIR
from halls_shared.dungeons.units import TILE, TURN, cell_at, resized, span, ticks, turned

RAIN_GAP_TICKS = 5
LINE_GAP_TICKS = 2
MAX_ZONES = 40
MAX_BROOD = 3
"""A summons brings none while this many that were summoned still live."""


def fan_angles(attack: Attack) -> list[int]:
    """One always points at the hero, so that standing still is never safe."""
    return [(index - attack.count // 2) * attack.spread for index in range(attack.count)]


def inside(run: Run, x: int, y: int, margin: int) -> tuple[int, int]:
    """The nearest point that is so far from the walls."""
    right, bottom = (run.room.width + 1) * TILE - margin, (run.room.height + 1) * TILE - margin
    return clamp(x, TILE + margin, right), clamp(y, TILE + margin, bottom)


def mark(run: Run, attack: Attack, x: int, y: int, later: int = 0, owner: int = 0) -> None:
    if len(run.scene.zones) < MAX_ZONES:
        zone = run.mark_zone(
            attack.zone, x, y, span(attack.radius), ticks(attack.windup_ms) + later, attack.power
        )
        zone.until += ticks(attack.linger_ms)
        zone.owner, zone.chills, zone.weapon = owner, attack.chills, attack.as_weapon or ""


def mark_circles(run: Run, foe: Foe, attack: Attack, owner: int = 0) -> None:
    hero, distance = run.hero, span(attack.distance)
    aim = resized(hero.x - foe.x, hero.y - foe.y, TILE)
    if attack.form is Form.SLAM:
        ahead_x, ahead_y = resized(*aim, distance)
        mark(run, attack, foe.x + ahead_x, foe.y + ahead_y, owner=owner)
    elif attack.form is Form.RAIN:
        luck = run.scene.luck
        for index in range(attack.count):
            across, down = turned(luck.between(distance // 2, distance) * bool(index), 0, luck.below(TURN))
            mark(
                run,
                attack,
                *inside(run, hero.x + across, hero.y + down, TILE // 2),
                index * RAIN_GAP_TICKS,
                owner,
            )
    elif attack.form is Form.LINES:
        for angle in fan_angles(attack):
            (across, down), x, y = turned(*aim, angle), foe.x, foe.y
            for index in range(distance // TILE):
                x, y = x + across, y + down
                if not AIR[run.scene.tiles[cell_at(x, y)]]:
                    break
                mark(run, attack, x, y, index * LINE_GAP_TICKS, owner)


def call_brood(run: Run, foe: Foe, attack: Attack) -> None:
    for _ in range(attack.count):
        brood = sum(other.slot < 0 and other.kind == attack.summons for other in run.scene.foes)
        if attack.summons and brood < MAX_BROOD:
            summon(run, attack.summons, foe.x + foe.face_x, foe.y + foe.face_y)


def trigger(run: Run, foe: Foe, kind: Trigger, count: int) -> None:
    """This is the boss's `count`th attack, wound or second."""
    aspect = run.site.breeds[foe.kind].aspect
    if aspect and aspect.extra and aspect.trigger is kind and count % aspect.every == 0:
        mark_circles(run, foe, aspect.extra)
        call_brood(run, foe, aspect.extra)
