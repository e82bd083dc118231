"""The enemies' figures, which remember where each was a tick ago and what has lately befallen it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from halls_client.dungeons.room import bosses, tells
from halls_client.dungeons.room.brush import UNIT
from halls_client.dungeons.room.poses import FEET, FIGURE_ZOOM
from halls_client.dungeons.room.props import Props, Standing, spot
from halls_client.dungeons.room.stances import THREATENING, Posture, posture_of
from halls_client.ui import Rect, theme
from halls_client.ui.marks import Point
from halls_client.ui.showtime import LONG_AGO, between
from halls_shared.dungeons.schema.creatures import Trait
from halls_shared.dungeons.state import Foe, Stance

FLASH_SECONDS, APPEAR_SECONDS, DEATH_SECONDS, FALL_SECONDS = 0.16, 0.25, 0.2, 0.5
LONGEST_STEP = 40
TURNS_AT = 40
"""A figure turns round only when it faces this far to one side, so that it does not flicker."""


@dataclass(slots=True)
class Figure:
    foe: Foe
    before: Point
    now: Point
    flip: bool = False
    hit_at: float = LONG_AGO
    appeared_at: float = LONG_AGO


class Foes:
    def __init__(self, props: Props) -> None:
        self._props = props
        self.figures: dict[int, Figure] = {}
        self._dying: list[tuple[str, Point, float, bool]] = []
        """Each one's kind, place and moment, and whether it fell into a pit."""
        self.follow()

    def follow(self) -> None:
        known, self.figures = self.figures, {}
        for foe in self._props.run.scene.foes:
            now = spot(foe.x, foe.y)
            figure = self.figures[foe.id] = known.get(foe.id) or Figure(foe, now, now)
            has_leapt = abs(now[0] - figure.now[0]) + abs(now[1] - figure.now[1]) > LONGEST_STEP
            figure.foe, figure.before, figure.now = foe, now if has_leapt else figure.now, now
            if abs(foe.face_x) > TURNS_AT:
                figure.flip = foe.face_x > 0

    def flash(self, foe: int) -> None:
        if foe in self.figures:
            self.figures[foe].hit_at = self._props.seconds

    def appear(self, foe: int) -> None:
        if figure := self.figures.get(foe):
            figure.appeared_at, figure.before = self._props.seconds, figure.now

    def bury(self, kind: str, at: Point, *, has_fallen: bool) -> None:
        self._dying = [one for one in self._dying if self._props.fading(one[2], FALL_SECONDS)]
        self._dying.append((kind, at, self._props.seconds, has_fallen))

    def standing(self) -> Iterator[Standing]:
        for figure in self.figures.values():
            yield figure.now[1], partial(self._draw, figure)

    def draw_auras(self) -> None:
        props = self._props
        if (boss := props.run.boss) and (figure := self.figures.get(boss.id)):
            bosses.draw_aura(props, boss, posture_of(props, boss), *self._position(figure))

    def draw_footings(self) -> None:
        for figure in self.figures.values():
            tells.draw_footing(self._props, figure.foe, self._position(figure))

    def draw_threats(self) -> None:
        """Those that are about to strike, again, for a room in which they would be lost in the dark."""
        for figure in self.figures.values():
            if figure.foe.stance in THREATENING:
                self._draw(figure)

    def draw_dying(self) -> None:
        props = self._props
        for kind, (x, y), since, has_fallen in self._dying:
            left = props.fading(since, FALL_SECONDS if has_fallen else DEATH_SECONDS)
            if left and has_fallen:
                shade = theme.blend(theme.INK, theme.WHITE, left)
                props.brush.put(f"enemy/{kind}", x, y + FEET * left, left, angle=200 * (1 - left), tint=shade)
            elif left:
                zoom = FIGURE_ZOOM * (1.35 - 0.35 * left)
                props.brush.put(
                    f"enemy/{kind}", x, y + FEET, zoom, stretch=0.5 + left / 2, flash=1, opacity=left
                )

    def _position(self, figure: Figure) -> Point:
        return between(figure.before, figure.now, self._props.fraction)

    def _draw(self, figure: Figure) -> None:
        props, foe, (x, y) = self._props, figure.foe, self._position(figure)
        breed, posture = props.run.site.breeds[foe.kind], posture_of(props, foe)
        hit, unborn = (
            props.fading(figure.hit_at, FLASH_SECONDS),
            props.fading(figure.appeared_at, APPEAR_SECONDS),
        )
        posture = posture._replace(
            stretch=posture.stretch * (1 - (0.05 if breed.aspect else 0.2) * hit) * (1 - 0.8 * unborn),
            flash=max(posture.flash, min(1, 1.4 * hit), unborn),
        )
        if posture.opacity <= 0:
            return
        if breed.aspect:
            bosses.draw_boss(props, foe, posture, x, y, flip=figure.flip)
            return
        if Trait.FLYING in breed.traits and foe.stance is not Stance.FROZEN:
            posture = posture._replace(lift=posture.lift + 6 + 3 * props.sway(0.9, foe.id / 3))
        props.brush.put("fx/shadow", x, y + FEET - 2, breed.radius / UNIT / 24, opacity=posture.opacity)
        self._draw_body(figure, posture, x, y + FEET)
        tells.draw_signs(props, foe, x, y + FEET - posture.lift, height=64)
        if foe.health < breed.health and foe.stance < Stance.BONES:
            bar = Rect(x - 19, y + FEET + 7, 38, 4)
            props.brush.fill(bar.inset(-1.5, -1.5), theme.INK, 0.85)
            props.brush.fill(bar._replace(width=bar.width * foe.health / breed.health), theme.DANGER)

    def _draw_body(self, figure: Figure, posture: Posture, x: float, y: float) -> None:
        foe, brush = figure.foe, self._props.brush
        name, y = f"enemy/{foe.kind}{posture.drawing}", y - posture.lift
        if foe.stance is Stance.DASHING:
            for back in (2, 1):
                at = (x - foe.dx * back * 0.7, y - foe.dy * back * 0.7)
                brush.put(name, *at, FIGURE_ZOOM, flip=figure.flip, opacity=0.36 / back)
        brush.put(
            name, x + posture.shiver, y, FIGURE_ZOOM, stretch=posture.stretch, flip=figure.flip,
            angle=posture.angle, tint=posture.tint, opacity=posture.opacity, flash=posture.flash,
        )  # fmt: skip
