"""Keeps a figure for each enemy in the state, and for a moment after it has gone."""

from math import hypot

from halls_client.arena.field.figures import Figure, draw_figure, draw_footing, draw_remains
from halls_client.arena.field.plates import draw_plate
from halls_client.arena.field.props import Props
from halls_client.ui import Painter
from halls_shared.arena.state import Foe

POINTER_SLACK = 14
"""How far beside an enemy a click still takes it."""
BAR_CATCH_UP_PER_SECOND = 6


class Foes:
    def __init__(self, props: Props) -> None:
        self._props = props
        self.figures: dict[int, Figure] = {}
        self.remains: list[Figure] = []
        self._back_to_front: list[Figure] = []
        self.follow()

    def follow(self) -> None:
        """After each tick."""
        props, before, figures = self._props, self.figures, {}
        for foe in props.state.foes:
            figure = figures[foe.id] = before.pop(foe.id) if foe.id in before else Figure.of(props, foe)
            figure.follow(foe)
        for figure in before.values():
            figure.gone_at = props.seconds
            self.remains.append(figure)
        self.figures = figures
        self._back_to_front = sorted(figures.values(), key=lambda one: one.after[1] + one.build.height / 2)

    def flinch(self, foe: Foe) -> None:
        if figure := self.figures.get(foe.id):
            figure.hurt_at = self._props.seconds

    def at(self, x: float, y: float) -> Foe | None:
        """The one whose middle is nearest, of those whose drawings are under the point."""

        def away(figure: Figure) -> float:
            across = (x - figure.place[0]) / (figure.enemy.radius + POINTER_SLACK)
            return hypot(across, (y - figure.place[1]) / (figure.build.height / 2 + POINTER_SLACK))

        nearest = min(self._back_to_front, key=away, default=None)
        return nearest.foe if nearest and away(nearest) <= 1 else None

    def update(self, dt: float) -> None:
        props, catch_up = self._props, min(1, BAR_CATCH_UP_PER_SECOND * dt)
        for figure in self._back_to_front:
            figure.move(props.fraction)
            figure.lately_health += (figure.foe.health - figure.lately_health) * catch_up
        self.remains = [one for one in self.remains if props.fading(one.gone_at, one.build.death_seconds)]

    def draw_footings(self, painter: Painter) -> None:
        for figure in self._back_to_front:
            draw_footing(painter, self._props, figure)

    def draw(self, painter: Painter) -> None:
        for figure in self.remains:
            draw_remains(painter, self._props, figure)
        for figure in self._back_to_front:
            draw_figure(painter, self._props, figure)

    def draw_plates(self, painter: Painter) -> None:
        for figure in self._back_to_front:
            draw_plate(painter, self._props, figure)
