"""A fight has no panel: these unseen widgets make its figures answer the pointer and the focus."""

from collections.abc import Callable
from functools import partial

from halls_client.delve.theatre.plates import bubble_rect, plate_rect
from halls_client.delve.theatre.troupe import Troupe
from halls_client.delve.tips import enemy_tip, intent_tip
from halls_client.ui import Clickable, Painter, Rect, Stack, Widget, theme
from halls_shared.delve.views.fighters import EnemyView


class _Body(Clickable):
    lift = 0

    def draw_face(self, painter: Painter) -> None:
        if self.highlight:
            painter.glow(*self.rect.center, self.rect.height * 0.6, theme.PARCHMENT, 0.25 * self.highlight)


def over(rect: Rect, widget: Widget) -> Widget:
    widget.width, widget.height = rect.width, rect.height
    return widget.at(rect.x, rect.y)


def fight_scene(troupe: Troupe, enemies: list[EnemyView], on_pick: Callable[[int], None]) -> Widget:
    spots = []
    for enemy in enemies:
        if puppet := troupe.puppets.get(enemy.id):
            intent = Widget(key=f"intent-{enemy.id}", tooltip=partial(intent_tip, enemy))
            plate = Widget(key=f"plate-{enemy.id}", tooltip=partial(enemy_tip, enemy))
            bubble = bubble_rect(puppet, puppet.goal_x)
            spots += [
                over(
                    puppet.body, _Body(None, partial(on_pick, enemy.id), key=f"enemy-{enemy.id}", sound=None)
                ),
                over(bubble._replace(width=288) if enemy.then else bubble, intent),
                over(plate_rect(puppet, puppet.goal_x), plate),
            ]
    return Stack(*spots)
