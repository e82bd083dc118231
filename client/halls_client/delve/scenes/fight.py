"""A fight has no panel: these unseen widgets make its figures answer the pointer and the focus."""

from collections.abc import Callable
from functools import partial

from halls_client.delve.theatre.plates import bubble_rect, plate_rect
from halls_client.delve.theatre.props import Props
from halls_client.delve.theatre.puppet import Puppet
from halls_client.delve.tips import enemy_tip, hero_tip, intent_tip
from halls_client.ui import Clickable, Kept, Painter, Rect, Stack, Widget, theme
from halls_shared.delve.views.fighters import EnemyView


class _Body(Clickable, steady=True):
    lift = 0

    def draw_face(self, painter: Painter) -> None:
        if self.highlight:
            painter.glow(*self.rect.center, self.rect.height * 0.6, theme.PARCHMENT, 0.25 * self.highlight)


class _Spot(Widget, steady=True):
    """It lasts from round to round, so its tooltip is made again for each new sight."""

    def __init__(self, props: Props, key: str, tooltip: Callable[[], Widget | None]) -> None:
        super().__init__(key=key, tooltip=tooltip)
        self._props = props

    def explained(self) -> object:
        return self._props.sight


def hero_spot(props: Props, kept: Kept) -> Widget:
    def explain() -> Widget | None:
        return hero_tip(props.sight.run)

    x = props.hero.goal_x
    return kept.part("hero-spot", x, lambda: _over(plate_rect(props.hero, x), _Spot(props, "hero", explain)))


def fight_scene(props: Props, kept: Kept, on_pick: Callable[[int], None]) -> Widget:
    puppets = props.troupe.puppets
    standing = [(enemy, puppets[enemy.id]) for enemy in props.sight.enemies if enemy.id in puppets]

    def make() -> Widget:
        return Stack(*(spot for enemy, puppet in standing for spot in _spots(props, enemy, puppet, on_pick)))

    return kept.part("fight", [(puppet, puppet.goal_x, puppet.scale) for _, puppet in standing], make)


def _spots(props: Props, enemy: EnemyView, puppet: Puppet, on_pick: Callable[[int], None]) -> list[Widget]:
    def explain(tip_of: Callable[[EnemyView], Widget]) -> Widget | None:
        return next((tip_of(now) for now in props.sight.told_enemies if now.id == enemy.id), None)

    intent = _Spot(props, f"intent-{enemy.id}", partial(explain, intent_tip))
    plate = _Spot(props, f"plate-{enemy.id}", partial(explain, enemy_tip))
    bubble = bubble_rect(puppet, puppet.goal_x)
    return [
        _over(puppet.body, _Body(None, partial(on_pick, enemy.id), key=f"enemy-{enemy.id}", sound=None)),
        _over(bubble._replace(width=288) if enemy.then else bubble, intent),
        _over(plate_rect(puppet, puppet.goal_x), plate),
    ]


def _over(rect: Rect, widget: Widget) -> Widget:
    widget.width, widget.height = rect.width, rect.height
    return widget.at(rect.x, rect.y)
