"""What flies: the hero's shots with the grapnel's chain, enemies' bolts, and the Storm Staff's arcs."""

from itertools import pairwise
from math import atan2, degrees, dist
from random import Random

from halls_client.dungeons.room.arms import ahead
from halls_client.dungeons.room.hero import CHEST, Hero
from halls_client.dungeons.room.props import Props, spot
from halls_client.ui import theme
from halls_client.ui.marks import Point
from halls_client.ui.showtime import between
from halls_shared.dungeons.schema.weapons import Use
from halls_shared.dungeons.state import Bolt, Shot

ARC_SECONDS, REEL_SECONDS = 0.3, 0.14
LINK, ZIGZAG, STAFF = 12, 22, 36
GLOWS = {"fireball": theme.FIRE, "icicle": theme.SKY}
SPINNING = ("boomerang", "web", "frost")


def _heading(start: Point, end: Point) -> float:
    return degrees(atan2(end[1] - start[1], end[0] - start[0]))


class Shots:
    def __init__(self, props: Props, hero: Hero) -> None:
        self._props, self._hero = props, hero
        self._arcs: list[tuple[float, list[Point]]] = []
        self._hook: tuple[Point, float] | None = None
        """Where the grapnel bit or fell short, and when it was last taut."""

    def arc(self, points: list[Point]) -> None:
        self._arcs = [arc for arc in self._arcs if self._props.fading(arc[0], ARC_SECONDS)]
        points = [ahead(points[0], _heading(*points[:2]), STAFF), *points[1:]]
        self._arcs.append((self._props.seconds, [(x, y - CHEST) for x, y in points]))

    def reel_in(self, at: Point) -> None:
        self._hook = ((at[0], at[1] - CHEST), self._props.seconds)

    def follow(self) -> None:
        if self._hook and self._props.run.hero.is_hooked:
            self._hook = (self._hook[0], self._props.seconds)

    def draw(self) -> None:
        props = self._props
        for shot in props.run.scene.shots:
            weapon = props.run.content.weapon[shot.weapon]
            at = self._position(shot)
            if weapon.use is Use.HOOK:
                self._draw_chain(at)
                continue
            if weapon.shot in GLOWS:
                props.brush.light(*at, 70, GLOWS[weapon.shot], 0.5)
            self._draw_flying(weapon.shot, shot, at)
        if self._hook and (left := props.fading(self._hook[1], REEL_SECONDS)):
            self._draw_chain(
                self._hook[0] if props.run.hero.is_hooked else between(self._hero.chest, self._hook[0], left)
            )
        for since, points in self._arcs:
            if left := props.fading(since, ARC_SECONDS):
                self._draw_arc(points, left)

    def draw_bolts(self) -> None:
        for bolt in self._props.run.scene.bolts:
            self._draw_flying(bolt.look, bolt, self._position(bolt))

    def _position(self, flier: Shot | Bolt) -> Point:
        behind = 1 - self._props.fraction
        x, y = spot(flier.x - flier.dx * behind, flier.y - flier.dy * behind)
        return x, y - CHEST

    def _draw_flying(self, look: str, flier: Shot | Bolt, at: Point) -> None:
        props = self._props
        angle = degrees(atan2(flier.dy, flier.dx)) + (props.spin(900) if look in SPINNING else 0)
        props.brush.shadow(at[0], at[1] + CHEST + 10, 0.42)
        props.brush.put(f"shot/{look}", *at, 1.15, angle=angle)

    def _draw_chain(self, hook: Point) -> None:
        brush, hand = self._props.brush, self._hero.chest
        angle = _heading(hand, hook)
        for distance in range(int(dist(hand, hook)) - LINK, 30, -LINK):
            brush.put("shot/chain", *ahead(hand, angle, distance), angle=angle)
        brush.put("shot/hook", *hook, 1.15, angle=angle)

    def _draw_arc(self, points: list[Point], left: float) -> None:
        brush, luck = self._props.brush, Random(int(self._props.spin(24)))
        for start, end in pairwise(points):
            count, across = max(2, int(dist(start, end) / ZIGZAG)), _heading(start, end) + 90
            kinks = [
                ahead(between(start, end, index / count), across, luck.uniform(3, 13) * (-1) ** index)
                for index in range(1, count)
            ]
            for one, other in pairwise([start, *kinks, end]):
                at, length, angle = between(one, other, 0.5), dist(one, other) + 1, _heading(one, other)
                brush.streak(*at, length * 2.2, 34, angle, theme.GOLD, 0.6 * left)
                brush.streak(*at, length * 1.7, 9, angle, theme.WHITE, 3 * left)
            brush.light(*end, 50, theme.GOLD, 0.6 * left)
