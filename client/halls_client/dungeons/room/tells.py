"""What gives an enemy away: the lane of a dash, a guard that is up, and the signs over its head."""

from math import atan2, degrees

from halls_client.dungeons.room.brush import UNIT
from halls_client.dungeons.room.props import Props
from halls_client.dungeons.room.stances import progress_of
from halls_client.ui import theme
from halls_client.ui.marks import Point
from halls_shared.dungeons.rules.attacks import attack_of
from halls_shared.dungeons.rules.blows import is_guarded
from halls_shared.dungeons.schema.creatures import Form, Trait
from halls_shared.dungeons.state import Foe, Stance
from halls_shared.dungeons.units import TILE, cell_at, span

ARROW_GAP = TILE // 2
THREAT = (255, 70, 50)


def draw_footing(props: Props, foe: Foe, at: Point) -> None:
    breed, heading = props.run.site.breeds[foe.kind], degrees(atan2(foe.face_y, foe.face_x))
    if foe.stance is Stance.WINDING and attack_of(props.run, foe).form is Form.DASH:
        _draw_lane(props, foe, heading)
    if Trait.SHIELDED in breed.traits and _is_on_guard(props, foe):
        props.brush.put("fx/slash", *at, 0.58, angle=heading, tint=theme.IRON, opacity=0.75, flash=0.3)


def draw_signs(props: Props, foe: Foe, x: float, feet: float, height: float) -> None:
    brush, breed = props.brush, props.run.site.breeds[foe.kind]
    if foe.stance is Stance.WINDING:
        pop = min(1, 0.4 + 5 * progress_of(props, foe))
        brush.put("fx/alert", x + height * 0.45, feet - height - 12, 0.9 * pop)
    elif foe.stance is Stance.STUNNED:
        brush.put("fx/stars", x, feet - height, flip=props.sway(0.4) > 0, angle=8 * props.sway(0.7))
    elif foe.stance is Stance.FROZEN:
        brush.put("fx/frozen", x, feet - height * 0.45, height / 62, opacity=0.85)
    if Trait.SHIELDED not in breed.traits and foe.stance < Stance.LEAPING and _is_on_guard(props, foe):
        brush.put("fx/ward", x, feet - height * 0.42, height / 76, opacity=0.6 + 0.1 * props.sway(1.3))


def _is_on_guard(props: Props, foe: Foe) -> bool:
    return is_guarded(props.run.site.breeds[foe.kind], foe, foe.x + foe.face_x, foe.y + foe.face_y)


def _draw_lane(props: Props, foe: Foe, heading: float) -> None:
    """Its arrows light up one after another, and it ends where the dash will."""
    run, breed, spots = props.run, props.run.site.breeds[foe.kind], []
    for distance in range(ARROW_GAP, span(attack_of(run, foe).distance) + breed.radius, ARROW_GAP):
        x, y = foe.x + foe.face_x * distance // TILE, foe.y + foe.face_y * distance // TILE
        if not breed.terrain[run.scene.tiles[cell_at(x, y)]]:
            break
        spots.append((x / UNIT, y / UNIT))
    lit, width = progress_of(props, foe) * len(spots) * 1.2, breed.radius / UNIT
    for across, down in spots:
        props.brush.put("fx/light", across, down, width / 42, tint=THREAT, opacity=0.3)
    for index, at in enumerate(spots):
        is_lit = index < lit
        props.brush.put(
            "fx/arrow",
            *at,
            0.62,
            angle=heading - 90,
            tint=THREAT,
            opacity=1 if is_lit else 0.45,
            flash=0.2 * is_lit,
        )
